import pytest

from tests.support.positions import (
    build_state,
    diff_states,
    dump_state,
    format_events,
    get_awaiting,
    get_rejection,
    match_rule,
    play_move,
)


def test_one_quiet_night_only_sets_flag():
    state = build_state("medic: one_quiet_night")
    outcome = play_move(state, "one_quiet_night")
    assert diff_states(state, outcome) == {
        "quiet_night": True,
        "players/0/hand": [],
        "player_discard": ["one_quiet_night"],
    }
    assert format_events(outcome) == ["event_played 0 one_quiet_night false"]


@pytest.mark.parametrize("seed", [None, "any"])
def test_whole_infection_step_is_skipped_and_flag_clears(seed):
    state = build_state(phase="infect", quiet_night=True, rate_marker=5, seed=seed)
    outcome = play_move(state, "infect")
    assert diff_states(state, outcome) == {
        "quiet_night": False,
        "turn/number": 2,
        "turn/player": 1,
        "turn/phase": "actions",
        "turn/actions_left": 4,
    }
    assert format_events(outcome) == ["infection_skipped", "turn_started 1 2"]
    assert dump_state(outcome)["quiet_night"] is False


def test_skipped_infection_step_rejects_specified_card():
    state = build_state(phase="infect", quiet_night=True)
    assert get_rejection(state, "infect", city="lima") == match_rule("one-quiet-night", "One Quiet Night")


def test_epidemic_resolves_fully_without_consuming_quiet_night():
    outcome = play_move(build_state(phase="epidemic", quiet_night=True), "epidemic", city="lima", advance="turn")
    assert format_events(outcome)[1:] == [
        "cubes_placed lima yellow 3 3 epidemic -",
        "intensified lima",
        "infection_skipped",
        "turn_started 1 2",
    ]


def test_quiet_night_during_infection_step_skips_next_step():
    after_first_card = play_move(build_state("medic: one_quiet_night", phase="infect"), "infect", city="lima")
    after_second_card = play_move(play_move(after_first_card, "one_quiet_night"), "infect", city="paris")
    assert (get_awaiting(after_second_card), dump_state(after_second_card)["quiet_night"]) == (("action", 1), True)
    after_draw = play_move(play_move(after_second_card, "end_actions"), "draw", cards="cairo tokyo")
    assert format_events(play_move(after_draw, "infect")) == ["infection_skipped", "turn_started 0 3"]


def test_second_quiet_night_before_skip_has_no_additional_effect():
    state = build_state("contingency_planner: +one_quiet_night", phase="infect", quiet_night=True)
    outcome = play_move(state, "one_quiet_night")
    assert diff_states(state, outcome) == {"players/0/stored": None, "player_removed": ["one_quiet_night"]}
    assert dump_state(play_move(outcome, "infect"))["quiet_night"] is False
