"""Conditional requests, byte ranges and compression."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from wsgiref.types import WSGIEnvironment

from flask import Flask, Response, current_app, make_response, request
from flask_compress import Compress
from werkzeug.exceptions import PreconditionFailed
from werkzeug.http import parse_date, parse_etags, parse_range_header

from referee.i18n import ENGLISH
from referee.web.request_parsing import validate_list_headers
from referee.web.responses import COMMON_HEADERS

_CONDITION_KEYS = (
    "HTTP_IF_MATCH",
    "HTTP_IF_UNMODIFIED_SINCE",
    "HTTP_IF_NONE_MATCH",
    "HTTP_IF_MODIFIED_SINCE",
    "HTTP_IF_RANGE",
    "HTTP_RANGE",
)
_COMPRESSION_CONFIG = {
    "COMPRESS_REGISTER": False,
    "COMPRESS_EVALUATE_CONDITIONAL_REQUEST": False,
    "COMPRESS_ALGORITHM": "gzip",
    # A smaller body fits in one packet anyway.
    "COMPRESS_MIN_SIZE": 1000,
    "COMPRESS_MIMETYPES": (
        "application/json",
        "application/manifest+json",
        "application/yaml",
        "image/svg+xml",
        "text/css",
        "text/html",
        "text/javascript",
    ),
}


def enable_http_caching(app: Flask) -> None:
    """Add ETags, preconditions, ranges and gzip to every GET route that `app` has so far.

    The views are wrapped because an application-wide hook would also run for every POST.
    """
    app.config.update(_COMPRESSION_CONFIG)
    app.extensions["compress"] = Compress(app)
    for endpoint in {rule.endpoint for rule in app.url_map.iter_rules() if "GET" in (rule.methods or ())}:
        app.view_functions[endpoint] = _wrap_view(app.view_functions[endpoint])


def compress_response(response: Response) -> Response:
    """Gzip the body of `response` if it is large enough and the request accepts that, and return `response`."""
    validate_list_headers()
    if request.accept_encodings["gzip"]:
        _gzip_body(response)
    return response


def _gzip_body(response: Response) -> None:
    current_app.extensions["compress"].after_request(response)


def _wrap_view(view: Callable[..., Any]) -> Callable[..., Response]:
    @wraps(view)
    def cached_view(**view_arguments: Any) -> Response:
        validate_list_headers()
        # Removed from the request, or `send_file` would evaluate them before the order of RFC 9110 can be applied.
        conditions = {key: request.environ.pop(key) for key in _CONDITION_KEYS if key in request.environ}
        response = make_response(view(**view_arguments))
        is_file = response.direct_passthrough
        _buffer_body(response)
        _add_headers(response)
        _evaluate_conditions(response, conditions, accept_ranges=is_file)
        if response.status_code != 206 and request.accept_encodings["gzip"]:
            # A strong ETag would promise the same bytes as the uncompressed response.
            response.headers["ETag"] = f"W/{response.headers['ETag']}"
            _gzip_body(response)
        return response

    return cached_view


def _buffer_body(response: Response) -> None:
    """Read the file of `response` into memory and close it, so that an error response cannot leave it open."""
    response.direct_passthrough = False
    with response:
        response.make_sequence()


def _add_headers(response: Response) -> None:
    for name, value in [("Content-Language", ENGLISH), *COMMON_HEADERS]:
        response.headers.setdefault(name, value)
    response.vary = "Accept-Language, Accept-Encoding"
    response.headers["Access-Control-Expose-Headers"] = "ETag"
    if not response.cache_control.immutable:
        response.cache_control.no_cache = True
    response.add_etag()


def _evaluate_conditions(response: Response, conditions: WSGIEnvironment, accept_ranges: bool) -> None:
    """Turn `response` into a 304 or a 206, or raise a 412 or a 416, in the order of RFC 9110, section 13.2.2."""
    _validate_preconditions(response, conditions)
    environ = {"REQUEST_METHOD": request.method}
    validators = {key: conditions.get(key, "") for key in ("HTTP_IF_NONE_MATCH", "HTTP_IF_MODIFIED_SINCE")}
    response.make_conditional(environ | validators)
    if accept_ranges and response.status_code == 200:
        range_headers = {"HTTP_RANGE": conditions["HTTP_RANGE"]} if _is_range_applicable(response, conditions) else {}
        response.make_conditional(environ | range_headers, accept_ranges=True, complete_length=response.content_length)


def _validate_preconditions(response: Response, conditions: WSGIEnvironment) -> None:
    """Raise a 412 if `response` fails `If-Match` or `If-Unmodified-Since`.

    Werkzeug would send the body with the 412, reject `If-Match: *` and ignore `If-Unmodified-Since`.
    """
    if if_match := parse_etags(conditions.get("HTTP_IF_MATCH")):
        if not if_match.contains(response.get_etag()[0] or ""):
            raise PreconditionFailed("its If-Match header does not list the current ETag")
    elif (date := parse_date(conditions.get("HTTP_IF_UNMODIFIED_SINCE"))) and (response.last_modified or date) > date:
        raise PreconditionFailed("the file was modified after the date in its If-Unmodified-Since header")


def _is_range_applicable(response: Response, conditions: WSGIEnvironment) -> bool:
    """Return whether `conditions` request one byte range of this version of `response`.

    Werkzeug would accept a weak `If-Range`, and answer 416 to the other cases, where the whole file is correct.
    """
    if_range = conditions.get("HTTP_IF_RANGE")
    if if_range is not None and if_range not in (response.headers["ETag"], response.headers.get("Last-Modified")):
        return False
    byte_range = parse_range_header(conditions.get("HTTP_RANGE"))
    if byte_range is None or byte_range.units != "bytes" or len(byte_range.ranges) != 1:
        return False
    # A negative start is the length of a suffix, which may exceed that of the file.
    [(start, _)] = byte_range.ranges
    return -start <= (response.content_length or 0)
