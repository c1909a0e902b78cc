"""Behavior common to all routes: CORS, language negotiation and problem responses."""

import pytest

from referee.services import moves
from tests.support.examples import load_example

ILLEGAL_REQUEST = load_example("outbreak") | {"move": {"type": "drive", "to": "miami"}}


def _collect_responses_by_status(client):
    return {
        200: client.post("/v1/moves", load_example("outbreak")),
        400: client.post("/v1/moves", b"{"),
        404: client.get("/v1/nowhere"),
        405: client.get("/v1/moves"),
        409: client.post("/v1/moves", ILLEGAL_REQUEST),
        413: client.post("/v1/moves", b" " * (1024 * 1024 + 1)),
        422: client.post("/v1/games", {"players": 1}),
    }


def test_every_response_has_cors_and_language_headers(client):
    pages = [client.get(path) for path in ("/", "/docs", "/openapi.yaml", "/healthz")]
    for response in [*_collect_responses_by_status(client).values(), *pages]:
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        assert response.headers["Content-Language"] == "en"
        assert "Accept-Language" in response.headers["Vary"]


def test_preflight_allows_json_post_with_authorization(client):
    requested = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization,content-type",
    }
    response = client.flask_client.options("/v1/moves", headers={"Origin": "https://app.example", **requested})
    assert response.status_code == 200
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert "POST" in response.headers["Access-Control-Allow-Methods"]
    assert response.headers["Access-Control-Allow-Headers"].lower() == "authorization, content-type"
    assert response.headers["Access-Control-Max-Age"] == "86400"


def test_error_response_is_problem_with_resolvable_type(client):
    error_responses = {
        status: response for status, response in _collect_responses_by_status(client).items() if status != 200
    }
    assert {status: response.json["code"] for status, response in error_responses.items()} == {
        400: "malformed_json",
        404: "not_found",
        405: "method_not_allowed",
        409: "illegal_move",
        413: "too_large",
        422: "impossible_state",
    }
    for status, response in error_responses.items():
        assert (response.status_code, response.json["status"], response.mimetype) == (
            status,
            status,
            "application/problem+json",
        )
        assert client.request_json(response.json["type"])["text"]
    assert "POST" in error_responses[405].headers["Allow"]


def test_body_of_maximum_size_is_accepted(client):
    assert client.post("/v1/games", b"{}".ljust(1024 * 1024)).status_code == 200


def test_unhandled_exception_returns_500_without_its_message(client, monkeypatch):
    def fail(*arguments):
        raise ZeroDivisionError("a secret")

    monkeypatch.setattr(moves, "apply_move", fail)
    response = client.post("/v1/moves", load_example("outbreak"))
    assert (response.status_code, response.json["code"]) == (500, "internal_error")
    assert "secret" not in response.text


@pytest.mark.parametrize(
    ("query", "header", "language", "moscow"),
    [
        ("", None, "en", "Moscow"),
        ("?lang=ru", None, "ru", "Москва"),
        ("?lang=FR", "ru", "fr", "Moscou"),
        ("?lang=tlh", "ru", "en", "Moscow"),
        ("", "de, sv;q=0.8, en;q=0.5", "sv", "Moskva"),
        ("", "en;q=0.2, zh-Hans-CN", "zh", "莫斯科"),
        ("", "cs;q=0, de", "en", "Moscow"),
        ("", "*, fr;q=0.5", "en", "Moscow"),
        ("", "fr, *;q=0.5", "fr", "Moscou"),
        ("", "en;q=0, cs;q=0.1, *;q=0.5", "fr", "Moscou"),
        ("", "*;q=0, sv;q=0.1", "sv", "Moskva"),
        ("", "sv, fr", "sv", "Moskva"),
        ("", "fr-CA, en;q=0.9", "fr", "Moscou"),
        ("", ";;;,q=", "en", "Moscow"),
    ],
)
def test_language_is_chosen_by_query_then_header(client, query, header, language, moscow):
    response = client.get(f"/v1/board{query}", headers={"Accept-Language": header} if header else {})
    assert (response.headers["Content-Language"], response.json["cities"]["moscow"]["name"]) == (language, moscow)


def test_language_changes_only_text_fields(client):
    english, russian = (
        client.request_json(f"/v1/moves?lang={lang}", load_example("outbreak")) for lang in ("en", "ru")
    )
    assert "Алжир" in russian["events"][0]["text"]
    for event in english["events"] + russian["events"]:
        del event["text"]
    assert english == russian
    error_response = client.post("/v1/moves?lang=ru", ILLEGAL_REQUEST)
    assert (error_response.headers["Content-Language"], error_response.json["rule"]) == ("ru", "turn-order")
    assert "Врач" in error_response.json["detail"]


@pytest.mark.parametrize(("query", "name"), [("edition=2008", "edition"), ("lang=fr&lang=ru", "lang")])
def test_route_without_parameters_rejects_unknown_or_repeated_query_parameter(client, query, name):
    for response in (client.post(f"/v1/games?{query}", {}), client.flask_client.get(f"/v1/problems/not_found?{query}")):
        assert (response.status_code, response.json["code"]) == (400, "invalid_request")
        assert name in response.json["detail"]


@pytest.mark.parametrize(
    ("method", "name"),
    [("GET", "Accept-Encoding"), ("GET", "If-None-Match"), ("OPTIONS", "Access-Control-Request-Headers")],
)
@pytest.mark.parametrize(("length", "status"), [(8190, 200), (8191, 400)])
def test_list_header_is_limited_to_8190_bytes(client, method, name, length, status):
    headers = {"Origin": "https://app.example", "Access-Control-Request-Method": "GET", name: "a" * length}
    assert client.flask_client.open("/healthz", method=method, headers=headers).status_code == status
