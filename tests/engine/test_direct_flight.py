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


def test_direct_flight_discards_destination_card():
    state = build_state("medic: lima tokyo", player_discard="paris")
    outcome = play_move(state, "direct_flight", to="tokyo")
    assert diff_states(state, outcome) == {
        "players/0/city": "tokyo",
        "players/0/hand": ["lima"],
        "player_discard": ["paris", "tokyo"],
        "turn/actions_left": 3,
    }
    assert format_events(outcome) == ["card_discarded 0 tokyo", "pawn_moved 0 atlanta tokyo direct_flight"]
    assert list_rule_ids(outcome) == ["direct-flight", "direct-flight"]


def test_direct_flight_is_rejected_without_destination_card_in_hand():
    state = build_state("medic atlanta: atlanta", "scientist: tokyo")
    assert get_rejection(state, "direct_flight", to="tokyo") == match_rule("direct-flight", "Medic", "Tokyo")


def test_direct_flight_is_listed_for_each_city_card_except_current_city():
    state = build_state("medic: paris", "scientist lima: airlift chicago lima tokyo", player=1)
    assert list_moves(state, "direct_flight") == [
        {"type": "direct_flight", "player": 1, "pawn": 1, "to": to} for to in ("chicago", "tokyo")
    ]
