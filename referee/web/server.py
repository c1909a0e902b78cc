"""Binding a socket and serving an application on it: under gunicorn, or under waitress on Windows."""

import socket
import struct
import sys

from flask import Flask

from referee.services.preload import preload_caches
from referee.web import limits
lazy from referee.web.gunicorn_server import run_gunicorn
lazy from referee.web.waitress_server import run_waitress

THREADS_PER_WORKER = 4


def create_listener(host: str, port: int) -> socket.socket:
    """Return a socket that listens on `host` and `port`.

    Binding before the server starts makes a port in use a single OSError instead of a series of retries.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=2048)
    # gunicorn sets this only after it has started, which is too late for a connection already in the backlog.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform != "win32":
        # Each accepted connection inherits these timeouts, so they need no system call per request.
        for option in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
            listener.setsockopt(socket.SOL_SOCKET, option, struct.pack("ll", limits.SOCKET_TIMEOUT_SECONDS, 0))
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # SO_SNDTIMEO restarts whenever the kernel's buffer accepts more data. This timeout does not.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, limits.SOCKET_TIMEOUT_SECONDS * 1000)
    return listener


def run_server(app: Flask, listener: socket.socket, workers: int, access_log: bool = False) -> None:
    """Serve `app` on `listener` with `workers` processes until a stop signal, logging requests if `access_log`.

    waitress runs the same number of threads in one process, and has no access log.
    """
    preload_caches()
    if sys.platform == "win32":
        run_waitress(app, listener, THREADS_PER_WORKER * workers)
    else:
        run_gunicorn(app, listener, workers, THREADS_PER_WORKER, access_log)
