"""The access log has one line for each request, and no log contains a body, a query or a header."""

import re

import pytest

from tests.deployment.patched_command import build_patched_command
from tests.support.raw_http import build_chunked_post_request, build_get_request, build_post_request, send_request
from tests.support.server import run_server

SECRET = "hush-hush"
ACCESS_LOG_LINE = re.compile(r'127\.0\.0\.1 \[[^]]+\] (\S+) "([!#-~]*)" (\d{3}) (\d+) \d+\.\d{6}')

# Each request, with the method, path and status that its line must have.
REQUESTS = [
    (build_post_request("/v1/games", {"seed": SECRET}), "POST", "/v1/games", 200),
    (build_post_request("/v1/games", {SECRET: SECRET}), "POST", "/v1/games", 400),
    (build_chunked_post_request("/v1/games", SECRET.encode() + b"\r\n"), "POST", "/v1/games", 400),
    (build_get_request(f"/v1/board?lang={SECRET}"), "GET", "/v1/board", 200),
    (build_get_request("/healthz", f"Referer: /?seed={SECRET}", f"User-Agent: {SECRET}"), "GET", "/healthz", 200),
    (
        build_get_request("/a%0D%0A127.0.0.1%20%22%1B%00%E2%80%A8%25s"),
        "GET",
        "/a%0D%0A127.0.0.1%20%22%1B%00%E2%80%A8%25s",
        404,
    ),
    (build_get_request("/" + "a" * 8000), "GET", "/" + "a" * 199, 404),
    (build_get_request(f"/v1/rules?q={SECRET} and a space"), "-", "-", 400),
    (build_get_request(f"/v1/rules?q={SECRET * 1000}"), "-", "-", 414),
    (build_get_request("/healthz", f"{SECRET}\x1b: {SECRET}"), "-", "-", 400),
    (f'{{"seed": "{SECRET}"}}\r\n\r\n'.encode(), "-", "-", 400),
]


def send_and_capture_output(requests, *options, **popen_options):
    """Send `requests` to a new server, and return the responses and its output after the startup line."""
    with run_server(*options, **popen_options) as server:
        responses = [send_request(server.port, request) for request in requests]
        server.process.terminate()
        server.process.wait(60)
        return responses, server.output.read_text().splitlines()[1:]


def test_access_log_has_one_line_per_request_without_body_query_or_header():
    responses, lines = send_and_capture_output([request for request, *_ in REQUESTS], "--access-log")

    assert SECRET not in "".join(lines)
    assert [line for line in lines if not ACCESS_LOG_LINE.fullmatch(line)] == []
    # A line is written after its response, so the next request's line may precede it.
    assert sorted(ACCESS_LOG_LINE.fullmatch(line).groups() for line in lines) == sorted(
        (method, path, str(status), str(len(response.body)))
        for (_, method, path, status), response in zip(REQUESTS, responses, strict=True)
    )


@pytest.mark.parametrize(
    ("patch", "logged"),
    [
        ("from referee.services import setup; setup.create_seeded_game = None", "Failed on /v1/games"),
        ("from flask import Flask; Flask.wsgi_app = None", "Failed outside a route"),
    ],
    ids=["in a route", "outside one"],
)
def test_internal_error_returns_problem_and_logs_traceback_without_request(patch, logged):
    [response], lines = send_and_capture_output(
        [build_post_request(f"/v1/games?lang={SECRET}", {"seed": SECRET})], command=build_patched_command(patch)
    )

    assert (response.status, response.json()["code"]) == (500, "internal_error")
    assert logged in lines[0]
    assert lines[-1].startswith("TypeError")
    assert SECRET not in "".join(lines)
