"""Probabilities within one infection step, by dynamic programming over card counts.

A step draws no city twice, so each card's effect is simulated once in advance. A layer of the deck then reduces to the
number of cards with each effect.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import Final, NamedTuple

from referee.analysis.equivalence import EquivalenceClasses
from referee.analysis.probability_tree import PROBABILITY_SCALE, Branch
from referee.analysis.simulation import causes_outbreak, get_context_key, get_pending_step, simulate_step
from referee.engine.infection import count_remaining_infections, get_infection_replacement
from referee.model.board import CITY_COLORS
from referee.model.cards import Cards, subtract_cards
from referee.model.moves import Move
from referee.model.state import GameState

# A simulated card is drawn with this many draws remaining, so that it does not end the step.
_SIMULATED_REMAINING_DRAWS: Final = 2


class _CardEffect(NamedTuple):
    """What a card in `layer` does when it is drawn, from the top of the deck unless a field says otherwise."""

    layer: int
    is_city: bool
    # Only the first such card of a step adds a draw.
    adds_draw: bool = False
    draws_bottom_card: bool = False
    causes_outbreak: bool = False
    causes_outbreak_from_bottom: bool = False


# The cards left with each effect, from the top layer down; the draws remaining from the top; whether a draw has been
# added; and whether the next card comes from the bottom.
type _StepState = tuple[tuple[int, ...], int, bool, bool]
# A representative card, the number of cards that it represents, and their effect.
type _CardGroup = tuple[str, int, _CardEffect]


class _DeckModel:
    """Memoized probabilities for all decks whose cards have the same effects. An index refers to `effects`."""

    def __init__(self, effects: tuple[_CardEffect, ...]) -> None:
        self.effects = effects
        self._city_indexes = [index for index, effect in enumerate(effects) if effect.is_city]
        self._same_layer = [[i for i, other in enumerate(effects) if other.layer == effect.layer] for effect in effects]
        self._same_layer_cities = [[index for index in layer if effects[index].is_city] for layer in self._same_layer]
        self._outbreak_cache: dict[_StepState, int] = {}
        self._draws_cache: dict[_StepState, list[int]] = {}

    def _generate_transitions(self, state: _StepState) -> Iterator[tuple[int, int, _StepState | None]]:
        """Yield each index that can be drawn in `state`, the number of drawable cards, and the next state, if any."""
        card_counts, remaining_draws, has_added_draw, is_from_bottom = state
        city_indexes = [index for index in self._city_indexes if card_counts[index]]
        if is_from_bottom:
            indexes = self._same_layer_cities[city_indexes[-1]]
        else:
            indexes = self._same_layer[next(index for index, card_count in enumerate(card_counts) if card_count)]
        total = sum([card_counts[index] for index in indexes])
        is_last_city = len(city_indexes) == 1 and card_counts[city_indexes[0]] == 1
        for index in indexes:
            if card_counts[index]:
                effect = self.effects[index]
                adds_draw = effect.adds_draw and not has_added_draw and not is_from_bottom
                next_draws = remaining_draws if is_from_bottom or adds_draw else remaining_draws - 1
                if (effect.is_city and is_last_city) or not (next_draws or effect.draws_bottom_card):
                    yield index, total, None
                else:
                    next_counts = (*card_counts[:index], card_counts[index] - 1, *card_counts[index + 1 :])
                    yield index, total, (next_counts, next_draws, has_added_draw or adds_draw, effect.draws_bottom_card)

    def compute_outbreak_probability(self, state: _StepState) -> int:
        """Return the probability of an outbreak in the rest of the step from `state`."""
        if state not in self._outbreak_cache:
            card_counts, _, _, is_from_bottom = state
            probability = 0
            for index, total, next_state in self._generate_transitions(state):
                effect = self.effects[index]
                if effect.causes_outbreak_from_bottom if is_from_bottom else effect.causes_outbreak:
                    probability += PROBABILITY_SCALE * card_counts[index] // total
                elif next_state is not None:
                    probability += self.compute_outbreak_probability(next_state) * card_counts[index] // total
            self._outbreak_cache[state] = probability
        return self._outbreak_cache[state]

    def compute_expected_draws(self, state: _StepState) -> list[int]:
        """Return the expected number of cards with each effect that the rest of the step draws from `state`."""
        if state not in self._draws_cache:
            card_counts = state[0]
            draws = [0] * len(card_counts)
            for index, total, next_state in self._generate_transitions(state):
                card_count = card_counts[index]
                if next_state is not None:
                    pairs = zip(draws, self.compute_expected_draws(next_state), strict=True)
                    draws = [subtotal + later * card_count // total for subtotal, later in pairs]
                draws[index] += PROBABILITY_SCALE * card_count // total
            self._draws_cache[state] = draws
        return self._draws_cache[state]


class InfectionStepEvaluator:
    """Evaluates the infection step at the leaves of one probability tree, sharing simulations between them."""

    def __init__(self, classes: EquivalenceClasses, stop_at_outbreak: bool) -> None:
        """Take the `classes` and `stop_at_outbreak` with which the tree was built."""
        self._classes = classes
        self._stop_at_outbreak = stop_at_outbreak
        self._effect_cache: dict[Hashable, dict[Hashable, _CardEffect]] = {}
        self._models: dict[tuple[_CardEffect, ...], _DeckModel] = {}
        self._layer_cache: dict[Cards, list[tuple[str, int]]] = {}

    def compute_outbreak_probability(self, branch: Branch) -> int:
        """Return the probability that the turn reaches `branch` and its infection step causes an outbreak."""
        if get_infection_replacement(branch.game):
            return 0
        model, initial_state = self._get_model(branch.game, self._group_deck(branch))
        return model.compute_outbreak_probability(initial_state) * branch.probability // PROBABILITY_SCALE

    def generate_expected_draws(self, branch: Branch) -> Iterator[tuple[int, int]]:
        """Yield class ids with the expected draws in the step of `branch`, leaving out cities drawn earlier in it."""
        if get_infection_replacement(branch.game):
            return
        groups = self._group_deck(branch)
        model, initial_state = self._get_model(branch.game, groups)
        card_probabilities = [
            draws * branch.probability // (PROBABILITY_SCALE * card_count)
            for draws, card_count in zip(model.compute_expected_draws(initial_state), initial_state[0], strict=True)
        ]
        for card, card_count, effect in groups:
            if card not in branch.drawn_cities:
                yield self._classes.class_ids[card], card_probabilities[model.effects.index(effect)] * card_count

    def _get_model(self, game: GameState, groups: list[_CardGroup]) -> tuple[_DeckModel, _StepState]:
        """Return the model for the deck that consists of `groups`, and the state in which the step of `game` starts."""
        card_counts: Counter[_CardEffect] = Counter()
        for _, card_count, effect in groups:
            card_counts[effect] += card_count
        effects = tuple(sorted(card_counts))
        if effects not in self._models:
            self._models[effects] = _DeckModel(effects)
        return self._models[effects], (
            tuple([card_counts[key] for key in effects]),
            count_remaining_infections(game),
            False,
            False,
        )

    def _group_deck(self, branch: Branch) -> list[_CardGroup]:
        """Return the infection deck of `branch` as groups of equivalent cards, with their effects."""
        game = branch.game
        cache = self._effect_cache.setdefault(get_context_key(game), {})
        city_slices, class_ids = game.ruleset.cube_layout.city_slices, self._classes.class_ids
        groups = []
        reachable_count = count_remaining_infections(game) + 1
        for layer_index, layer in enumerate(game.infection_deck):
            for card, card_count in self._group_layer(layer, branch.drawn_cities):
                cubes = game.cube_counts[city_slices[card]] if self._stop_at_outbreak and card in CITY_COLORS else None
                key = layer_index, class_ids[card], cubes, reachable_count > 0
                if key not in cache:
                    cache[key] = self._simulate_card(game, card, layer_index, reachable_count > 0)
                groups.append((card, card_count, cache[key]))
            reachable_count -= len(layer)
        return groups

    def _group_layer(self, layer: Cards, drawn_cities: Cards) -> list[tuple[str, int]]:
        """Group `layer` by class. Each of `drawn_cities` is a group of its own, because it has received cubes."""
        singletons = [city for city in drawn_cities if city in layer]
        undrawn_cards = subtract_cards(layer, singletons)
        if undrawn_cards not in self._layer_cache:
            self._layer_cache[undrawn_cards] = self._classes.group_cards(undrawn_cards)
        return self._layer_cache[undrawn_cards] + [(city, 1) for city in singletons]

    def _simulate_card(self, game: GameState, card: str, layer: int, is_reachable: bool) -> _CardEffect:
        """Return the effect of `card` in `game`. Unless `is_reachable`, it can only be drawn from the bottom."""
        is_city = card in CITY_COLORS
        from_bottom = self._stop_at_outbreak and is_city and _causes_outbreak_from_bottom(game, card)
        if not is_reachable:
            return _CardEffect(layer, is_city, causes_outbreak_from_bottom=from_bottom)
        prepared, step = _copy_with_top_card(game, card), Move("infect", city=card)
        if self._stop_at_outbreak and causes_outbreak(prepared, step):
            return _CardEffect(layer, is_city, causes_outbreak=True, causes_outbreak_from_bottom=from_bottom)
        simulated, _ = simulate_step(prepared, step)
        return _CardEffect(
            layer,
            is_city,
            adds_draw=simulated.infections_left == _SIMULATED_REMAINING_DRAWS,
            draws_bottom_card=simulated.phase != "infect",
            causes_outbreak_from_bottom=from_bottom,
        )


def _copy_with_top_card(game: GameState, card: str) -> GameState:
    """Return a copy of `game` in the middle of an infection step that draws `card` next and continues after it."""
    simulated = game.copy()
    simulated.infections_done, simulated.infections_left = 1, _SIMULATED_REMAINING_DRAWS
    simulated.infection_deck = ((card,), game.ruleset.board.cities[:1])
    return simulated


def _causes_outbreak_from_bottom(game: GameState, city: str) -> bool:
    """Return whether `city` has an outbreak in `game` if a special infection card draws it from the bottom."""
    for card in set(game.ruleset.parameters.special_infection_cards):
        simulated, _ = simulate_step(_copy_with_top_card(game, card), Move("infect", city=card))
        if simulated.phase != "infect":
            simulated.infection_deck += ((city,),)
            if causes_outbreak(simulated, Move(get_pending_step(simulated).id, city=city)):
                return True
    return False
