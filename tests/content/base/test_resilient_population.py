import pytest

from tests.support.positions import (
    build_state,
    diff_states,
    dump_state,
    format_events,
    get_rejection,
    list_moves,
    match_rule,
    play_move,
)

HOLDER_SEAT = "medic: resilient_population"
RULE = "resilient-population"


def list_removable_cities(state):
    return [legal_move["city"] for legal_move in list_moves(state, "resilient_population")]


def test_resilient_population_removes_discarded_card_and_keeps_cubes():
    state = build_state(
        "scientist", HOLDER_SEAT, infection_discard="tokyo lima cairo", infection_removed="paris", cubes="lima 2"
    )
    outcome = play_move(state, "resilient_population", city="lima")
    assert diff_states(state, outcome) == {
        "infection_discard": ["tokyo", "cairo"],
        "infection_removed": ["lima", "paris"],
        "players/1/hand": [],
        "player_discard": ["resilient_population"],
    }
    assert format_events(outcome) == ["event_played 1 resilient_population false", "infection_removed lima"]
    assert list_moves(state, "resilient_population") == [
        {"type": "resilient_population", "player": 1, "city": city} for city in ("cairo", "lima", "tokyo")
    ]


@pytest.mark.parametrize("fields", [{}, {"infection_removed": "lima"}], ids=["in the deck", "removed"])
def test_resilient_population_rejects_card_outside_discard_pile(fields):
    state = build_state(HOLDER_SEAT, **fields)
    assert get_rejection(state, "resilient_population", city="lima") == match_rule(RULE, "Lima")
    assert list_removable_cities(state) == []


def test_city_of_removed_card_can_still_have_outbreak():
    state = build_state(phase="infect", infection_removed="lima", cubes="santiago 3, lima 3")
    assert "outbreak lima yellow 2 santiago" in format_events(play_move(state, "infect", city="santiago"))


def test_resilient_population_drawn_with_epidemic_can_remove_epidemic_city():
    after_draw = play_move(
        build_state(phase="draw", infection_discard="paris"), "draw", cards="epidemic resilient_population"
    )
    removed = play_move(play_move(after_draw, "epidemic", city="lima"), "resilient_population", city="lima")
    assert format_events(play_move(removed, "intensify")) == ["intensified paris"]
    assert dump_state(removed)["cubes"] == {"lima": {"yellow": 3}}


def test_card_of_current_infection_step_is_removable_in_2013_edition():
    after_infection = play_move(
        build_state(HOLDER_SEAT, phase="infect", infection_discard="paris"), "infect", city="lima"
    )
    assert list_removable_cities(after_infection) == ["lima", "paris"]
    assert dump_state(play_move(after_infection, "resilient_population", city="lima"))["infection_removed"] == ["lima"]


def test_card_of_current_infection_step_is_not_removable_in_2008_edition():
    state = build_state(HOLDER_SEAT, edition=2008, phase="infect", rate_marker=3, infection_discard="tokyo cairo paris")
    assert list_removable_cities(state) == ["cairo", "paris", "tokyo"]
    after_infection = play_move(play_move(state, "infect", city="lima"), "infect", city="essen")
    assert list_removable_cities(after_infection) == ["cairo", "paris", "tokyo"]
    assert get_rejection(after_infection, "resilient_population", city="lima") == match_rule(RULE, "Lima", 2008)
    assert get_rejection(after_infection, "resilient_population", city="paris") is None
    assert list_removable_cities(play_move(after_infection, "infect", city="miami")) == [
        "cairo",
        "essen",
        "lima",
        "miami",
        "paris",
        "tokyo",
    ]


def test_no_card_is_removable_when_discard_pile_is_shorter_than_step_in_2008_edition():
    state = build_state(
        HOLDER_SEAT, edition=2008, phase="infect", rate_marker=5, infections_done=3, infection_discard="lima paris"
    )
    assert list_removable_cities(state) == []
