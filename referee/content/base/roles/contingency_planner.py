"""The Contingency Planner, who stores a discarded event card in order to play it once more."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final, override

from referee.model.cards import remove_card
from referee.model.citation_context import CitationContext
from referee.model.definitions import Role
from referee.model.errors import RuleViolationError
from referee.model.event_log import EventLog, GameEvent
from referee.model.events import EventPlayed
from referee.model.hooks import Hooks, StatusIndicator
from referee.model.move_types import MoveType
from referee.model.moves import Move, get_cached_move
from referee.model.parameters import CARD, Parameter
from referee.model.state import GameState

_RULING: Final = "contingency-planner"


@dataclass
class EventStored(GameEvent):
    """`player` moved the event `card` from the discard pile to the role card."""

    player: int
    card: str

    @override
    def get_ruling(self) -> str:
        return _RULING


def _generate_stores(game: GameState, player: int, moves: list[Move]) -> None:
    if not game.stored[player]:
        event_cards = game.ruleset.event_cards
        for card in game.player_discard:
            if card in event_cards:
                moves.append(get_cached_move("store_event", player, card=card))


def _validate_store(game: GameState, move: Move) -> None:
    card = move.card
    if stored_card := game.stored[game.player]:
        raise RuleViolationError(_RULING, "planner_full", card=stored_card)
    if card not in game.ruleset.event_cards:
        raise RuleViolationError(_RULING, "planner_needs_event", card=card)
    if card not in game.player_discard:
        reason = "planner_card_removed" if card in game.player_removed else "planner_card_not_discarded"
        raise RuleViolationError(_RULING, reason, card=card)


def _store_event(game: GameState, move: Move, log: EventLog) -> None:
    game.player_discard = remove_card(game.player_discard, move.card)
    game.set_stored_card(game.player, move.card)
    log.append(EventStored(game.player, move.card))


_STORE_EVENT: Final = MoveType(
    id="store_event",
    group="action",
    ruling=_RULING,
    description="The Contingency Planner, with nothing stored, moves an event card from `player_discard` to his role "
    "card, where it does not count toward the hand limit.",
    parameters=(Parameter("card", CARD),),
    examples=({"card": "airlift"},),
    generate=_generate_stores,
    validate=_validate_store,
    apply=_store_event,
)


def _get_cited_rulings(context: CitationContext) -> Iterator[str]:
    game, plays_stored_card = context.game, any(event.stored for event in context.list_events(EventPlayed))
    if context.is_rejected_for("planner_card_removed") or plays_stored_card:
        yield "planner-reuse"
    if context.move.type == _STORE_EVENT.id and context.is_rejected_for("not_your_power", "planner_needs_event"):
        yield "taking-discards"
    if context.list_events(EventStored) and len(game.hands[game.player]) == game.seat_roles[game.player].hand_limit:
        yield "hand-limit-what-counts"


def _list_status_indicators(game: GameState) -> list[StatusIndicator]:
    return [StatusIndicator(card, seat, is_pending=True) for seat, card in enumerate(game.stored) if card]


CONTINGENCY_PLANNER: Final = Role(
    "contingency_planner",
    "#5fd3e0",
    storage_field="stored",
    move_types=(_STORE_EVENT,),
    global_hooks=Hooks(list_status_indicators=(_list_status_indicators,), get_cited_rulings=(_get_cited_rulings,)),
)
