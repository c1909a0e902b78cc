"""The gunicorn server, which `referee serve` uses everywhere but on Windows."""

import ctypes
import gc
import platform
import resource
import socket
from typing import Any

from flask import Flask
from gunicorn.app.base import BaseApplication

from referee.web import limits
from referee.web.gunicorn_logger import RedactingLogger
from referee.web.gunicorn_worker import PatchedThreadWorker, block_stop_signals_during_fork

# The descriptors that a worker needs besides its connections: logs, pipes and static files.
_RESERVED_DESCRIPTOR_COUNT = 48
# From glibc's malloc.h.
_M_ARENA_MAX = -8


class _GunicornApplication(BaseApplication):  # type: ignore[misc]
    def __init__(self, app: Flask, settings: dict[str, Any]) -> None:
        self._app = app
        self._settings = settings
        super().__init__()

    def load_config(self) -> None:
        """Copy the settings into gunicorn's configuration."""
        for name, value in self._settings.items():
            self.cfg.set(name, value)

    def load(self) -> Flask:
        """Return the WSGI application."""
        return self._app


def run_gunicorn(app: Flask, listener: socket.socket, worker_count: int, thread_count: int, access_log: bool) -> None:
    """Serve `app` on `listener` with `worker_count` processes of `thread_count` threads, until a stop signal.

    If `access_log` is true, print a line for each request.
    """
    settings = {
        "bind": f"fd://{listener.detach()}",
        "workers": worker_count,
        "worker_class": PatchedThreadWorker,
        "threads": thread_count,
        # A worker crashes if it accepts a connection beyond its limit on open files.
        "worker_connections": max(_raise_descriptor_limit() - _RESERVED_DESCRIPTOR_COUNT, thread_count + 1),
        "keepalive": limits.KEEPALIVE_SECONDS,
        "limit_request_line": limits.MAX_LINE_BYTES,
        "limit_request_field_size": limits.MAX_LINE_BYTES,
        "limit_request_fields": limits.MAX_HEADER_COUNT,
        # Otherwise a local client can send SCRIPT_NAME as a header and cause a 500.
        "forwarder_headers": "",
        # Otherwise a socket file is left in the home directory.
        "control_socket_disable": True,
        # Python's sendfile blocks indefinitely on a client that has stopped reading.
        "sendfile": False,
        "logger_class": RedactingLogger,
        "loglevel": "warning",
        "accesslog": "-" if access_log else None,
    }
    _tune_memory()
    block_stop_signals_during_fork()
    _GunicornApplication(app, settings).run()


def _raise_descriptor_limit() -> int:
    """Raise the soft limit on open files towards what a worker needs, and return how many it may use."""
    soft_limit, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
    descriptor_count = min(hard_limit, limits.MAX_CONNECTION_COUNT + _RESERVED_DESCRIPTOR_COUNT)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft_limit, descriptor_count), hard_limit))
    return descriptor_count


def _tune_memory() -> None:
    # At the default threshold, garbage collection multiplies the CPU time of a request with very many lists.
    gc.set_threshold(50_000)
    # Otherwise each thread keeps a heap as large as its largest request. The GIL serializes them, so one is enough.
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
