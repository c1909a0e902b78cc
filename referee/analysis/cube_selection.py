"""Incremental selection of the cubes that a move takes."""

from referee.engine.move_generation import generate_legal_moves
from referee.model.lazy_moves import split_moves
from referee.model.moves import Cube, Move
from referee.model.state import GameState


def list_selectable_cubes(game: GameState, move: Move) -> tuple[list[Cube], bool]:
    """Return the cubes that can extend `move.cubes` toward a legal move in `game`, and whether it is already legal."""
    selected_cubes = move.cubes or ()
    selectable_cubes: set[Cube] = set()
    is_complete = False
    for template in split_moves(generate_legal_moves(game))[1]:
        if template.type_id == move.type and template.parameter == "cubes":
            for cubes in template.values:
                remaining_cubes = _subtract_cubes(cubes, selected_cubes)
                if remaining_cubes is not None:
                    selectable_cubes.update(remaining_cubes)
                    is_complete = is_complete or not remaining_cubes
    return sorted(selectable_cubes), is_complete


def _subtract_cubes(cubes: tuple[Cube, ...], selected_cubes: tuple[Cube, ...]) -> list[Cube] | None:
    """Return the multiset `cubes` without `selected_cubes`, or None if it does not contain them all."""
    remaining_cubes = list(cubes)
    for cube in selected_cubes:
        if cube not in remaining_cubes:
            return None
        remaining_cubes.remove(cube)
    return remaining_cubes
