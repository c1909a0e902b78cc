import pytest

from tests.support.on_the_brink import build_state
from tests.support.positions import (
    diff_states,
    format_events,
    get_awaiting,
    get_rejection,
    get_turn,
    list_moves,
    list_rule_ids,
    match_rule,
    play_move,
)

RULE = "epidemiologist"
SEATS = ("epidemiologist paris: osaka", "medic paris: lima tokyo airlift", "scientist essen: cairo")
SEVEN_CARDS = "bogota chennai delhi essen lagos milan seoul"


@pytest.mark.parametrize("phase", ["actions", "draw"])
def test_epidemiologist_receives_any_city_card_in_same_city_without_action(phase):
    state = build_state(*SEATS, phase=phase)
    outcome = play_move(state, "receive_card", card="lima", giver=1)
    assert (format_events(outcome), list_rule_ids(outcome)) == (["card_shared lima 1 0"], [RULE])
    assert diff_states(state, outcome) == {
        "players/0/hand": ["lima", "osaka"],
        "players/1/hand": ["airlift", "tokyo"],
        "turn/used": ["epidemiologist"],
    }
    assert list_moves(state, "receive_card") == [
        {"type": "receive_card", "player": 0, "giver": 1, "card": card} for card in ("lima", "tokyo")
    ]


@pytest.mark.parametrize(
    ("card", "giver", "expected_terms"),
    [
        ("airlift", 1, ["Airlift"]),
        ("cairo", 2, ["Essen", "Paris"]),
        ("osaka", 0, ["Epidemiologist"]),
        ("cairo", 1, ["Medic", "Cairo"]),
    ],
    ids=["an event card", "from another city", "from herself", "not held"],
)
def test_receive_card_rejects_invalid_card_or_giver(card, giver, expected_terms):
    assert get_rejection(build_state(*SEATS), "receive_card", card=card, giver=giver) == match_rule(
        RULE, *expected_terms
    )


def test_receive_card_rejects_nonexistent_giver():
    assert get_rejection(build_state(*SEATS), "receive_card", card="lima", giver=3) == match_rule("whose-move", 3)


@pytest.mark.parametrize(
    "fields",
    [{"used": "epidemiologist"}, {"player": 1}, {"phase": "infect"}, {"phase": "epidemic"}],
    ids=["twice", "on another's turn", "after the draw", "in an epidemic"],
)
def test_receive_card_is_allowed_once_on_own_turn_before_draw(fields):
    state = build_state(*SEATS, **fields)
    assert get_rejection(state, "receive_card", card="lima", giver=1) == match_rule(RULE)
    assert list_moves(state, "receive_card") == []


def test_receive_card_is_rejected_from_giver_seat():
    assert get_rejection(build_state(*SEATS), "receive_card", card="lima", giver=1, player=1) == match_rule(
        "whose-move"
    )


def test_receive_card_is_rejected_while_discard_is_pending():
    state = build_state("epidemiologist", f"medic: {SEVEN_CARDS} lima")
    assert get_rejection(state, "receive_card", card="lima", giver=1) == match_rule("hand-limit")
    assert list_moves(state, "receive_card") == []


def test_receiving_eighth_card_requires_discard():
    state = build_state(f"epidemiologist: {SEVEN_CARDS}", "medic: lima")
    assert get_awaiting(play_move(state, "receive_card", card="lima", giver=1)) == ("discard", 0)


@pytest.mark.parametrize(("advance", "number"), [("decision", 1), ("turn", 2)])
def test_only_advance_decision_stops_for_receive_card(advance, number):
    state = build_state("epidemiologist", "medic: lima", seed="any", events=0)
    assert get_turn(play_move(state, "end_actions", advance))["number"] == number
