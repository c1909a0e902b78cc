"""The fuzzer's oracle: invariants that hold for every response, whatever the request."""

from xml.etree import ElementTree

import orjson

import referee
from referee.i18n.aliases import resolve_alias
from referee.serialization.openapi import is_valid
from tests.support.games import DRAW_MOVE_TYPES
from tests.support.state_corpus import choose_legal_move


def check_response(route, response, rng):
    """Check a schema-valid `response` from `route`, and return the states that it contains."""
    assert response.status_code < 500, "the server returned a 5xx"
    if response.status_code != 200:
        assert response.json["status"] == response.status_code, "the problem status differs from the HTTP status"
        assert response.json["detail"], "the problem has no detail"
        return []
    if route == "/v1/diagram":
        assert ElementTree.fromstring(response.data).tag.endswith("svg"), "the diagram is not an SVG document"
        return []
    body = orjson.loads(response.data)
    if route == "/v1/odds":
        assert body["double_epidemic"] <= body["epidemic"], "two epidemics are likelier than one"
    outcomes = [body, body.get("outcome"), *(result.get("outcome") for result in body.get("results", ()))]
    return [check_state(outcome["state"], rng) for outcome in outcomes if outcome and "state" in outcome]


def check_request_state(request, rng):
    """Check the state in an accepted `request` against the same invariants as a returned state."""
    if "state" in request:
        check_state(referee.dump(referee.load_state(request["state"])), rng)


def check_proposed_moves(route, request, response):
    """Check that the moves proposed in `response` are legal in sequence, excluding those that draw a card."""
    if route == "/v1/advise":
        _apply_moves(request["state"], [move for move in response.json["moves"] if move["type"] not in DRAW_MOVE_TYPES])
    if route == "/v1/trips":
        for trip in response.json["trips"]:
            final_city = referee.dump(_apply_moves(request["state"], trip["moves"]))["players"][trip["pawn"]]["city"]
            assert final_city == resolve_alias(request["to"]), "the trip does not end at the requested city"


def _apply_moves(data, moves):
    state = referee.load_state(data)
    for move in moves:
        state = referee.apply(state, referee.load_move(move), "step").state
    return state


def check_state(data, rng):
    """Check that the JSON state `data` is valid, and is finished or has a legal move to a valid state."""
    assert is_valid("State", data), "the state does not match the schema"
    state = referee.load_state(data)
    assert referee.dump(state) == data, "the state changes when it is loaded and dumped"
    _check_component_counts(data)
    assert bool(referee.legal_moves(state)) == (data["result"] is None), "only a game that is over has no move"
    if data["result"] is None:
        next_state = referee.apply(
            state, referee.load_move(choose_legal_move(state, rng)), rng.choice(["step", "turn"])
        ).state
        assert referee.load_state(referee.dump(next_state)) == next_state, (
            "the next state changes when it is loaded and dumped"
        )
    return state


def _check_component_counts(state):
    """Count the cards and cubes of `state` independently of the referee's own validation."""
    held = [card for player in state["players"] for card in [*player["hand"], player["stored"]] if card]
    cards = held + state["player_deck"]["cards"] + state["player_discard"] + state["player_removed"]
    cards = [card for card in cards if card != "epidemic"]
    if state.get("travel_ban") is not None and "commercial_travel_ban" not in state["player_removed"]:
        cards.append("commercial_travel_ban")
    has_mutation = "purple" in state["diseases"]
    expected_card_count = 53 + 8 * ("expansions" in state["rules"]) + 3 * has_mutation
    assert len(cards) == len(set(cards)) == expected_card_count, "a player card is lost or duplicated"
    cities = [city for layer in state["infection_deck"] for city in layer]
    cities += state["infection_discard"] + state["infection_removed"]
    assert (len(cities), len(set(cities))) == ((50, 49) if has_mutation else (48, 48)), (
        "an infection card is lost or duplicated"
    )
    for color in state["diseases"]:
        cube_counts = [cubes.get(color, 0) for cubes in state["cubes"].values()]
        sample_count = sum(player.get("samples", {}).get(color, 0) for player in state["players"])
        lost_cube_count = (
            state["strain"]["cubes_lost"] if "strain" in state and state["strain"]["color"] == color else 0
        )
        assert sum(cube_counts) + sample_count + lost_cube_count <= (12 if color == "purple" else 24), (
            "the cube count exceeds the supply"
        )
        assert max(cube_counts, default=0) <= 3, "a city has more than three cubes"
