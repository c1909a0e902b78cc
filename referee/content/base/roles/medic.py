"""The Medic, who treats all cubes of a color at once, and whose city never has cubes of a cured color."""

from collections.abc import Iterator
from typing import Final

from referee.engine.treat_disease import remove_cubes
from referee.model.board import MAX_CUBES_PER_CITY
from referee.model.citation_context import CitationContext
from referee.model.definitions import Role
from referee.model.errors import Violation
from referee.model.event_log import Cause, EventLog
from referee.model.events import CubesPlaced, Outbreak
from referee.model.hooks import Hooks
from referee.model.state import GameState

_ID: Final = "medic"
_REMOVAL_CAUSE: Final = Cause(_ID, "medic-automatic", "cubes_cleared")
_PREVENTION_CAUSE: Final = Cause(_ID, "medic-prevention", "prevented_by_medic")


def is_cleared_on_arrival(game: GameState, seat: int, color: str) -> bool:
    """Return whether the cubes of `color` are removed automatically wherever the pawn of `seat` arrives."""
    return game.roles[seat] == _ID and color in game.cured


def _get_city(game: GameState) -> str:
    return game.pawns[game.roles.index(_ID)]


def _modify_treated_cube_count(game: GameState, cube_count: int) -> int:
    return MAX_CUBES_PER_CITY if game.roles[game.player] == _ID else cube_count


def _remove_cured_cubes(game: GameState, color: str, log: EventLog) -> None:
    city = _get_city(game)
    if cube_count := game.get_cube_count(city, color):
        remove_cubes(game, city, color, cube_count, _REMOVAL_CAUSE, log)


def _get_prevention_cause(game: GameState, city: str, color: str, cause: Cause) -> Cause | None:
    return _PREVENTION_CAUSE if color in game.cured and city == _get_city(game) else None


def _iter_violations(game: GameState) -> Iterator[Violation]:
    city = _get_city(game)
    for color in game.cured:
        if game.get_cube_count(city, color):
            yield Violation(("cubes", city, color), "cured_cubes_with_medic", city=city, color=color)


def _get_cited_rulings(context: CitationContext) -> Iterator[str]:
    infected_cities = [event.city for event in context.list_events(CubesPlaced)]
    infected_cities += [event.city for event in context.list_events(Outbreak)]
    if context.has_logged_ruling(_PREVENTION_CAUSE.ruling) or _get_city(context.game) in infected_cities:
        yield _PREVENTION_CAUSE.ruling
    if context.has_logged_ruling(_REMOVAL_CAUSE.ruling) or context.has_arrival_at_cubes(_ID):
        yield from (_REMOVAL_CAUSE.ruling, _ID)
    if context.is_attempt("treat") and context.active_role == _ID:
        yield _ID


MEDIC: Final = Role(
    _ID,
    "#ff9a3d",
    hooks=Hooks(
        modify_treated_cube_count=(_modify_treated_cube_count,),
        after_move_with_cure=(_remove_cured_cubes,),
        get_prevention_cause=(_get_prevention_cause,),
        list_violations=(_iter_violations,),
        get_cited_rulings=(_get_cited_rulings,),
    ),
)
