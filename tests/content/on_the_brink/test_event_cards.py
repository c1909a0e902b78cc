"""Behavior that the expansion's event cards share with those of the base game."""

import pytest

from tests.support.on_the_brink import build_state, match_any_rule
from tests.support.positions import (
    dump_state,
    format_events,
    get_hand,
    get_rejection,
    list_moves,
    match_rule,
    play_move,
)

FIELDS = {
    "borrowed_time": {},
    "commercial_travel_ban": {},
    "mobile_hospital": {},
    "new_assignment": {"pawn": 0, "role": "archivist"},
    "re_examined_research": {"receiver": 0, "card": "lima"},
    "remote_treatment": {"cubes": "paris 2"},
    "special_orders": {"pawn": 1},
}
PRE_DRAW_CARDS = ("borrowed_time", "mobile_hospital", "special_orders")
FIELDS_BY_PHASE = {
    "actions": {},
    "draw": {},
    "epidemic": {},
    "strain": {"strain": "", "pending": "rate_effect"},
    "intensify": {},
    "between_epidemics": {},
    "mutation": {"challenges": "mutation", "mutations": "mutation_threatens"},
    "infect": {},
}
SEVEN_CARDS = "bogota cairo delhi essen lagos milan osaka"

parametrize_cards = pytest.mark.parametrize("card", FIELDS)


def build_holder_state(cards, **fields):
    return build_state("medic", f"contingency_planner: {cards}", cubes="paris 3", player_discard="lima", **fields)


@parametrize_cards
def test_event_card_is_accepted_and_listed_only_in_allowed_phases(card):
    allowed_phases = ["actions", "draw"] + ([] if card in PRE_DRAW_CARDS else ["between_epidemics", "infect"])
    for phase, fields in FIELDS_BY_PHASE.items():
        state = build_holder_state(card, phase=phase, **fields)
        expected = None if phase in allowed_phases else match_any_rule("event-timing", card.replace("_", "-"))
        assert get_rejection(state, card, **FIELDS[card]) == expected, phase
        assert {legal_move["player"] for legal_move in list_moves(state, card)} == (
            {1} if phase in allowed_phases else set()
        )


@parametrize_cards
def test_event_card_is_played_on_any_turn_and_discarded(card):
    outcome = play_move(build_holder_state(card), card, **FIELDS[card])
    assert (format_events(outcome)[0], outcome.events[0].rule) == (
        f"event_played 1 {card} false",
        card.replace("_", "-"),
    )
    assert get_hand(outcome, 1) == []
    assert (card in dump_state(outcome)["player_discard"]) == (card != "commercial_travel_ban")


@parametrize_cards
def test_stored_event_card_is_removed_from_game(card):
    after = dump_state(play_move(build_holder_state(f"+{card}"), card, **FIELDS[card]))
    assert (after["player_removed"], card in after["player_discard"]) == ([card], False)


@parametrize_cards
def test_event_card_is_playable_while_discard_is_pending(card):
    assert get_rejection(build_holder_state(f"{SEVEN_CARDS} {card}"), card, **FIELDS[card]) is None


@parametrize_cards
def test_only_holder_can_play_event_card(card):
    assert get_rejection(build_holder_state(""), card, **FIELDS[card]) == match_rule("event-cards")
    assert get_rejection(build_holder_state(card), card, player=0, **FIELDS[card]) == match_rule("whose-move")


@parametrize_cards
def test_planner_can_store_event_card(card):
    state = build_state("contingency_planner", player_discard=card)
    assert list_moves(state, "store_event") == [{"type": "store_event", "player": 0, "card": card}]
    assert dump_state(play_move(state, "store_event", card=card))["players"][0]["stored"] == card
