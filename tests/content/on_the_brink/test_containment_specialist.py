import pytest

from tests.support.on_the_brink import build_mutation_state, build_state
from tests.support.positions import diff_states, format_events, list_rule_ids, play_move

ROLE = "containment_specialist"
REMOVAL_EVENT = "cubes_removed paris blue 1 1 containment_specialist"


def test_arrival_removes_one_cube_of_each_color_with_two_or_more():
    state = build_mutation_state(f"{ROLE} essen", cubes="paris 3 yellow, paris 1 red, paris 2 purple, paris 2, essen 3")
    outcome = play_move(state, "drive", to="paris")
    assert format_events(outcome) == [
        "pawn_moved 0 essen paris drive",
        REMOVAL_EVENT,
        "cubes_removed paris purple 1 1 containment_specialist",
        "cubes_removed paris yellow 1 2 containment_specialist",
    ]
    assert list_rule_ids(outcome)[1:] == ["containment-specialist"] * 3
    assert diff_states(state, outcome) == {
        "players/0/city": "paris",
        "turn/actions_left": 3,
        "cubes/paris/blue": 1,
        "cubes/paris/purple": 1,
        "cubes/paris/yellow": 2,
    }


@pytest.mark.parametrize("move_type", ["direct_flight", "charter_flight", "shuttle_flight"])
def test_arrival_by_any_flight_removes_cube(move_type):
    state = build_state(f"{ROLE}: paris atlanta", cubes="paris 2", stations="atlanta paris")
    assert format_events(play_move(state, move_type, to="paris"))[-1] == REMOVAL_EVENT


@pytest.mark.parametrize("move_type", ["drive", "dispatch", "airlift"])
def test_arrival_caused_by_other_player_removes_cube(move_type):
    state = build_state("dispatcher paris: airlift", f"{ROLE} essen", cubes="paris 2")
    assert format_events(play_move(state, move_type, pawn=1, to="paris"))[-1] == REMOVAL_EVENT


def test_arrival_removes_only_one_cube_of_cured_color():
    state = build_state(f"{ROLE} essen", cubes="paris 2", cured="blue")
    assert format_events(play_move(state, "drive", to="paris"))[1:] == [REMOVAL_EVENT]


def test_arrival_of_other_pawn_removes_no_cubes():
    state = build_state("medic essen", f"{ROLE} paris", cubes="paris 2")
    assert format_events(play_move(state, "drive", to="paris")) == ["pawn_moved 0 essen paris drive"]


def test_other_pawn_moved_by_specialist_removes_no_cubes():
    state = build_state(ROLE, "medic essen", cubes="paris 2", special_orders=[1])
    assert format_events(play_move(state, "drive", pawn=1, to="paris")) == ["pawn_moved 1 essen paris drive"]


def test_set_pawn_removes_no_cubes():
    assert format_events(play_move(build_state(ROLE, cubes="paris 2"), "set_pawn", pawn=0, to="paris")) == [
        "corrected set_pawn"
    ]


def test_role_change_removes_no_cubes():
    state = build_state("medic paris: new_assignment", cubes="paris 2")
    assert format_events(play_move(state, "new_assignment", pawn=0, role=ROLE))[1:] == [f"role_changed 0 {ROLE} medic"]
