"""Bad input, sent to a real server with a low memory limit."""

import resource
import sys

import pytest

from tests.support.bad_input import (
    CASES_BY_CATEGORY,
    CONTROL_CHARACTERS,
    MIB,
    MOVE,
    STATE,
    STATUS_BY_CODE,
    iter_aliases,
)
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
from tests.support.server import run_server

MAX_MEMORY_BYTES = 400 * MIB
MAX_PROBLEM_BYTES = 12_000


def _limit_memory():
    # The data limit counts what a process may write to. The address limit also counts what malloc only reserves.
    resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))


@pytest.fixture(scope="module")
def server():
    with run_server(preexec_fn=_limit_memory if sys.platform == "linux" else None) as running:
        yield running


@pytest.mark.parametrize(
    "case",
    [
        pytest.param(case, id=f"{category}: {case.name}")
        for category, cases in CASES_BY_CATEGORY.items()
        for case in cases
    ],
)
def test_bad_input_gets_small_problem_and_server_keeps_serving(server, case):
    initial_output = server.output.read_text()

    response = send_request(server.port, case.request(), case.half_close)

    assert response.status == (case.status or STATUS_BY_CODE[case.code]), response.body[:500]
    assert response.headers["Content-Type"] == "application/problem+json"
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert "Set-Cookie" not in response.headers
    problem = response.json()
    assert (problem["code"], problem["status"]) == (case.code, response.status)
    assert case.expected_text in problem["detail"]
    assert len(problem.get("errors", ())) <= 20
    assert len(response.body) <= MAX_PROBLEM_BYTES
    assert send_request(server.port, build_post_request("/v1/moves", MOVE)).status == 200
    assert server.output.read_text() == initial_output


@pytest.mark.parametrize(
    "send",
    [
        pytest.param(lambda body: build_post_request("/v1/moves", body), id="with a length"),
        pytest.param(lambda body: build_chunked_post_request("/v1/moves", encode_chunked(body, 64)), id="in chunks"),
    ],
)
def test_body_of_maximum_size_is_accepted(server, client, send):
    response = send_request(server.port, send(encode_json(MOVE).rjust(MIB)))
    assert response.json() == client.request_json("/v1/moves", MOVE)


@pytest.mark.parametrize(("chunks", "status"), [(20_000, 200), (20_001, 413)])
def test_body_may_have_20000_chunks(server, chunks, status):
    assert (
        send_request(
            server.port, build_chunked_post_request("/v1/games", encode_chunked(b"{}".rjust(chunks), 1))
        ).status
        == status
    )


def test_rejection_with_unread_body_closes_connection(server):
    assert send_request(server.port, build_post_request("/v1/games", b" " * 2 * MIB)).headers["Connection"] == "close"


def test_connection_stays_open_after_400_409_and_422(server):
    illegal = MOVE | {"move": {"type": "drive", "to": "tokyo"}}
    with connect(server.port) as connection:
        for body, status in [(illegal, 409), ({}, 400), (MOVE | {"state": STATE | {"outbreaks": 9}}, 422), (MOVE, 200)]:
            connection.sendall(build_post_request("/v1/moves", body))
            assert read_response(connection).status == status


def test_unread_malformed_chunks_cause_no_second_response(server):
    with connect(server.port) as connection:
        connection.sendall(build_request_head("GET", "/healthz", "Transfer-Encoding: chunked") + b"zz\r\n")
        with connection.makefile("rb") as responses:
            assert responses.read().count(b"HTTP/1.1 ") == 1


def test_megabyte_of_aliases_gives_same_response_as_ids(server, client):
    cities = [city for layer in STATE["infection_deck"] for city in layer]
    aliases = {city: iter_aliases(city + "....") for city in cities}
    requests = [
        MOVE | {"state": STATE | {"infection_deck": [[next(aliases[city]).center(46) for city in cities]]}}
        for _ in range(256)
    ]
    request = build_post_request("/v1/batch", {"requests": requests})
    assert len(request) > 0.9 * MIB
    assert (
        send_request(server.port, request).json()["results"]
        == [{"outcome": client.request_json("/v1/moves", MOVE)}] * 256
    )


def _convert_integers_to_floats(value):
    if isinstance(value, dict):
        return {key: _convert_integers_to_floats(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_convert_integers_to_floats(item) for item in value]
    return float(value) if type(value) is int else value


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("moves", {"state": STATE, "move": {"type": "drive", "to": "miami", "pawn": 2, "player": 2}}),
        ("games", {"players": 3, "seed": 7, "first_player": 1, "rules": {"edition": 2008, "epidemics": 4}}),
        ("positions", {"position": {"format": 1, "cubes": {"paris": {"blue": 2}}, "turn": {"player": 1}}}),
        ("check", {"position": {}, "move": {"type": "set_cubes", "city": "lima", "color": "red", "count": 2}}),
        ("view", {"state": STATE, "player": 1}),
    ],
)
def test_integer_written_as_float_gives_same_response(server, route, body):
    integer_response, float_response = (
        send_request(server.port, build_post_request(f"/v1/{route}", item))
        for item in (body, _convert_integers_to_floats(body))
    )
    assert integer_response.status == 200
    assert float_response.body == integer_response.body


def test_control_characters_in_seed_are_preserved(server):
    assert (
        send_request(server.port, build_post_request("/v1/games", {"seed": CONTROL_CHARACTERS})).json()["state"]["seed"]
        == CONTROL_CHARACTERS
    )


@pytest.mark.parametrize(
    "request_",
    [
        pytest.param(build_get_request("/v1/board?lang=fr%0D%0ASet-Cookie:%20a"), id="in the query"),
        pytest.param(build_get_request("/v1/board", "Accept-Language: \xff;q=nan, ;;;, *;q=1e400"), id="in the header"),
        pytest.param(build_get_request("/v1/board", *["Accept-Language: " + "x," * 4000] * 95), id="at great length"),
    ],
)
def test_invalid_language_falls_back_to_english(server, request_):
    response = send_request(server.port, request_)
    assert (response.status, response.headers["Content-Language"], response.headers["Set-Cookie"]) == (200, "en", None)
