import pytest

from tests.support.positions import (
    build_state,
    diff_states,
    dump_state,
    format_events,
    get_awaiting,
    get_rejection,
    list_moves,
    match_rule,
    play_move,
)

RULE = "contingency-planner"
SEVEN_CARDS = "algiers cairo delhi essen lima paris tokyo"


def test_planner_stores_discarded_event_card_for_one_action():
    state = build_state("medic", "contingency_planner", player=1, player_discard="tokyo airlift lima")
    outcome = play_move(state, "store_event", card="airlift")
    assert diff_states(state, outcome) == {
        "players/1/stored": "airlift",
        "player_discard": ["tokyo", "lima"],
        "turn/actions_left": 3,
    }
    assert format_events(outcome) == ["event_stored 1 airlift"]


def test_stored_card_does_not_count_toward_hand_limit():
    state = build_state(f"contingency_planner: {SEVEN_CARDS}", player_discard="airlift")
    assert get_awaiting(play_move(state, "store_event", card="airlift")) == ("action", 0)


def test_playing_stored_card_does_not_satisfy_hand_limit():
    state = build_state(f"contingency_planner: {SEVEN_CARDS} miami +one_quiet_night")
    assert get_awaiting(play_move(state, "one_quiet_night")) == ("discard", 0)
    assert get_rejection(state, "discard", card="one_quiet_night") == match_rule("hand-limit", "One Quiet Night")


def test_stored_card_is_played_on_any_turn_and_removed_from_game():
    state = build_state("medic", "contingency_planner: +one_quiet_night", player_removed="airlift resilient_population")
    assert list_moves(state, "one_quiet_night") == [{"type": "one_quiet_night", "player": 1}]
    outcome = play_move(state, "one_quiet_night")
    assert diff_states(state, outcome) == {
        "players/1/stored": None,
        "player_removed": ["airlift", "one_quiet_night", "resilient_population"],
        "quiet_night": True,
    }
    assert format_events(outcome) == ["event_played 1 one_quiet_night true"]


def test_event_card_played_from_planner_hand_is_discarded_and_storable():
    after_event = play_move(build_state("contingency_planner: one_quiet_night"), "one_quiet_night")
    assert format_events(after_event) == ["event_played 0 one_quiet_night false"]
    assert (
        dump_state(play_move(after_event, "store_event", card="one_quiet_night"))["players"][0]["stored"]
        == "one_quiet_night"
    )


def test_playing_card_from_hand_keeps_stored_card():
    state = build_state("contingency_planner: one_quiet_night +airlift")
    assert set(diff_states(state, play_move(state, "one_quiet_night"))) == {
        "players/0/hand",
        "player_discard",
        "quiet_night",
    }


def test_storing_second_card_is_rejected():
    state = build_state("contingency_planner: +forecast", player_discard="airlift")
    assert get_rejection(state, "store_event", card="airlift") == match_rule(RULE, "Forecast")
    assert list_moves(state, "store_event") == []


def test_storing_city_card_is_rejected():
    state = build_state("contingency_planner", player_discard="lima")
    assert get_rejection(state, "store_event", card="lima") == match_rule(RULE, "Lima")


@pytest.mark.parametrize("cards", ["", "airlift"], ids=["in the deck", "in his hand"])
def test_storing_card_outside_discard_pile_is_rejected(cards):
    state = build_state(f"contingency_planner: {cards}")
    assert get_rejection(state, "store_event", card="airlift") == match_rule(RULE, "Airlift", "discard pile")


def test_store_event_is_rejected_for_other_roles():
    state = build_state("medic", "contingency_planner", player_discard="airlift")
    assert get_rejection(state, "store_event", card="airlift") == match_rule(RULE, "Medic")
    assert list_moves(state, "store_event") == []


def test_store_event_is_listed_for_each_discarded_event_card():
    state = build_state(
        "medic",
        "contingency_planner",
        player=1,
        player_discard="forecast lima airlift",
        player_removed="one_quiet_night",
    )
    assert list_moves(state, "store_event") == [
        {"type": "store_event", "player": 1, "card": card} for card in ("airlift", "forecast")
    ]
