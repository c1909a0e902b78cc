"""Remote Treatment: any two cubes are removed from the board."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from typing import Final

from referee.content.on_the_brink.cube_selection import (
    CUBES_PARAMETER,
    count_board_cubes,
    get_cubes_goal,
    remove_selected_cubes,
    validate_selected_cubes,
)
from referee.model.citation_context import CitationContext
from referee.model.definitions import EventCard
from referee.model.errors import RuleViolationError
from referee.model.event_log import Cause, EventLog
from referee.model.hooks import Hooks
from referee.model.lazy_moves import MoveTemplate
from referee.model.move_types import MoveType
from referee.model.moves import Cube, Move
from referee.model.state import GameState

_ID: Final = "remote_treatment"
_RULING: Final = "remote-treatment"
_REMOVAL_CAUSE: Final = Cause(_ID, _RULING, "cubes_treated")
_MAX_CUBE_COUNT: Final = 2


def _get_required_cube_count(game: GameState) -> int:
    return min(_MAX_CUBE_COUNT, sum([game.get_total_cube_count(color) for color in game.ruleset.colors]))


def _has_moves(game: GameState) -> bool:
    return _get_required_cube_count(game) > 0


def _list_selections(game: GameState) -> list[tuple[Cube, ...]]:
    cube_counts = count_board_cubes(game)
    selections = combinations_with_replacement(cube_counts, _get_required_cube_count(game))
    return [cubes for cubes in selections if cubes[0] != cubes[-1] or len(cubes) <= cube_counts[cubes[0]]]


def _get_template(game: GameState, seat: int) -> MoveTemplate:
    return MoveTemplate(_ID, seat, "cubes", lambda: _list_selections(game))


def _validate_treatment(game: GameState, move: Move) -> None:
    required_count, selected_count = _get_required_cube_count(game), len(move.cubes or ())
    if not required_count:
        raise RuleViolationError(_RULING, "remote_without_cubes")
    if selected_count != required_count:
        raise RuleViolationError(_RULING, "remote_cube_count", needed=required_count, count=selected_count)
    validate_selected_cubes(game, move, _RULING)


def _remove_cubes(game: GameState, move: Move, log: EventLog) -> None:
    remove_selected_cubes(game, move, _REMOVAL_CAUSE, log)


def _get_cited_rulings(context: CitationContext) -> Iterator[str]:
    cube_count = min(len(context.move.cubes or ()), _get_required_cube_count(context.game))
    if context.is_attempt(_ID) and cube_count < _MAX_CUBE_COUNT:
        yield "remote-treatment-one-cube"


REMOTE_TREATMENT: Final = EventCard(
    MoveType(
        id=_ID,
        group="event",
        ruling=_RULING,
        description="Removes any two cubes, or the only one on the board.",
        parameters=(CUBES_PARAMETER,),
        examples=({"cubes": [{"city": "lima", "color": "yellow"}, {"city": "paris", "color": "blue"}]},),
        has_moves=_has_moves,
        get_template=_get_template,
        validate=_validate_treatment,
        apply=_remove_cubes,
        get_goal=get_cubes_goal,
    ),
    hooks=Hooks(get_cited_rulings=(_get_cited_rulings,)),
)
