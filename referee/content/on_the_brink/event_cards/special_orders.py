"""Special Orders: for the rest of the turn, the active player may move another pawn as their own."""

from collections.abc import Iterator
from typing import Any, Final

from referee.engine.invariants import list_seat_violations
from referee.engine.preconditions import get_valid_seat
from referee.model.citation_context import CitationContext
from referee.model.definitions import EventCard
from referee.model.errors import RuleViolationError, Violation
from referee.model.event_log import EventLog
from referee.model.extension_fields import ValueField
from referee.model.hooks import Hooks, StatusIndicator
from referee.model.literals import PHASES_BEFORE_DRAW
from referee.model.move_types import MoveType
from referee.model.moves import Move, get_cached_move
from referee.model.parameters import SEAT, Parameter
from referee.model.state import GameState

_ID: Final = "special_orders"
_RULING: Final = "special-orders"


def _sort_seats(seats: Any) -> tuple[int, ...]:
    return tuple(sorted({int(seat) for seat in seats}))


ORDERED_PAWNS: Final = ValueField[tuple[int, ...]](("turn", _ID), (), _sort_seats)


def _generate_orders(game: GameState, seat: int, moves: list[Move]) -> None:
    moves += [get_cached_move(_ID, seat, pawn=pawn) for pawn in range(len(game.roles)) if pawn != game.player]


def _validate_orders(game: GameState, move: Move) -> None:
    if get_valid_seat(game, move.pawn) == game.player:
        raise RuleViolationError(_RULING, "orders_for_own_pawn", role=game.roles[game.player])


def _give_orders(game: GameState, move: Move, log: EventLog) -> None:
    ORDERED_PAWNS.set(game, _sort_seats([*ORDERED_PAWNS.get(game), move.pawn]))


def _list_status_indicators(game: GameState) -> list[StatusIndicator]:
    return [StatusIndicator(_ID, seat) for seat in ORDERED_PAWNS.get(game)]


def _iter_violations(game: GameState) -> Iterator[Violation]:
    for seat in ORDERED_PAWNS.get(game):
        yield from list_seat_violations(seat, len(game.roles), ORDERED_PAWNS.path)
        if seat == game.player:
            yield Violation(ORDERED_PAWNS.path, "orders_for_own_pawn", seat=seat)


def _get_cited_rulings(context: CitationContext) -> Iterator[str]:
    move, ordered_pawns = context.move, ORDERED_PAWNS.get(context.game)
    if move.type == _ID and context.game.phase != "actions":
        yield "special-orders-timing"
    moves_ordered_pawn = context.moves_other_pawn and context.group == "action" and move.pawn in ordered_pawns
    acts_for_ordered_seat = context.is_rejected_for("not_your_turn") and move.player in ordered_pawns
    uses_role_action = move.type in ("dispatch", "operations_flight") or context.is_rejected_for("not_your_power")
    if acts_for_ordered_seat or (moves_ordered_pawn and uses_role_action):
        yield "special-orders-limits"
    if moves_ordered_pawn:
        yield _RULING


SPECIAL_ORDERS: Final = EventCard(
    MoveType(
        id=_ID,
        group="event",
        ruling=_RULING,
        description="Played before the draw. For the rest of the turn, the active player may move this other pawn with "
        "any of their own movement actions, and pays from their own hand.",
        parameters=(Parameter("pawn", SEAT),),
        examples=({"pawn": 1},),
        generate=_generate_orders,
        validate=_validate_orders,
        apply=_give_orders,
    ),
    allowed_phases=PHASES_BEFORE_DRAW,
    extension_fields=(ORDERED_PAWNS,),
    hooks=Hooks(
        list_escorted_pawns=(ORDERED_PAWNS.get,),
        list_violations=(_iter_violations,),
        list_status_indicators=(_list_status_indicators,),
        get_cited_rulings=(_get_cited_rulings,),
    ),
)
