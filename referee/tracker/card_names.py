"""Matching of user-defined card names that look identical but differ in their code points."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from referee.tracker.entries import InvalidEntryError

# The soft hyphen, zero-width space, directional marks, word joiner and byte-order mark.
_DELETE_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))


def normalize_name(name: str) -> str:
    """Return `name` in Unicode NFC, with whitespace collapsed and invisible characters deleted. Case is kept."""
    return " ".join(unicodedata.normalize("NFC", name.translate(_DELETE_INVISIBLE)).split())


class CardNames:
    """The names of a deck's cards, indexed by their normalized form."""

    def __init__(self, cards: Iterable[str]) -> None:
        self._cards = set(cards)
        self._cards_by_normalized_name: defaultdict[str, set[str]] = defaultdict(set)
        for card in self._cards:
            self._cards_by_normalized_name[normalize_name(card)].add(card)

    def find_matches(self, name: str) -> set[str]:
        """Return the card that is exactly `name`, or else every card with the same normalized name."""
        if name in self._cards:
            return {name}
        return self._cards_by_normalized_name.get(normalize_name(name), set())

    def resolve_name(self, name: str) -> str:
        """Return the card that matches `name`, or `name` if none does. Raise InvalidEntryError if several do."""
        matches = self.find_matches(name)
        if len(matches) > 1:
            raise InvalidEntryError("ambiguous_card", name, matches)
        return next(iter(matches), name)

    def register_name(self, name: str) -> str:
        """Return the only card that matches `name`, or else register `name` as a new card and return it."""
        matches = self.find_matches(name)
        if len(matches) == 1:
            return next(iter(matches))
        self._cards.add(name)
        self._cards_by_normalized_name[normalize_name(name)].add(name)
        return name
