"""Requests as people write them: a role in place of a seat, and a bare cube count in a position."""

import pytest

import referee
from referee.content.registry import get_full_ruleset
from referee.model.parameters import SEAT
from referee.serialization.role_references import get_seat_parameters

AIRLIFT_POSITION = {"players": [{"role": "scientist", "hand": ["airlift"]}, {"role": "medic"}]}
AIRLIFT_BY_SEAT = {"type": "airlift", "player": 0, "pawn": 1, "to": "lima"}
AIRLIFT_BY_ROLE = {"type": "airlift", "player": "Scientist", "pawn": "medic", "to": "lima"}

# Each check has a position, a move, and the ruling that the move violates, or None if it is legal.
INFORMAL_CHECKS = {
    "medic_treats": (
        {"players": [{"role": "Medic", "city": "Paris"}], "cubes": {"Paris": 3}},
        {"type": "treat", "player": "Medic", "color": "blue"},
        None,
    ),
    "treating_absent_color": (
        {"players": [{"role": "scientist", "city": "cairo"}], "cubes": {"cairo": 2, "paris": {"blue": 1}}},
        {"type": "treat", "color": "blue"},
        "treat-disease",
    ),
    "researcher_gives_any_card": (
        {"players": [{"role": "researcher", "city": "lima", "hand": ["Tokyo"]}, {"role": "medic", "city": "lima"}]},
        {"type": "Share Knowledge", "card": "Tokyo", "giver": "Researcher", "receiver": "Medic"},
        None,
    ),
    "researcher_takes_any_card": (
        {"players": [{"role": "researcher", "city": "lima"}, {"role": "medic", "city": "lima", "hand": ["tokyo"]}]},
        {"type": "share_knowledge", "card": "tokyo", "giver": "medic", "receiver": "researcher"},
        "share-knowledge",
    ),
    "dispatcher_drives_other_pawn": (
        {"players": [{"role": "dispatcher"}, {"role": "Operations Expert", "city": "London"}]},
        {"type": "drive", "pawn": "Operations Expert", "to": "Paris"},
        None,
    ),
    "medic_drives_other_pawn": (
        {"players": [{"role": "medic"}, {"role": "scientist"}]},
        {"type": "drive", "pawn": "scientist", "to": "chicago"},
        "dispatcher",
    ),
    "airlift_out_of_turn": (
        {"players": [{"role": "medic"}, {"role": "quarantine specialist", "hand": ["Airlift"]}]},
        {"type": "airlift", "player": "Quarantine-Specialist", "pawn": "MEDIC", "to": "São Paulo"},
        None,
    ),
    "action_out_of_turn": (
        {"players": [{"role": "scientist"}, {"role": "medic"}], "cubes": {"atlanta": 1}},
        {"type": "treat", "player": "medic", "color": "blue"},
        "whose-move",
    ),
}


def get_errors(client, path, body, status):
    response = client.post(path, body)
    assert response.status_code == status
    return [(error["pointer"], error["detail"]) for error in response.json["errors"]]


@pytest.fixture
def state():
    return referee.dump(referee.new_position(AIRLIFT_POSITION).state)


@pytest.mark.parametrize(("position", "move", "violated_rule"), INFORMAL_CHECKS.values(), ids=INFORMAL_CHECKS)
def test_informal_check_gets_verdict(client, position, move, violated_rule):
    verdict = client.request_json("/v1/check", {"position": position, "move": move})
    assert (verdict["violation"] and verdict["violation"]["rule"]) == violated_rule


def test_every_seat_parameter_accepts_role():
    for move_type in get_full_ruleset().move_types.values():
        seat_names = {parameter.name for parameter in move_type.parameters if parameter.value_type is SEAT}
        assert set(get_seat_parameters(move_type.id)) == {"player", *seat_names}


@pytest.mark.parametrize(
    ("path", "build_body"),
    [
        *[
            (f"/v1/{name}", lambda state, move: {"state": state, "move": move})
            for name in ("moves", "check", "diagram")
        ],
        *[
            (f"/v1/{name}", lambda state, move: {"state": state, "moves": [move]})
            for name in ("replay", "expand", "diagram")
        ],
        ("/v1/batch", lambda state, move: {"requests": [{"state": state, "move": move}]}),
        ("/v1/host", lambda state, move: {"state": state, "player": 0, "move": move}),
        ("/v1/host", lambda state, move: {"state": state, "player": 0, "move": move, "consent": [1]}),
    ],
)
def test_role_gives_same_response_as_seat(client, state, path, build_body):
    response = client.post(path, build_body(state, AIRLIFT_BY_ROLE))
    assert (response.status_code, response.data) == (200, client.post(path, build_body(state, AIRLIFT_BY_SEAT)).data)


def test_replay_resolves_role_in_state_of_its_move(client):
    position = {
        "rules": {"expansions": ["on_the_brink"]},
        "players": [{"role": "scientist", "hand": ["airlift", "new_assignment"]}, {"role": "medic"}],
    }
    reassignment = {"type": "new_assignment", "pawn": "medic", "role": "generalist"}
    body = {"position": position, "moves": [reassignment, {"type": "airlift", "pawn": "generalist", "to": "lima"}]}
    assert [player["city"] for player in client.request_json("/v1/replay", body)["state"]["players"]] == [
        "atlanta",
        "lima",
    ]
    assert client.post("/v1/diagram", body).status_code == 200
    body["moves"][1]["pawn"] = "medic"
    assert [pointer for pointer, _ in get_errors(client, "/v1/replay", body, 422)] == ["/moves/1/pawn"]


def test_role_without_seat_is_rejected_with_roles_of_game(client, state):
    body = {"state": state, "move": AIRLIFT_BY_ROLE | {"pawn": "dispatcher"}}
    [(pointer, detail)] = get_errors(client, "/v1/check", body, 422)
    assert pointer == "/move/pawn"
    assert all(role in detail for role in ("Dispatcher", "Scientist", "Medic"))
    [result] = client.request_json("/v1/batch", {"requests": [body]})["results"]
    assert result["problem"]["errors"][0]["reason"] == "role_not_seated"


@pytest.mark.parametrize(
    ("pawn", "expected"),
    [("meddic", 'Did you mean "medic"?'), ("paris", "a seat number or a role"), (None, "a role"), (-1, "0 or more")],
)
def test_invalid_seat_is_explained(client, state, pawn, expected):
    [(pointer, detail)] = get_errors(
        client, "/v1/moves", {"state": state, "move": AIRLIFT_BY_SEAT | {"pawn": pawn}}, 400
    )
    assert pointer == "/move/pawn"
    assert expected in detail


def test_python_api_resolves_role_when_move_is_applied(state):
    start = referee.load_state(state)
    for move in (referee.load_move(AIRLIFT_BY_ROLE), referee.Move(**AIRLIFT_BY_ROLE)):
        assert [referee.dump(applied) for applied in referee.apply(start, move).applied] == [AIRLIFT_BY_SEAT]
    with pytest.raises(referee.ImpossibleState, match="No player is the Dispatcher"):
        referee.apply(start, referee.load_move(AIRLIFT_BY_ROLE | {"pawn": "dispatcher"}))


def test_bare_count_is_cubes_of_city_color(client, state):
    position = {"cubes": {"paris": 3, "Москва": 1.0, "lima": {"red": 2}, "tokyo": 0}}
    expected = {"paris": {"blue": 3}, "moscow": {"black": 1}, "lima": {"red": 2}}
    assert referee.new_position(position).state.cubes == expected
    outcome = client.request_json("/v1/moves", {"state": state, "move": {"type": "restate", "position": position}})
    assert outcome["state"]["cubes"] == expected
    assert outcome["applied"][0]["position"]["cubes"]["paris"] == {"blue": 3}


@pytest.mark.parametrize(
    ("city", "cube_count", "status", "expected"),
    [
        ("Paris", 4, 422, "more than 3 blue"),
        ("Paris", -1, 400, "0 or more"),
        ("Paris", 1.5, 400, "not 1.5"),
        ("Paris", True, 400, "not true"),
        ("Pariss", 1, 400, 'Did you mean "paris"?'),
    ],
)
def test_invalid_bare_count_is_reported_where_it_was_written(client, city, cube_count, status, expected):
    [(pointer, detail)] = get_errors(client, "/v1/positions", {"position": {"cubes": {city: cube_count}}}, status)
    assert pointer == f"/position/cubes/{city}"
    assert expected in detail


def test_state_takes_no_shorthand(client, state):
    body = {"state": state | {"cubes": {"paris": 3}, "turn": state["turn"] | {"player": "medic"}}}
    pointers = {pointer for pointer, _ in get_errors(client, "/v1/odds", body, 400)}
    assert pointers == {"/state/cubes/paris", "/state/turn/player"}
