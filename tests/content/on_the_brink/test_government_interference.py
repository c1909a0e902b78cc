import pytest

from tests.support.on_the_brink import build_state
from tests.support.positions import get_move_types, get_rejection, get_turn, list_moves, match_rule, play_move

RULE = "government-interference"
STRAIN = "blue government_interference"
MOVEMENT_TYPES = ("drive", "direct_flight", "charter_flight", "shuttle_flight", "dispatch", "airlift")


def build_interference_state(*seats, strain=STRAIN, cubes="paris 3", **fields):
    return build_state(*seats, strain=strain, cubes=cubes, stations="paris essen", **fields)


@pytest.mark.parametrize("pawn", [0, 1], ids=["his own", "another"])
@pytest.mark.parametrize("move_type", MOVEMENT_TYPES)
def test_pawn_cannot_leave_city_with_strain_cube_until_treated(move_type, pawn):
    state = build_interference_state("dispatcher paris: paris essen airlift", "scientist paris", "researcher essen")
    assert get_rejection(state, move_type, pawn=pawn, to="essen") == match_rule(RULE, "Paris", "blue")
    assert pawn not in {legal_move["pawn"] for legal_move in list_moves(state, move_type)}
    treated = play_move(state, "treat", color="blue")
    assert get_turn(treated)["treated"] == ["paris"]
    assert get_rejection(treated, move_type, pawn=pawn, to="essen") is None
    assert pawn in {legal_move["pawn"] for legal_move in list_moves(treated, move_type)}


def test_operations_flight_is_blocked():
    state = build_interference_state("operations_expert paris: lima")
    assert get_rejection(state, "operations_flight", card="lima", to="tokyo") == match_rule(RULE)
    assert "operations_flight" not in get_move_types(state)


@pytest.mark.parametrize(
    "fields",
    [{"cubes": "paris 3 red, essen 3"}, {"strain": "red government_interference"}, {"strain": "blue rate_effect"}],
)
def test_other_colors_and_strain_cards_do_not_block_movement(fields):
    assert get_rejection(build_interference_state("scientist paris", **fields), "drive", to="essen") is None


def test_strain_cube_blocks_departure_from_city_of_any_color():
    assert get_rejection(
        build_interference_state("scientist lima", cubes="lima 1 blue"), "drive", to="bogota"
    ) == match_rule(RULE, "Lima")


def test_treating_other_color_or_city_does_not_unblock_movement():
    other_color = play_move(
        build_interference_state("scientist paris", cubes="paris 3, paris 1 red"), "treat", color="red"
    )
    assert get_turn(other_color)["treated"] == []
    assert get_rejection(
        build_interference_state("scientist paris", treated="essen"), "drive", to="essen"
    ) == match_rule(RULE)


def test_mobile_hospital_counts_as_treating():
    after_drive = play_move(
        build_interference_state("scientist essen", mobile_hospital=True, treated="tokyo"), "drive", to="paris"
    )
    assert get_turn(after_drive)["treated"] == ["paris", "tokyo"]


@pytest.mark.parametrize(
    ("seat", "move_type", "fields"),
    [
        ("field_operative paris", "take_sample", {"color": "blue"}),
        ("containment_specialist essen", "drive", {"to": "paris"}),
        ("scientist paris: remote_treatment", "remote_treatment", {"cubes": "paris 2"}),
    ],
)
def test_other_cube_removals_do_not_count_as_treating(seat, move_type, fields):
    assert get_rejection(
        play_move(build_interference_state(seat), move_type, **fields), "drive", to="essen"
    ) == match_rule(RULE)


def test_removing_last_strain_cube_unblocks_movement():
    after_sample = play_move(
        build_interference_state("field_operative paris", cubes="paris 1"), "take_sample", color="blue"
    )
    assert get_rejection(after_sample, "drive", to="essen") is None


@pytest.mark.parametrize(("strain", "treated"), [("blue rate_effect", ["paris"]), ("", [])])
def test_treatment_is_recorded_whenever_strain_is_known(strain, treated):
    assert (
        get_turn(play_move(build_interference_state("scientist paris", strain=strain), "treat", color="blue"))[
            "treated"
        ]
        == treated
    )


def test_treated_cities_reset_on_next_turn():
    state = build_interference_state(phase="infect", infections_done=1, treated="paris")
    assert get_turn(play_move(state, "infect", city="lima"))["treated"] == []


def test_set_pawn_moves_blocked_pawn():
    assert get_rejection(build_interference_state("scientist paris"), "set_pawn", pawn=0, to="lima") is None


@pytest.mark.parametrize(("city", "number"), [("paris", 2), ("lima", 1)])
def test_advance_decision_stops_for_airlift_only_if_pawn_can_leave(city, number):
    state = build_interference_state("scientist paris: airlift", f"researcher {city}", phase="infect", seed="any")
    assert get_turn(play_move(state, "infect", "decision"))["number"] == number
