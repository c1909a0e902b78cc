"""The action Treat Disease, and the removal of cubes from the board."""

from itertools import compress
from typing import Final

from referee.model.errors import RuleViolationError
from referee.model.event_log import Cause, EventLog
from referee.model.events import CubesRemoved
from referee.model.lookup_tables import create_lookup_table
from referee.model.move_types import MoveType
from referee.model.moves import Move, get_cached_move
from referee.model.parameters import COLOR, Parameter
from referee.model.ruleset import Ruleset
from referee.model.state import GameState

_RULING: Final = "treat-disease"
_TREAT_CAUSE: Final = Cause("treat", _RULING, "cubes_treated")


def list_city_colors(game: GameState, city: str) -> list[str]:
    """Return the colors of which `city` has cubes, sorted."""
    return list(compress(game.ruleset.colors, game.cube_counts[game.ruleset.cube_layout.city_slices[city]]))


def remove_cubes(game: GameState, city: str, color: str, cube_count: int, cause: Cause, log: EventLog) -> None:
    """Remove `cube_count` cubes of `color` from `city`, and log that with `cause`."""
    log.append(CubesRemoved(city, color, cube_count, game.add_cubes(city, color, -cube_count), cause))


def treat_cubes(game: GameState, city: str, color: str, cube_count: int, cause: Cause, log: EventLog) -> None:
    """Do the same as `remove_cubes`, and run the hooks for a treatment of `city`."""
    remove_cubes(game, city, color, cube_count, cause, log)
    for on_treat in game.hooks.on_treat:
        on_treat(game, city, color)


def _list_treatments(ruleset: Ruleset, player: int, city_counts: bytes) -> list[Move]:
    return [get_cached_move("treat", player, color=color) for color in compress(ruleset.colors, city_counts)]


_TREATMENTS: Final[dict[Ruleset, dict[int, dict[bytes, list[Move]]]]] = create_lookup_table(_list_treatments, 3)


def _generate_treatments(game: GameState, player: int, moves: list[Move]) -> None:
    ruleset = game.ruleset
    moves.extend(_TREATMENTS[ruleset][player][game.cube_counts[ruleset.cube_layout.city_slices[game.pawns[player]]]])


def _validate_treatment(game: GameState, move: Move) -> None:
    city = game.pawns[game.player]
    if not game.get_cube_count(city, move.color):
        raise RuleViolationError(_RULING, "no_cube", city=city, color=move.color)


def _treat_disease(game: GameState, move: Move, log: EventLog) -> None:
    city, color = game.pawns[game.player], move.color
    cube_count = game.get_cube_count(city, color)
    treated_count = cube_count if color in game.cured else 1
    for modify_count in game.hooks.modify_treated_cube_count:
        treated_count = modify_count(game, treated_count)
    treat_cubes(game, city, color, min(treated_count, cube_count), _TREAT_CAUSE, log)


TREAT: Final = MoveType(
    id="treat",
    group="action",
    ruling=_RULING,
    description="Removes one cube from the active player's city, or every cube of that color there if the disease is "
    "cured or the player is the Medic. The city must have a cube of that color.",
    parameters=(Parameter("color", COLOR),),
    examples=({"color": "blue"},),
    generate=_generate_treatments,
    validate=_validate_treatment,
    apply=_treat_disease,
)
