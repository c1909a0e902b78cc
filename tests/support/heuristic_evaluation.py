"""The heuristic bot's weights and its evaluation of cubes, cards and research stations."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

import referee
from referee import State

# The score for removing a city's first, second or third cube.
CUBE_SCORES = (0.0, 0.5, 1.3, 2.8)
# Its multiplier by the infection layer that holds the city's card.
BOTTOM_LAYER_RISK, UPPER_LAYER_RISK = 0.55, 2.0
# Its multiplier if the nearest teammate is at distance 0, 1 or more.
TEAMMATE_DISTANCE_FACTORS = (0.35, 0.7, 1.0)
# The score of a hand, indexed by the number of cards that it lacks for a cure.
CURE_PROGRESS_SCORES = (42.0, 22.0, 11.3, 6.2, 3.6, 0.0)
CURE_SCORE, WIN_SCORE, EVENT_CARD_COST, BASE_CARD_COST = 21.0, 60.0, 4.5, 0.9
# The discount factors per action, per turn, and per unit of distance that remains after this turn.
ACTION_DISCOUNT, TURN_DISCOUNT, DISTANCE_DISCOUNT = 0.97, 0.5, 0.8

CITIES: dict[int, dict[str, Any]] = {edition: referee.board(edition)["cities"] for edition in (2008, 2013)}
CITY_COLORS: dict[str, str] = {name: city["color"] for cities in CITIES.values() for name, city in cities.items()}


class Goal(NamedTuple):
    """A city to end the turn in or near, for the `score` that it yields on a later turn."""

    score: float
    resource: str
    city: str
    requires_arrival: bool = False


class Transfer(NamedTuple):
    """A move of `card` from the hand of `giver` to that of `receiver`, with its `score`."""

    score: float
    card: str
    giver: int
    receiver: int


@lru_cache(maxsize=4096)
def compute_distances(edition: int, stations: tuple[str, ...], origin: str) -> dict[str, int]:
    """Return the number of drives and shuttle flights from `origin` to each city of `edition`, given `stations`."""
    distances = {origin: 0}
    queue = [origin]
    for city in queue:
        for neighbor in (*CITIES[edition][city]["neighbors"], *(stations if city in stations else ())):
            if neighbor not in distances:
                distances[neighbor] = distances[city] + 1
                queue.append(neighbor)
    return distances


@cache
def score_card_transfer(missing_counts: tuple[int, ...], giver: int, receiver: int | None = None) -> float:
    """Return the change in cure progress when `giver` loses a card, to `receiver` if that is given.

    `missing_counts` has the number of cards that each seat lacks. The best hand has full weight, the others about half.
    """
    after = [count + (seat == giver) - (seat == receiver) for seat, count in enumerate(missing_counts)]
    old, new = (
        [CURE_PROGRESS_SCORES[max(missing_count, 0)] for missing_count in seat_counts]
        for seat_counts in (missing_counts, after)
    )
    return 0.45 * (max(new) - max(old)) + 0.55 * (sum(new) - sum(old))


class Evaluator:
    """Scores the cubes, cards and research stations of `state`."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.cubes = state.cubes
        self.edition: int = referee.dump(state)["rules"]["edition"]
        # About 1 at the start, falling to 0 with the size of the player deck.
        self.remaining_time_factor: float = ((len(state.player_deck) + 1) / 30) ** 0.5
        self.cure_score = WIN_SCORE if list(state.diseases.values()).count("active") == 1 else CURE_SCORE
        self.event_cost: float = EVENT_CARD_COST * self.remaining_time_factor

    @cached_property
    def missing_counts(self) -> dict[str | None, tuple[int, ...]]:
        """The number of cards that each seat lacks for each uncured color."""
        required_counts = [4 if role == "scientist" else 5 for role in self.state.roles]
        hands = [[CITY_COLORS.get(card) for card in hand] for hand in self.state.hands]
        return {
            color: tuple(
                [
                    required_count - hand.count(color)
                    for required_count, hand in zip(required_counts, hands, strict=True)
                ]
            )
            for color, status in self.state.diseases.items()
            if status == "active"
        }

    @cached_property
    def available_card_counts(self) -> Counter[str | None]:
        """The number of cards of each color in the hands and the player deck."""
        return Counter(map(CITY_COLORS.get, sum(self.state.hands, self.state.player_deck)))

    def get_distances(self, city: str) -> dict[str, int]:
        """Return the distance from `city` to each city."""
        return compute_distances(self.edition, self.state.stations, city)

    def list_curable_colors(self, seat: int) -> list[str]:
        """Return the colors for which `seat` holds enough cards to discover a cure."""
        return [color for color, missing_counts in self.missing_counts.items() if color and missing_counts[seat] <= 0]

    def get_card_cost(self, card: str, seat: int) -> float:
        """Return the cost of spending `card` from the hand of `seat`, which is higher if its color is scarce."""
        color = CITY_COLORS.get(card)
        if color not in self.missing_counts:
            return BASE_CARD_COST if color else 100.0
        return (
            BASE_CARD_COST
            + 8 * 0.6 ** (self.available_card_counts[color] - 6)
            - score_card_transfer(self.missing_counts[color], seat)
        )

    def count_native_cubes(self, city: str) -> int:
        """Return the number of cubes in `city` that have its own color."""
        return self.cubes[city].get(CITY_COLORS[city], 0) if city in self.cubes else 0

    def estimate_risk(self, city: str) -> float:
        """Return the weight of the cubes in `city`, from its infection card's position and the outbreak count."""
        state = self.state
        draw_risk = (
            BOTTOM_LAYER_RISK
            if city in state.infection_deck[-1]
            else 1.0
            if city in state.infection_discard
            else UPPER_LAYER_RISK
        )
        return draw_risk * (self.remaining_time_factor + 0.1 * state.outbreaks)

    def score_station(self, city: str) -> float:
        """Score a research station in `city`, favoring many links and distance from other stations."""
        if len(self.state.stations) == 6:
            return -1.0
        nearest = min([self.get_distances(station)[city] for station in self.state.stations])
        return self.remaining_time_factor * (min(nearest, 4) - 2) * len(CITIES[self.edition][city]["neighbors"]) / 2

    @cached_property
    def transfers(self) -> list[Transfer]:
        """The card transfers whose gain exceeds the cost of any discard that they force."""
        hands, transfers = self.state.hands, []
        full_hands = [(seat, hand) for seat, hand in enumerate(hands) if len(hand) >= 7]
        discard_costs = {seat: min([self.get_card_cost(card, seat) for card in hand]) for seat, hand in full_hands}
        for giver, hand in enumerate(hands):
            for card in hand:
                missing_counts = self.missing_counts.get(CITY_COLORS.get(card), ())
                for receiver, missing_count in enumerate(missing_counts):
                    if receiver != giver and 0 < missing_count <= missing_counts[giver]:
                        score = score_card_transfer(missing_counts, giver, receiver) - discard_costs.get(receiver, 0.0)
                        transfers.append(Transfer(score, card, giver, receiver))
        return [transfer for transfer in transfers if transfer.score > 0]

    def iter_meetings(self, seat: int) -> Iterator[tuple[Transfer, str, str]]:
        """Yield each transfer that involves `seat`, with the city that it requires and the other player's city."""
        for transfer in self.transfers:
            if seat in (transfer.giver, transfer.receiver):
                partner_city = self.state.pawns[transfer.receiver if seat == transfer.giver else transfer.giver]
                yield (
                    transfer,
                    partner_city if self.state.roles[transfer.giver] == "researcher" else transfer.card,
                    partner_city,
                )

    def iter_goals(self, seat: int) -> Iterator[Goal]:
        """Yield the cities in which `seat` could discover a cure or wait to share a card."""
        for color in self.list_curable_colors(seat):
            yield from [Goal(TURN_DISCOUNT * self.cure_score, color, city) for city in self.state.stations]
        for transfer, city, partner_city in self.iter_meetings(seat):
            if (score := 0.7 * transfer.score - 0.75 * self.get_distances(partner_city)[city]) > 0:
                yield Goal(score, transfer.card, city, requires_arrival=True)
