"""The location of each infection card: a layer of the deck, the discard pile, or the removed cards."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import count

from referee.tracker.entries import InvalidEntryError, RejectionReason

# Adjacent cards whose order is unknown, as the number of copies of each card.
type Layer = dict[str, int]


class InfectionDeck:
    """An infection deck with its discard pile. A method that raises InvalidEntryError leaves it unchanged.

    With `force`, a method skips the check of a card's location and takes the card from wherever it is.
    """

    def __init__(self, copy_counts: Mapping[str, int]) -> None:
        self.discard_pile: list[str] = []
        self.removed_cards: list[str] = []
        self._copy_counts = Counter(copy_counts)
        # Layers are only added on top and get increasing ids, so both mappings stay ordered from the bottom.
        self._layers: dict[int, Layer] = {}
        self._layer_ids_by_card: defaultdict[str, list[int]] = defaultdict(list)
        self._layer_id_counter = count()
        self._push_layer(dict(copy_counts))

    def iter_layers(self) -> Iterator[Layer]:
        """Iterate over the layers, from the top."""
        return reversed(self._layers.values())

    def draw_card(self, card: str, *, from_bottom: bool, force: bool) -> None:
        """Move `card` to the discard pile from the top layer, or from the bottom layer if `from_bottom` is true."""
        if force:
            self._validate_copy_counts({card: 1})
        else:
            self._validate_draw(card, from_bottom)
        self._take_card(card, from_bottom)
        self._discard_card(card)

    def intensify(self) -> None:
        """Put the discard pile on top of the deck as one layer."""
        self._push_layer(Counter(self.discard_pile))
        self.discard_pile = []

    def apply_forecast(self, order: tuple[str, ...], *, force: bool) -> None:
        """Arrange the top cards in `order`, from the top, each as a layer of its own."""
        if force:
            self._validate_copy_counts(Counter(order))
        else:
            self._validate_forecast(Counter(order))
        for card in order:
            self._take_card(card)
        for card in reversed(order):
            self._push_layer({card: 1})

    def remove_card(self, card: str, *, force: bool) -> None:
        """Remove `card` from the game, taking it from the discard pile or else from the highest layer that has it."""
        if card in self.discard_pile:
            self.discard_pile.remove(card)
        elif self._layer_ids_by_card[card] or (force and card in self.removed_cards):
            self._take_card(card)
        else:
            raise self._create_error("already_removed", card, self._copy_counts - Counter(self.removed_cards))
        self.removed_cards.append(card)
        self._refill_if_empty()

    def add_card(self, card: str) -> None:
        """Put a new copy of `card` on the discard pile."""
        self._copy_counts[card] += 1
        self._discard_card(card)

    def _discard_card(self, card: str) -> None:
        self.discard_pile.append(card)
        self._refill_if_empty()

    def _refill_if_empty(self) -> None:
        if not self._layers:
            self.intensify()

    def _push_layer(self, layer: Layer) -> None:
        if layer:
            layer_id = next(self._layer_id_counter)
            self._layers[layer_id] = layer
            for card in layer:
                self._layer_ids_by_card[card].append(layer_id)

    def _take_card(self, card: str, from_bottom: bool = False) -> None:
        """Take the copy of `card` nearest to the top or the bottom, or else a discarded one, or else a removed one."""
        layer_ids, index = self._layer_ids_by_card[card], 0 if from_bottom else -1
        if not layer_ids:
            (self.discard_pile if card in self.discard_pile else self.removed_cards).remove(card)
            return
        layer = self._layers[layer_id := layer_ids[index]]
        layer[card] -= 1
        if not layer[card]:
            del layer[card], layer_ids[index]
        if not layer:
            del self._layers[layer_id]

    def _validate_draw(self, card: str, from_bottom: bool) -> None:
        layer: Layer = next(iter(self._layers.values()) if from_bottom else self.iter_layers(), {})
        if card not in layer:
            raise self._create_error("not_at_bottom" if from_bottom else "not_on_top", card, layer)

    def _validate_forecast(self, revealed: Counter[str]) -> None:
        """Check that `revealed` consists of complete layers from the top, plus any cards of the next layer."""
        required: Layer = {}
        last_layer: Layer = {}
        remaining_count = revealed.total()
        for last_layer in self.iter_layers():
            if (remaining_count := remaining_count - sum(last_layer.values())) <= 0:
                break
            for card, copy_count in last_layer.items():
                required[card] = required.get(card, 0) + copy_count
        else:
            last_layer = {}
        for card, copy_count in revealed.items():
            if copy_count > (available_count := required.get(card, 0) + last_layer.get(card, 0)):
                reason: RejectionReason = "too_many_copies" if available_count else "not_on_top"
                raise self._create_error(reason, card, required | last_layer)
        for card, copy_count in required.items():
            if copy_count > revealed[card]:
                raise self._create_error("missing_from_forecast", card, required | last_layer)

    def _validate_copy_counts(self, copy_counts: Mapping[str, int]) -> None:
        for card, copy_count in copy_counts.items():
            if copy_count > self._copy_counts[card]:
                raise self._create_error("too_many_copies", card, self._copy_counts)

    def _create_error(self, reason: RejectionReason, card: str, candidates: Iterable[str]) -> InvalidEntryError:
        return InvalidEntryError(reason if card in self._copy_counts else "unknown_card", card, candidates)
