"""Conversion of every error to a problem response (RFC 9457)."""

from collections.abc import Iterable
from http import HTTPStatus
from typing import Any, override
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from flask import Response, current_app, request
from werkzeug import exceptions

from referee.i18n import ENGLISH
from referee.serialization.errors import (
    IllegalMove,
    InputError,
    MethodNotAllowedError,
    NotFoundError,
    RefereeError,
    build_invalid_request,
)
from referee.serialization.problem_details import serialize_problem
from referee.web.responses import build_response


class _ConnectionClosingResponse(Response):
    """A response that tells the client not to reuse the connection."""

    @override
    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # WSGI forbids an application to set `Connection`, and gunicorn would send `keep-alive` and then close.
        if force_close := getattr(getattr(start_response, "__self__", None), "force_close", None):
            force_close()
        return super().__call__(environ, start_response)


def handle_error(error: Exception) -> Response:
    """Return the problem response for `error`, which was raised while the current request was handled."""
    response = _convert_error(error)
    has_body = request.content_length or "Transfer-Encoding" in request.headers
    # Validation follows parsing, but any other error may leave part of the body unread on the connection.
    if has_body and not isinstance(error, InputError | IllegalMove):
        return _ConnectionClosingResponse(response.data, response.status, response.headers)
    return response


def _convert_error(error: Exception) -> Response:
    match error:
        case RefereeError():
            return build_problem_response(error)
        case exceptions.NotFound():
            return build_problem_response(NotFoundError("There is no such route. /docs lists them all."))
        case exceptions.MethodNotAllowed():
            allowed_methods = ", ".join(sorted(error.valid_methods or ()))
            response = build_problem_response(MethodNotAllowedError(f"This route takes only {allowed_methods}."))
            response.headers["Allow"] = allowed_methods
            return response
        case exceptions.PreconditionFailed():
            return build_http_error_response(HTTPStatus.PRECONDITION_FAILED, error.description or error.name)
        case exceptions.RequestedRangeNotSatisfiable():
            cause = f"its Range lies outside the file's {error.length:,} bytes"
            response = build_http_error_response(HTTPStatus.RANGE_NOT_SATISFIABLE, cause)
            response.headers["Content-Range"] = f"bytes */{error.length}"
            return response
        case exceptions.HTTPException(code=int(status)) if status < 500:
            return build_http_error_response(HTTPStatus.BAD_REQUEST, error.name)
        case _:
            # The URL rule is logged instead of the path, which the client controls.
            current_app.logger.error("Failed on %s", request.url_rule, exc_info=error)
            return build_internal_error_response()


def build_problem_response(error: RefereeError) -> Response:
    """Return the problem response for `error`, with the language of its text as `Content-Language`."""
    return _serialize_problem(serialize_problem(error), error.language)


def build_internal_error_response() -> Response:
    """Return the 500 response, which reveals nothing about its cause."""
    return build_problem_response(RefereeError("The referee failed on this request. This is a bug: please report it."))


def build_http_error_response(status: HTTPStatus, cause: str) -> Response:
    """Return an `invalid_request` problem with `status`, for a request that is invalid as HTTP because of `cause`."""
    problem = serialize_problem(build_invalid_request("", f"The HTTP request cannot be served: {cause}."))
    if status != problem["status"]:
        problem |= {"type": "about:blank", "title": status.phrase, "status": status.value}
    return _serialize_problem(problem, ENGLISH)


def _serialize_problem(problem: dict[str, Any], language: str) -> Response:
    return build_response(orjson.dumps(problem), "application/problem+json", language, problem["status"])
