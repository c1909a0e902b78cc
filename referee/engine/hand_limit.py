"""Discarding, and the hand limit."""

from typing import Final

from referee.engine.preconditions import validate_sender
from referee.model.errors import RuleViolationError
from referee.model.event_log import EventLog
from referee.model.events import CardDiscarded
from referee.model.move_types import MoveType
from referee.model.moves import Move, get_cached_move
from referee.model.parameters import CARD, Parameter
from referee.model.state import GameState

_RULING: Final = "hand-limit"


def get_discarding_seats(game: GameState) -> tuple[int, ...]:
    """Return the seats that must discard before `game` can continue."""
    return game.seats_over_limit if game.ruleset.phases[game.phase].enforces_hand_limit else ()


def validate_no_pending_discard(game: GameState) -> None:
    """Raise if a seat of `game` must discard first."""
    if seats := get_discarding_seats(game):
        role, hand_size = game.seat_roles[seats[0]], len(game.hands[seats[0]])
        raise RuleViolationError(_RULING, "discard_owed", role=role.id, count=hand_size, maximum=role.hand_limit)


def discard_card(game: GameState, seat: int, card: str, ruling: str, log: EventLog) -> None:
    """Move `card` from the hand of `seat` to the discard pile, and log that under `ruling`."""
    game.remove_from_hand(seat, card)
    game.player_discard += (card,)
    log.append(CardDiscarded(seat, card, ruling))


def _generate_discards(game: GameState, player: int, moves: list[Move]) -> None:
    for seat in get_discarding_seats(game):
        moves += [get_cached_move("discard", seat, card=card) for card in game.hands[seat]]


def _get_discarding_holder(game: GameState, move: Move) -> int:
    """Return the seat that must discard and holds the card of `move`, or raise if there is none."""
    seats = get_discarding_seats(game)
    if not seats:
        raise RuleViolationError(_RULING, "no_discard_owed")
    for seat in seats:
        if move.card in game.hands[seat]:
            return seat
    seat = move.player if move.player is not None and move.player in seats else seats[0]
    raise RuleViolationError(_RULING, "discard_not_held", role=game.roles[seat], card=move.card)


def _validate_discard(game: GameState, move: Move) -> None:
    validate_sender(game, move, _get_discarding_holder(game, move), "not_your_choice")


def _apply_discard(game: GameState, move: Move, log: EventLog) -> None:
    discard_card(game, _get_discarding_holder(game, move), move.card, _RULING, log)


DISCARD: Final = MoveType(
    id="discard",
    group="discard",
    ruling=_RULING,
    description="A player who is over the hand limit discards one card. Nobody may discard at any other time.",
    parameters=(Parameter("card", CARD),),
    examples=({"card": "lima"},),
    generate=_generate_discards,
    validate=_validate_discard,
    apply=_apply_discard,
)
