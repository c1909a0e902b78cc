import pytest

from tests.support.on_the_brink import build_mutation_state, build_state
from tests.support.positions import (
    diff_states,
    format_events,
    get_awaiting,
    get_hand,
    get_rejection,
    get_turn,
    list_moves,
    list_rule_ids,
    match_rule,
    play_move,
)

RULE = "re-examined-research"
CARD = "re_examined_research"
SEVEN_CARDS = "bogota cairo delhi essen lagos milan osaka"


def test_re_examined_research_moves_discarded_city_card_to_any_hand():
    state = build_state(f"medic: {CARD}", "scientist paris", player_discard="lima tokyo")
    outcome = play_move(state, CARD, receiver=1, card="lima")
    assert (format_events(outcome)[1:], list_rule_ids(outcome)[1:]) == (["card_retrieved 1 lima"], [RULE])
    assert diff_states(state, outcome) == {
        "players/0/hand": [],
        "players/1/hand": ["lima"],
        "player_discard": ["tokyo", CARD],
    }


def test_re_examined_research_is_listed_for_each_seat_and_discarded_city():
    state = build_mutation_state(f"medic: {CARD}", player_discard="tokyo airlift mutation_spreads lima")
    pairs = [(legal_move["card"], legal_move["receiver"]) for legal_move in list_moves(state, CARD)]
    assert pairs == [("lima", 0), ("lima", 1), ("tokyo", 0), ("tokyo", 1)]


@pytest.mark.parametrize(
    ("card", "expected_terms"), [("airlift", ["Airlift"]), (CARD, []), ("mutation_spreads", []), ("paris", ["Paris"])]
)
def test_re_examined_research_accepts_only_discarded_city_cards(card, expected_terms):
    state = build_mutation_state(f"medic: {CARD}", player_discard="lima airlift mutation_spreads")
    assert get_rejection(state, CARD, receiver=0, card=card) == match_rule(RULE, *expected_terms)


def test_re_examined_research_rejects_nonexistent_seat():
    state = build_state(f"medic: {CARD}", player_discard="lima")
    assert get_rejection(state, CARD, receiver=2, card="lima") == match_rule("whose-move", 2)


def test_receiving_eighth_card_requires_discard():
    state = build_state(f"medic: {CARD}", f"scientist: {SEVEN_CARDS}", player_discard="lima")
    assert get_awaiting(play_move(state, CARD, receiver=1, card="lima")) == ("discard", 1)


def test_hand_accepts_eleventh_card_and_rejects_twelfth():
    def build_state_with_extra_cards(cards):
        return build_state(f"medic: {CARD}", f"archivist: {SEVEN_CARDS} {cards}", player_discard="lima")

    assert (
        len(get_hand(play_move(build_state_with_extra_cards("paris seoul tokyo"), CARD, receiver=1, card="lima"), 1))
        == 11
    )
    full_hand_state = build_state_with_extra_cards("miami paris seoul tokyo")
    assert get_rejection(full_hand_state, CARD, receiver=1, card="lima") == match_rule(RULE, "Archivist", 11)
    assert [legal_move["receiver"] for legal_move in list_moves(full_hand_state, CARD)] == [0]


@pytest.mark.parametrize(("discard", "number"), [("lima", 1), ("airlift", 2)])
def test_advance_decision_stops_only_with_discarded_city_card(discard, number):
    state = build_state(f"medic: {CARD}", phase="infect", player_discard=discard, seed="any")
    assert get_turn(play_move(state, "infect", "decision"))["number"] == number
