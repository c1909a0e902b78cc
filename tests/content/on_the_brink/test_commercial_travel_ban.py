import pytest

from tests.support.on_the_brink import build_state
from tests.support.positions import (
    diff_states,
    dump_state,
    format_events,
    get_rejection,
    get_status,
    get_turn,
    list_rule_ids,
    match_rule,
    play_move,
)

TRAVEL_BAN = "commercial_travel_ban"


def test_travel_ban_records_current_seat_and_is_not_discarded():
    state = build_state(f"medic: {TRAVEL_BAN}", "scientist", player=1, rate_marker=3)
    outcome = play_move(state, TRAVEL_BAN)
    assert diff_states(state, outcome) == {"travel_ban": 1, "players/0/hand": []}
    assert (get_status(state)["infection_rate"], get_status(outcome)["infection_rate"]) == (3, 1)


def test_infection_step_draws_one_card_during_travel_ban():
    state = build_state("medic", "scientist", "researcher", phase="infect", rate_marker=5, travel_ban=0)
    outcome = play_move(state, "infect", city="lima")
    assert format_events(outcome)[2:] == ["turn_started 1 2"]
    assert dump_state(outcome)["travel_ban"] == 0


def test_travel_ban_played_before_infection_step_shortens_it():
    after_ban = play_move(build_state(f"medic: {TRAVEL_BAN}", phase="infect"), TRAVEL_BAN)
    assert get_turn(play_move(after_ban, "infect", city="lima"))["player"] == 1


def test_travel_ban_does_not_shorten_infection_step_in_progress():
    state = play_move(
        play_move(build_state(f"medic: {TRAVEL_BAN}", phase="infect", rate_marker=3), "infect", city="lima"), TRAVEL_BAN
    )
    assert get_turn(state)["infections_left"] == 2
    state = play_move(state, "infect", city="paris")
    assert (get_turn(state)["infections_done"], get_turn(state)["infections_left"]) == (2, 1)
    assert get_turn(play_move(state, "infect", city="tokyo"))["player"] == 1


@pytest.mark.parametrize(
    ("removed", "discard"), [("", ["lima", TRAVEL_BAN]), (TRAVEL_BAN, ["lima"])], ids=["held", "stored"]
)
def test_travel_ban_ends_on_next_turn_of_seat_and_is_discarded_unless_stored(removed, discard):
    state = build_state(player=1, phase="infect", travel_ban=0, player_discard="lima", player_removed=removed)
    outcome = play_move(state, "infect", city="lima")
    assert format_events(outcome)[2:] == ["travel_ban_ended", "turn_started 0 2"]
    assert list_rule_ids(outcome)[2] == "commercial-travel-ban"
    assert (dump_state(outcome)["travel_ban"], dump_state(outcome)["player_discard"]) == (None, discard)
    assert get_status(outcome)["infection_rate"] == 2


def test_epidemic_event_reports_track_rate_during_travel_ban():
    outcome = play_move(build_state(phase="epidemic", rate_marker=2, travel_ban=0), "epidemic", city="lima")
    assert (format_events(outcome)[0], get_status(outcome)["infection_rate"]) == ("epidemic lima yellow 3", 1)


def test_planner_cannot_store_active_travel_ban():
    after_ban = play_move(build_state(f"contingency_planner: {TRAVEL_BAN}"), TRAVEL_BAN)
    assert get_rejection(after_ban, "store_event", card=TRAVEL_BAN) == match_rule("contingency-planner")
