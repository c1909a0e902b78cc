"""A position or a view in place of a state, and legal moves with /v1/replay and /v1/expand."""

import pytest

from tests.support.positions import build_position

POSITION = build_position("medic: lima", "scientist: forecast", cubes="lima 3", infection_deck="lima paris")
DRIVES = [{"type": "drive", "to": "miami"}, {"type": "drive", "to": "bogota"}]
ROUTES = {"odds": {}, "legal-moves": {}, "replay": {"moves": DRIVES}, "expand": {"moves": DRIVES}}


@pytest.fixture(scope="module")
def state(client):
    return client.request_json("/v1/positions", {"position": POSITION})["state"]


@pytest.fixture(scope="module")
def view(client, state):
    return client.request_json("/v1/view", {"state": state, "player": 0})["view"]


def get_error_pointers(response):
    assert response.status_code == 422
    return [error["pointer"] for error in response.json["errors"]]


@pytest.mark.parametrize(("route", "other_fields"), ROUTES.items())
def test_position_gives_same_response_as_its_completed_state(client, state, route, other_fields):
    path = f"/v1/{route}"
    assert client.request_json(path, {"position": POSITION, **other_fields}) == client.request_json(
        path, {"state": state, **other_fields}
    )


@pytest.mark.parametrize(("route", "other_fields"), ROUTES.items())
def test_exactly_one_valid_game_source_is_required(client, state, route, other_fields):
    path = f"/v1/{route}"
    assert get_error_pointers(client.post(path, other_fields)) == [""]
    assert get_error_pointers(client.post(path, {"state": state, "position": POSITION, **other_fields})) == [
        "/position"
    ]
    impossible = {"position": {"cubes": {"lima": {"yellow": 4}}}, **other_fields}
    assert get_error_pointers(client.post(path, impossible)) == ["/position/cubes/lima/yellow"]


def test_view_gives_same_response_as_its_state_without_hidden_cards(client, state, view):
    assert client.request_json("/v1/odds", {"view": view}) == client.request_json("/v1/odds", {"state": state})
    diagram = client.post("/v1/diagram", {"view": view})
    assert (diagram.status_code, diagram.mimetype) == (200, "image/svg+xml")
    assert "Forecast" not in diagram.text


@pytest.mark.parametrize("path", ["/v1/odds", "/v1/diagram"])
def test_view_must_be_valid_and_only_game_source(client, state, view, path):
    assert get_error_pointers(client.post(path, {"state": state, "view": view})) == ["/view"]
    assert get_error_pointers(client.post(path, {"view": view | {"outbreaks": 9}}))[0] == "/view/outbreaks"


def test_diagram_rejects_move_with_view(client, view):
    assert get_error_pointers(client.post("/v1/diagram", {"view": view, "move": DRIVES[0]})) == ["/move"]


def test_replay_lists_legal_moves_of_last_state_on_request(client, state):
    body = {"state": state, "moves": [*DRIVES, {"type": "drive", "to": "tokyo"}]}
    response = client.request_json("/v1/replay", body | {"legal_moves": True})
    assert (response["refused"]["index"], response["state"]["players"][0]["city"]) == (2, "bogota")
    assert (
        response.pop("legal_moves")
        == client.request_json("/v1/legal-moves", {"state": response["state"]})["legal_moves"]
    )
    assert response == client.request_json("/v1/replay", body)


def test_expand_lists_legal_moves_of_each_outcome_on_request(client, state):
    accepted, rejected = client.request_json("/v1/expand", {"state": state, "moves": DRIVES, "legal_moves": True})[
        "results"
    ]
    outcome = accepted["outcome"]
    assert (
        outcome.pop("legal_moves") == client.request_json("/v1/legal-moves", {"state": outcome["state"]})["legal_moves"]
    )
    assert [accepted, rejected] == client.request_json("/v1/expand", {"state": state, "moves": DRIVES})["results"]
