"""Removing the cubes that a move lists individually."""

from collections import Counter
from typing import Final

from referee.engine.preconditions import validate_cities_on_board
from referee.engine.treat_disease import remove_cubes
from referee.model.errors import RuleViolationError
from referee.model.event_log import Cause, EventLog
from referee.model.moves import Cube, Move
from referee.model.parameters import CUBE_LIST, Parameter
from referee.model.state import GameState

CUBES_PARAMETER: Final = Parameter("cubes", CUBE_LIST, "One entry for each cube, in any order.")


def count_board_cubes(game: GameState) -> dict[Cube, int]:
    """Return the number of cubes for each city and color of `game`, in id order and without zeros."""
    return {
        Cube(city, color): cube_counts
        for city, cube_count in game.cubes.items()
        for color, cube_counts in cube_count.items()
    }


def validate_selected_cubes(game: GameState, move: Move, ruling: str) -> None:
    """Raise under `ruling` unless all cubes of `move` are on the board."""
    for (city, color), selected_count in sorted(Counter(move.cubes or ()).items()):
        validate_cities_on_board(game, city)
        if (board_count := game.get_cube_count(city, color)) < selected_count:
            raise RuleViolationError(
                ruling, "too_few_cubes", city=city, color=color, count=board_count, needed=selected_count
            )


def remove_selected_cubes(game: GameState, move: Move, cause: Cause, log: EventLog) -> None:
    """Remove the cubes of `move` from the board, and log that with `cause`."""
    for (city, color), selected_count in sorted(Counter(move.cubes or ()).items()):
        remove_cubes(game, city, color, selected_count, cause, log)


def get_cubes_goal(game: GameState, move: Move) -> tuple[str, tuple[Cube, ...]]:
    """Return the goal of a `move` that removes the listed cubes: those cubes, sorted."""
    return "cubes", tuple(sorted(move.cubes or ()))
