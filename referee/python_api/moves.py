"""The two functions that a bot calls for every move, in their own module so that mypyc can compile them.

A compiled function rejects an argument of the wrong type with a plain `TypeError`. These accept `object` in order to
raise `InvalidRequest` instead, and declare their real types as overloads.
"""

from collections.abc import Sequence
from typing import overload

from referee.engine.move_generation import generate_legal_moves
from referee.engine.transitions import compute_next_state
from referee.i18n import ENGLISH
from referee.model.errors import InvalidStateError, RuleViolationError
from referee.model.event_log import EventLog
from referee.model.literals import ADVANCES
from referee.model.moves import Move, get_move_fields
from referee.python_api.functions import build_type_error, load_move
from referee.python_api.values import Outcome, State
from referee.serialization.errors import build_invalid_request
from referee.serialization.problem_details import convert_engine_error
from referee.serialization.role_references import resolve_roles
from referee.services.corrections import create_illegal_move_error


@overload
def legal_moves(state: State, /) -> Sequence[Move]: ...
@overload
def legal_moves(*, state: State) -> Sequence[Move]: ...
def legal_moves(state: object) -> Sequence[Move]:
    """Return every legal move in `state`, in a repeatable order. In a table game, add the drawn cards to a move."""
    if not isinstance(state, State):
        raise build_type_error("state", state)
    return generate_legal_moves(state._game)


@overload
def apply(state: State, move: Move) -> Outcome: ...
@overload
def apply(state: State, move: Move, advance: str) -> Outcome: ...
def apply(state: object, move: object, advance: object = "decision") -> Outcome:
    """Apply `move` to `state` and return the outcome, or raise `IllegalMove`.

    `advance` is "step", "decision" or "turn", and sets how far the referee continues after the move.
    """
    if not isinstance(state, State):
        raise build_type_error("state", state)
    if not isinstance(move, Move):
        raise build_type_error("move", move)
    validated_move = move if move.is_validated else _validate_parameters(state, move)
    if not isinstance(advance, str) or advance not in ADVANCES:
        raise build_invalid_request("/advance", f"`advance` must be one of {', '.join(ADVANCES)}, not {advance!r}.")
    log: EventLog = []
    applied = [validated_move]
    next_state = State()
    try:
        next_state._game = compute_next_state(state._game, validated_move, advance, log, applied)
    except RuleViolationError as error:
        raise create_illegal_move_error(state._game, validated_move, error, ENGLISH) from None
    return Outcome(next_state, log, applied, False)


def _validate_parameters(state: State, move: Move) -> Move:
    """Return `move` with ids in place of aliases and with the seats that its roles have in `state`."""
    try:
        return resolve_roles(state._game, load_move(get_move_fields(move)), ())
    except InvalidStateError as error:
        raise convert_engine_error(error, None, ENGLISH) from None
