import pytest

from tests.support.positions import (
    build_state,
    diff_states,
    format_events,
    get_rejection,
    get_status,
    match_rule,
    play_move,
)

SIX_CITIES = "atlanta cairo essen lima paris tokyo"


@pytest.mark.parametrize(
    ("city", "present", "expected_changes"),
    [
        ("essen", True, {"stations": ["atlanta", "essen", "lima"]}),
        ("atlanta", False, {"stations": ["lima"]}),
        ("lima", True, {}),
        ("paris", False, {}),
    ],
)
def test_set_station_sets_presence_regardless_of_previous_value(city, present, expected_changes):
    state = build_state(stations="atlanta lima")
    outcome = play_move(state, "set_station", city=city, present=present)
    assert (format_events(outcome), diff_states(state, outcome)) == (["corrected set_station"], expected_changes)


def test_set_station_accepts_sixth_station_and_rejects_seventh():
    after_sixth = play_move(build_state(stations=SIX_CITIES.split()[1:]), "set_station", city="atlanta", present=True)
    assert get_status(after_sixth)["stations_left"] == 0
    assert get_rejection(after_sixth, "set_station", city="miami", present=True) == match_rule("corrections", 6, 7)
    assert get_rejection(after_sixth, "set_station", city="lima", present=True) is None


def test_set_station_cannot_remove_last_station():
    assert get_rejection(build_state(), "set_station", city="atlanta", present=False) == match_rule("corrections", 1, 0)


@pytest.mark.parametrize("present", [True, False])
def test_set_station_rejects_city_of_other_edition(present):
    assert get_rejection(build_state(), "set_station", city="toronto", present=present) == match_rule(
        "editions", "Toronto"
    )
