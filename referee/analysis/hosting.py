"""Games with closed hands: applying one seat's move and reporting it without revealing hidden cards."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from referee.analysis.views import create_view
from referee.engine.hand_limit import get_discarding_seats
from referee.engine.transitions import apply_move, validate_move
from referee.model.errors import RuleViolationError
from referee.model.event_log import EventLog, GameEvent
from referee.model.events import CardsDrawn
from referee.model.moves import Move
from referee.model.state import GameState


@dataclass
class DrawRejected(GameEvent):
    """The seat `player` sent a `draw` that was rejected in a table game.

    A draw is rejected if another hand holds one of its cards, so a seat could use draws to probe the hidden hands.
    This event makes every attempt public, without revealing its cards or the reason for the rejection.
    """

    player: int

    def get_ruling(self) -> str:
        """Return the id of the ruling on which cards can be drawn."""
        return "possible-cards"


class HostResult(NamedTuple):
    """The result of a seat's move. If the move was not applied, `game` is unchanged."""

    game: GameState
    events: EventLog
    needs_consent: tuple[int, ...] = ()
    violation: RuleViolationError | None = None


def apply_seat_move(game: GameState, seat: int, move: Move, consenting_seats: tuple[int, ...]) -> HostResult:
    """Apply `move` as a move of `seat`, provided that every other seat that it affects is in `consenting_seats`.

    No automatic step follows, because the point at which advancing stops would reveal that an event card is held.
    """
    move = replace(move, player=seat)
    move_type = game.ruleset.move_types.get(move.type)
    if move_type is not None and move_type.group == "correction":
        return HostResult(game, [], violation=RuleViolationError("corrections", "correction_by_seat"))
    named_seats = [] if move_type is None else move_type.list_affected_seats(move)
    affected_seats = set(named_seats) - {seat, *consenting_seats}
    if needs_consent := tuple(other_seat for other_seat in range(len(game.roles)) if other_seat in affected_seats):
        return HostResult(game, [], needs_consent=needs_consent)
    try:
        result = apply_move(game, move, "step")
    except RuleViolationError as violation:
        events: EventLog = [DrawRejected(seat)] if move.type == "draw" and game.seed is None else []
        return HostResult(game, events, violation=_redact_violation(violation, game, seat, move))
    return HostResult(result.game, result.log)


def _redact_violation(violation: RuleViolationError, game: GameState, seat: int, move: Move) -> RuleViolationError:
    """Return a version of `violation` that does not tell `seat` where a hidden card is.

    Without consent, the rules read hidden cards only for an event card, a discard, and a draw in a table game.
    """
    role = game.roles[seat]
    if violation.reason in ("event_not_held", "not_your_event"):
        return RuleViolationError("event-cards", "card_not_held", role=role, card=move.type)
    if move.type == "discard" and violation.reason in ("discard_not_held", "not_your_choice"):
        discarding_seats = get_discarding_seats(game)
        if seat in discarding_seats:
            return RuleViolationError("hand-limit", "discard_not_held", role=role, card=move.card)
        return RuleViolationError("whose-move", "not_your_choice", role=game.roles[discarding_seats[0]], other=role)
    if move.type == "draw" and violation.rule == "possible-cards":
        return _get_visible_draw_violation(game, seat, move)
    return violation


def _get_visible_draw_violation(game: GameState, seat: int, move: Move) -> RuleViolationError:
    """Return the violation that follows from the view of `seat` alone, or a generic one if there is none."""
    try:
        validate_move(create_view(game, seat).known_state, move)
    except RuleViolationError as violation:
        return violation
    return RuleViolationError("possible-cards", "draw_impossible")


def redact_event(event: GameEvent, game: GameState, seat: int | None) -> GameEvent:
    """Return `event` without the cards drawn into a hand other than that of `seat`, which is None for a spectator."""
    if isinstance(event, CardsDrawn) and event.player != seat:
        return CardsDrawn(event.player, tuple(card for card in event.cards if card not in game.ruleset.hand_cards))
    return event
