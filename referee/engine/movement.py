"""The rules that all moves of a pawn share: which pawns the active player may move, and departure and arrival."""

from typing import Final

from referee.engine.preconditions import get_valid_seat, validate_cities_on_board
from referee.model.board import CITIES, Board
from referee.model.errors import RuleViolationError
from referee.model.event_log import EventLog
from referee.model.events import PawnMoved
from referee.model.lookup_tables import create_lookup_table
from referee.model.moves import Move, create_validated_move
from referee.model.parameters import CITY, SEAT, Parameter
from referee.model.state import GameState

# Lists of shared moves, indexed by board, player, pawn and origin.
type MovesByOrigin = dict[Board, dict[int, dict[int, dict[str, list[Move]]]]]

DESTINATION_PARAMETER: Final = Parameter("to", CITY)
PAWN_PARAMETER: Final = Parameter(
    "pawn",
    SEAT,
    "The seat whose pawn moves. The default is the active player. Another needs the Dispatcher or Special Orders.",
    is_required=False,
)


def _create_moves_by_destination(type_id: str, player: int, pawn: int) -> dict[str, Move]:
    return {city: create_validated_move(type_id, player, pawn=pawn, to=city) for city in CITIES}


# The shared moves that take a pawn to a city, indexed by move type, player, pawn and destination.
PAWN_MOVES: Final[dict[str, dict[int, dict[int, dict[str, Move]]]]] = create_lookup_table(
    _create_moves_by_destination, 3
)


def _list_moves_to_other_cities(type_id: str, board: Board, player: int, pawn: int, origin: str) -> list[Move]:
    return [PAWN_MOVES[type_id][player][pawn][city] for city in board.cities if city != origin]


# The shared moves that take a pawn to each other city, indexed by move type, board, player, pawn and origin.
MOVES_TO_OTHER_CITIES: Final[dict[str, MovesByOrigin]] = create_lookup_table(_list_moves_to_other_cities, 5)


def list_movable_pawns(game: GameState) -> list[int]:
    """Return the pawns that the active player of `game` may move with an action, starting with their own."""
    pawns = [game.player]
    for list_escorted_pawns in game.hooks.list_escorted_pawns:
        for pawn in list_escorted_pawns(game):
            if pawn not in pawns:
                pawns.append(pawn)
    return pawns


def get_moved_pawn(game: GameState, move: Move) -> int:
    """Return the pawn that `move` specifies, or else that of the active player."""
    pawn = move.pawn
    return game.player if pawn is None else pawn


def validate_travel(game: GameState, move: Move) -> int:
    """Return the pawn of `move`, or raise if the active player may not move it or it would not change its city."""
    pawn, destination = move.pawn, move.to
    if pawn is None:
        pawn = game.player
    elif pawn != game.player and get_valid_seat(game, pawn) not in list_movable_pawns(game):
        ruling = game.ruleset.parameters.other_pawn_ruling
        raise RuleViolationError(ruling, "others_pawn", role=game.roles[game.player], other=game.roles[pawn])
    validate_destination(game, pawn, destination)
    return pawn


def validate_destination(game: GameState, pawn: int, destination: str) -> None:
    """Raise unless `destination` is on the board and differs from the city of `pawn`."""
    if destination == game.pawns[pawn]:
        raise RuleViolationError("must-move", "already_there", role=game.roles[pawn], city=destination)
    if destination not in game.ruleset.neighbors:
        validate_cities_on_board(game, destination)


def validate_departure(game: GameState, pawn: int) -> None:
    """Raise if `pawn` may not leave its city."""
    for validate in game.hooks.validate_departure:
        validate(game, game.pawns[pawn])


def can_depart(game: GameState, pawn: int) -> bool:
    """Return whether `pawn` may leave its city."""
    try:
        validate_departure(game, pawn)
    except RuleViolationError:
        return False
    return True


def move_pawn(game: GameState, mover: int, pawn: int | None, move: Move, ruling: str, log: EventLog) -> None:
    """Move `pawn`, by default that of `mover`, to the destination of `move` under `ruling`, and run the hooks."""
    if pawn is None:
        pawn = mover
    pawns = [*game.pawns]
    destination = move.to
    log.append(PawnMoved(pawn, pawns[pawn], destination, move.type, mover, ruling))
    pawns[pawn] = destination
    game.pawns = tuple(pawns)
    for on_arrival in game.hooks.on_arrival:
        on_arrival(game, move, pawn, log)


def get_pawn_goal(game: GameState, move: Move) -> tuple[str, int, str]:
    """Return the goal of a `move` that moves a pawn: that pawn and its destination."""
    return "pawn", get_moved_pawn(game, move), move.to
