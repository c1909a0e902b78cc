"""The Dispatcher, who may move any pawn, and may move one to a city that has another."""

from collections.abc import Iterable, Iterator
from typing import Final

from referee.engine.movement import (
    DESTINATION_PARAMETER,
    PAWN_MOVES,
    get_pawn_goal,
    move_pawn,
    validate_travel,
)
from referee.model.citation_context import CitationContext
from referee.model.definitions import Role
from referee.model.errors import RuleViolationError
from referee.model.event_log import EventLog
from referee.model.events import CubesRemoved
from referee.model.hooks import Hooks
from referee.model.move_types import MoveType
from referee.model.moves import Move
from referee.model.parameters import SEAT, Parameter
from referee.model.state import GameState

_ID: Final = "dispatcher"
_DISPATCHES: Final = PAWN_MOVES["dispatch"]


def _list_escorted_pawns(game: GameState) -> Iterable[int]:
    return range(len(game.roles)) if game.roles[game.player] == _ID else ()


def _generate_dispatches(game: GameState, pawn: int, moves: list[Move]) -> None:
    dispatches = _DISPATCHES[game.player][pawn]
    seen_cities = [game.pawns[pawn]]
    for city in game.pawns:
        if city not in seen_cities:
            seen_cities.append(city)
            moves.append(dispatches[city])


def _validate_dispatch(game: GameState, move: Move) -> None:
    validate_travel(game, move)
    if move.to not in game.pawns:
        raise RuleViolationError(_ID, "nobody_to_join", city=move.to)


def _dispatch_pawn(game: GameState, move: Move, log: EventLog) -> None:
    move_pawn(game, game.player, move.pawn, move, _ID, log)


_DISPATCH: Final = MoveType(
    id="dispatch",
    group="action",
    ruling=_ID,
    description="The Dispatcher moves any pawn, including his own, to a city that has another pawn, for no card.",
    parameters=(Parameter("pawn", SEAT), DESTINATION_PARAMETER),
    examples=({"pawn": 1, "to": "cairo"},),
    generate=_generate_dispatches,
    validate=_validate_dispatch,
    apply=_dispatch_pawn,
    get_goal=get_pawn_goal,
    is_travel=True,
)


def _get_cited_rulings(context: CitationContext) -> Iterator[str]:
    if context.active_role != _ID:
        return
    move_type_id, is_action = context.move.type, context.group == "action"
    if context.moves_other_pawn and move_type_id in ("direct_flight", "charter_flight", "shuttle_flight"):
        yield "dispatcher-cards"
    is_escort = is_action and context.moves_other_pawn
    borrows_flight = move_type_id == "operations_flight" and context.is_rejected_for("not_your_power")
    acts_for_other_seat = is_action and context.is_rejected_for("not_your_turn")
    if borrows_flight or acts_for_other_seat or (is_escort and context.list_events(CubesRemoved)):
        yield "dispatcher-limits"
    if is_escort:
        yield _ID


DISPATCHER: Final = Role(
    _ID,
    "#f293cf",
    move_types=(_DISPATCH,),
    hooks=Hooks(list_escorted_pawns=(_list_escorted_pawns,), get_cited_rulings=(_get_cited_rulings,)),
)
