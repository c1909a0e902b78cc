"""The action Share Knowledge."""

from collections.abc import Collection
from typing import Final

from referee.engine.preconditions import get_valid_seat, validate_card_in_hand
from referee.model.errors import RuleViolationError
from referee.model.event_log import EventLog
from referee.model.events import CardShared
from referee.model.lookup_tables import create_lookup_table
from referee.model.move_types import MoveType
from referee.model.moves import Move, create_validated_move
from referee.model.parameters import CARD, SEAT, Parameter
from referee.model.state import GameState

_ID: Final = "share_knowledge"
_RULING: Final = "share-knowledge"


def _get_shareable_cards(game: GameState, giver: int) -> Collection[str]:
    cards: Collection[str] = (game.pawns[giver],)
    for modify_cards in game.hooks.modify_shareable_cards:
        cards = modify_cards(game, giver, cards)
    return cards


def _create_share(player: int, giver: int, receiver: int, card: str) -> Move:
    return create_validated_move(_ID, player, card=card, giver=giver, receiver=receiver)


_SHARES: Final[dict[int, dict[int, dict[int, dict[str, Move]]]]] = create_lookup_table(_create_share, 4)


def _generate_shares(game: GameState, player: int, moves: list[Move]) -> None:
    pawns, shares = game.pawns, _SHARES[player]
    seats = [seat for seat in range(len(pawns)) if pawns[seat] == pawns[player]]
    for giver in seats:
        shareable_cards = _get_shareable_cards(game, giver)
        for card in game.hands[giver]:
            if card in shareable_cards:
                for receiver in seats:
                    if (giver == player) != (receiver == player):
                        moves.append(shares[giver][receiver][card])


def _validate_share(game: GameState, move: Move) -> None:
    giver, receiver = get_valid_seat(game, move.giver), get_valid_seat(game, move.receiver)
    if game.player != giver and game.player != receiver:
        raise RuleViolationError("whose-move", "share_without_player", role=game.roles[game.player])
    validate_same_city(game, giver, receiver, _RULING)
    role, card, shareable_cards = game.roles[giver], move.card, _get_shareable_cards(game, giver)
    if card not in shareable_cards:
        if len(shareable_cards) == 1:
            raise RuleViolationError(_RULING, "share_other_city", role=role, city=game.pawns[giver], card=card)
        raise RuleViolationError(_RULING, "share_needs_city_card", role=role, card=card)
    validate_card_in_hand(game, giver, card, _RULING)


def validate_same_city(game: GameState, giver: int, receiver: int, ruling: str) -> None:
    """Raise under `ruling` unless `giver` and `receiver` are different seats whose pawns are in the same city."""
    role, city = game.roles[giver], game.pawns[giver]
    if giver == receiver:
        raise RuleViolationError(ruling, "share_with_self", role=role)
    if game.pawns[receiver] != city:
        other_role, other_city = game.roles[receiver], game.pawns[receiver]
        raise RuleViolationError(ruling, "share_apart", role=role, city=city, other=other_role, other_city=other_city)


def _share_card(game: GameState, move: Move, log: EventLog) -> None:
    transfer_card(game, get_valid_seat(game, move.giver), get_valid_seat(game, move.receiver), move.card, _RULING, log)


def transfer_card(game: GameState, giver: int, receiver: int, card: str, ruling: str, log: EventLog) -> None:
    """Move `card` from the hand of `giver` to that of `receiver`, and log that under `ruling`."""
    game.remove_from_hand(giver, card)
    game.add_to_hand(receiver, card)
    log.append(CardShared(card, giver, receiver, ruling))


def get_card_goal(game: GameState, move: Move) -> tuple[str, str, int]:
    """Return the goal of a `move` that brings a card to a hand: that card and the receiving seat."""
    card = move.card or game.pawns[game.player]
    return "card", card, game.player if move.receiver is None else move.receiver


SHARE_KNOWLEDGE: Final = MoveType(
    id=_ID,
    group="action",
    ruling=_RULING,
    description="Passes a card between two players in the same city, one of whom is the active player. It must be "
    "the card of that city, unless the giver is the Researcher, who may give any city card (in 2008, also an event "
    "card). A receiver who is then over the hand limit must discard at once.",
    parameters=(Parameter("card", CARD), Parameter("giver", SEAT), Parameter("receiver", SEAT)),
    examples=({"card": "atlanta", "giver": 0, "receiver": 1},),
    city_condition="has_other_pawn",
    generate=_generate_shares,
    validate=_validate_share,
    apply=_share_card,
    get_goal=get_card_goal,
)
