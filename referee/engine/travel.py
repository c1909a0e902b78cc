"""The four movement actions that every role has: Drive, Direct Flight, Charter Flight and Shuttle Flight."""

from typing import Final

from referee.engine.hand_limit import discard_card
from referee.engine.movement import (
    DESTINATION_PARAMETER,
    MOVES_TO_OTHER_CITIES,
    PAWN_MOVES,
    PAWN_PARAMETER,
    MovesByOrigin,
    get_moved_pawn,
    get_pawn_goal,
    move_pawn,
    validate_travel,
)
from referee.model.board import Board
from referee.model.errors import RuleViolationError
from referee.model.event_log import EventLog
from referee.model.lookup_tables import create_lookup_table
from referee.model.move_types import MoveType
from referee.model.moves import Move
from referee.model.state import GameState

_PARAMETERS: Final = (DESTINATION_PARAMETER, PAWN_PARAMETER)
_DIRECT_FLIGHTS: Final = PAWN_MOVES["direct_flight"]
_CHARTER_FLIGHTS: Final = MOVES_TO_OTHER_CITIES["charter_flight"]
_SHUTTLE_FLIGHTS: Final = PAWN_MOVES["shuttle_flight"]


def _list_drives(board: Board, player: int, pawn: int, origin: str) -> list[Move]:
    return [PAWN_MOVES["drive"][player][pawn][city] for city in board.neighbors[origin]]


# The shared drives to each neighboring city.
DRIVES: Final[MovesByOrigin] = create_lookup_table(_list_drives, 4)


def _generate_drives(game: GameState, pawn: int, moves: list[Move]) -> None:
    moves.extend(DRIVES[game.ruleset.board][game.player][pawn][game.pawns[pawn]])


def validate_drive(game: GameState, move: Move) -> None:
    """Raise unless the active player may drive the pawn of `move` to its destination."""
    origin = game.pawns[validate_travel(game, move)]
    neighbors = game.ruleset.neighbors[origin]
    if move.to not in neighbors:
        raise RuleViolationError("drive", "not_linked", origin=origin, to=move.to, cities=neighbors)


def _drive(game: GameState, move: Move, log: EventLog) -> None:
    move_pawn(game, game.player, move.pawn, move, "drive", log)


DRIVE: Final = MoveType(
    id="drive",
    group="action",
    ruling="drive",
    description="Moves a pawn to a connected city, for no card.",
    parameters=_PARAMETERS,
    examples=({"to": "chicago"},),
    generate=_generate_drives,
    validate=validate_drive,
    apply=_drive,
    get_goal=get_pawn_goal,
    is_travel=True,
)


def _generate_direct_flights(game: GameState, pawn: int, moves: list[Move]) -> None:
    flights = _DIRECT_FLIGHTS[game.player][pawn]
    origin = game.pawns[pawn]
    for card in game.hands[game.player]:
        if card != origin and card in flights:
            moves.append(flights[card])


def _validate_direct_flight(game: GameState, move: Move) -> None:
    validate_travel(game, move)
    if move.to not in game.hands[game.player]:
        raise RuleViolationError("direct-flight", "direct_card_missing", role=game.roles[game.player], city=move.to)


def _fly_direct(game: GameState, move: Move, log: EventLog) -> None:
    discard_card(game, game.player, move.to, "direct-flight", log)
    move_pawn(game, game.player, move.pawn, move, "direct-flight", log)


DIRECT_FLIGHT: Final = MoveType(
    id="direct_flight",
    group="action",
    ruling="direct-flight",
    description="The active player discards the card of `to`, and the pawn flies there.",
    parameters=_PARAMETERS,
    examples=({"to": "paris"},),
    generate=_generate_direct_flights,
    validate=_validate_direct_flight,
    apply=_fly_direct,
    get_goal=get_pawn_goal,
    is_travel=True,
)


def _generate_charter_flights(game: GameState, pawn: int, moves: list[Move]) -> None:
    moves.extend(_CHARTER_FLIGHTS[game.ruleset.board][game.player][pawn][game.pawns[pawn]])


def _validate_charter_flight(game: GameState, move: Move) -> None:
    origin = game.pawns[validate_travel(game, move)]
    if origin not in game.hands[game.player]:
        raise RuleViolationError("charter-flight", "charter_card_missing", role=game.roles[game.player], city=origin)


def _fly_charter(game: GameState, move: Move, log: EventLog) -> None:
    pawn = get_moved_pawn(game, move)
    discard_card(game, game.player, game.pawns[pawn], "charter-flight", log)
    move_pawn(game, game.player, pawn, move, "charter-flight", log)


CHARTER_FLIGHT: Final = MoveType(
    id="charter_flight",
    group="action",
    ruling="charter-flight",
    description="The active player discards the card of the city that the pawn leaves, and it flies to any other city.",
    parameters=_PARAMETERS,
    examples=({"to": "tokyo"},),
    city_condition="card_in_hand",
    generate=_generate_charter_flights,
    validate=_validate_charter_flight,
    apply=_fly_charter,
    get_goal=get_pawn_goal,
    is_travel=True,
)


def _generate_shuttle_flights(game: GameState, pawn: int, moves: list[Move]) -> None:
    origin = game.pawns[pawn]
    for city in game.stations:
        if city != origin:
            moves.append(_SHUTTLE_FLIGHTS[game.player][pawn][city])


def _validate_shuttle_flight(game: GameState, move: Move) -> None:
    for city in (game.pawns[validate_travel(game, move)], move.to):
        if city not in game.stations:
            raise RuleViolationError("shuttle-flight", "shuttle_without_station", city=city)


def _fly_shuttle(game: GameState, move: Move, log: EventLog) -> None:
    move_pawn(game, game.player, move.pawn, move, "shuttle-flight", log)


SHUTTLE_FLIGHT: Final = MoveType(
    id="shuttle_flight",
    group="action",
    ruling="shuttle-flight",
    description="Moves a pawn from one research station to another, for no card.",
    parameters=_PARAMETERS,
    examples=({"to": "hong_kong"},),
    city_condition="has_station",
    generate=_generate_shuttle_flights,
    validate=_validate_shuttle_flight,
    apply=_fly_shuttle,
    get_goal=get_pawn_goal,
    is_travel=True,
)
