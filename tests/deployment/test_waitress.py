"""`referee serve` under waitress, as on Windows."""

import pytest

from tests.deployment.patched_command import build_patched_command
from tests.support.bad_input import MIB, MOVE
from tests.support.raw_http import (
    build_chunked_post_request,
    build_post_request,
    build_request_head,
    encode_chunked,
    encode_json,
    send_request,
)
from tests.support.server import run_server

SIMULATE_WINDOWS = "import types; server.sys = types.SimpleNamespace(platform='win32')"


@pytest.fixture(scope="module")
def waitress_port():
    with run_server(command=build_patched_command(SIMULATE_WINDOWS)) as server:
        yield server.port


@pytest.mark.parametrize(
    ("raw_request", "status", "code"),
    [
        # Only the headers are sent, so a server that waits for the body never responds.
        pytest.param(
            build_request_head("POST", "/v1/moves", f"Content-Length: {200 * MIB}"), 413, "too_large", id="200 MiB"
        ),
        pytest.param(
            build_post_request("/v1/games", b"{}".ljust(MIB + 1)), 413, "too_large", id="one byte over the limit"
        ),
        pytest.param(b"not HTTP\r\n\r\n", 400, "invalid_request", id="not HTTP"),
    ],
)
def test_waitress_rejects_request_with_problem(waitress_port, raw_request, status, code):
    response = send_request(waitress_port, raw_request)
    assert (response.status, response.json()["code"]) == (status, code)
    assert (response.headers["Server"], response.headers["Access-Control-Allow-Origin"]) == ("waitress", "*")
    assert "Date" in response.headers


def test_waitress_accepts_body_of_maximum_size(waitress_port, client):
    body = encode_json(MOVE).rjust(MIB)
    for raw_request in (
        build_post_request("/v1/moves", body),
        build_chunked_post_request("/v1/moves", encode_chunked(body, 64)),
    ):
        assert send_request(waitress_port, raw_request).json() == client.request_json("/v1/moves", MOVE)
