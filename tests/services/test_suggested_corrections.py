"""A table game that rejects a card that really came up lists the corrections after which it accepts the card."""

import pytest

import referee

INFECT = {"turn": {"phase": "infect"}}
DRAW = {"turn": {"phase": "draw"}}
LAYERED_DECK = {"infection_deck": [["lima", "osaka"]]}
SIX_CITIES = ["cairo", "delhi", "essen", "lagos", "milan", "paris"]
EIGHT_CARDS = [*SIX_CITIES, "seoul", "tokyo"]


def create_state(position):
    return referee.dump(referee.new_position(position).state)


def create_uneven_state():
    """Return a game whose top pile has already given its epidemic."""
    state = create_state(DRAW | {"rules": {"epidemics": 4}, "rate_marker": 1})
    sizes = [(14, 0), (14, 1), (14, 1), (14, 1)]
    state["player_deck"]["piles"] = [{"size": size, "epidemics": epidemic_count} for size, epidemic_count in sizes]
    return state


def create_card_move(deck, card, to="deck", **fields):
    return {"type": "move_card", "deck": deck, "card": card, "to": to, **fields}


def request_corrections(client, state, move):
    """Return the corrections for `move`, asserting that all routes agree and that they make it legal."""
    problem = client.post("/v1/moves", {"state": state, "move": move}).json
    corrections = problem["corrections"]
    assert client.request_json("/v1/check", {"state": state, "move": move})["violation"]["corrections"] == corrections
    assert client.request_json("/v1/replay", {"state": state, "moves": [move]})["refused"]["corrections"] == corrections
    assert client.request_json("/v1/expand", {"state": state, "moves": [move]})["results"] == [{"problem": problem}]
    assert client.request_json("/v1/replay", {"state": state, "moves": [*corrections, move]})["refused"] is None
    return corrections


@pytest.mark.parametrize(
    ("position", "move", "expected"),
    [
        (
            INFECT | {"infection_discard": ["osaka"]},
            {"type": "infect", "city": "osaka"},
            [create_card_move("infection", "osaka")],
        ),
        (INFECT | LAYERED_DECK, {"type": "infect", "city": "cairo"}, [create_card_move("infection", "cairo")]),
        (
            DRAW | {"players": [{"role": "medic", "hand": ["paris"]}]},
            {"type": "draw", "cards": ["paris", "lima"]},
            [create_card_move("player", "paris")],
        ),
        (
            INFECT | {"players": [{"role": "medic", "hand": EIGHT_CARDS}]},
            {"type": "discard", "card": "lima"},
            [create_card_move("player", "lima", "hand", receiver=0)],
        ),
    ],
)
def test_misplaced_card_is_moved_to_where_it_came_from(client, position, move, expected):
    assert request_corrections(client, create_state(position), move) == expected


@pytest.mark.parametrize(("cards", "merge_count"), [(["epidemic", "lima"], 1), (["epidemic", "epidemic"], 2)])
def test_early_epidemic_merges_as_few_piles_as_possible(client, cards, merge_count):
    corrections = request_corrections(client, create_uneven_state(), {"type": "draw", "cards": cards})
    assert corrections == [{"type": "merge_piles"}] * merge_count


def test_bottom_card_joins_the_bottom_layer_and_nothing_else_changes(client):
    state = create_state({"turn": {"phase": "epidemic"}, "infection_discard": ["cairo"]} | LAYERED_DECK)
    corrections = request_corrections(client, state, {"type": "epidemic", "city": "cairo"})
    top_layer, bottom_layer = state["infection_deck"]
    expected = state | {"infection_discard": [], "infection_deck": [top_layer, sorted([*bottom_layer, "cairo"])]}
    assert client.request_json("/v1/replay", {"state": state, "moves": corrections})["state"] == expected


def test_forecast_without_a_known_top_card_is_resolved(client):
    state = create_state({"players": [{"role": "medic", "hand": ["forecast"]}]} | LAYERED_DECK)
    corrections = request_corrections(client, state, {"type": "forecast", "cards": SIX_CITIES})
    assert [correction["type"] for correction in corrections] == ["restate"]


@pytest.mark.parametrize(
    ("position", "move"),
    [
        ({}, {"type": "drive", "to": "lima"}),
        (DRAW, {"type": "draw", "cards": ["lima", "lima"]}),
        (
            INFECT | {"seed": "a", "players": [{"role": "medic", "hand": EIGHT_CARDS}]},
            {"type": "discard", "card": "lima"},
        ),
    ],
)
def test_other_rejections_have_no_corrections(client, position, move):
    response = client.post("/v1/moves", {"state": create_state(position), "move": move})
    assert response.status_code == 409
    assert "corrections" not in response.json


def test_hosted_game_has_no_corrections(client):
    state = create_state(DRAW | {"players": [{"role": "medic"}, {"role": "scientist", "hand": ["paris"]}]})
    body = {"state": state, "player": 0, "move": {"type": "draw", "cards": ["paris", "lima"]}}
    assert client.request_json("/v1/host", body)["refusal"].keys() == {"rule", "detail"}


def test_python_exception_has_the_corrections():
    state = referee.new_position(INFECT | {"infection_discard": ["osaka"]}).state
    with pytest.raises(referee.IllegalMove) as raised:
        referee.apply(state, referee.load_move({"type": "infect", "city": "osaka"}))
    assert raised.value.corrections == [referee.load_move(create_card_move("infection", "osaka"))]
