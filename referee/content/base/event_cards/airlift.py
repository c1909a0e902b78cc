"""Airlift: any pawn moves to any city."""

from typing import Final

from referee.engine.movement import (
    DESTINATION_PARAMETER,
    MOVES_TO_OTHER_CITIES,
    can_depart,
    get_pawn_goal,
    move_pawn,
    validate_departure,
    validate_destination,
)
from referee.engine.preconditions import get_valid_seat
from referee.model.definitions import EventCard
from referee.model.event_log import EventLog
from referee.model.move_types import MoveType
from referee.model.moves import Move
from referee.model.parameters import SEAT, Parameter
from referee.model.state import GameState

_ID: Final = "airlift"
_AIRLIFTS: Final = MOVES_TO_OTHER_CITIES[_ID]


def _has_moves(game: GameState) -> bool:
    return not game.hooks.validate_departure or any(can_depart(game, pawn) for pawn in range(len(game.pawns)))


def _generate_airlifts(game: GameState, seat: int, moves: list[Move]) -> None:
    for pawn, origin in enumerate(game.pawns):
        if not game.hooks.validate_departure or can_depart(game, pawn):
            moves.extend(_AIRLIFTS[game.ruleset.board][seat][pawn][origin])


def _validate_airlift(game: GameState, move: Move) -> None:
    pawn = get_valid_seat(game, move.pawn)
    validate_destination(game, pawn, move.to)
    validate_departure(game, pawn)


def _airlift_pawn(game: GameState, move: Move, log: EventLog) -> None:
    move_pawn(game, get_valid_seat(game, move.player), get_valid_seat(game, move.pawn), move, _ID, log)


AIRLIFT: Final = EventCard(
    MoveType(
        id=_ID,
        group="event",
        ruling=_ID,
        description="Moves any pawn to any other city.",
        parameters=(Parameter("pawn", SEAT), DESTINATION_PARAMETER),
        examples=({"pawn": 0, "to": "karachi"},),
        has_moves=_has_moves,
        generate=_generate_airlifts,
        validate=_validate_airlift,
        apply=_airlift_pawn,
        get_goal=get_pawn_goal,
    )
)
