import pytest

from tests.support.positions import (
    CITIES,
    build_state,
    diff_states,
    exclude_names,
    format_events,
    get_rejection,
    list_moves,
    match_rule,
    play_move,
)


def test_government_grant_builds_station_without_pawn_or_city_card():
    state = build_state("medic: government_grant tokyo")
    outcome = play_move(state, "government_grant", city="tokyo")
    assert diff_states(state, outcome) == {
        "stations": ["atlanta", "tokyo"],
        "players/0/hand": ["tokyo"],
        "player_discard": ["government_grant"],
    }
    assert format_events(outcome) == ["event_played 0 government_grant false", "station_built tokyo -"]


def test_government_grant_is_rejected_in_city_with_station():
    state = build_state("medic paris: government_grant")
    assert get_rejection(state, "government_grant", city="atlanta") == match_rule("build-station", "Atlanta")


@pytest.mark.parametrize("edition", [2008, 2013])
@pytest.mark.parametrize("stations", ["atlanta lima", "tokyo"])
def test_government_grant_is_listed_for_every_city_without_station(edition, stations):
    state = build_state("medic", "scientist: government_grant", stations=stations, edition=edition)
    assert list_moves(state, "government_grant") == [
        {"type": "government_grant", "player": 1, "city": city} for city in exclude_names(CITIES[edition], stations)
    ]
