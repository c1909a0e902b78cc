"""Equivalence classes of cards, so that simulating one card gives the result for its whole class."""

from collections import Counter
from collections.abc import Callable, Hashable

from referee.engine.infection import EPIDEMIC_CAUSE, INFECTION_CAUSE
from referee.engine.outbreaks import get_prevention_cause
from referee.model.board import CITY_COLORS
from referee.model.cards import Cards
from referee.model.state import GameState


def get_draw_key(game: GameState, card: str) -> Hashable:
    """Return the properties of `card` that affect which cards are drawn after it in `game`."""
    return tuple([get_trait(game, card) for get_trait in game.hooks.get_card_traits])


def get_outbreak_key(game: GameState, city: str) -> Hashable:
    """Return the draw key of `city`, and all that decides whether it has the turn's first outbreak in `game`."""
    return get_draw_key(game, city), _get_unprotected_cube_counts(game, city)


def _get_unprotected_cube_counts(game: GameState, card: str) -> tuple[int, ...]:
    """Return the city's cube count for each color and cause that `card` can place, or -1 where that is prevented."""
    if card not in CITY_COLORS:
        return ()
    colors = [*[color for color in game.ruleset.colors if color not in CITY_COLORS.values()], CITY_COLORS[card]]
    return tuple(
        [
            -1 if get_prevention_cause(game, card, color, cause) else game.get_cube_count(card, color)
            for color in colors
            for cause in (EPIDEMIC_CAUSE, INFECTION_CAUSE)
        ]
    )


class EquivalenceClasses:
    """A partition of the infection cards. `class_ids` maps each card to the number of its class."""

    def __init__(self, game: GameState, get_key: Callable[[GameState, str], Hashable]) -> None:
        """Put two cities in one class if they are in the same layer of `game` and `get_key` is equal for them."""
        self.class_ids: dict[str, int] = {}
        ids_by_key: dict[Hashable, int] = {}
        for layer_index, layer in enumerate((*game.infection_deck, game.infection_discard)):
            # Similar classes get adjacent ids, so that a systematic sample of the classes is representative.
            for card in sorted(layer, key=lambda card: _get_unprotected_cube_counts(game, card)):
                key = (layer_index, get_key(game, card)) if card in CITY_COLORS else card
                self.class_ids[card] = ids_by_key.setdefault(key, len(ids_by_key))

    def group_cards(self, cards: Cards) -> list[tuple[str, int]]:
        """Return one representative of each class among `cards`, with the number of `cards` in that class."""
        class_ids = [*map(self.class_ids.__getitem__, cards)]
        representatives = dict(zip(class_ids, cards, strict=True))
        return [(representatives[class_id], card_count) for class_id, card_count in sorted(Counter(class_ids).items())]
