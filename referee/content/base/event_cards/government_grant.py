"""Government Grant: a research station is built in any city."""

from collections.abc import Iterator
from functools import cache
from typing import Final

from referee.engine.preconditions import validate_cities_on_board
from referee.engine.stations import (
    RELOCATE_PARAMETER,
    get_station_goal,
    list_relocations,
    place_station,
    validate_station_site,
)
from referee.model.board import MAX_STATIONS, Board
from referee.model.citation_context import CitationContext
from referee.model.definitions import EventCard
from referee.model.event_log import EventLog
from referee.model.hooks import Hooks
from referee.model.move_types import MoveType
from referee.model.moves import Move, create_validated_move
from referee.model.parameters import CITY, Parameter
from referee.model.state import GameState

_ID: Final = "government_grant"


@cache
def _get_grants_by_city(board: Board, seat: int, relocate: str) -> dict[str, Move]:
    return {city: create_validated_move(_ID, seat, city=city, relocate=relocate) for city in board.cities}


def _generate_grants(game: GameState, seat: int, moves: list[Move]) -> None:
    for relocate in list_relocations(game):
        grants = _get_grants_by_city(game.ruleset.board, seat, relocate).copy()
        for city in game.stations:
            del grants[city]
        moves += grants.values()


def _validate_grant(game: GameState, move: Move) -> None:
    validate_cities_on_board(game, move.city)
    validate_station_site(game, move.city, move.relocate)


def _grant_station(game: GameState, move: Move, log: EventLog) -> None:
    place_station(game, move.city, move.relocate, log)


def _get_cited_rulings(context: CitationContext) -> Iterator[str]:
    if context.is_attempt(_ID) and len(context.game.stations) == MAX_STATIONS:
        yield "grant-six-stations"


GOVERNMENT_GRANT: Final = EventCard(
    MoveType(
        id=_ID,
        group="event",
        ruling="government-grant",
        description="Builds a research station in any city that has none, for no city card.",
        parameters=(Parameter("city", CITY), RELOCATE_PARAMETER),
        examples=({"city": "hong_kong"},),
        generate=_generate_grants,
        validate=_validate_grant,
        apply=_grant_station,
        get_goal=get_station_goal,
    ),
    hooks=Hooks(get_cited_rulings=(_get_cited_rulings,)),
)
