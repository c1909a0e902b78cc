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


def test_shuttle_flight_moves_between_stations_without_card():
    state = build_state("medic atlanta: atlanta tokyo", stations="atlanta tokyo")
    outcome = play_move(state, "shuttle_flight", to="tokyo")
    assert diff_states(state, outcome) == {"players/0/city": "tokyo", "turn/actions_left": 3}
    assert format_events(outcome) == ["pawn_moved 0 atlanta tokyo shuttle_flight"]
    assert list_rule_ids(outcome) == ["shuttle-flight"]


def test_shuttle_flight_requires_station_at_origin():
    state = build_state("medic paris", stations="atlanta tokyo")
    assert get_rejection(state, "shuttle_flight", to="tokyo") == match_rule("shuttle-flight", "Paris")
    assert list_moves(state, "shuttle_flight") == []


def test_shuttle_flight_requires_station_at_destination():
    assert get_rejection(build_state("medic atlanta"), "shuttle_flight", to="tokyo") == match_rule(
        "shuttle-flight", "Tokyo"
    )


def test_shuttle_flight_is_listed_to_each_other_station():
    state = build_state("medic", "scientist lima", player=1, stations="atlanta lima tokyo")
    assert list_moves(state, "shuttle_flight") == [
        {"type": "shuttle_flight", "player": 1, "pawn": 1, "to": to} for to in ("atlanta", "tokyo")
    ]
