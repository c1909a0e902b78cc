"""Operations on immutable groups of cards."""

from collections.abc import Iterable
from typing import Final

EPIDEMIC: Final = "epidemic"
CARDS_PER_DRAW: Final = 2

type Cards = tuple[str, ...]
# A part of the player deck that was shuffled separately: its size, and how many of its cards are epidemics.
type Pile = tuple[int, int]


def remove_card(cards: Cards, card: str) -> Cards:
    """Return `cards` without the first copy of `card`, which must be present."""
    remaining = [*cards]
    remaining.remove(card)
    return tuple(remaining)


def subtract_cards(cards: Cards, removed_cards: Iterable[str]) -> Cards:
    """Return `cards` in their order, with one copy removed for each entry of `removed_cards` that is present."""
    remaining = [*cards]
    for card in removed_cards:
        if card in remaining:
            remaining.remove(card)
    return tuple(remaining)


def insert_card(cards: Cards, card: str) -> Cards:
    """Return `cards` and `card` together, sorted."""
    return tuple(sorted((*cards, card)))


def sort_unique(cards: Iterable[str]) -> Cards:
    """Return `cards` sorted and without duplicates."""
    return tuple(sorted(set(cards)))


def find_duplicate(cards: Cards) -> str | None:
    """Return the first entry of `cards` that repeats an earlier one, or None."""
    for index, card in enumerate(cards):
        if card in cards[:index]:
            return card
    return None
