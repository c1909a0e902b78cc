import pytest

from tests.support.positions import (
    build_new_turn,
    build_state,
    format_events,
    get_rejection,
    get_turn,
    list_moves,
    match_rule,
    play_move,
)

# The step that each phase awaits.
STEP_BY_PHASE = {
    "draw": "draw",
    "epidemic": "epidemic",
    "intensify": "intensify",
    "between_epidemics": "epidemic",
    "infect": "infect",
}
MOVE_NAMES = {
    "end_actions": "End Actions",
    "draw": "Draw",
    "epidemic": "Epidemic",
    "intensify": "Intensify",
    "infect": "Infect",
}


def play_last_infection(*seats, **fields):
    return play_move(build_state(*seats, phase="infect", infections_done=1, **fields), "infect", city="lima")


@pytest.mark.parametrize("phase", ["actions", *STEP_BY_PHASE])
@pytest.mark.parametrize("player", [{}, {"player": 1}], ids=["implicit player", "explicit player"])
def test_action_or_step_outside_its_phase_is_rejected(phase, player):
    state = build_state("scientist", "medic", player=1, phase=phase, seed="any")
    for move_type, name in MOVE_NAMES.items():
        expected = (
            None if move_type == STEP_BY_PHASE.get(phase, "end_actions") else match_rule("turn-order", "Medic", name)
        )
        assert get_rejection(state, move_type, **player) == expected, move_type


@pytest.mark.parametrize(
    ("phase", "expected_term"),
    [("draw", "draw"), ("epidemic", "epidemic"), ("intensify", "Intensify"), ("infect", "infection")],
)
def test_rejection_mentions_awaited_step(phase, expected_term):
    assert get_rejection(build_state(phase=phase), "drive", to="miami") == match_rule("turn-order", expected_term)


@pytest.mark.parametrize("phase", STEP_BY_PHASE)
@pytest.mark.parametrize("seed", [None, "any"])
def test_awaited_step_is_listed_once_without_parameters(phase, seed):
    assert list_moves(build_state(player=1, phase=phase, seed=seed)) == [{"type": STEP_BY_PHASE[phase], "player": 1}]


def test_next_turn_resets_counters_for_next_seat():
    outcome = play_last_infection("medic", "scientist", "dispatcher", player=1, number=5, operations_flight_used=True)
    assert get_turn(outcome) == build_new_turn(number=6, player=2)
    assert format_events(outcome)[-1] == "turn_started 2 6"


@pytest.mark.parametrize("seat_count", [2, 3, 4])
def test_turn_order_wraps_from_last_seat_to_first(seat_count):
    roles = ["medic", "scientist", "dispatcher", "researcher"][:seat_count]
    assert get_turn(play_last_infection(*roles, player=seat_count - 1))["player"] == 0


@pytest.mark.parametrize("number", [999, 1000])
def test_turn_number_is_capped_at_1000(number):
    outcome = play_last_infection(number=number)
    assert (get_turn(outcome)["number"], format_events(outcome)[-1]) == (1000, "turn_started 1 1000")
