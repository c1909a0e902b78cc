"""Looking at several cards from the top of the infection deck."""

from referee.engine.infection_deck import get_infection_deck_size, get_top_card_label
from referee.engine.preconditions import validate_cities_on_board
from referee.engine.rng import pick_index, validate_specified_count
from referee.model.cards import Cards, sort_unique, subtract_cards
from referee.model.errors import RuleViolationError
from referee.model.moves import Move
from referee.model.state import GameState

_RULING = "possible-cards"


def count_top_cards(game: GameState, max_count: int) -> int:
    """Return how many cards a look at the top `max_count` infection cards of `game` reveals."""
    return min(max_count, get_infection_deck_size(game))


def list_reachable_cards(game: GameState, max_count: int) -> Cards:
    """Return the cards that can be among the top `max_count` infection cards of `game`."""
    return sort_unique([card for layer in _list_top_layers(game, max_count) for card in layer])


def validate_top_cards(game: GameState, move: Move, max_count: int, is_ordered: bool) -> None:
    """Raise unless `move` specifies the top `max_count` cards as the game requires, from the top if `is_ordered`."""
    cards = move.cards or ()
    validate_specified_count(game, len(cards), count_top_cards(game, max_count))
    if game.seed is not None:
        return
    validate_cities_on_board(game, *cards)
    layers = _list_top_layers(game, max_count)
    reachable_cards = tuple([card for layer in layers for card in layer])
    candidates = sort_unique(reachable_cards)
    for card in cards:
        if cards.count(card) > 1 and game.ruleset.infection_cards.count(card) < 2:
            raise RuleViolationError(_RULING, "named_twice", card=card, cards=candidates)
    for card in subtract_cards(cards, reachable_cards):
        raise RuleViolationError(_RULING, "not_on_top", city=card, cards=candidates)
    if is_ordered:
        for layer in layers:
            for card in subtract_cards(cards[: len(layer)], layer):
                raise RuleViolationError(_RULING, "not_on_top", city=card, cards=sort_unique(layer))
            cards = cards[len(layer) :]
    else:
        for card in subtract_cards(reachable_cards[: -len(layers[-1])], cards):
            raise RuleViolationError(_RULING, "forecast_leaves_out", city=card, cards=candidates)


def take_top_cards(game: GameState, move: Move, max_count: int) -> Cards:
    """Remove and return the top `max_count` cards, which `move` specifies or the seed selects."""
    layers = _list_top_layers(game, max_count)
    cards = move.cards or ()
    if game.seed is not None:
        cards = _pick_cards(game, game.seed, layers, count_top_cards(game, max_count))
    upper_cards = [card for layer in layers[:-1] for card in layer]
    remainder = subtract_cards(layers[-1], subtract_cards(cards, upper_cards))
    lower_layers = game.infection_deck[len(layers) :]
    game.infection_deck = (remainder, *lower_layers) if remainder else lower_layers
    return cards


def _list_top_layers(game: GameState, max_count: int) -> list[Cards]:
    """Return the layers that the top `max_count` cards come from. Only the last one can have further cards."""
    layers = []
    card_count = 0
    for layer in game.infection_deck:
        if card_count >= max_count:
            break
        layers.append(layer)
        card_count += len(layer)
    return layers


def _pick_cards(game: GameState, seed: str, layers: list[Cards], card_count: int) -> Cards:
    cards: list[str] = []
    for layer in layers:
        remaining = list(layer)
        while remaining and len(cards) < card_count:
            cards.append(remaining.pop(pick_index(seed, get_top_card_label(game, len(cards)), len(remaining))))
    return tuple(cards)
