"""Mobile Hospital: for the rest of the turn, each drive of the active player's pawn removes a cube on arrival."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from referee.content.base.roles.medic import is_cleared_on_arrival
from referee.engine.movement import get_moved_pawn, validate_departure
from referee.engine.travel import DRIVE, DRIVES, validate_drive
from referee.engine.treat_disease import list_city_colors, treat_cubes
from referee.model.citation_context import CitationContext
from referee.model.definitions import EventCard
from referee.model.errors import RuleViolationError
from referee.model.event_log import Cause, EventLog
from referee.model.events import CubesRemoved
from referee.model.extension_fields import ValueField
from referee.model.hooks import Hooks, StatusIndicator
from referee.model.literals import PHASES_BEFORE_DRAW
from referee.model.move_types import MoveType
from referee.model.moves import Move, get_cached_move
from referee.model.parameters import COLOR, Parameter
from referee.model.state import GameState

_ID: Final = "mobile_hospital"
_RULING: Final = "mobile-hospital"
_REMOVAL_CAUSE: Final = Cause(_ID, _RULING, "cube_hospitalized")
HOSPITAL_ACTIVE: Final = ValueField[bool](("turn", _ID), False, bool)


def _activate_hospital(game: GameState, move: Move, log: EventLog) -> None:
    HOSPITAL_ACTIVE.set(game, True)


def _list_removable_colors(game: GameState, pawn: int, city: str) -> list[str]:
    """Return the colors among which a drive of `pawn` to `city` must remove one cube."""
    if pawn != game.player or not HOSPITAL_ACTIVE.get(game):
        return []
    return [color for color in list_city_colors(game, city) if not is_cleared_on_arrival(game, pawn, color)]


def _generate_drives(game: GameState, pawn: int, moves: list[Move]) -> None:
    drives = DRIVES[game.ruleset.board][game.player][pawn][game.pawns[pawn]]
    if not HOSPITAL_ACTIVE.get(game):
        moves += drives
        return
    for drive in drives:
        if len(colors := _list_removable_colors(game, pawn, drive.to)) > 1:
            moves += [get_cached_move(DRIVE.id, game.player, pawn=pawn, to=drive.to, color=color) for color in colors]
        else:
            moves.append(drive)


def _validate_drive(game: GameState, move: Move) -> None:
    validate_drive(game, move)
    pawn = get_moved_pawn(game, move)
    # A pawn that may not leave is rejected for that, whatever color the move has.
    validate_departure(game, pawn)
    colors = _list_removable_colors(game, pawn, move.to)
    if move.color and move.color not in colors:
        raise RuleViolationError(_RULING, "hospital_color_needless", city=move.to, color=move.color)
    if len(colors) > 1 and not move.color:
        raise RuleViolationError(_RULING, "hospital_color_missing", city=move.to, colors=tuple(colors))


def _on_arrival(game: GameState, move: Move, pawn: int, log: EventLog) -> None:
    if move.type == DRIVE.id and (colors := _list_removable_colors(game, pawn, move.to)):
        treat_cubes(game, move.to, move.color or colors[0], 1, _REMOVAL_CAUSE, log)


def _get_cited_rulings(context: CitationContext) -> Iterator[str]:
    if context.move.type == _ID and context.game.phase != "actions":
        yield "mobile-hospital-timing"
    if HOSPITAL_ACTIVE.get(context.game) and context.is_attempt(DRIVE.id):
        if context.moves_other_pawn:
            yield "mobile-hospital-other-pawns"
        elif context.is_rejected_for("hospital_color_missing", "hospital_color_needless"):
            yield "mobile-hospital-compulsory"
        elif any(event.cause is not _REMOVAL_CAUSE for event in context.list_events(CubesRemoved)):
            yield "mobile-hospital-roles"
        yield _RULING


def _list_status_indicators(game: GameState) -> list[StatusIndicator]:
    return [StatusIndicator(_ID, game.player)] if HOSPITAL_ACTIVE.get(game) else []


_COLOR_PARAMETER: Final = Parameter(
    "color",
    COLOR,
    "In On the Brink, the cube that Mobile Hospital removes. It is needed only where there is a choice.",
    is_required=False,
)
DRIVE_WITH_HOSPITAL: Final = replace(
    DRIVE, parameters=(*DRIVE.parameters, _COLOR_PARAMETER), generate=_generate_drives, validate=_validate_drive
)
MOBILE_HOSPITAL: Final = EventCard(
    MoveType(
        id=_ID,
        group="event",
        ruling=_RULING,
        description="Played before the draw. For the rest of the turn, each `drive` of the active player's own pawn "
        "removes one cube from its destination.",
        apply=_activate_hospital,
    ),
    allowed_phases=PHASES_BEFORE_DRAW,
    extension_fields=(HOSPITAL_ACTIVE,),
    hooks=Hooks(
        on_arrival=(_on_arrival,),
        list_status_indicators=(_list_status_indicators,),
        get_cited_rulings=(_get_cited_rulings,),
    ),
)
