"""The corrections, which bring the state of a table game back in line with the physical board."""

from typing import Final

from referee.engine.differences import list_changes
from referee.engine.invariants import validate_state
from referee.engine.preconditions import get_valid_seat, validate_cities_on_board
from referee.model.board import MAX_CUBES_PER_CITY, MAX_OUTBREAKS
from referee.model.cards import insert_card, remove_card, sort_unique, subtract_cards
from referee.model.errors import InvalidCorrectionError, InvalidStateError, RuleViolationError
from referee.model.event_log import EventLog
from referee.model.events import Corrected
from referee.model.move_types import MoveType
from referee.model.moves import Move
from referee.model.parameters import BOOLEAN, CITY, COLOR, COUNT, POSITION, SEAT, Parameter
from referee.model.state import GameState

_RULING: Final = "corrections"


def validate_correction_allowed(game: GameState, move: Move) -> None:
    """Raise unless `game` is a table game and the sender of `move`, if given, is one of its seats."""
    if game.seed is not None:
        raise RuleViolationError(_RULING, "correction_in_seeded_game")
    if move.player is not None:
        get_valid_seat(game, move.player)


def apply_correction(game: GameState, move_type: MoveType, move: Move, log: EventLog) -> None:
    """Apply the validated correction `move` of `move_type` to `game`, and append it to `log`."""
    previous_game = game.copy()
    move_type.apply(game, move, log)
    changes = list_changes(previous_game, game) if move.type in (SET_CUBES.id, RESTATE.id) else []
    log.append(Corrected(move, previous_game.roles, tuple(changes)))


def validate_corrected_state(game: GameState) -> None:
    """Raise `InvalidCorrectionError` if a correction has left `game` invalid."""
    try:
        validate_state(game)
    except InvalidStateError as error:
        raise InvalidCorrectionError(error.violations[0]) from None


def _validate_cube_count(game: GameState, move: Move) -> None:
    city, color, cube_count = move.city, move.color, move.count or 0
    validate_cities_on_board(game, city)
    if cube_count > MAX_CUBES_PER_CITY:
        raise RuleViolationError(_RULING, "too_many_cubes", city=city, count=cube_count)
    available_count = game.get_cube_count(city, color) + game.get_supply(color)
    if cube_count > available_count:
        raise RuleViolationError(_RULING, "beyond_supply", city=city, color=color, count=available_count)


def _set_cubes(game: GameState, move: Move, log: EventLog) -> None:
    city, color, cube_count = move.city, move.color, move.count or 0
    game.add_cubes(city, color, cube_count - game.get_cube_count(city, color))
    if cube_count and color in game.eradicated:
        game.eradicated = remove_card(game.eradicated, color)
        game.cured = insert_card(game.cured, color)


SET_CUBES: Final = MoveType(
    id="set_cubes",
    group="correction",
    ruling=_RULING,
    description="Sets the number of cubes of one color in a city. An eradicated disease that gets a cube becomes "
    "merely cured.",
    parameters=(
        Parameter("city", CITY),
        Parameter("color", COLOR),
        Parameter("count", COUNT, "At most 3, and within the supply."),
    ),
    examples=({"city": "paris", "color": "blue", "count": 1},),
    validate=_validate_cube_count,
    apply=_set_cubes,
)


def _validate_pawn(game: GameState, move: Move) -> None:
    validate_cities_on_board(game, move.to)
    get_valid_seat(game, move.pawn)


def _set_pawn(game: GameState, move: Move, log: EventLog) -> None:
    game.pawns = tuple([move.to if seat == move.pawn else city for seat, city in enumerate(game.pawns)])


SET_PAWN: Final = MoveType(
    id="set_pawn",
    group="correction",
    ruling=_RULING,
    description="Puts a pawn in any city, even the one where it already is.",
    parameters=(Parameter("pawn", SEAT), Parameter("to", CITY)),
    examples=({"pawn": 1, "to": "delhi"},),
    validate=_validate_pawn,
    apply=_set_pawn,
)


def _validate_outbreak_count(game: GameState, move: Move) -> None:
    if move.count is not None and move.count >= MAX_OUTBREAKS:
        raise RuleViolationError(_RULING, "too_many_outbreaks", count=move.count)


def _set_outbreaks(game: GameState, move: Move, log: EventLog) -> None:
    game.outbreaks = move.count or 0


SET_OUTBREAKS: Final = MoveType(
    id="set_outbreaks",
    group="correction",
    ruling=_RULING,
    description="Sets the outbreak marker.",
    parameters=(Parameter("count", COUNT, "At most 7."),),
    examples=({"count": 3},),
    validate=_validate_outbreak_count,
    apply=_set_outbreaks,
)


def _validate_station_city(game: GameState, move: Move) -> None:
    validate_cities_on_board(game, move.city)


def _set_station(game: GameState, move: Move, log: EventLog) -> None:
    if move.present:
        game.stations = sort_unique([*game.stations, move.city])
    else:
        game.stations = subtract_cards(game.stations, [move.city])


SET_STATION: Final = MoveType(
    id="set_station",
    group="correction",
    ruling=_RULING,
    description="Sets whether a city has a research station. Between 1 and 6 stations must remain.",
    parameters=(Parameter("city", CITY), Parameter("present", BOOLEAN)),
    examples=({"city": "cairo", "present": True},),
    validate=_validate_station_city,
    apply=_set_station,
)


def _restate(game: GameState, move: Move, log: EventLog) -> None:
    # Only completing the position can validate it, so this effect raises where others leave that to a validator.
    assert move.position is not None
    try:
        game.copy_from(move.position.to_state(bool(move.even_piles)))
    except InvalidStateError as error:
        raise InvalidCorrectionError(error.violations[0]) from None
    if game.seed is not None:
        raise RuleViolationError(_RULING, "restate_with_seed")


RESTATE: Final = MoveType(
    id="restate",
    group="correction",
    ruling=_RULING,
    description="Replaces the state with a position that has no seed, completed as by `/v1/positions`. It is also "
    "allowed during a Forecast and after the end of the game.",
    parameters=(
        Parameter("position", POSITION),
        Parameter("even_piles", BOOLEAN, "As in `/v1/positions`. The default is false.", is_required=False),
    ),
    examples=({"position": {"players": [{"role": "medic", "city": "cairo"}]}},),
    apply=_restate,
    is_always_allowed=True,
)
