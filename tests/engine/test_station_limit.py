import pytest

from tests.support.positions import (
    CITIES,
    build_state,
    dump_state,
    exclude_names,
    format_events,
    get_rejection,
    list_moves,
    match_rule,
    play_move,
)

FIVE_STATIONS = "atlanta cairo delhi lima tokyo"
SIX_STATIONS = "atlanta cairo delhi lima sydney tokyo"
CITY_NAMES = ("Atlanta", "Cairo", "Delhi", "Lima", "Sydney", "Tokyo")
BUILDER_SEAT = "medic paris: paris government_grant"

parametrize_build_moves = pytest.mark.parametrize(
    ("move_type", "fields"), [("build_station", {}), ("government_grant", {"city": "paris"})], ids=["action", "grant"]
)


@parametrize_build_moves
def test_sixth_station_comes_from_supply(move_type, fields):
    outcome = play_move(build_state(BUILDER_SEAT, stations=FIVE_STATIONS), move_type, **fields)
    assert dump_state(outcome)["stations"] == ["atlanta", "cairo", "delhi", "lima", "paris", "tokyo"]


@parametrize_build_moves
def test_any_station_can_be_relocated_when_supply_is_empty(move_type, fields):
    outcome = play_move(build_state(BUILDER_SEAT, stations=SIX_STATIONS), move_type, relocate="atlanta", **fields)
    assert dump_state(outcome)["stations"] == ["cairo", "delhi", "lima", "paris", "sydney", "tokyo"]
    assert dump_state(outcome)["player_discard"] == ["paris" if move_type == "build_station" else move_type]
    assert format_events(outcome)[1:] == ["station_built paris atlanta"]


@parametrize_build_moves
def test_seventh_station_is_rejected(move_type, fields):
    assert get_rejection(build_state(BUILDER_SEAT, stations=SIX_STATIONS), move_type, **fields) == match_rule(
        "station-limit", *CITY_NAMES
    )


@parametrize_build_moves
def test_relocation_is_rejected_while_supply_remains(move_type, fields):
    state = build_state(BUILDER_SEAT, stations=FIVE_STATIONS)
    assert get_rejection(state, move_type, relocate="lima", **fields) == match_rule(
        "station-limit", "Take one from the supply"
    )


@parametrize_build_moves
def test_relocation_source_must_have_station(move_type, fields):
    state = build_state(BUILDER_SEAT, stations=SIX_STATIONS)
    assert get_rejection(state, move_type, relocate="essen", **fields) == match_rule(
        "station-limit", "Essen", *CITY_NAMES
    )


def test_build_station_is_listed_per_relocation_when_supply_is_empty():
    assert list_moves(build_state(BUILDER_SEAT, stations=SIX_STATIONS), "build_station") == [
        {"type": "build_station", "player": 0, "relocate": station} for station in SIX_STATIONS.split()
    ]


def test_government_grant_is_listed_per_city_and_relocation_when_supply_is_empty():
    assert list_moves(build_state(BUILDER_SEAT, stations=SIX_STATIONS), "government_grant") == [
        {"type": "government_grant", "player": 0, "city": city, "relocate": station}
        for city in exclude_names(CITIES[2013], SIX_STATIONS)
        for station in SIX_STATIONS.split()
    ]
