"""The tracker's input: its configuration, the entries of its log, and the error for an impossible entry."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

type EntryType = Literal["infect", "epidemic", "end_turn", "extra", "forecast", "remove", "add", "advance_rate"]

# Each reason is the key of a message in tracker.yaml.
type RejectionReason = Literal[
    "not_on_top",
    "not_at_bottom",
    "missing_from_forecast",
    "too_many_copies",
    "already_removed",
    "unknown_card",
    "ambiguous_card",
    "setup_incomplete",
    "third_epidemic",
    "no_epidemics_left",
    "epidemic_overdue",
]


class TrackerConfig(NamedTuple):
    """The decks and the infection rates with which a tracked game starts."""

    cards: Mapping[str, int]  # The number of copies of each card in the infection deck.
    player_card_count: int  # The size of the player deck after the deal, excluding epidemics.
    epidemic_count: int
    rate_track: tuple[int, ...]
    setup_card_count: int
    uncounted_cards: frozenset[str]  # The cards that do not count toward the infection rate.


class Entry(NamedTuple):
    """One entry of the tracker's log."""

    type: EntryType
    cards: tuple[str, ...] = ()  # The order for "forecast"; otherwise at most one card.
    from_bottom: bool = False
    force: bool = False  # Take the card from wherever it is. The JSON field is "anyway".


class InvalidEntryError(Exception):
    """An entry is impossible for `reason`. `card` is the offending card, and `candidates` are the valid ones."""

    def __init__(self, reason: RejectionReason, card: str | None = None, candidates: Iterable[str] = ()) -> None:
        super().__init__(reason, card)
        self.reason = reason
        self.card = card
        self.candidates = sorted(set(candidates))
