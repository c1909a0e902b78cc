"""The rules that all event cards share: when they can be played, by whom, and where they go afterwards."""

from referee.engine.preconditions import validate_sender
from referee.model.cards import insert_card
from referee.model.errors import RuleViolationError
from referee.model.event_log import EventLog
from referee.model.events import EventPlayed
from referee.model.lazy_moves import MoveTemplate
from referee.model.move_tables import MoveTable
from referee.model.move_types import MoveType
from referee.model.moves import Move, get_cached_move
from referee.model.state import GameState


def validate_event_card(game: GameState, move_type: MoveType, move: Move) -> None:
    """Raise unless the phase allows the event card of `move_type`, and the sender of `move` holds it."""
    card = move_type.id
    if card not in game.ruleset.event_cards_by_phase[game.phase]:
        validate_event_timing(game, card)
        raise RuleViolationError(move_type.ruling, "event_after_draw", card=card)
    validate_sender(game, move, get_card_holder(game, card), "not_your_event")


def validate_event_timing(game: GameState, type_id: str) -> None:
    """Raise if the current phase allows no event cards in general. `type_id` names the move in the message."""
    if reason := game.ruleset.phases[game.phase].event_rejection_reason:
        raise RuleViolationError("event-timing", reason, card=type_id)


def get_card_holder(game: GameState, card: str) -> int:
    """Return the seat that holds or stores the event `card`, or raise if none does."""
    for held_card, seat in game.event_holders:
        if held_card == card:
            return seat
    raise RuleViolationError("event-cards", "event_not_held", card=card)


def spend_event_card(game: GameState, move_type: MoveType, seat: int, log: EventLog) -> None:
    """Take the event card of `move_type` from `seat`. A stored card leaves the game, and any other is discarded."""
    card = move_type.id
    if game.stored[seat] == card:
        game.set_stored_card(seat, None)
        game.player_removed = insert_card(game.player_removed, card)
        log.append(EventPlayed(seat, card, True, game.ruleset.parameters.stored_card_ruling))
        return
    game.remove_from_hand(seat, card)
    if not game.ruleset.event_cards[card].is_lasting:
        game.player_discard += (card,)
    log.append(EventPlayed(seat, card, False, move_type.ruling))


def can_play_event_card(game: GameState, table: MoveTable) -> bool:
    """Return whether any seat has a legal move with an event card, according to `table`."""
    allowed_cards = game.ruleset.event_cards_by_phase[game.phase]
    for card, _ in game.event_holders:
        if card in allowed_cards:
            has_moves = table.move_types[card].has_moves
            if has_moves is None or has_moves(game):
                return True
    return False


def generate_event_moves(game: GameState, table: MoveTable, moves: list[Move], templates: list[MoveTemplate]) -> None:
    """Append the legal moves of every held event card to `moves`, or their template to `templates`."""
    allowed_cards = game.ruleset.event_cards_by_phase[game.phase]
    for card, seat in game.event_holders:
        if card in allowed_cards:
            move_type = table.move_types[card]
            if move_type.has_moves is not None and not move_type.has_moves(game):
                continue
            if move_type.get_template is not None:
                templates.append(move_type.get_template(game, seat))
            elif move_type.generate is not None:
                move_type.generate(game, seat, moves)
            else:
                moves.append(get_cached_move(card, seat))
