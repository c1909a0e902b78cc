import pytest

from tests.support.on_the_brink import build_state
from tests.support.positions import (
    diff_states,
    format_events,
    get_rejection,
    get_turn,
    list_moves,
    list_rule_ids,
    match_rule,
    play_move,
)

RULE = "mobile-hospital"


def build_hospital_state(*seats, **fields):
    return build_state(*seats, mobile_hospital=True, **fields)


def test_mobile_hospital_sets_flag_until_turn_ends():
    state = build_state("scientist paris", "medic: mobile_hospital", cubes="paris 1")
    assert diff_states(state, play_move(state, "mobile_hospital")) == {
        "turn/mobile_hospital": True,
        "players/1/hand": [],
        "player_discard": ["mobile_hospital"],
    }
    assert (
        get_turn(play_move(build_hospital_state(phase="infect", infections_done=1), "infect", city="lima"))[
            "mobile_hospital"
        ]
        is False
    )


@pytest.mark.parametrize("specified_fields", [{}, {"color": "blue"}, {"pawn": 0}], ids=str)
def test_each_drive_removes_one_cube_at_destination(specified_fields):
    first = play_move(
        build_hospital_state("scientist essen", cubes="paris 3, essen 1"), "drive", to="paris", **specified_fields
    )
    assert format_events(first) == ["pawn_moved 0 essen paris drive", "cubes_removed paris blue 1 2 mobile_hospital"]
    assert list_rule_ids(first)[1] == RULE
    assert format_events(play_move(first, "drive", to="essen"))[1:] == ["cubes_removed essen blue 1 0 mobile_hospital"]


def test_drive_must_specify_color_when_several_are_present():
    state = build_hospital_state("scientist essen", cubes="paris 1, paris 2 red")
    assert get_rejection(state, "drive", to="paris") == match_rule(RULE, "Paris", "blue", "red")
    assert format_events(play_move(state, "drive", to="paris", color="red"))[1:] == [
        "cubes_removed paris red 1 1 mobile_hospital"
    ]


@pytest.mark.parametrize("to", ["paris", "milan"], ids=["other cubes", "no cubes"])
def test_drive_rejects_color_absent_from_destination(to):
    assert get_rejection(
        build_hospital_state("scientist essen", cubes="paris 1"), "drive", to=to, color="red"
    ) == match_rule(RULE, "red")


def test_drive_rejects_color_without_mobile_hospital():
    assert get_rejection(
        build_state("scientist essen", cubes="paris 1"), "drive", to="paris", color="blue"
    ) == match_rule(RULE)


def test_listed_drive_has_color_only_when_several_are_present():
    state = build_hospital_state("scientist essen", cubes="paris 1, paris 1 red, milan 2")
    assert {(legal_move["to"], legal_move.get("color")) for legal_move in list_moves(state, "drive")} == {
        ("london", None),
        ("milan", None),
        ("paris", "blue"),
        ("paris", "red"),
        ("st_petersburg", None),
    }


@pytest.mark.parametrize("move_type", ["direct_flight", "charter_flight", "shuttle_flight", "airlift"])
def test_flight_removes_no_cubes(move_type):
    state = build_hospital_state("scientist essen: paris essen airlift", cubes="paris 1", stations="essen paris")
    assert format_events(play_move(state, move_type, pawn=0, to="paris"))[-1] == f"pawn_moved 0 essen paris {move_type}"


def test_driving_other_pawn_removes_no_cubes():
    state = build_hospital_state("dispatcher", "scientist essen", cubes="paris 1, paris 1 red")
    assert format_events(play_move(state, "drive", pawn=1, to="paris")) == ["pawn_moved 1 essen paris drive"]
    assert get_rejection(state, "drive", pawn=1, to="paris", color="red") == match_rule(RULE)
    assert [legal_move for legal_move in list_moves(state, "drive") if "color" in legal_move] == []


def test_mobile_hospital_applies_after_containment_specialist():
    assert format_events(
        play_move(build_hospital_state("containment_specialist essen", cubes="paris 2"), "drive", to="paris")
    )[1:] == [
        "cubes_removed paris blue 1 1 containment_specialist",
        "cubes_removed paris blue 1 0 mobile_hospital",
    ]


def test_mobile_hospital_removes_one_uncured_cube_for_medic():
    state = build_hospital_state("medic essen", cubes="paris 2, paris 3 red, lima 1 blue", cured="blue")
    assert format_events(play_move(state, "drive", to="paris"))[1:] == [
        "cubes_removed paris red 1 2 mobile_hospital",
        "cubes_removed paris blue 2 0 medic",
    ]
    assert get_rejection(state, "drive", to="paris", color="blue") == match_rule(RULE)
    assert [legal_move for legal_move in list_moves(state, "drive") if "color" in legal_move] == []


def test_mobile_hospital_removes_cured_cube_for_other_roles_and_can_eradicate():
    state = build_hospital_state("scientist essen", "medic", cubes="paris 1", cured="blue")
    assert format_events(play_move(state, "drive", to="paris"))[1:] == [
        "cubes_removed paris blue 1 0 mobile_hospital",
        "disease_eradicated blue",
    ]
