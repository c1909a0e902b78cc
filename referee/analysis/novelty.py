"""Novelty pruning for the plan search: drop a state if earlier, similar states held cards that are as useful."""

from collections import defaultdict
from collections.abc import Hashable

type Hand = frozenset[str]


class NoveltyTable:
    """The hands with which the active player has reached each group of similar states.

    `comparison_count` is the number of earlier hands that have been compared, as a measure of CPU time.
    """

    def __init__(self, required_cards: Hand) -> None:
        """`required_cards` are the cards that the goal may consume, and that no other card can replace."""
        self.comparison_count = 0
        self._required_cards = required_cards
        self._hands_by_group: defaultdict[Hashable, list[Hand]] = defaultdict(list)

    def add_if_novel(self, group: Hashable, hand: Hand, width: int) -> bool:
        """Record `hand` for `group` if it is novel, and return whether it is.

        `width` is the number of other cards that the rest of a plan can spend. `hand` is novel if some choice of that
        many of its cards, together with its required cards, is in no earlier hand of `group`. Above a width of two,
        it is novel unless an earlier hand contains all of it.
        """
        earlier_hands = self._hands_by_group[group]
        self.comparison_count += len(earlier_hands)
        if earlier_hands:
            required_cards = hand & self._required_cards
            candidates = [earlier for earlier in earlier_hands if required_cards <= earlier]
            if _covers(candidates, hand, width):
                return False
        earlier_hands.append(hand)
        return True


def _covers(hands: list[Hand], hand: Hand, width: int) -> bool:
    """Return whether every choice of `width` cards from `hand` is contained in one of `hands`."""
    if not hands:
        return False
    if not width or any(map(hand.issubset, hands)):
        return True
    if width == 1:
        return not hand.difference(*hands)
    return width == 2 and not any(hand.difference(*[other for other in hands if card in other]) for card in hand)
