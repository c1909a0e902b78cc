"""The player who draws two different mutation events chooses which is resolved first."""

import pytest

import referee
from tests.support.on_the_brink import build_mutation_state
from tests.support.positions import get_awaiting, get_rejection, get_turn, list_moves, match_rule, play_move

SPREADS, THREATENS, INTENSIFIES = "mutation_spreads", "mutation_threatens", "mutation_intensifies"


def build_draw_state(seed="order"):
    """Return a seeded state whose player deck holds only The Mutation Spreads and The Mutation Threatens."""
    return build_mutation_state(
        "medic", phase="draw", seed=seed, deck=[SPREADS, THREATENS], piles=[(2, 0)], events=13, epidemics=4
    )


def list_resolved_cards(outcome):
    return [event.card for event in outcome.events if event.type == "mutated"]


def test_advance_decision_stops_at_choice_and_lists_each_card_once():
    outcome = play_move(build_draw_state(), "draw", advance="decision")
    assert get_awaiting(outcome) == ("mutate", 0)
    assert list_moves(outcome) == [{"type": "mutate", "player": 0, "card": card} for card in (SPREADS, THREATENS)]


@pytest.mark.parametrize(
    ("card", "expected_cards"), [(SPREADS, [SPREADS] * 3 + [THREATENS]), (THREATENS, [THREATENS] + [SPREADS] * 3)]
)
def test_chosen_card_is_fully_resolved_first(card, expected_cards):
    outcome = play_move(play_move(build_draw_state(), "draw"), "mutate", advance="decision", card=card)
    assert list_resolved_cards(outcome)[:4] == expected_cards


def test_cards_are_resolved_as_dealt_without_choice():
    drawn = play_move(build_draw_state(), "draw")
    dealt_order = get_turn(drawn)["mutations"]
    assert list_resolved_cards(play_move(drawn, "mutate", advance="decision"))[:4] == dealt_order
    assert list_resolved_cards(play_move(build_draw_state(), "draw", advance="turn"))[:4] == dealt_order


def test_partly_resolved_card_cannot_be_interrupted():
    outcome = play_move(play_move(build_draw_state(), "draw"), "mutate", card=SPREADS)
    assert list_moves(outcome) == [{"type": "mutate", "player": 0}]
    assert get_rejection(outcome, "mutate", card=THREATENS) == match_rule("mutation-events", "Mutation Spreads")


def test_card_that_was_not_drawn_is_rejected():
    drawn = play_move(build_draw_state(), "draw")
    assert get_rejection(drawn, "mutate", card=INTENSIFIES) == match_rule("mutation-events", "Mutation Intensifies")


def test_table_game_specifies_city_only_for_chosen_card_that_draws_one():
    state = build_mutation_state("medic", phase="mutation", mutations=[THREATENS, INTENSIFIES])
    assert len(referee.legal_moves(state)) == 2
    assert get_turn(play_move(state, "mutate", card=INTENSIFIES))["mutations"] == [THREATENS]
    assert get_rejection(state, "mutate", card=THREATENS) == match_rule("naming-cards")
    assert play_move(state, "mutate", card=THREATENS, city="lima").state.cubes == {"lima": {"purple": 3}}
