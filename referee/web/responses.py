"""Builders of HTTP responses, with the headers that all of them share."""

import orjson
from flask import Response

from referee.i18n import ENGLISH

COMMON_HEADERS = (
    # Set here because Flask-CORS needs 10% of a move's CPU time to compute the same constant.
    ("Access-Control-Allow-Origin", "*"),
    ("Vary", "Accept-Language"),
    ("X-Content-Type-Options", "nosniff"),
)


def build_response(body: bytes | str, content_type: str, language: str = ENGLISH, status: int = 200) -> Response:
    """Return a response with `status` and a `body` of `content_type` whose text is in `language`."""
    return Response(body, status, [("Content-Language", language), *COMMON_HEADERS], content_type=content_type)


def build_json_response(value: object, language: str = ENGLISH) -> Response:
    """Return a 200 response with `value` as JSON, whose text is in `language`."""
    return build_response(orjson.dumps(value), "application/json", language)
