"""A `Move` constructed without `load_move` is still validated."""

import pytest

import referee
from tests.support.positions import build_state


@pytest.mark.parametrize(
    "fields",
    [
        {"type": "teleport"},
        {"type": "treat", "color": "green"},
        {"type": "drive", "pawn": -1, "to": "miami"},
        {"type": "set_cubes", "city": "paris", "color": "blue", "count": -1},
        {"type": "set_outbreaks", "count": -1},
        {"type": "swap_cards", "deck": "player", "cards": ("lima", "nowhere")},
    ],
    ids=lambda fields: fields["type"],
)
def test_directly_constructed_invalid_move_is_rejected(fields):
    with pytest.raises(referee.RefereeError):
        referee.apply(build_state("medic: lima"), referee.Move(**fields))
