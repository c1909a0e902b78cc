import pytest

from tests.support.positions import build_state, get_rejection, match_rule

MOVEMENT_TYPES = ["drive", "direct_flight", "charter_flight", "shuttle_flight"]


@pytest.mark.parametrize("move_type", MOVEMENT_TYPES)
def test_movement_to_current_city_is_rejected(move_type):
    state = build_state("medic paris: paris", stations="paris")
    assert get_rejection(state, move_type, to="paris") == match_rule("must-move", "Medic", "Paris")


@pytest.mark.parametrize("move_type", [*MOVEMENT_TYPES, "dispatch", "airlift"])
def test_moving_teammate_pawn_to_its_current_city_is_rejected(move_type):
    state = build_state("dispatcher: paris airlift", "medic paris", "scientist paris", stations="paris")
    assert get_rejection(state, move_type, pawn=1, to="paris") == match_rule("must-move", "Medic", "Paris")


def test_operations_flight_to_current_city_is_rejected():
    state = build_state("operations_expert atlanta: lima")
    expected = match_rule("must-move", "Operations Expert", "Atlanta")
    assert get_rejection(state, "operations_flight", to="atlanta", card="lima") == expected
