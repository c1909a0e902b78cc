import pytest

from tests.support.positions import (
    CITIES,
    build_state,
    diff_states,
    exclude_names,
    format_events,
    get_rejection,
    list_moves,
    list_rule_ids,
    match_rule,
    play_move,
)


def test_charter_flight_discards_origin_card():
    state = build_state("medic paris: paris tokyo")
    outcome = play_move(state, "charter_flight", to="tokyo")
    assert diff_states(state, outcome) == {
        "players/0/city": "tokyo",
        "players/0/hand": ["tokyo"],
        "player_discard": ["paris"],
        "turn/actions_left": 3,
    }
    assert format_events(outcome) == ["card_discarded 0 paris", "pawn_moved 0 paris tokyo charter_flight"]
    assert list_rule_ids(outcome) == ["charter-flight", "charter-flight"]


def test_charter_flight_is_rejected_without_origin_card_in_hand():
    state = build_state("medic paris: tokyo", "scientist paris: paris")
    assert get_rejection(state, "charter_flight", to="tokyo") == match_rule("charter-flight", "Medic", "Paris")
    assert list_moves(state, "charter_flight") == []


@pytest.mark.parametrize("edition", [2008, 2013])
def test_charter_flight_is_listed_to_every_other_city(edition):
    state = build_state("medic", "scientist paris: paris", player=1, edition=edition)
    assert list_moves(state, "charter_flight") == [
        {"type": "charter_flight", "player": 1, "pawn": 1, "to": to} for to in exclude_names(CITIES[edition], "paris")
    ]
