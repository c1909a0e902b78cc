from tests.support.positions import (
    build_state,
    diff_states,
    format_events,
    get_rejection,
    list_moves,
    list_rule_ids,
    match_rule,
    play_move,
)


def test_build_station_costs_action_and_current_city_card():
    state = build_state("medic", "scientist algiers: algiers lima", player=1)
    outcome = play_move(state, "build_station")
    assert diff_states(state, outcome) == {
        "stations": ["algiers", "atlanta"],
        "players/1/hand": ["lima"],
        "player_discard": ["algiers"],
        "turn/actions_left": 3,
    }
    assert format_events(outcome) == ["card_discarded 1 algiers", "station_built algiers -"]
    assert list_rule_ids(outcome) == ["build-station", "build-station"]


def test_build_station_is_rejected_without_current_city_card_in_hand():
    state = build_state("medic paris: lima", "scientist paris: paris")
    assert get_rejection(state, "build_station") == match_rule("build-station", "Medic", "Paris")
    assert list_moves(state, "build_station") == []


def test_build_station_is_rejected_in_city_with_station():
    state = build_state("medic atlanta: atlanta")
    assert get_rejection(state, "build_station") == match_rule("build-station", "Atlanta")
    assert list_moves(state, "build_station") == []


def test_build_station_is_listed_without_relocate_while_supply_remains():
    state = build_state("medic", "scientist paris: paris", player=1, stations="atlanta cairo delhi lima tokyo")
    assert list_moves(state, "build_station") == [{"type": "build_station", "player": 1}]
