"""The waitress server, which `referee serve` uses on Windows, where gunicorn does not run."""

import socket
from http import HTTPStatus

from flask import Flask, Response
from waitress import create_server
from waitress.channel import HTTPChannel
from waitress.task import ErrorTask

from referee.serialization.errors import TooLargeError
from referee.serialization.parsing import MAX_BODY_BYTES
from referee.web import limits
from referee.web.error_handlers import build_http_error_response, build_internal_error_response, build_problem_response


class _ProblemErrorTask(ErrorTask):  # type: ignore[misc]
    """Answers a request that waitress itself rejects with a problem, where waitress would send plain text."""

    def execute(self) -> None:
        """Write the problem response and close the connection."""
        response = _build_error_response(HTTPStatus(self.request.error.code))
        self.status = response.status
        self.response_headers.extend(response.headers)
        self.content_length = response.content_length
        self.set_close_on_finish()
        self.write(response.get_data())


class _ProblemChannel(HTTPChannel):  # type: ignore[misc]
    error_task_class = _ProblemErrorTask


def _build_error_response(status: HTTPStatus) -> Response:
    if status == HTTPStatus.CONTENT_TOO_LARGE:
        detail = f"The body is larger than 1 MiB ({MAX_BODY_BYTES:,} bytes). Split the request."
        return build_problem_response(TooLargeError(detail))
    if status == HTTPStatus.INTERNAL_SERVER_ERROR:
        return build_internal_error_response()
    return build_http_error_response(HTTPStatus.BAD_REQUEST, "it is malformed, or its headers are too long")


def run_waitress(app: Flask, listener: socket.socket, thread_count: int) -> None:
    """Serve `app` on `listener` with `thread_count` threads until the process is interrupted."""
    # waitress buffers a whole body before it calls `app`, so it needs its own limit, which also counts chunk framing.
    max_request_bytes = MAX_BODY_BYTES + limits.MAX_FRAMING_BYTES
    server = create_server(app, sockets=[listener], threads=thread_count, max_request_body_size=max_request_bytes)
    server.channel_class = _ProblemChannel
    server.run()
