import pytest

from tests.support.on_the_brink import build_state
from tests.support.positions import diff_states, format_events, get_turn, play_move


@pytest.mark.parametrize(("before", "after"), [(1, 3), (4, 6), (7, 9), (8, 9), (9, 9)])
def test_borrowed_time_adds_two_actions_up_to_nine(before, after):
    outcome = play_move(build_state("medic", "scientist: borrowed_time", actions_left=before), "borrowed_time")
    assert format_events(outcome) == ["event_played 1 borrowed_time false"]
    assert (get_turn(outcome)["player"], get_turn(outcome)["actions_left"]) == (0, after)


def test_borrowed_time_in_draw_phase_restores_action_phase():
    state = build_state("medic: borrowed_time", phase="draw")
    assert diff_states(state, play_move(state, "borrowed_time")) == {
        "turn/phase": "actions",
        "turn/actions_left": 2,
        "players/0/hand": [],
        "player_discard": ["borrowed_time"],
    }


def test_borrowed_time_does_not_reset_once_per_turn_abilities():
    state = build_state("archivist: borrowed_time", phase="draw", used="archivist")
    assert get_turn(play_move(state, "borrowed_time"))["used"] == ["archivist"]
