"""The infection deck: drawing a card from its top or its bottom, and shuffling the discards back in."""

from typing import Final

from referee.engine.preconditions import validate_cities_on_board
from referee.engine.rng import pick_index, validate_specified_count
from referee.model.board import CITIES
from referee.model.cards import Cards, sort_unique, subtract_cards
from referee.model.errors import RuleViolationError
from referee.model.event_log import EventLog
from referee.model.events import InfectionReshuffled
from referee.model.lookup_tables import create_lookup_table
from referee.model.moves import Move
from referee.model.parameters import INFECTION_CARD, Parameter
from referee.model.state import GameState

INFECTION_CARD_PARAMETER: Final = Parameter(
    "city",
    INFECTION_CARD,
    "The drawn card. A table game must specify it, and a seeded game must not.",
    is_required=False,
)


def get_infection_deck_size(game: GameState) -> int:
    """Return the number of cards in the infection deck of `game`."""
    return len(game.ruleset.infection_cards) - len(game.infection_discard) - len(game.infection_removed)


def _format_top_card_label(rate_marker: int, deck_size: int) -> str:
    return f"infection/{rate_marker}/{deck_size}"


_TOP_CARD_LABELS: Final[dict[int, dict[int, str]]] = create_lookup_table(_format_top_card_label, 2)


def get_top_card_label(game: GameState, taken_count: int) -> str:
    """Return the label under which the seed selects the top card, after `taken_count` cards were set aside."""
    absent_count = len(game.infection_discard) + len(game.infection_removed) + taken_count
    return _TOP_CARD_LABELS[game.rate_marker][len(game.ruleset.infection_cards) - absent_count]


def list_top_candidates(game: GameState) -> Cards:
    """Return the cards that can be on top of the infection deck of `game`."""
    return sort_unique(game.infection_deck[0])


def list_bottom_cities(game: GameState) -> Cards:
    """Return the cities that can be the bottom card of `game`: those of the lowest layer that has a city."""
    layer = game.infection_deck[_find_lowest_city_layer(game)]
    return subtract_cards(layer, game.ruleset.parameters.special_infection_cards)


def has_city_card(game: GameState) -> bool:
    """Return whether the infection deck of `game` contains a city."""
    return _find_lowest_city_layer(game) >= 0


def _find_lowest_city_layer(game: GameState) -> int:
    for layer_index in range(len(game.infection_deck) - 1, -1, -1):
        for card in game.infection_deck[layer_index]:
            if card in CITIES:
                return layer_index
    return -1


def validate_top_card(game: GameState, move: Move) -> None:
    """Raise unless `move` specifies a possible top card in a table game, or no card in a seeded game."""
    _validate_specified_card(game, move.city, game.infection_deck[0], "not_on_top")


def validate_bottom_card(game: GameState, move: Move) -> None:
    """Raise unless `move` specifies a possible bottom card in a table game, or no card in a seeded game."""
    _validate_specified_card(game, move.city, list_bottom_cities(game), "not_at_bottom")


def _validate_specified_card(game: GameState, card: str, candidates: Cards, reason: str) -> None:
    validate_specified_count(game, 1 if card else 0, 1)
    if card and card not in candidates:
        validate_cities_on_board(game, card)
        raise RuleViolationError("possible-cards", reason, city=card, cards=sort_unique(candidates))


def draw_top_card(game: GameState, move: Move) -> str:
    """Discard and return the top infection card, which `move` specifies or the seed selects."""
    layer, seed = game.infection_deck[0], game.seed
    index = layer.index(move.city) if seed is None else pick_index(seed, get_top_card_label(game, 0), len(layer))
    return _discard_from_layer(game, 0, index)


def draw_bottom_card(game: GameState, move: Move, label: str) -> str:
    """Discard and return the bottom city card, which `move` specifies or the seed selects under `label`."""
    cities, seed, layer_index = list_bottom_cities(game), game.seed, _find_lowest_city_layer(game)
    city = move.city if seed is None else cities[pick_index(seed, label, len(cities))]
    return _discard_from_layer(game, layer_index, game.infection_deck[layer_index].index(city))


def _discard_from_layer(game: GameState, layer_index: int, card_index: int) -> str:
    deck = [*game.infection_deck]
    layer = [*deck[layer_index]]
    card = layer.pop(card_index)
    if layer:
        deck[layer_index] = tuple(layer)
    else:
        del deck[layer_index]
    game.infection_deck = tuple(deck)
    game.infection_discard += (card,)
    return card


def refill_infection_deck(game: GameState, log: EventLog) -> None:
    """Shuffle the discards under the rest of the infection deck of `game`, if its last city has been drawn."""
    deck = game.infection_deck
    if not (deck and deck[-1][0] in CITIES) and not has_city_card(game):
        layer = take_infection_discards(game)
        game.infection_deck += (layer,)
        log.append(InfectionReshuffled(layer))


def take_infection_discards(game: GameState) -> Cards:
    """Empty the infection discard pile of `game`, and return its cards as one shuffled layer."""
    layer = tuple(sorted(game.infection_discard))
    game.infection_discard = ()
    return layer
