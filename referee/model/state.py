"""The state of a game: everything that the table knows, which never includes the order of a shuffled deck."""

from dataclasses import dataclass, fields
from typing import Any, Final

from referee.model.board import get_infection_rate
from referee.model.cards import Cards, Pile
from referee.model.cubes import CubeCounts
from referee.model.definitions import Role
from referee.model.hooks import Hooks
from referee.model.literals import DiseaseStatus, GameResult, Phase
from referee.model.ruleset import Ruleset

MAX_TURN_NUMBER: Final = 1000


@dataclass(slots=True, init=False, repr=False, eq=False)
class GameState:
    """A copy-on-write game state. A move changes a copy, which is never changed again once the move is complete."""

    ruleset: Ruleset
    epidemics: int
    # How many of the event cards listed in `player_deck` were left out of the game. Nobody knows which ones.
    excluded_event_count: int
    seed: str | None

    # One entry for each seat.
    roles: tuple[str, ...]
    pawns: tuple[str, ...]
    hands: tuple[Cards, ...]
    stored: tuple[str | None, ...]

    # The turn. While `choosing_seat` is set, as during a Forecast, only that seat's choice is legal.
    turn_number: int
    player: int
    phase: Phase
    actions_left: int
    epidemics_pending: int
    infections_done: int
    infections_left: int
    choosing_seat: int | None

    # The board. An eradicated color is not listed in `cured`.
    cube_counts: CubeCounts
    stations: tuple[str, ...]
    cured: tuple[str, ...]
    eradicated: tuple[str, ...]
    outbreaks: int
    rate_marker: int

    # The decks. Piles and layers start at the top and discard piles with the oldest card. The rest is sorted by id.
    player_deck: Cards
    piles: tuple[Pile, ...]
    player_discard: Cards
    player_removed: Cards
    infection_deck: tuple[Cards, ...]
    infection_discard: Cards
    infection_removed: Cards
    result: GameResult | None

    # The extension fields that differ from their defaults. Copies share the dictionary, so it is never mutated.
    extension_values: dict[str, Any]

    # Indexes derived from the roles and the hands.
    seat_roles: tuple[Role, ...]
    hooks: Hooks
    event_holders: tuple[tuple[str, int], ...]
    seats_over_limit: tuple[int, ...]

    def copy(self) -> GameState:
        """Return a shallow copy, which is independent because every field is immutable or never mutated."""
        return GameState().copy_from(self)

    def copy_from(self, other: GameState) -> GameState:
        """Assign every field from `other`, and return this state."""
        # A loop over the fields, or `copy.copy`, takes longer than a whole move.
        self.ruleset = other.ruleset
        self.epidemics = other.epidemics
        self.excluded_event_count = other.excluded_event_count
        self.seed = other.seed
        self.roles = other.roles
        self.pawns = other.pawns
        self.hands = other.hands
        self.stored = other.stored
        self.turn_number = other.turn_number
        self.player = other.player
        self.phase = other.phase
        self.actions_left = other.actions_left
        self.epidemics_pending = other.epidemics_pending
        self.infections_done = other.infections_done
        self.infections_left = other.infections_left
        self.choosing_seat = other.choosing_seat
        self.cube_counts = other.cube_counts
        self.stations = other.stations
        self.cured = other.cured
        self.eradicated = other.eradicated
        self.outbreaks = other.outbreaks
        self.rate_marker = other.rate_marker
        self.player_deck = other.player_deck
        self.piles = other.piles
        self.player_discard = other.player_discard
        self.player_removed = other.player_removed
        self.infection_deck = other.infection_deck
        self.infection_discard = other.infection_discard
        self.infection_removed = other.infection_removed
        self.result = other.result
        self.extension_values = other.extension_values
        self.seat_roles = other.seat_roles
        self.hooks = other.hooks
        self.event_holders = other.event_holders
        self.seats_over_limit = other.seats_over_limit
        return self

    def get_comparison_key(self) -> tuple[object, ...]:
        """Return a hashable value that is equal for equal states."""
        return (*[getattr(self, name) for name in _COMPARED_FIELDS], frozenset(self.extension_values.items()))

    @property
    def cubes(self) -> dict[str, dict[str, int]]:
        """A new dictionary of city to color to count, without zeros."""
        return self.ruleset.cube_layout.decode_counts(self.cube_counts)

    @property
    def diseases(self) -> dict[str, DiseaseStatus]:
        """A new dictionary of color to status."""
        statuses: dict[str, DiseaseStatus] = dict.fromkeys(self.ruleset.colors, "active")
        for color in self.cured:
            statuses[color] = "cured"
        for color in self.eradicated:
            statuses[color] = "eradicated"
        return statuses

    @property
    def infection_rate(self) -> int:
        """The current infection rate, including the effects of cards."""
        rate = get_infection_rate(self.rate_marker)
        for modify_rate in self.hooks.modify_infection_rate:
            rate = modify_rate(self, rate)
        return rate

    def get_cube_count(self, city: str, color: str) -> int:
        """Return the number of cubes of `color` in `city`."""
        return self.cube_counts[self.ruleset.cube_layout.cube_indexes[city][color]]

    def get_total_cube_count(self, color: str) -> int:
        """Return the number of cubes of `color` on the whole board."""
        return self.cube_counts[self.ruleset.cube_layout.total_indexes[color]]

    def get_supply(self, color: str) -> int:
        """Return the number of cubes of `color` that can still be placed."""
        ruleset = self.ruleset
        supply = ruleset.diseases[color].cube_count - self.cube_counts[ruleset.cube_layout.total_indexes[color]]
        for get_reserved_count in self.hooks.get_reserved_cube_count:
            supply -= get_reserved_count(self, color)
        return supply

    def has_cure(self, color: str) -> bool:
        """Return whether `color` is cured or eradicated."""
        return color in self.cured or color in self.eradicated

    def get_role_city(self, role: str) -> str | None:
        """Return the city of the pawn of `role`, or None if no seat has that role."""
        return self.pawns[self.roles.index(role)] if role in self.roles else None

    def add_cubes(self, city: str, color: str, cube_count: int) -> int:
        """Add `cube_count` cubes of `color` to `city`, or remove them if negative, and return the new count."""
        layout = self.ruleset.cube_layout
        cube_index = layout.cube_indexes[city][color]
        cube_counts = bytearray(self.cube_counts)
        cube_counts[cube_index] = new_count = self.cube_counts[cube_index] + cube_count
        cube_counts[layout.total_indexes[color]] += cube_count
        self.cube_counts = cube_counts.take_bytes()
        return new_count

    def add_to_hand(self, seat: int, card: str) -> None:
        """Add `card` to the hand of `seat`."""
        hands = [*self.hands]
        hand = [*hands[seat], card]
        hand.sort()
        hands[seat] = tuple(hand)
        self.hands = tuple(hands)
        if len(hand) > self.seat_roles[seat].hand_limit:
            self._update_seats_over_limit()
        if card in self.ruleset.event_cards:
            self._update_event_holders()

    def remove_from_hand(self, seat: int, card: str) -> None:
        """Remove `card` from the hand of `seat`, which must hold it."""
        hands = [*self.hands]
        hand = [*hands[seat]]
        hand.remove(card)
        hands[seat] = tuple(hand)
        self.hands = tuple(hands)
        if self.seats_over_limit:
            self._update_seats_over_limit()
        if card in self.ruleset.event_cards:
            self.event_holders = tuple([holder for holder in self.event_holders if holder[0] != card])

    def set_stored_card(self, seat: int, card: str | None) -> None:
        """Set the event card that `seat` stores on its role card to `card`."""
        self.stored = (*self.stored[:seat], card, *self.stored[seat + 1 :])
        self.update_hand_indexes()

    def assign_roles(self, roles: tuple[str, ...]) -> None:
        """Give the seats `roles`. `hands` and `stored` must already have an entry for each seat."""
        self.roles = roles
        self.seat_roles = self.ruleset.get_roles(roles)
        self.hooks = self.ruleset.get_hooks(roles)
        self.update_hand_indexes()

    def update_hand_indexes(self) -> None:
        """Recompute `event_holders` and `seats_over_limit`. Call this after assigning to `hands` or `stored`."""
        self._update_event_holders()
        self._update_seats_over_limit()

    def _update_event_holders(self) -> None:
        event_cards = self.ruleset.event_cards
        holders = []
        for seat, hand in enumerate(self.hands):
            for card in hand:
                if card in event_cards:
                    holders.append((card, seat))
            if stored_card := self.stored[seat]:
                holders.append((stored_card, seat))
        self.event_holders = tuple(holders)

    def _update_seats_over_limit(self) -> None:
        seats = []
        for seat, hand in enumerate(self.hands):
            if len(hand) > self.seat_roles[seat].hand_limit:
                seats.append(seat)
        self.seats_over_limit = tuple(seats)

    def reset_fields(self, keys: frozenset[str]) -> None:
        """Reset the extension fields that have one of `keys` to their defaults."""
        if not keys.isdisjoint(self.extension_values):
            self.extension_values = {key: value for key, value in self.extension_values.items() if key not in keys}


_COMPARED_FIELDS: Final = [
    field.name for field in fields(GameState) if field.name not in ("extension_values", "seat_roles", "hooks")
]
