"""The checks that several move types share. Each raises `RuleViolationError` if its condition does not hold."""

from typing import Any

from referee.model.board import CITIES
from referee.model.definitions import get_ruling_id
from referee.model.errors import RuleViolationError
from referee.model.moves import Cube, Move
from referee.model.parameters import Parameter
from referee.model.ruleset import Ruleset
from referee.model.state import GameState


def get_valid_seat(game: GameState, seat: int | None) -> int:
    """Return `seat`, or raise if `game` has no such seat."""
    if seat is None or not 0 <= seat < len(game.roles):
        raise RuleViolationError("whose-move", "no_such_seat", seat=str(seat), last=len(game.roles) - 1)
    return seat


def validate_sender(game: GameState, move: Move, entitled_seat: int, reason: str) -> None:
    """Raise with `reason` if `move` has a `player` other than `entitled_seat`."""
    if move.player is not None and move.player != entitled_seat:
        sender_role = game.roles[get_valid_seat(game, move.player)]
        raise RuleViolationError(
            "whose-move", reason, role=game.roles[entitled_seat], other=sender_role, card=move.type
        )


def validate_active_role(game: GameState, move: Move, role: str) -> None:
    """Raise unless the active player has `role`, to which `move` belongs."""
    active_role = game.roles[game.player]
    if active_role != role:
        raise RuleViolationError(get_ruling_id(role), "not_your_power", move=move.type, other=role, role=active_role)


def validate_cities_on_board(game: GameState, *cards: str) -> None:
    """Raise if one of `cards` is a city that only another edition has."""
    for card in cards:
        if card not in game.ruleset.neighbors and card in CITIES:
            raise RuleViolationError("editions", "off_board", city=card, year=game.ruleset.board.year)


def validate_card_in_hand(game: GameState, seat: int, card: str, ruling: str) -> None:
    """Raise under `ruling` unless `seat` holds `card`."""
    if card not in game.hands[seat]:
        raise RuleViolationError(ruling, "card_not_held", role=game.roles[seat], card=card)


def validate_enabled_parameter(ruleset: Ruleset, move: Move, parameter: Parameter[Any], disabled_pack_id: str) -> None:
    """Raise if `parameter` of `move` holds an id that `ruleset` disables, or belongs to `disabled_pack_id`."""
    value: Any = parameter.get(move)
    for element in value if isinstance(value, tuple) else (value,):
        content_id = element.color if isinstance(element, Cube) else element
        if content_id in ruleset.disabled_content:
            raise create_disabled_id_error(ruleset, content_id)
    if disabled_pack_id:
        raise RuleViolationError(
            "expansions", "field_not_in_game", move=move.type, field=parameter.name, pack=disabled_pack_id
        )


def create_disabled_id_error(ruleset: Ruleset, content_id: str) -> RuleViolationError:
    """Return the error for a move that uses `content_id`, which belongs to a pack that `ruleset` disables."""
    return RuleViolationError("expansions", "not_in_game", name=content_id, pack=ruleset.disabled_content[content_id])
