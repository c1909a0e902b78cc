"""Corrections in a game of On the Brink."""

import pytest

from tests.support.on_the_brink import build_mutation_state, build_position, build_state
from tests.support.positions import (
    CITIES,
    diff_states,
    dump_state,
    exclude_names,
    format_events,
    get_rejection,
    match_rule,
    play_move,
)

RULE = "corrections"
TRAVEL_BAN = "commercial_travel_ban"
RED_CUBES = "bangkok 3, beijing 3, jakarta 3, manila 3, osaka 3, seoul 3"


def test_set_cubes_supply_excludes_samples_and_lost_cubes():
    state = build_state(
        "field_operative", cubes=RED_CUBES, samples="1 red", strain="red unacceptable_loss", cubes_lost=4
    )
    assert get_rejection(state, "set_cubes", city="tokyo", color="red", count=1) is None
    assert get_rejection(state, "set_cubes", city="tokyo", color="red", count=2) == match_rule(RULE, "red")


def test_expansion_event_cards_can_be_swapped_and_moved():
    state = build_state("medic: borrowed_time")
    assert dump_state(play_move(state, "swap_cards", deck="player", cards="borrowed_time special_orders"))["players"][
        0
    ]["hand"] == ["special_orders"]
    outcome = play_move(state, "move_card", deck="player", card="borrowed_time", to="discard")
    assert diff_states(state, outcome) == {"players/0/hand": [], "player_discard": ["borrowed_time"]}


@pytest.mark.parametrize(
    ("deck", "card"),
    [("player", "mutation_spreads"), ("player", "rate_effect"), ("player", TRAVEL_BAN), ("infection", "mutation")],
)
def test_challenge_cards_and_active_travel_ban_cannot_be_swapped_or_moved(deck, card):
    state = build_mutation_state(strain="", travel_ban=0)
    assert get_rejection(state, "swap_cards", deck=deck, cards=["lima", card]) == match_rule(
        RULE, "Enter the table anew"
    )
    assert get_rejection(state, "move_card", deck=deck, card=card, to="discard") == match_rule(
        RULE, "Enter the table anew"
    )


def test_active_travel_ban_cannot_leave_removed_pile():
    state = build_state(travel_ban=0, player_removed=TRAVEL_BAN)
    assert get_rejection(state, "swap_cards", deck="player", cards=["airlift", TRAVEL_BAN]) == match_rule(RULE)
    assert get_rejection(state, "move_card", deck="player", card=TRAVEL_BAN, to="discard") == match_rule(RULE)


def test_correction_cannot_add_excluded_event_card():
    state = build_state("medic: airlift lima", events=1)
    assert get_rejection(state, "swap_cards", deck="player", cards="airlift forecast") is None
    assert get_rejection(state, "swap_cards", deck="player", cards="lima forecast") == match_rule(RULE, "box")
    assert get_rejection(state, "move_card", deck="player", card="forecast", to="discard") == match_rule(RULE, "box")


def test_infection_deck_must_keep_one_city_card():
    state = build_mutation_state(infection_deck="lima mutation", infection_discard=exclude_names(CITIES[2013], "lima"))
    assert get_rejection(state, "move_card", deck="infection", card="lima", to="discard") == match_rule(RULE, "city")


def test_restate_corrects_expansion_fields():
    target_fields = {
        "challenges": "mutation",
        "strain": "blue hidden_pocket",
        "travel_ban": 1,
        "samples": "2 purple",
        "events": 9,
    }
    outcome = play_move(
        build_mutation_state(strain="red rate_effect"),
        "restate",
        position=build_position("field_operative", **target_fields),
    )
    assert (format_events(outcome), outcome.state) == (
        ["corrected restate"],
        build_state("field_operative", **target_fields),
    )
