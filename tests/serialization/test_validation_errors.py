"""Which input is a 400, a 409 or a 422, and the message of a 400."""

import pytest

from tests.support.examples import load_example

ABSENT = object()


def _build_modified_body(pointer, value):
    body = load_example("outbreak")
    *parents, last = (int(segment) if segment.isdigit() else segment for segment in pointer.split("/")[1:])
    target = body
    for segment in parents:
        target = target[segment]
    if value is ABSENT:
        del target[last]
    else:
        target[last] = value
    return body


@pytest.mark.parametrize(
    ("pointer", "value", "expected_text"),
    [
        ("/state/format", 2, "1"),
        ("/state/rules/edition", 2010, "2008, 2013"),
        ("/state/outbreaks", -1, "0 or more"),
        ("/state/outbreaks", True, "a whole number"),
        ("/state/outbreaks", 1.5, "a whole number"),
        ("/state/outbreaks", "3", "a whole number"),
        ("/state/seed", "", "empty"),
        ("/state/seed", "x" * 129, "128"),
        ("/state/stations", "atlanta", "a list"),
        ("/state/players/0/stored", "airlif", "airlift"),
        ("/state/outbraeks", 0, '"outbreaks"'),
        ("/move/type", "infcet", '"infect"'),
        ("/move/to", "paris", '"to"'),
        ("/move", "infect", "an object"),
        ("/advance", "all", '"decision"'),
    ],
)
def test_schema_violation_has_pointer_and_message(client, pointer, value, expected_text):
    problem = client.post("/v1/moves", _build_modified_body(pointer, value)).json
    assert (problem["status"], problem["code"]) == (400, "invalid_request")
    [error] = problem["errors"]
    assert error["pointer"] == pointer
    assert expected_text in error["detail"]
    assert error["detail"] in problem["detail"]


@pytest.mark.parametrize("pointer", ["/state/turn/phase", "/state/rules/epidemics", "/move/type", "/move"])
def test_missing_field_is_named(client, pointer):
    parent, _, field = pointer.rpartition("/")
    [error] = client.post("/v1/moves", _build_modified_body(pointer, ABSENT)).json["errors"]
    assert error["pointer"] == parent
    assert f'"{field}"' in error["detail"]


def test_pointer_escapes_keys(client):
    [error] = client.post("/v1/games", {"a/b~c": 1}).json["errors"]
    assert error["pointer"] == "/a~1b~0c"


def test_at_most_20_errors_are_listed(client):
    problem = client.post("/v1/positions", {"position": {"stations": [f"junk{index}" for index in range(50)]}}).json
    assert [error["pointer"] for error in problem["errors"]] == [f"/position/stations/{index}" for index in range(20)]


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/v1/moves", _build_modified_body("/state/cubes/algiers/black", 4)),
        ("/v1/moves", _build_modified_body("/state/rules/epidemics", 7)),
        ("/v1/games", {"players": 5}),
        ("/v1/games", {"first_player": 7}),
        ("/v1/games", {"players": 2, "roles": [None, None]}),
        ("/v1/view", {"state": load_example("outbreak")["state"], "player": 7}),
        ("/v1/diagram", {"state": load_example("outbreak")["state"], "position": {}}),
        ("/v1/diagram", {}),
    ],
)
def test_state_outside_game_limits_is_422(client, path, body):
    problem = client.post(path, body).json
    assert (problem["status"], problem["code"]) == (422, "impossible_state")
    assert all(error["reason"] and error["detail"] for error in problem["errors"])


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        (
            {"type": "discover_cure", "cards": ["paris", "essen", "milan", "london", "madrid", "chicago"]},
            "discover-cure",
        ),
        ({"type": "drive", "to": "miami", "player": 7}, "whose-move"),
    ],
)
def test_move_outside_game_limits_is_409(client, move, rule):
    state = client.request_json("/v1/positions", {"position": {}})["state"]
    problem = client.post("/v1/moves", {"state": state, "move": move}).json
    assert (problem["status"], problem["code"], problem["rule"]) == (409, "illegal_move", rule)
    assert problem["type"] == f"/v1/rules/{rule}"
