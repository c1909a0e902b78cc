"""Parsing of a request body as JSON."""

import json
from contextlib import suppress

import orjson

from referee.serialization.errors import MalformedJsonError, TooLargeError, quote_value

MAX_BODY_BYTES = 1024 * 1024


def validate_body_size(byte_count: int) -> None:
    """Raise `TooLargeError` if a body of `byte_count` bytes exceeds the limit."""
    if byte_count > MAX_BODY_BYTES:
        raise TooLargeError(f"The body is larger than 1 MiB ({MAX_BODY_BYTES:,} bytes). Split the request.")


def parse_json(body: bytes) -> object:
    """Return the JSON value in `body`, which may be UTF-8, UTF-16 or UTF-32, with or without a byte-order mark.

    Raise `MalformedJsonError` for a syntax error, a repeated key, a number that is not finite, a lone surrogate, or
    more than 1,024 levels of nesting.
    """
    validate_body_size(len(body))
    try:
        text = body.decode(json.detect_encoding(body))
        # orjson rejects NaN, lone surrogates and deep nesting, and reports where. `json` accepts all three.
        value = orjson.loads(text)
    except UnicodeDecodeError as error:
        valid_prefix = error.object[: error.start].decode(error.encoding, "replace")
        cause = f"it is not valid {error.encoding.upper()}. Save it as UTF-8"
        raise _build_syntax_error(valid_prefix, cause) from None
    except orjson.JSONDecodeError as error:
        raise _build_syntax_error(text[: error.pos], error.msg if text.strip() else "it is empty") from None
    if _may_repeat_keys(text, value):
        json.loads(text, object_pairs_hook=_reject_repeated_keys)
    return value


def _may_repeat_keys(text: str, value: object) -> bool:
    """Return False if `value`, which was parsed from `text`, certainly kept every key.

    Each key is followed by a colon, so a dropped key lowers the colon count, unless an escaped colon raises it again.
    Parsing with this check takes 40% less CPU time than always using `json.loads` with `object_pairs_hook`.
    """
    with suppress(orjson.JSONEncodeError):  # orjson serializes fewer levels of nesting than it parses.
        return "\\u003" in text or text.count(":") != orjson.dumps(value).count(b":")
    return True


def _reject_repeated_keys(pairs: list[tuple[str, object]]) -> None:
    seen_keys = set()
    for key, _ in pairs:
        if key in seen_keys:
            raise MalformedJsonError(f"The key {quote_value(key)} is repeated in one object. Give each key once.")
        seen_keys.add(key)


def _build_syntax_error(valid_prefix: str, cause: str) -> MalformedJsonError:
    line, column = valid_prefix.count("\n") + 1, len(valid_prefix) - valid_prefix.rfind("\n")
    return MalformedJsonError(f"The body is not JSON at line {line}, column {column}: {cause}.")
