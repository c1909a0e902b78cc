"""Input that only the expansion or one of its challenges allows, and the card of a running ban."""

import pytest

import referee
from tests.support.on_the_brink import build_mutation_state, build_state
from tests.support.positions import MessageMatcher, dump_state, get_rejection, list_violations, match_rule


@pytest.mark.parametrize(
    "correction",
    [
        {"type": "swap_cards", "cards": "commercial_travel_ban airlift"},
        {"type": "swap_cards", "cards": "airlift commercial_travel_ban"},
        {"type": "move_card", "card": "commercial_travel_ban", "to": "removed"},
    ],
)
def test_removed_card_of_running_ban_cannot_be_corrected(correction):
    state = build_state("medic", travel_ban=0, player_removed="airlift commercial_travel_ban")
    parameters = {name: value for name, value in correction.items() if name != "type"}
    rejection = get_rejection(state, correction["type"], deck="player", **parameters)
    assert rejection == match_rule("corrections", "Commercial Travel Ban")


@pytest.mark.parametrize("sample_count", [0, 1])
def test_purple_samples_need_mutation_whatever_their_count(sample_count):
    assert list_violations(build_state, "field_operative", samples=f"{sample_count} purple") == [
        ("/position/players/0/samples", "not_in_game", MessageMatcher("purple", "Mutation"))
    ]
    state = build_mutation_state("field_operative", samples=f"{sample_count} purple")
    assert sum(dump_state(state)["players"][0]["samples"].values()) == sample_count


@pytest.mark.parametrize(
    ("options", "reason", "names_expansion"),
    [
        ({"players": 5}, "seat_count", True),
        ({"players": 6}, "seat_count", False),
        ({"epidemics": 7}, "epidemic_count", True),
        ({"epidemics": 8}, "epidemic_count", False),
    ],
)
def test_count_violation_names_expansion_only_if_it_allows_that_count(options, reason, names_expansion):
    [(_, actual_reason, detail)] = list_violations(referee.new_game, **options)
    assert (actual_reason, "On the Brink" in detail) == (reason, names_expansion)
