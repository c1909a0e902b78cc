"""Default values of a position that enables On the Brink."""

import pytest

from tests.support.on_the_brink import ALL_EVENT_CARDS, MUTATION_EVENTS, build_mutation_state, build_state
from tests.support.positions import CITIES, build_piles, dump_state, get_turn

TRAVEL_BAN = "commercial_travel_ban"


@pytest.mark.parametrize(
    ("seats", "fields", "events"),
    [
        ((), {}, 4),
        (("medic", "scientist", "archivist"), {}, 6),
        ((), {"events": 1}, 1),
        ((), {"deck": "lima", "piles": [(1, 0)]}, 13),
        (("contingency_planner: airlift +forecast",), {"player_discard": ALL_EVENT_CARDS[5:8]}, 5),
        ((), {"player_removed": ALL_EVENT_CARDS[5:9], "travel_ban": 0}, 5),
    ],
    ids=["two seats", "three seats", "explicit count", "a listed deck", "more outside the deck", "active travel ban"],
)
def test_event_card_count_is_derived_from_position(seats, fields, events):
    assert dump_state(build_state(*seats, **fields))["rules"]["events"] == events


def test_deck_lists_all_candidate_cards_and_pile_counts_only_included_cards():
    assert dump_state(build_mutation_state())["player_deck"] == {
        "cards": sorted(CITIES[2013] + ALL_EVENT_CARDS + MUTATION_EVENTS),
        "piles": build_piles((48 + 4 + 3 + 5, 5)),
    }


@pytest.mark.parametrize("fields", [{}, {"deck": "lima", "piles": [(1, 0)]}], ids=["deck left out", "deck listed"])
def test_active_travel_ban_card_is_in_no_pile(fields):
    data = dump_state(build_state(travel_ban=1, **fields))
    assert TRAVEL_BAN not in data["player_deck"]["cards"] + data["player_discard"] + data["player_removed"]


@pytest.mark.parametrize(
    ("fields", "discard"),
    [
        ({"infection_discard": "lima"}, ["mutation", "mutation", "lima"]),
        ({"infection_discard": "lima mutation"}, ["mutation", "lima", "mutation"]),
        ({"infection_deck": "mutation / mutation"}, []),
    ],
)
def test_unspecified_mutation_cards_go_to_bottom_of_discard_pile(fields, discard):
    assert dump_state(build_mutation_state(**fields))["infection_discard"] == discard


@pytest.mark.parametrize(
    ("fields", "marker"),
    [
        ({}, 2),
        ({"phase": "epidemic", "pending": "slippery_slope"}, 2),
        ({"phase": "strain", "pending": "slippery_slope"}, 3),
        ({"phase": "strain", "pending": "slippery_slope chronic_effect", "epidemics_pending": 1}, 3),
        ({"rate_marker": 4}, 4),
        ({"deck": "lima", "piles": [(2, 1)]}, 4),
    ],
    ids=str,
)
def test_rate_marker_counts_strain_cards_of_started_epidemics(fields, marker):
    assert dump_state(build_state(strain="red rate_effect hidden_pocket", **fields))["rate_marker"] == marker


@pytest.mark.parametrize(
    ("fields", "actions"), [({}, 5), ({"player": 1}, 4), ({"actions_left": 2}, 2), ({"phase": "draw"}, 0)]
)
def test_generalist_has_five_actions(fields, actions):
    assert get_turn(build_state("generalist", **fields))["actions_left"] == actions


def test_may_peek_defaults_to_false():
    assert get_turn(build_state("troubleshooter"))["may_peek"] is False


@pytest.mark.parametrize(
    ("fields", "infections_left"),
    [
        ({"phase": "infect"}, 0),
        ({"phase": "infect", "infections_done": 1, "rate_marker": 5}, 3),
        ({"phase": "infect", "infections_done": 2}, 1),
        ({"phase": "infect", "infections_done": 1, "rate_marker": 5, "travel_ban": 0}, 1),
        ({"phase": "infect", "infections_done": 1, "infections_left": 3}, 3),
        ({"phase": "mutation", "mutations": "mutation", "infections_done": 1}, 1),
        ({"phase": "mutation", "mutations": "mutation", "infections_done": 3}, 0),
    ],
    ids=str,
)
def test_infections_left_defaults_to_remainder_of_infection_rate(fields, infections_left):
    assert get_turn(build_mutation_state(**fields))["infections_left"] == infections_left


def test_pending_mutation_card_defaults_to_first_infection():
    assert get_turn(build_mutation_state(phase="mutation", mutations="mutation"))["infections_done"] == 1


def test_even_piles_count_included_cards_and_mutation_events():
    seats = ("medic: lima paris tokyo essen", "scientist: cairo milan osaka airlift")
    # 48 cities, 4 event cards and 3 mutation events, less 8 dealt, with 5 epidemics: piles of 11, 11, 10, 10, 10.
    state = build_mutation_state(*seats, player_discard="miami mutation_spreads", even_piles=True)
    assert dump_state(state)["player_deck"]["piles"] == build_piles((9, 1), (11, 1), (10, 1), (10, 1), (10, 1))
