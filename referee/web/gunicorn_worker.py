"""gunicorn's threaded worker, patched for idle clients, slow clients, invalid HTTP and shutdown."""

import os
import selectors
import signal
import socket
import time
from bisect import insort
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from datetime import timedelta
from functools import partial
from http import HTTPStatus
from operator import attrgetter
from types import SimpleNamespace
from typing import Any

from gunicorn.http import errors, message, wsgi
from gunicorn.http.body import ChunkedReader
from gunicorn.workers.gthread import TConn, ThreadWorker
from werkzeug.http import http_date

from referee.serialization.errors import TooLargeError
from referee.web import limits
from referee.web.error_handlers import build_http_error_response, build_internal_error_response

_STOP_SIGNALS = {signal.SIGTERM, signal.SIGINT, signal.SIGQUIT}
# These replace gunicorn's own messages, which quote the request at any length.
_PARSE_ERROR_CAUSES: dict[type[BaseException], str] = {
    errors.LimitRequestLine: f"its first line is longer than {limits.MAX_LINE_BYTES:,} bytes",
    errors.LimitRequestHeaders: (
        f"it has over {limits.MAX_HEADER_COUNT} headers, or one longer than {limits.MAX_LINE_BYTES:,} bytes"
    ),
    errors.InvalidHeader: "a header is malformed, missing or repeated, or contradicts another",
    errors.InvalidHeaderName: "a header's name is malformed",
    errors.ObsoleteFolding: "a header runs over more than one line",
    errors.InvalidSchemeHeaders: "its X-Forwarded headers contradict each other",
    errors.UnsupportedTransferCoding: "the only supported Transfer-Encoding is chunked",
    errors.ExpectationFailed: "the only supported Expect is 100-continue",
    errors.ConfigurationProblem: "its path does not start with the server's SCRIPT_NAME",
}
_DEFAULT_PARSE_ERROR_CAUSE = "its first line is not a method, a percent-encoded path and HTTP/1.1"


def block_stop_signals_during_fork() -> None:
    """Block the stop signals from each fork until the worker has installed its handlers, so that none is lost."""
    os.register_at_fork(
        before=partial(signal.pthread_sigmask, signal.SIG_BLOCK, _STOP_SIGNALS),
        after_in_parent=partial(signal.pthread_sigmask, signal.SIG_UNBLOCK, _STOP_SIGNALS),
    )


class _SingleWriteResponse(wsgi.Response):  # type: ignore[misc]
    """Sends the headers and the body in one write, because a proxy cannot retry if a replica dies between the two."""

    sock: Any

    def write(self, arg: bytes) -> None:
        """Send the body data `arg`, together with the headers if they are still unsent."""
        buffers: list[bytes] = []
        client, self.sock = self.sock, SimpleNamespace(sendall=buffers.append)
        try:
            super().write(arg)
        finally:
            self.sock = client
        client.sendall(b"".join(buffers))


class _LimitedChunkedReader(ChunkedReader):  # type: ignore[misc]
    """Enforces `MAX_CHUNK_COUNT` and `MAX_FRAMING_BYTES` on a chunked body."""

    chunk_count = 0
    framing_bytes = 0

    def read_into(self, unreader: Any, buf: bytearray) -> None:
        """Append more input from `unreader` to `buf`, and count it as framing."""
        previous_length = len(buf)
        super().read_into(unreader, buf)
        self.framing_bytes += len(buf) - previous_length

    def parse_chunk_size(self, unreader: Any, data: bytes = b"") -> tuple[int, bytes | None]:
        """Return the next chunk's size and the input after its size line, reading `data` and then `unreader`."""
        size, remainder = super().parse_chunk_size(unreader, data)
        self.chunk_count += bool(size)
        self.framing_bytes += len(data) - len(remainder or b"")
        if self.chunk_count > limits.MAX_CHUNK_COUNT or self.framing_bytes > limits.MAX_FRAMING_BYTES:
            raise TooLargeError(
                f"The body has over {limits.MAX_CHUNK_COUNT:,} chunks, or their size lines take over "
                f"{limits.MAX_FRAMING_BYTES // 1024} KiB. Send fewer chunks without extensions, or a Content-Length."
            )
        return size, remainder


class PatchedThreadWorker(ThreadWorker):  # type: ignore[misc]
    """The worker class of `referee serve`. Its public methods override gunicorn's, and keep their parameter names."""

    def init_process(self) -> None:
        """Install the patched response and chunk reader classes, then run the worker."""
        wsgi.Response, message.ChunkedReader = _SingleWriteResponse, _LimitedChunkedReader
        super().init_process()

    def init_signals(self) -> None:
        """Install the signal handlers, then unblock the signals that `block_stop_signals_during_fork` blocked."""
        super().init_signals()
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)

    def handle_quit(self, sig: int, frame: object) -> None:
        """Exit immediately on the signal `sig`. A worker has no state to save.

        A normal exit joins every thread, including those blocked on slow clients. gunicorn's handler also shuts down
        the thread pool, which deadlocks if the signal interrupted code that holds the pool's lock.
        """
        os._exit(0)

    def set_accept_enabled(self, enabled: bool) -> None:
        """Accept connections if `enabled`. At shutdown, close the listeners so that a proxy fails over immediately."""
        super().set_accept_enabled(enabled)
        if not (enabled or self.alive):
            for listener in self.sockets:
                listener.close()

    def enqueue_req(self, conn: TConn) -> None:
        """Assign `conn` to a thread only when it has data. Browsers open connections that they may never use."""
        if conn.data_ready:
            super().enqueue_req(conn)
        else:
            self._poll_connection(conn, self.cfg.keepalive, self.on_pending_socket_readable)

    def finish_request(self, conn: TConn, fs: Future[object]) -> None:
        """Keep `conn` alive or close it, according to the result of its request's future `fs`.

        Closing a socket with unread input resets it and loses the response, so the input is drained first. That is
        done through the poller, because gunicorn's own drain blocks all other connections.
        """
        if fs.cancelled() or fs.exception() or fs.result() or conn.sock.fileno() < 0:
            super().finish_request(conn, fs)
        else:
            with suppress(OSError):
                conn.sock.shutdown(socket.SHUT_WR)
            self._poll_connection(conn, limits.LINGER_SECONDS, self._discard_input)

    def _poll_connection(
        self, connection: TConn, timeout_seconds: float, on_readable: Callable[[TConn, socket.socket], None]
    ) -> None:
        connection.timeout = time.monotonic() + timeout_seconds
        insort(self.pending_conns, connection, key=attrgetter("timeout"))
        self.poller.register(connection.sock, selectors.EVENT_READ, partial(on_readable, connection))

    def _discard_input(self, connection: TConn, client: socket.socket) -> None:
        with suppress(OSError):
            if client.recv(65536, socket.MSG_DONTWAIT):
                return
        # The client has closed its side, so the connection expires now and `murder_pending` closes it.
        self.pending_conns.remove(connection)
        self.pending_conns.appendleft(connection)
        connection.timeout = 0

    def murder_pending(self) -> None:
        """Close the expired pending connections. During shutdown they all expire within one second."""
        if not self.alive:
            for connection in self.pending_conns:
                connection.timeout = min(connection.timeout, time.monotonic() + 1)
        super().murder_pending()

    def handle_error(self, req: Any, client: socket.socket, addr: Any, exc: BaseException) -> None:
        """Send `client` a problem response for `exc`, where gunicorn would send HTML and log the request's text.

        `req` is None if the request could not be parsed, and `addr` is the client's address.
        """
        if req is None or isinstance(exc, errors.ConfigurationProblem):
            status = HTTPStatus.URI_TOO_LONG if isinstance(exc, errors.LimitRequestLine) else HTTPStatus.BAD_REQUEST
            response = build_http_error_response(status, _PARSE_ERROR_CAUSES.get(type(exc), _DEFAULT_PARSE_ERROR_CAUSE))
        elif isinstance(exc, errors.ParseException | TooLargeError):
            # The error is in a part of the body that the view did not read, so the response was already sent.
            return
        else:
            self.log.exception("Failed outside a route")
            response = build_internal_error_response()
        response.headers.update({"Connection": "close", "Date": http_date()})
        status, body = HTTPStatus(response.status_code), response.get_data()
        self.log.log_request(addr[0], "-", "-", status.value, len(body), timedelta())
        with suppress(OSError):
            client.sendall(f"HTTP/1.1 {status.value} {status.phrase}\r\n{response.headers}".encode() + body)
