"""Re-examined Research: a discarded city card goes to any hand."""

from typing import Final

from referee.content.on_the_brink.card_retrieval import retrieve_card, validate_card_discarded
from referee.engine.preconditions import get_valid_seat
from referee.engine.share_knowledge import get_card_goal
from referee.model.board import CITIES
from referee.model.definitions import EventCard
from referee.model.errors import RuleViolationError
from referee.model.event_log import EventLog
from referee.model.move_types import MoveType
from referee.model.moves import Move, get_cached_move
from referee.model.parameters import CARD, SEAT, Parameter
from referee.model.state import GameState

_ID: Final = "re_examined_research"
_RULING: Final = "re-examined-research"


def _count_other_cards(game: GameState, seat: int) -> int:
    """Return the size of the hand of `seat`, excluding this card."""
    return len(game.hands[seat]) - (_ID in game.hands[seat])


def _list_receivers(game: GameState) -> list[int]:
    max_hand_size = game.ruleset.parameters.max_hand_size
    return [seat for seat in range(len(game.roles)) if _count_other_cards(game, seat) < max_hand_size]


def _has_moves(game: GameState) -> bool:
    return any(card in CITIES for card in game.player_discard) and bool(_list_receivers(game))


def _generate_retrievals(game: GameState, seat: int, moves: list[Move]) -> None:
    cards = [card for card in game.player_discard if card in CITIES]
    for receiver in _list_receivers(game):
        moves += [get_cached_move(_ID, seat, card=card, receiver=receiver) for card in cards]


def _validate_retrieval(game: GameState, move: Move) -> None:
    seat = get_valid_seat(game, move.receiver)
    if move.card not in CITIES:
        raise RuleViolationError(_RULING, "research_needs_city_card", card=move.card)
    if seat not in _list_receivers(game):
        raise RuleViolationError(_RULING, "hand_full", role=game.roles[seat], count=_count_other_cards(game, seat))
    validate_card_discarded(game, move.card, _RULING)


def _retrieve_city_card(game: GameState, move: Move, log: EventLog) -> None:
    retrieve_card(game, get_valid_seat(game, move.receiver), move.card, _RULING, log)


RE_EXAMINED_RESEARCH: Final = EventCard(
    MoveType(
        id=_ID,
        group="event",
        ruling=_RULING,
        description="Moves a city card from the discard pile to a hand of fewer than 11 cards.",
        parameters=(Parameter("receiver", SEAT), Parameter("card", CARD)),
        examples=({"receiver": 0, "card": "lima"},),
        has_moves=_has_moves,
        generate=_generate_retrievals,
        validate=_validate_retrieval,
        apply=_retrieve_city_card,
        get_goal=get_card_goal,
    )
)
