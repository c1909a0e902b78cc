"""The citations of On the Brink's rulings on special cases that belong to no single role or card."""

from collections.abc import Iterator
from typing import Final

from referee.content.on_the_brink.event_cards.borrowed_time import BORROWED_TIME
from referee.content.on_the_brink.event_cards.commercial_travel_ban import COMMERCIAL_TRAVEL_BAN
from referee.content.on_the_brink.event_cards.mobile_hospital import MOBILE_HOSPITAL
from referee.content.on_the_brink.event_cards.special_orders import SPECIAL_ORDERS
from referee.engine.player_deck import count_remaining_event_cards
from referee.model.board import INFECTION_RATE_TRACK
from referee.model.citation_context import CitationContext
from referee.model.events import EventPlayed

_ACTIVE_PLAYER_CARDS: Final = [
    card.move_type.id for card in (BORROWED_TIME, COMMERCIAL_TRAVEL_BAN, MOBILE_HOSPITAL, SPECIAL_ORDERS)
]


def get_expansion_rulings(context: CitationContext) -> Iterator[str]:
    """Yield the rulings on the expansion as a whole that apply to `context`."""
    game, played_cards = context.game, context.list_events(EventPlayed)
    if any(event.card in _ACTIVE_PLAYER_CARDS and event.player != game.player for event in played_cards):
        yield "event-current-player"
    if context.is_attempt("epidemic") and context.next_game.rate_marker == len(INFECTION_RATE_TRACK):
        yield "seven-epidemics"
    has_event_card = any(card in game.ruleset.event_cards for card in context.move.cards or ())
    if context.error and context.is_attempt("draw") and has_event_card and count_remaining_event_cards(game) <= 0:
        yield "event-count"
