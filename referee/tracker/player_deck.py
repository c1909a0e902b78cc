"""The player deck, of which the tracker knows only each pile's size and number of epidemics."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from itertools import batched
from typing import NamedTuple

from referee.model.cards import CARDS_PER_DRAW


class Pile(NamedTuple):
    """Adjacent player cards in an unknown order. `size` includes the epidemics."""

    size: int
    epidemic_count: int


class _DrawOutcome(NamedTuple):
    """One result of a turn's draw. Its probability is `numerator / denominator`."""

    epidemic_count: int
    numerator: int
    denominator: int
    remaining_piles: tuple[Pile, ...]


class PlayerDeck(NamedTuple):
    """The piles from the top, and whether any were merged to fit the epidemics in the log."""

    piles: tuple[Pile, ...]
    is_merged: bool = False

    @classmethod
    def encode_counts(cls, card_count: int, epidemic_count: int) -> PlayerDeck:
        """Split `card_count` cards into `epidemic_count` piles with one epidemic each, the larger piles on top."""
        size, larger_count = divmod(card_count + epidemic_count, epidemic_count)
        return cls((Pile(size + 1, 1),) * larger_count + (Pile(size, 1),) * (epidemic_count - larger_count))

    @property
    def size(self) -> int:
        """The number of cards, including epidemics."""
        return sum(pile.size for pile in self.piles)

    def compute_epidemic_distribution(self) -> dict[int, Fraction]:
        """Return the probability of each possible number of epidemics in the next draw."""
        distribution: defaultdict[int, Fraction] = defaultdict(Fraction)
        for outcome in _iter_draw_outcomes(self.piles):
            distribution[outcome.epidemic_count] += Fraction(outcome.numerator, outcome.denominator)
        return distribution

    def draw_cards(self, epidemic_count: int) -> PlayerDeck | None:
        """Return the deck after a draw with `epidemic_count` epidemics, merging the top piles if necessary.

        Return None if that draw is impossible even with all piles merged.
        """
        piles, is_merged = self
        while True:
            for outcome in _iter_draw_outcomes(piles):
                if outcome.epidemic_count == epidemic_count:
                    return PlayerDeck(outcome.remaining_piles, is_merged)
            if len(piles) < 2:
                return None
            top, second, *lower_piles = piles
            piles = (Pile(top.size + second.size, top.epidemic_count + second.epidemic_count), *lower_piles)
            is_merged = True

    def compute_epidemic_probabilities(self) -> list[float]:
        """Return, for each remaining draw, the probability that it contains at least one epidemic."""
        pile_indexes = [index for index, pile in enumerate(self.piles) for _ in range(pile.size)]
        if len(pile_indexes) % CARDS_PER_DRAW:
            pile_indexes.pop()
        probabilities = []
        for first_index, second_index in batched(pile_indexes, CARDS_PER_DRAW, strict=True):
            first, second = self.piles[first_index], self.piles[second_index]
            second_size = second.size - (first_index == second_index)
            pair_count = first.size * second_size
            safe_pair_count = (first.size - first.epidemic_count) * (second_size - second.epidemic_count)
            probabilities.append((pair_count - safe_pair_count) / pair_count)
        return probabilities


def _iter_draw_outcomes(piles: tuple[Pile, ...]) -> Iterator[_DrawOutcome]:
    """Yield each possible result of drawing two cards from `piles`."""
    if sum(pile.size for pile in piles[:CARDS_PER_DRAW]) < CARDS_PER_DRAW:
        # The tracker never declares a loss, so a draw from a deck that is too small takes no cards.
        yield _DrawOutcome(0, 1, 1, piles)
        return
    for first_epidemics, first_weight, after_first in _iter_top_card_outcomes(piles):
        denominator = piles[0].size * after_first[0].size
        for second_epidemics, second_weight, after_second in _iter_top_card_outcomes(after_first):
            epidemic_count = first_epidemics + second_epidemics
            yield _DrawOutcome(epidemic_count, first_weight * second_weight, denominator, after_second)


def _iter_top_card_outcomes(piles: tuple[Pile, ...]) -> Iterator[tuple[int, int, tuple[Pile, ...]]]:
    """Yield the epidemics drawn (0 or 1), the number of cards with that result, and what remains of `piles`."""
    size, epidemic_count = piles[0]
    for drawn_epidemics, weight in enumerate((size - epidemic_count, epidemic_count)):
        if weight:
            top_pile = () if size == 1 else (Pile(size - 1, epidemic_count - drawn_epidemics),)
            yield drawn_epidemics, weight, top_pile + piles[1:]
