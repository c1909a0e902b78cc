"""Requests to a running `referee serve`."""

import random

import pytest
from werkzeug.http import parse_date

import referee
from tests.support.raw_http import build_get_request, build_post_request, connect, read_response, send_request


def test_game_over_http_equals_game_in_process(server):
    rng = random.Random(0)
    outcome = referee.new_game(seed="served")
    request = build_post_request("/v1/games", {"seed": "served"})
    with connect(server.port) as connection:
        while True:
            connection.sendall(request)
            response = read_response(connection).json()
            assert response == referee.dump(outcome)
            if outcome.state.result:
                break
            move = rng.choice(referee.legal_moves(outcome.state))
            request = build_post_request("/v1/moves", {"state": response["state"], "move": referee.dump(move)})
            outcome = referee.apply(outcome.state, move)


def test_integer_with_decimal_point_is_accepted(server):
    assert send_request(server.port, build_post_request("/v1/games", b'{"seed": 1.0}')).json()["state"]["seed"] == "1"


def test_search_finds_ruling_despite_typo(server):
    assert (
        send_request(server.port, build_get_request("/v1/rules?q=chartr+flight&lang=ru")).json()["rules"][0]["id"]
        == "charter-flight"
    )


@pytest.mark.parametrize("host", ["xn--", "xn--a.xn--", "</script><b>x", "[", "a:b:c", "\xff"])
@pytest.mark.parametrize("path", ["/docs", "/docs/", "/docs/index.html", "/", "/v1/board", "/nothing"])
def test_host_header_does_not_affect_response(server, host, path):
    expected = send_request(server.port, build_get_request(path))
    response = send_request(server.port, build_get_request(path).replace(b"localhost", host.encode("latin-1")))
    # gunicorn itself rejects a syntactically invalid host.
    assert (response.status, response.body) == (expected.status, expected.body) or (
        not host.startswith("xn--") and "a header is malformed" in response.json()["detail"]
    )


@pytest.mark.parametrize(
    ("raw_request", "status"),
    [
        pytest.param(build_get_request("/v1/rules?q=" + "a" * 9000), 414, id="long request line"),
        pytest.param(build_get_request("/" + "a" * 2**20), 414, id="1 MiB request line"),
        pytest.param(build_get_request("/healthz", "Cookie: " + "a" * 9000), 400, id="long header"),
        pytest.param(b"not HTTP\r\n\r\n", 400, id="not HTTP"),
        pytest.param(build_get_request("/nothing"), 404, id="unknown route"),
        pytest.param(build_get_request("/healthz", 'If-Match: "other"'), 412, id="failing If-Match"),
    ],
)
def test_error_response_is_problem_with_date_header(server, raw_request, status):
    response = send_request(server.port, raw_request)
    assert (response.status, response.json()["status"]) == (status, status)
    assert response.headers["Content-Type"] == "application/problem+json"
    [date] = response.headers.get_all("Date")
    assert parse_date(date) is not None


def test_successful_get_has_one_date_header(server):
    assert len(send_request(server.port, build_get_request("/healthz")).headers.get_all("Date")) == 1
