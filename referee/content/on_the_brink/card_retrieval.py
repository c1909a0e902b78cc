"""Returning a city card from the discard pile to a hand."""

from dataclasses import dataclass
from typing import override

from referee.model.cards import remove_card
from referee.model.errors import RuleViolationError
from referee.model.event_log import EventLog, GameEvent
from referee.model.state import GameState


@dataclass
class CardRetrieved(GameEvent):
    """`player` took `card` from the discard pile under the ruling `rule`."""

    player: int
    card: str
    rule: str

    @override
    def get_ruling(self) -> str:
        return self.rule


def validate_card_discarded(game: GameState, card: str, ruling: str) -> None:
    """Raise under `ruling` unless `card` is in the player discard pile."""
    if card not in game.player_discard:
        raise RuleViolationError(ruling, "not_in_player_discard", card=card)


def retrieve_card(game: GameState, seat: int, card: str, ruling: str, log: EventLog) -> None:
    """Move `card` from the player discard pile to the hand of `seat`, and log that under `ruling`."""
    game.player_discard = remove_card(game.player_discard, card)
    game.add_to_hand(seat, card)
    log.append(CardRetrieved(seat, card, ruling))
