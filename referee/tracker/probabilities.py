"""The exact probability, for each card name, that at least one copy is drawn in the rest of the turn.

A name is missed only if every card drawn has another name. The layers' sizes then depend only on whether those cards
count toward the infection rate, so one pass serves all names: drawn cards continue as anonymous cards, and each layer
keeps its copies as if all of them had been missed.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import NamedTuple

from referee.tracker.infection_deck import InfectionDeck


class Scenario(NamedTuple):
    """One possible rest of the turn: its epidemics, followed by the counted cards of its infection step."""

    probability: Fraction
    epidemic_count: int
    infection_count: int


class _Pool(NamedTuple):
    """A layer or the discard pile. The two sizes include anonymous cards, which `copy_counts` does not list."""

    copy_counts: Mapping[str, int]
    counted_size: int
    uncounted_size: int


class _Branch(NamedTuple):
    """The deck after some epidemics, given whether each of their bottom cards was counted or uncounted."""

    probability: Fraction
    layers: tuple[_Pool, ...]  # From the top.
    discard_pile: _Pool
    miss_probabilities: tuple[tuple[str, Fraction], ...]  # One factor for each time that a card could be drawn.


def compute_draw_probabilities(
    deck: InfectionDeck, scenarios: Iterable[Scenario], uncounted_cards: Set[str]
) -> dict[str, float]:
    """Return the probability over `scenarios` that each card of `deck` is drawn, sorted by name and without zeros.

    The infection step draws past `uncounted_cards` without counting them.
    """
    layers = tuple(_create_pool(layer, uncounted_cards) for layer in deck.iter_layers())
    if not layers:
        return {}
    discard_pile = _create_pool(Counter(deck.discard_pile), uncounted_cards)
    totals: defaultdict[str, Fraction] = defaultdict(Fraction)
    for scenario in scenarios:
        branches = [_Branch(scenario.probability, layers, discard_pile, ())]
        for _ in range(scenario.epidemic_count):
            branches = [*_iter_epidemic_branches(branch, uncounted_cards) for branch in branches]
        for branch in branches:
            infection_factors = _iter_infection_miss_probabilities(branch, scenario.infection_count, uncounted_cards)
            miss_probabilities: dict[str, Fraction] = {}
            for card, factor in (*branch.miss_probabilities, *infection_factors):
                miss_probabilities[card] = miss_probabilities.get(card, 1) * factor
            for card, miss_probability in miss_probabilities.items():
                totals[card] += branch.probability * (1 - miss_probability)
    return {card: float(totals[card]) for card in sorted(totals)}


def _create_pool(copy_counts: Mapping[str, int], uncounted_cards: Set[str]) -> _Pool:
    uncounted_size = sum(copy_count for card, copy_count in copy_counts.items() if card in uncounted_cards)
    return _Pool(copy_counts, sum(copy_counts.values()) - uncounted_size, uncounted_size)


def _resize_pool(pool: _Pool, size_change: int, *, is_uncounted: bool) -> _Pool:
    if is_uncounted:
        return pool._replace(uncounted_size=pool.uncounted_size + size_change)
    return pool._replace(counted_size=pool.counted_size + size_change)


def _iter_epidemic_branches(branch: _Branch, uncounted_cards: Set[str]) -> Iterator[_Branch]:
    """Yield `branch` after one epidemic whose bottom card is counted, and after one whose bottom card is not."""
    *upper_layers, bottom = branch.layers
    bottom_size = bottom.counted_size + bottom.uncounted_size
    for is_uncounted, size in ((False, bottom.counted_size), (True, bottom.uncounted_size)):
        if not size:
            continue
        layers = [_resize_pool(branch.discard_pile, 1, is_uncounted=is_uncounted), *upper_layers]
        if bottom_size > 1:
            layers.append(_resize_pool(bottom, -1, is_uncounted=is_uncounted))
        factors = [
            (card, _compute_miss_probability(copy_count, size, 1))
            for card, copy_count in bottom.copy_counts.items()
            if (card in uncounted_cards) == is_uncounted
        ]
        probability = branch.probability * Fraction(size, bottom_size)
        yield _Branch(probability, tuple(layers), _Pool({}, 0, 0), (*branch.miss_probabilities, *factors))


def _iter_infection_miss_probabilities(
    branch: _Branch, infection_count: int, uncounted_cards: Set[str]
) -> Iterator[tuple[str, Fraction]]:
    """Yield each card of each layer that the infection step reaches, with the probability of missing it there."""
    # An exhausted deck is refilled with all cards. If that is exhausted too, every card has been drawn.
    deck_size = sum(layer.counted_size for layer in branch.layers)
    refilled_deck = _resize_pool(branch.discard_pile, deck_size, is_uncounted=False)
    remaining_count = infection_count
    for copy_counts, counted_size, _ in (*branch.layers, refilled_deck):
        if remaining_count <= 0:
            return
        for card, copy_count in copy_counts.items():
            if remaining_count > counted_size:
                yield card, Fraction(0)
            else:
                # Only the order of this card's copies and the counted cards matters.
                size = counted_size + copy_count if card in uncounted_cards else counted_size
                yield card, _compute_miss_probability(copy_count, size, remaining_count)
        remaining_count -= counted_size


@lru_cache(maxsize=256)
def _compute_miss_probability(copy_count: int, size: int, draw_count: int) -> Fraction:
    """Return the probability that `draw_count` of `size` shuffled cards include none of `copy_count` copies."""
    return Fraction(comb(max(size - copy_count, 0), draw_count), comb(size, draw_count))
