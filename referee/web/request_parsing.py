"""Reading the language, the query and the JSON body of the current request."""

from functools import lru_cache
from typing import Any

from flask import request
from werkzeug.datastructures import Accept
from werkzeug.exceptions import ClientDisconnected
from werkzeug.http import parse_accept_header
from werkzeug.wsgi import get_content_length, get_input_stream

from referee.i18n import ENGLISH, LANGUAGES, match_language
from referee.serialization.errors import MalformedJsonError, build_invalid_request
from referee.serialization.parsing import MAX_BODY_BYTES, parse_json, validate_body_size
from referee.services.queries import validate_language_query
from referee.web.limits import MAX_LINE_BYTES

try:
    from gunicorn.http.errors import ParseException
except ImportError:  # gunicorn is not installed on Windows.
    ParseException = OSError

# Longer than any browser's list of languages.
_MAX_ACCEPT_LANGUAGE_LENGTH = 500
_LIST_HEADERS = ("Accept-Encoding", "Access-Control-Request-Headers", "If-Match", "If-None-Match")


def negotiate_language() -> str:
    """Return the language of the response: `?lang=`, else the best match for `Accept-Language`, else English."""
    environ = request.environ
    if environ.get("QUERY_STRING") and (tag := request.args.get("lang")):
        return match_language(tag) or ENGLISH
    return _match_accept_language(environ.get("HTTP_ACCEPT_LANGUAGE", "")[:_MAX_ACCEPT_LANGUAGE_LENGTH])


# Matching a browser's header costs 9% of a move's CPU time without the cache.
@lru_cache(maxsize=256)
def _match_accept_language(header: str) -> str:
    # Regions are dropped first. `LanguageAccept` would prefer an exact match of any quality to `zh-CN`.
    accepted = Accept([(match_language(tag) or tag, quality) for tag, quality in parse_accept_header(header)])
    # `best_match` breaks a tie by the order of the candidates, so the client's order comes first.
    requested = [tag for tag in accepted.values() if tag in LANGUAGES]
    return accepted.best_match([*requested, *LANGUAGES], default=ENGLISH)


def validate_list_headers() -> None:
    """Reject a list-valued header that exceeds `MAX_LINE_BYTES` once its repetitions are joined.

    Parsing 100 repetitions of the maximum length would take 0.3 s.
    """
    for name in _LIST_HEADERS:
        if len(request.headers.get(name, "")) > MAX_LINE_BYTES:
            raise build_invalid_request("", f"The {name} header is longer than {MAX_LINE_BYTES:,} bytes.")


def validate_query() -> None:
    """Reject any query parameter but a single `lang`, on a route that has no parameters of its own."""
    if request.query_string:
        validate_language_query(request.args)


def read_json_body() -> Any:
    """Return the body parsed as JSON, whatever its Content-Type. Reject a query, whose input would be ignored."""
    validate_query()
    body = _read_body()
    try:
        return parse_json(body)
    except MalformedJsonError:
        if (request.content_encoding or "").lower() in ("", "identity"):
            raise
        raise _build_unreadable_body_error("it has a Content-Encoding. Send it uncompressed") from None


def _read_body() -> bytes:
    # `request.content_length` and `request.stream` give the same values for 3% more of a move's CPU time.
    environ = request.environ
    content_length, stream = get_content_length(environ), get_input_stream(environ)
    validate_body_size(content_length or 0)
    # Flask's own limit would truncate a chunked body silently. One extra byte lets `parse_json` reject it instead.
    max_bytes = MAX_BODY_BYTES + 1 if content_length is None else content_length
    body = b""
    try:
        while len(body) < max_bytes and (chunk := stream.read(max_bytes - len(body))):
            body += chunk
        if content_length and len(body) < content_length:
            raise ClientDisconnected
    except OSError, ClientDisconnected, ParseException:
        raise _build_unreadable_body_error("it is cut off or its chunks are malformed") from None
    return body


def _build_unreadable_body_error(cause: str) -> MalformedJsonError:
    return MalformedJsonError(f"The body is not JSON at line 1, column 1: {cause}.")
