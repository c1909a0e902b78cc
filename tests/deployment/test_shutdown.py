"""Shutdown of `referee serve`, and its handling of idle and stalled clients."""

import os
import resource
import signal
import socket
import time
from contextlib import ExitStack
from functools import partial

import pytest

from referee.web.server import THREADS_PER_WORKER
from tests.deployment.patched_command import build_patched_command
from tests.support.bad_input import MOVE
from tests.support.raw_http import (
    build_get_request,
    build_post_request,
    build_request_head,
    connect,
    encode_json,
    read_response,
    send_request,
)
from tests.support.server import run_server

# With a graceful timeout of an hour, anything that delays shutdown fails its test without a timing assertion.
LONG_GRACEFUL_TIMEOUT = "from gunicorn import config; config.GracefulTimeout.default = 3600"

LONG_SOCKET_TIMEOUT = "from referee.web import limits; limits.SOCKET_TIMEOUT_SECONDS = 3600"
SHORT_SOCKET_TIMEOUT = "from referee.web import limits; limits.SOCKET_TIMEOUT_SECONDS = 1"


def wait_until_connection_refused(port):
    """Wait until connecting to `port` fails, or fail the test after 60 s."""
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        try:
            connect(port).close()
        except ConnectionError:
            return
        time.sleep(0.05)
    pytest.fail("the server still accepts new connections")


def test_sigterm_finishes_request_in_flight_and_closes_idle_connections(client):
    body = encode_json(MOVE)
    with (
        run_server(command=build_patched_command(LONG_GRACEFUL_TIMEOUT)) as server,
        connect(server.port) as never_used,
        connect(server.port) as kept_alive,
        connect(server.port) as in_flight,
    ):
        kept_alive.sendall(build_get_request("/healthz"))
        assert read_response(kept_alive).headers["Connection"] == "keep-alive"
        in_flight.sendall(
            build_request_head("POST", "/v1/moves", f"Content-Length: {len(body)}", "Expect: 100-continue")
        )
        assert in_flight.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
        in_flight.sendall(body[:100])

        server.process.send_signal(signal.SIGTERM)
        wait_until_connection_refused(server.port)

        # These reads time out before the keep-alive timeout of 75 s would close the connections anyway.
        assert kept_alive.recv(1) == never_used.recv(1) == b""
        assert server.process.poll() is None
        in_flight.sendall(body[100:])
        assert read_response(in_flight).json() == client.request_json("/v1/moves", MOVE)
        assert server.process.wait(60) == 0
        assert server.output.read_text() == f"The referee is listening on {server.url}\n"


def test_sigint_does_not_wait_for_incomplete_body():
    with (
        run_server(command=build_patched_command(f"{LONG_GRACEFUL_TIMEOUT}; {LONG_SOCKET_TIMEOUT}")) as server,
        connect(server.port) as stalled,
    ):
        stalled.sendall(build_request_head("POST", "/v1/moves", "Content-Length: 100", "Expect: 100-continue"))
        assert stalled.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
        stalled.sendall(b"{")
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0


def test_sigint_during_thread_start_stops_server():
    # The pool starts a thread with its lock held, and the worker's signal arrives during this sleep.
    interrupt_on_thread_start = "threading.Thread.start = lambda _: (os.kill(os.getppid(), 2), time.sleep(3600))"
    command = build_patched_command(f"{LONG_GRACEFUL_TIMEOUT}; import os, threading, time; {interrupt_on_thread_start}")
    with run_server(command=command) as server, connect(server.port) as connection:
        connection.sendall(build_get_request("/healthz"))
        assert server.process.wait(60) == 0


def test_sigterm_during_worker_startup_stops_server():
    terminate_on_fork = "os.register_at_fork(after_in_child=lambda: (os.kill(os.getppid(), 15), time.sleep(1)))"
    with run_server(
        command=build_patched_command(f"{LONG_GRACEFUL_TIMEOUT}; import os, time; {terminate_on_fork}")
    ) as server:
        assert server.process.wait(60) == 0


@pytest.mark.parametrize("stop_signal", [signal.SIGTERM, signal.SIGINT], ids=lambda stop_signal: stop_signal.name)
def test_stopped_server_leaves_no_file_or_process(tmp_path, stop_signal):
    directory_variables = dict.fromkeys(("HOME", "TMPDIR", "XDG_RUNTIME_DIR", "XDG_CACHE_HOME"), str(tmp_path))
    with run_server(
        "--workers", "2", cwd=tmp_path, env=os.environ | directory_variables, start_new_session=True
    ) as server:
        assert send_request(server.port, build_post_request("/v1/moves", MOVE)).status == 200
        assert list(tmp_path.iterdir()) == []
        server.process.send_signal(stop_signal)
        assert server.process.wait(60) == 0
        assert server.output.read_text() == f"The referee is listening on {server.url}\n"
        with pytest.raises(ProcessLookupError):
            os.killpg(server.process.pid, 0)
    assert list(tmp_path.iterdir()) == []


def test_idle_connections_occupy_no_thread(server):
    # If each held a thread for gunicorn's 5 s, the request would time out before a thread was free.
    with ExitStack() as stack:
        for _ in range(25 * THREADS_PER_WORKER):
            stack.enter_context(connect(server.port))
        assert send_request(server.port, build_get_request("/healthz")).status == 200


def test_stalled_clients_time_out_and_release_their_threads():
    with run_server(command=build_patched_command(SHORT_SOCKET_TIMEOUT)) as server, ExitStack() as stack:
        stalled_in_headers, *stalled_in_body = (
            stack.enter_context(connect(server.port)) for _ in range(THREADS_PER_WORKER)
        )
        stalled_in_headers.sendall(build_post_request("/v1/moves", MOVE)[:30])
        for connection in stalled_in_body:
            connection.sendall(build_post_request("/v1/moves", MOVE)[:-30])

        assert stalled_in_headers.recv(1) == b""
        for connection in stalled_in_body:
            assert "cut off" in read_response(connection).json()["detail"]
        stack.close()
        assert send_request(server.port, build_get_request("/healthz")).status == 200
        assert server.output.read_text() == f"The referee is listening on {server.url}\n"


def test_lingering_connections_occupy_no_thread():
    closing_requests = [
        build_get_request("/healthz", "Connection: close"),
        build_post_request("/v1/nothing", b"{}"),
        b"no HTTP\r\n\r\n",
    ]
    long_linger = build_patched_command("from referee.web import limits; limits.LINGER_SECONDS = 3600")
    with run_server(command=long_linger) as server, ExitStack() as stack:
        for request in closing_requests * 2 * THREADS_PER_WORKER:
            connection = stack.enter_context(connect(server.port))
            connection.sendall(request)
            assert read_response(connection).headers["Connection"] == "close"
            assert connection.recv(1) == b""
        assert send_request(server.port, build_get_request("/healthz")).status == 200


def test_endless_rejected_body_is_reset_while_idle_connection_stays_open(server):
    with connect(server.port) as idle, connect(server.port) as endless:
        endless.sendall(build_request_head("POST", "/v1/games", f"Content-Length: {2**40}"))
        assert read_response(endless).status == 413
        assert _wait_for_reset(endless)
        idle.sendall(build_get_request("/healthz"))
        assert read_response(idle).status == 200


@pytest.mark.skipif(not hasattr(socket, "TCP_USER_TIMEOUT"), reason="needs Linux")
def test_client_that_never_reads_large_response_is_reset():
    # Otherwise the kernel keeps the connection, and what it has buffered, indefinitely.
    expand = {"state": MOVE["state"], "moves": [{"type": "end_actions"}] * 1024, "advance": "turn"}
    with run_server(command=build_patched_command(SHORT_SOCKET_TIMEOUT)) as server, connect(server.port) as non_reading:
        non_reading.sendall(build_post_request("/v1/expand", expand) * 3)
        assert _wait_for_reset(non_reading)
        assert send_request(server.port, build_get_request("/healthz")).status == 200
        assert server.output.read_text() == f"The referee is listening on {server.url}\n"


def _wait_for_reset(connection):
    """Return whether `connection` is reset within 30 s. A reset is detected only by sending."""
    for _ in range(600):
        try:
            connection.send(b" ")
        except ConnectionError:
            return True
        time.sleep(0.05)
    return False


def test_connections_beyond_descriptor_limit_wait_in_backlog():
    limit_descriptors = partial(resource.setrlimit, resource.RLIMIT_NOFILE, (256, 256))
    with run_server(command=build_patched_command(), preexec_fn=limit_descriptors) as server, ExitStack() as stack:
        first, *idle, last = (stack.enter_context(connect(server.port)) for _ in range(300))
        last.sendall(build_get_request("/healthz"))
        # The worker accepts a connection in each iteration of its loop, so these take it to the limit.
        for _ in range(300):
            first.sendall(build_get_request("/healthz"))
            assert read_response(first).status == 200
        first.sendall(build_get_request("/"))
        assert read_response(first).status == 200
        for connection in idle:
            connection.close()
        assert read_response(last).status == 200
        assert server.output.read_text() == f"The referee is listening on {server.url}\n"
