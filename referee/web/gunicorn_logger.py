"""The gunicorn logger. It logs no body, query or header, because any of them may contain a seed or a question."""

import sys
from datetime import timedelta
from typing import Any
from urllib.parse import quote
from wsgiref.types import WSGIEnvironment

from gunicorn import glogging

_MAX_PATH_LENGTH = 200
_ACCESS_LOG_FORMAT = '%s %s %.20s "%s" %s %s %.6f'


class RedactingLogger(glogging.Logger):  # type: ignore[misc]
    """A logger that omits everything in a request but its method and path."""

    def access(self, resp: Any, req: Any, environ: WSGIEnvironment, request_time: timedelta) -> None:
        """Log the response `resp` to the request `req`, which has `environ` and took `request_time`."""
        if self.access_log_enabled:
            # Percent-encoded, so that a path can contain neither a line break nor a terminal escape sequence.
            path = quote(environ["PATH_INFO"][:_MAX_PATH_LENGTH], encoding="latin-1")
            self.log_request(environ["REMOTE_ADDR"], req.method, path, resp.status_code, resp.sent, request_time)

    def log_request(
        self, address: str, method: str, path: str, status: int, body_bytes: int, duration: timedelta
    ) -> None:
        """Write one access log line for a request from `address`, if the access log is enabled."""
        if self.access_log_enabled:
            seconds = duration.total_seconds()
            self.access_log.info(_ACCESS_LOG_FORMAT, address, self.now(), method, path, status, body_bytes, seconds)

    def exception(self, msg: str, *args: Any, **kwargs: Any) -> None:
        """Log `msg` with the current exception, unless that is a socket timeout, which the client caused."""
        if not isinstance(sys.exception(), BlockingIOError | TimeoutError):
            super().exception(msg, *args, **kwargs)
