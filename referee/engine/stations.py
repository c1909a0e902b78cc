"""Building research stations."""

from typing import Final

from referee.engine.hand_limit import discard_card
from referee.model.board import MAX_STATIONS
from referee.model.cards import insert_card, remove_card
from referee.model.errors import RuleViolationError
from referee.model.event_log import EventLog
from referee.model.events import StationBuilt
from referee.model.lookup_tables import create_lookup_table
from referee.model.move_types import MoveType
from referee.model.moves import Move, create_validated_move
from referee.model.parameters import CITY, Parameter
from referee.model.state import GameState

_ID: Final = "build_station"
_RULING: Final = "build-station"
RELOCATE_PARAMETER: Final = Parameter(
    "relocate", CITY, "The station to remove. Give it exactly when all six are on the board.", is_required=False
)


def list_relocations(game: GameState) -> tuple[str, ...]:
    """Return the legal values of `relocate` in `game`: every station if all are built, and otherwise only ""."""
    return game.stations if len(game.stations) == MAX_STATIONS else ("",)


def _create_build(player: int, relocate: str) -> Move:
    return create_validated_move(_ID, player, relocate=relocate)


_BUILDS: Final[dict[int, dict[str, Move]]] = create_lookup_table(_create_build, 2)


def _generate_builds(game: GameState, player: int, moves: list[Move]) -> None:
    if game.pawns[player] not in game.stations:
        for relocate in list_relocations(game):
            moves.append(_BUILDS[player][relocate])


def validate_station_site(game: GameState, city: str, relocate: str) -> None:
    """Raise if `city` has a station, or unless `relocate` names a station exactly when all are built."""
    if city in game.stations:
        raise RuleViolationError(_RULING, "station_exists", city=city)
    if len(game.stations) < MAX_STATIONS:
        if relocate:
            raise RuleViolationError("station-limit", "relocate_needless")
    elif not relocate:
        raise RuleViolationError("station-limit", "relocate_missing", cities=game.stations)
    elif relocate not in game.stations:
        raise RuleViolationError("station-limit", "relocate_without_station", city=relocate, cities=game.stations)


def _validate_build(game: GameState, move: Move) -> None:
    city = game.pawns[game.player]
    if city not in game.stations and city not in game.hands[game.player]:
        raise RuleViolationError(_RULING, "build_card_missing", role=game.roles[game.player], city=city)
    validate_station_site(game, city, move.relocate)


def place_station(game: GameState, city: str, relocate: str, log: EventLog) -> None:
    """Build a research station in `city`, and remove the one in `relocate` unless that is empty."""
    if relocate:
        game.stations = remove_card(game.stations, relocate)
    game.stations = insert_card(game.stations, city)
    log.append(StationBuilt(city, relocate or None))


def _build_station(game: GameState, move: Move, log: EventLog) -> None:
    city = game.pawns[game.player]
    discard_card(game, game.player, city, _RULING, log)
    place_station(game, city, move.relocate, log)


def get_station_goal(game: GameState, move: Move) -> tuple[str, str]:
    """Return the goal of a `move` that builds a station: the city of that station."""
    return "station", move.city or game.pawns[game.player]


BUILD_STATION: Final = MoveType(
    id=_ID,
    group="action",
    ruling=_RULING,
    description="Builds a research station in the active player's city, which must have none. It costs the card of "
    "that city, except for the Operations Expert, who never pays.",
    parameters=(RELOCATE_PARAMETER,),
    examples=({}, {"relocate": "atlanta"}),
    city_condition="card_in_hand",
    generate=_generate_builds,
    validate=_validate_build,
    apply=_build_station,
    get_goal=get_station_goal,
)
