"""The Operations Expert, who builds without a card, and once per turn flies from a station with any city card."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from referee.engine.hand_limit import discard_card
from referee.engine.movement import DESTINATION_PARAMETER, get_pawn_goal, move_pawn, validate_travel
from referee.engine.preconditions import validate_card_in_hand
from referee.engine.stations import BUILD_STATION, place_station, validate_station_site
from referee.model.board import CITIES, Board
from referee.model.citation_context import CitationContext
from referee.model.definitions import Role
from referee.model.errors import RuleViolationError
from referee.model.event_log import EventLog
from referee.model.extension_fields import ValueField
from referee.model.hooks import Hooks
from referee.model.lookup_tables import create_lookup_table
from referee.model.move_types import MoveType
from referee.model.moves import Move, create_validated_move
from referee.model.parameters import CARD, SEAT, Parameter
from referee.model.state import GameState

_ID: Final = "operations_expert"
_RULING: Final = "operations-expert"
FLIGHT_USED: Final = ValueField[bool](("turn", "operations_flight_used"), False, bool)


def _validate_free_build(game: GameState, move: Move) -> None:
    validate_station_site(game, game.pawns[game.player], move.relocate)


def _build_for_free(game: GameState, move: Move, log: EventLog) -> None:
    place_station(game, game.pawns[game.player], move.relocate, log)


_FREE_BUILD: Final = replace(BUILD_STATION, city_condition=None, validate=_validate_free_build, apply=_build_for_free)


def _list_flights(board: Board, player: int, pawn: int, card: str) -> list[Move]:
    """Return the flights of `pawn` to each city of `board` for `card`. They omit `pawn` if it is `player`'s own."""
    other_pawn = None if pawn == player else pawn
    return [
        create_validated_move("operations_flight", player, pawn=other_pawn, to=to, card=card) for to in board.cities
    ]


_FLIGHTS: Final[dict[Board, dict[int, dict[int, dict[str, list[Move]]]]]] = create_lookup_table(_list_flights, 4)


def _generate_flights(game: GameState, pawn: int, moves: list[Move]) -> None:
    origin, board = game.pawns[pawn], game.ruleset.board
    if not FLIGHT_USED.get(game):
        origin_index, flights = board.cities.index(origin), _FLIGHTS[board][game.player][pawn]
        for card in game.hands[game.player]:
            if card in CITIES:
                moves.extend(flights[card])
                del moves[origin_index - len(board.cities)]


def _validate_flight(game: GameState, move: Move) -> None:
    if FLIGHT_USED.get(game):
        raise RuleViolationError(_RULING, "operations_flight_used")
    origin = game.pawns[validate_travel(game, move)]
    if origin not in game.stations:
        raise RuleViolationError(_RULING, "operations_without_station", city=origin)
    if move.card not in CITIES:
        raise RuleViolationError(_RULING, "operations_needs_city_card", card=move.card)
    validate_card_in_hand(game, game.player, move.card, _RULING)


def _fly_from_station(game: GameState, move: Move, log: EventLog) -> None:
    discard_card(game, game.player, move.card, _RULING, log)
    FLIGHT_USED.set(game, True)
    move_pawn(game, game.player, move.pawn, move, _RULING, log)


_OPERATIONS_FLIGHT: Final = MoveType(
    id="operations_flight",
    group="action",
    ruling=_RULING,
    description="The Operations Expert flies from a research station to any other city. It works once per turn, and "
    "only in the 2013 edition.",
    parameters=(
        DESTINATION_PARAMETER,
        Parameter("card", CARD, "Any city card in his hand. It is discarded."),
        Parameter(
            "pawn",
            SEAT,
            "The seat whose pawn flies. The default is his own. Another needs Special Orders and a station.",
            is_required=False,
        ),
    ),
    examples=({"to": "lima", "card": "essen"},),
    city_condition="has_station",
    generate=_generate_flights,
    validate=_validate_flight,
    apply=_fly_from_station,
    get_goal=get_pawn_goal,
    is_travel=True,
)


def _get_cited_rulings(context: CitationContext) -> Iterator[str]:
    if context.is_attempt("build_station") and context.active_role == _ID:
        yield _RULING


OPERATIONS_EXPERT: Final = Role(
    _ID,
    "#9bdb5c",
    move_types=(_FREE_BUILD, _OPERATIONS_FLIGHT),
    extension_fields=(FLIGHT_USED,),
    hooks=Hooks(get_cited_rulings=(_get_cited_rulings,)),
)
