"""The requests that the example nginx configuration rejects and those that it forwards."""

import gzip
import json
import re
import socket
from contextlib import ExitStack

import pytest

from referee.serialization.openapi import is_valid
from tests.support.bad_input import MIB, MOVE
from tests.support.proxy import NGINX_CONFIG_PATH, requires_nginx, reserve_port, run_proxy
from tests.support.raw_http import (
    build_chunked_post_request,
    build_get_request,
    build_post_request,
    build_request_head,
    connect,
    encode_chunked,
    encode_json,
    read_response,
    send_request,
)

pytestmark = requires_nginx


@pytest.fixture(scope="module")
def proxy(server):
    with run_proxy(server.port, server.port) as running:
        yield running


def assert_problem(response, status, code):
    """Assert that `response` is a valid problem with `status` and `code` that any origin may read."""
    assert response.status == status
    assert response.headers["Content-Type"] == "application/problem+json"
    assert response.headers.get_all("Access-Control-Allow-Origin") == ["*"]
    assert is_valid("Problem", response.json())
    assert (response.json()["status"], response.json()["code"]) == (status, code)


@pytest.mark.parametrize(
    ("raw_request", "status", "code"),
    [
        pytest.param(build_post_request("/v1/games", b"{}".ljust(MIB + 1)), 413, "too_large", id="a large body"),
        pytest.param(
            build_chunked_post_request("/v1/games", encode_chunked(b" " * 2 * MIB, 4096)),
            413,
            "too_large",
            id="large chunks",
        ),
        pytest.param(
            build_chunked_post_request("/v1/games", b"zz\r\n"), 400, "invalid_request", id="a malformed chunk"
        ),
        pytest.param(build_get_request("/v1/rules?q=" + "a" * 9000), 414, "invalid_request", id="a long request line"),
        pytest.param(
            build_get_request("/healthz", "Cookie: " + "a" * 9000), 400, "invalid_request", id="a long header"
        ),
        pytest.param(build_get_request("/a%00"), 400, "invalid_request", id="a NUL in the path"),
        pytest.param(
            build_request_head("POST", "/v1/games", "Transfer-Encoding: x"),
            400,
            "invalid_request",
            id="an unknown coding",
        ),
        pytest.param(build_request_head("TRACE", "/healthz"), 400, "invalid_request", id="TRACE"),
        pytest.param(build_get_request("/.problems/too_large"), 404, "not_found", id="the path of nginx's own problem"),
        pytest.param(build_post_request("/v1/games", b"{"), 400, "malformed_json", id="a replica's 400"),
        pytest.param(build_get_request("/v1/moves"), 405, "method_not_allowed", id="a replica's 405"),
    ],
)
def test_proxy_error_response_is_problem_with_cors_header(proxy, raw_request, status, code):
    response = send_request(proxy.port, raw_request)
    assert_problem(response, status, code)
    assert "Retry-After" not in response.headers


def test_nginx_problem_types_resolve_to_same_code_and_status(client):
    problems = [json.loads(body) for body in re.findall(r"return \d+ '(.+)';", NGINX_CONFIG_PATH.read_text())]
    assert {"rate_limited", "unavailable"} < {problem["code"] for problem in problems}
    for problem in (problem for problem in problems if problem["type"] != "about:blank"):
        page = client.request_json(problem["type"])
        assert (page["code"], page["status"]) == (problem["code"], problem["status"])


def test_proxy_accepts_maximum_body_and_query(proxy, client):
    assert send_request(
        proxy.port, build_post_request("/v1/moves", encode_json(MOVE).rjust(MIB))
    ).json() == client.request_json("/v1/moves", MOVE)
    assert send_request(proxy.port, build_get_request("/healthz?q=" + "%F0%9F%A6%A0" * 500)).status == 200


def test_exceeding_rate_limit_returns_429_with_retry_after():
    # With no replica to wait for, the burst is used up however slow the machine is.
    with reserve_port() as unused_port, run_proxy(unused_port, unused_port) as proxy, connect(proxy.port) as connection:
        for _ in range(200):
            connection.sendall(build_get_request("/healthz"))
            assert read_response(connection).status == 503
        for _ in range(700):
            connection.sendall(build_get_request("/healthz"))
            if (response := read_response(connection)).status != 503:
                break
    assert_problem(response, 429, "rate_limited")
    assert response.headers["Retry-After"] == "1"


def test_concurrency_limit_of_four_applies_only_to_expensive_routes(proxy):
    with ExitStack() as stack:
        for _ in range(4):
            connection = stack.enter_context(connect(proxy.port))
            connection.sendall(build_request_head("POST", "/v1/batch", "Content-Length: 100", "Expect: 100-continue"))
            assert connection.recv(100).startswith(b"HTTP/1.1 100")
        for route in ("advise", "batch", "expand", "odds", "replay", "tracker", "%65xpand/"):
            assert_problem(send_request(proxy.port, build_post_request(f"/v1/{route}", {})), 429, "rate_limited")
        assert send_request(proxy.port, build_post_request("/v1/moves", MOVE)).status == 200


def test_expensive_request_counts_toward_limit_after_client_disconnects():
    with socket.create_server(("127.0.0.1", 0)) as replica, ExitStack() as stack:
        replica.settimeout(60)
        proxy = stack.enter_context(run_proxy(*[replica.getsockname()[1]] * 2))
        for _ in range(4):
            with connect(proxy.port) as connection:
                connection.sendall(build_post_request("/v1/expand", {}))
                assert stack.enter_context(replica.accept()[0]).recv(100).startswith(b"POST /v1/expand")
        assert_problem(send_request(proxy.port, build_post_request("/v1/expand", {})), 429, "rate_limited")


@pytest.mark.parametrize("path", ["/v1/moves", "/v1/board"])
def test_proxied_response_is_compressed_once(proxy, client, path):
    body = MOVE if path == "/v1/moves" else None
    allowed = "Accept-Encoding: gzip"
    response = send_request(
        proxy.port, build_post_request(path, body, allowed) if body else build_get_request(path, allowed)
    )
    assert response.headers.get_all("Content-Encoding") == ["gzip"]
    assert json.loads(gzip.decompress(response.body)) == client.request_json(path, body)


def test_matching_etag_returns_304_through_proxy(proxy):
    tag = send_request(proxy.port, build_get_request("/v1/board")).headers["ETag"]
    assert send_request(proxy.port, build_get_request("/v1/board", f"If-None-Match: {tag}")).status == 304


def test_unavailable_replicas_return_503_and_logs_omit_query():
    with reserve_port() as unused_port, run_proxy(unused_port, unused_port) as proxy, connect(proxy.port) as connection:
        # A line is written after its response, and before the connection's next request is read.
        for _ in range(2):
            connection.sendall(build_post_request("/v1/games?seed=hush", {"seed": "hush"}))
            response = read_response(connection)
        logs = (proxy.directory / "access.log").read_text() + (proxy.directory / "output").read_text()
    assert_problem(response, 503, "unavailable")
    assert response.headers["Retry-After"] == "5"
    assert '"/v1/games" 503' in logs
    assert "hush" not in logs
