"""The corrections that move cards."""

from typing import Final

from referee.engine.card_invariants import list_active_cards
from referee.engine.preconditions import get_valid_seat, validate_cities_on_board
from referee.model.board import CITIES
from referee.model.cards import EPIDEMIC, Cards, insert_card, subtract_cards
from referee.model.errors import RuleViolationError
from referee.model.event_log import EventLog
from referee.model.move_types import MoveType
from referee.model.moves import Move
from referee.model.parameters import CARD, CARD_LIST, SEAT, Parameter, create_enum_type
from referee.model.state import GameState

_RULING: Final = "corrections"
_DECK: Final = Parameter("deck", create_enum_type("player", "infection"), "The deck that the cards belong to.")


def _validate_movable_cards(game: GameState, deck: str, cards: Cards) -> None:
    validate_cities_on_board(game, *cards)
    for card in cards:
        if card not in game.ruleset.hand_cards:
            raise RuleViolationError(_RULING, "correction_needs_plain_card", card=card)
        if deck != "player" and card not in CITIES:
            raise RuleViolationError(_RULING, "swap_needs_infection_card", card=card)
        if card in list_active_cards(game):
            raise RuleViolationError(_RULING, "correction_of_card_in_play", card=card)


def _validate_swap(game: GameState, move: Move) -> None:
    cards = move.cards or ()
    if EPIDEMIC in cards:
        raise RuleViolationError(_RULING, "swap_epidemic")
    if len(cards) != 2 or cards[0] == cards[1]:
        raise RuleViolationError(_RULING, "swap_needs_two")
    _validate_movable_cards(game, move.deck, cards)
    if move.deck == "player":
        for card, other_card in _get_replacements(move).items():
            if card in CITIES and (other_card in game.stored or other_card in game.player_removed):
                raise RuleViolationError(_RULING, "swap_sets_city_aside", card=card, other_card=other_card)


def _get_replacements(move: Move) -> dict[str, str]:
    first_card, second_card = move.cards or ()
    return {first_card: second_card, second_card: first_card}


def _swap_cards(game: GameState, move: Move, log: EventLog) -> None:
    replacements = _get_replacements(move)
    if move.deck == "player":
        game.hands = tuple([_replace_and_sort(hand, replacements) for hand in game.hands])
        game.stored = tuple([None if card is None else replacements.get(card, card) for card in game.stored])
        game.update_hand_indexes()
        game.player_deck = _replace_and_sort(game.player_deck, replacements)
        game.player_discard = _replace_cards(game.player_discard, replacements)
        game.player_removed = _replace_and_sort(game.player_removed, replacements)
    else:
        game.infection_deck = tuple([_replace_and_sort(layer, replacements) for layer in game.infection_deck])
        game.infection_discard = _replace_cards(game.infection_discard, replacements)
        game.infection_removed = _replace_and_sort(game.infection_removed, replacements)


def _replace_cards(cards: Cards, replacements: dict[str, str]) -> Cards:
    return tuple([replacements.get(card, card) for card in cards])


def _replace_and_sort(cards: Cards, replacements: dict[str, str]) -> Cards:
    return tuple(sorted(_replace_cards(cards, replacements)))


SWAP_CARDS: Final = MoveType(
    id="swap_cards",
    group="correction",
    ruling=_RULING,
    description="Exchanges two cards wherever they are, even within one pile, after one was entered wrongly. "
    "A city card cannot become a stored or removed player card.",
    parameters=(_DECK, Parameter("cards", CARD_LIST, "Two different cards, neither of which is an `epidemic`.")),
    examples=({"deck": "infection", "cards": ["paris", "london"]},),
    validate=_validate_swap,
    apply=_swap_cards,
)


def _validate_merge(game: GameState, move: Move) -> None:
    if len(game.piles) < 2:
        raise RuleViolationError(_RULING, "one_pile")


def _merge_piles(game: GameState, move: Move, log: EventLog) -> None:
    (top_size, top_epidemics), (next_size, next_epidemics) = game.piles[0], game.piles[1]
    game.piles = ((top_size + next_size, top_epidemics + next_epidemics), *game.piles[2:])


MERGE_PILES: Final = MoveType(
    id="merge_piles",
    group="correction",
    ruling=_RULING,
    description="Joins the top two piles of the player deck, for a table that split the deck unevenly.",
    validate=_validate_merge,
    apply=_merge_piles,
)


def _validate_card_move(game: GameState, move: Move) -> None:
    _validate_movable_cards(game, move.deck, (move.card,))
    if move.deck != "player" and move.to == "hand":
        raise RuleViolationError(_RULING, "infection_card_in_hand", card=move.card)
    if (move.to == "hand") != (move.receiver is not None):
        raise RuleViolationError(_RULING, "receiver_and_hand")
    if move.receiver is not None:
        get_valid_seat(game, move.receiver)


def _move_card(game: GameState, move: Move, log: EventLog) -> None:
    if move.deck == "player":
        _move_player_card(game, move.card, move.to, move.receiver)
    else:
        _move_infection_card(game, move.card, move.to)


def _move_player_card(game: GameState, card: str, destination: str, receiver: int | None) -> None:
    piles = [*game.piles] or [(0, 0)]
    if card in game.player_deck:
        # If only excluded event cards remain, no pile matches, and state validation rejects the result.
        for index, (size, epidemic_count) in enumerate(piles):
            if size > epidemic_count:
                piles[index] = size - 1, epidemic_count
                break
    game.hands = tuple([subtract_cards(hand, [card]) for hand in game.hands])
    game.stored = tuple([None if stored_card == card else stored_card for stored_card in game.stored])
    game.update_hand_indexes()
    game.player_deck = subtract_cards(game.player_deck, [card])
    game.player_discard = subtract_cards(game.player_discard, [card])
    game.player_removed = subtract_cards(game.player_removed, [card])
    if receiver is not None:
        game.add_to_hand(receiver, card)
    elif destination == "discard":
        game.player_discard += (card,)
    elif destination == "removed":
        game.player_removed = insert_card(game.player_removed, card)
    else:
        game.player_deck = insert_card(game.player_deck, card)
        piles[0] = piles[0][0] + 1, piles[0][1]
    game.piles = tuple([pile for pile in piles if pile[0]])


def _move_infection_card(game: GameState, card: str, destination: str) -> None:
    layers = [subtract_cards(layer, [card]) for layer in game.infection_deck]
    game.infection_discard = subtract_cards(game.infection_discard, [card])
    game.infection_removed = subtract_cards(game.infection_removed, [card])
    if destination == "discard":
        game.infection_discard += (card,)
    elif destination == "removed":
        game.infection_removed = insert_card(game.infection_removed, card)
    else:
        layers[0] = insert_card(layers[0], card)
    game.infection_deck = tuple([layer for layer in layers if layer])


MOVE_CARD: Final = MoveType(
    id="move_card",
    group="correction",
    ruling=_RULING,
    description="Moves a city or event card from wherever it is, possibly to the same location. A card that enters a "
    "deck joins its top pile or layer, and one that is discarded goes on top of the discard pile. A card that leaves "
    "the player deck leaves the highest pile that has a card other than an epidemic.",
    parameters=(
        _DECK,
        Parameter("card", CARD),
        Parameter("to", create_enum_type("hand", "discard", "deck", "removed")),
        Parameter("receiver", SEAT, "The seat that gets the card. Give it exactly with `hand`.", is_required=False),
    ),
    examples=({"deck": "player", "card": "lima", "to": "hand", "receiver": 1},),
    validate=_validate_card_move,
    apply=_move_card,
)
