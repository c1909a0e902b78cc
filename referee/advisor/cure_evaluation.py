"""The progress toward each cure, from the cards in hand, those that teammates could share, and future draws.

Progress runs from 0 to 1. It is the probability of discovering the cure, discounted for each turn that this takes.
"""

from math import log
from typing import Final

from referee.advisor import weights
from referee.advisor.city_graph import StationNetwork, build_decay_table
from referee.advisor.context import SearchContext
from referee.advisor.profiles import get_role_profile
from referee.content.on_the_brink.roles.field_operative import CARDS_SAVED_BY_SAMPLES, SAMPLES_PER_CURE
from referee.content.on_the_brink.samples import get_samples
from referee.model.board import CITY_COLORS
from referee.model.cards import CARDS_PER_DRAW, Cards
from referee.model.state import GameState

_MAX_MISSING_CARDS: Final = 7
_COLLECTORS_PER_COLOR: Final = 2

# Discounts by distance. A seat that must also share a card or discover the cure can travel only 3 in the same turn.
_FIRST_ARRIVAL: Final = build_decay_table(weights.FIRST_ARRIVAL_DECAY, 4, weights.MEETING_NEXT_TURN)
_SECOND_ARRIVAL: Final = build_decay_table(weights.SECOND_ARRIVAL_DECAY, 3, weights.MEETING_NEXT_TURN)
_ANY_CITY_MEETING: Final = build_decay_table(weights.ANY_CITY_DECAY, 3, weights.ANY_CITY_NEXT_TURN)
_COMPLETE_SET: Final = build_decay_table(weights.COMPLETE_SET_DECAY, 3, weights.COMPLETE_SET_NEXT_TURN)
_INCOMPLETE_SET: Final = build_decay_table(weights.INCOMPLETE_SET_DECAY, 3, 1.0)


class SharableCard:
    """A `card` that `giver` could share with a collector: in the card's city, or anywhere if `in_any_city`."""

    def __init__(self, giver: int, card: str, in_any_city: bool) -> None:
        self.giver = giver
        self.card = card
        self.in_any_city = in_any_city


class Collector:
    """A `seat` that collects cards of `color`. `draw_progress[n]` is its progress by draws alone if it lacks n."""

    def __init__(self, seat: int, color: str, missing_count: int, draw_progress: list[float]) -> None:
        self.seat = seat
        self.color = color
        self.missing_count = missing_count
        self.draw_progress = draw_progress
        self.sharable_cards: list[SharableCard] = []


class CureEvaluator:
    """Computes the cure term of the evaluation for the colors that have city cards."""

    def __init__(self, context: SearchContext) -> None:
        self._context = context
        self._colors = context.graph.colors
        self._cards_by_color: dict[Cards, dict[str, list[str]]] = {}
        self._extra_card_color = context.get_strain_color("complex_molecular_structure")
        self._unseen_counts = dict.fromkeys(self._colors, 0)
        for card in context.unseen_cards:
            if card in CITY_COLORS:
                self._unseen_counts[CITY_COLORS[card]] += 1
        # With more seats a turn is a smaller part of a round, so it is discounted less.
        exponent: float = weights.CURE_DISCOUNT_PER_SEAT ** (context.seat_count - 3)
        self._turn_discount: float = weights.CURE_DISCOUNT**exponent
        self._urgency: float = weights.CURE_URGENCY ** ((12 - context.turns_left) / 6.0)
        self._draw_progress = {
            color: [self._compute_draw_progress(seat, color) for seat in range(context.seat_count)]
            for color in self._colors
        }
        rounds_left = context.turns_left / context.seat_count
        self._base_share_probability = (
            weights.SHARE_BASE * rounds_left / (rounds_left + weights.SHARE_HALF_VALUE_ROUNDS)
        )
        self._has_dispatcher = any(get_role_profile(role).moves_other_pawns for role in context.root.roles)

    def group_cards_by_color(self, hand: Cards) -> dict[str, list[str]]:
        """Return the city cards of `hand` for each color, without the placeholders of a hidden hand."""
        groups = self._cards_by_color.get(hand)
        if groups is None:
            groups = self._cards_by_color[hand] = {color: [] for color in self._colors}
            for card in hand:
                if card in CITY_COLORS and card not in self._context.unseen_cards:
                    groups[CITY_COLORS[card]].append(card)
        return groups

    def find_collectors(self, game: GameState) -> list[list[Collector]]:
        """Return, for each uncured color of `game`, the seats that are closest to its cure, the closest first."""
        hands = [self.group_cards_by_color(hand) for hand in game.hands]
        collectors_by_color: list[list[Collector]] = []
        for color in self._colors:
            if not game.has_cure(color):
                collectors = [
                    self._create_collector(game, seat, color, len(hand[color])) for seat, hand in enumerate(hands)
                ]
                collectors.sort(key=lambda collector: _compute_collector_rank(game, collector))
                collectors = collectors[:_COLLECTORS_PER_COLOR]
                for collector in collectors:
                    if collector.missing_count:
                        _add_sharable_cards(game, hands, collector)
                collectors_by_color.append(collectors)
        return collectors_by_color

    def evaluate_cures(
        self, game: GameState, network: StationNetwork, collectors_by_color: list[list[Collector]]
    ) -> float:
        """Return the value of the cures that `game` has, plus that of the progress of `collectors_by_color`."""
        cure_count = len(self._colors) - len(collectors_by_color)
        value = cure_count * (self._urgency * _evaluate_progress(1.0) + weights.DISCOVERED_CURE)
        for collectors in collectors_by_color:
            best = 0.0
            second_best = 0.0
            for collector in collectors:
                progress = self._estimate_progress(game, network, collector)
                second_best = min(best, progress)
                best = max(best, progress)
            value += self._urgency * _evaluate_progress(best + weights.SECOND_COLLECTOR * second_best * (1.0 - best))
        return value

    def estimate_scarcity_cost(self, game: GameState, collectors_by_color: list[list[Collector]]) -> float:
        """Return the cost of colors with few cards left in `game`, and of a seat that leads for several colors."""
        cost = 0.0
        leading_seats: list[int] = []
        for collectors in collectors_by_color:
            leader = collectors[0]
            if leader.missing_count:
                card_count = self._unseen_counts[leader.color]
                for hand in game.hands:
                    card_count += len(self.group_cards_by_color(hand)[leader.color])
                cost += weights.SCARCITY_COST * weights.SCARCITY_DECAY**card_count
                if leader.seat in leading_seats:
                    cost += weights.SHARED_COLLECTOR_COST
                leading_seats.append(leader.seat)
        return cost

    def _create_collector(self, game: GameState, seat: int, color: str, held_count: int) -> Collector:
        missing_count = (
            game.seat_roles[seat].cure_card_count + (1 if color == self._extra_card_color else 0) - held_count
        )
        uses_samples = get_role_profile(game.roles[seat]).cures_with_samples
        if uses_samples and get_samples(game, seat).get(color, 0) >= SAMPLES_PER_CURE:
            missing_count -= CARDS_SAVED_BY_SAMPLES
        return Collector(seat, color, max(0, min(missing_count, _MAX_MISSING_CARDS)), self._draw_progress[color][seat])

    def _estimate_progress(self, game: GameState, network: StationNetwork, collector: Collector) -> float:
        # The probabilities that teammates share no card, one card, two cards, and more.
        none = 1.0
        one = 0.0
        two = 0.0
        more = 0.0
        for sharable in collector.sharable_cards:
            probability = self._estimate_share_probability(game, network, collector.seat, sharable)
            more += two * probability
            two += (one - two) * probability
            one += (none - one) * probability
            none -= none * probability
        missing_count = collector.missing_count
        complete_progress = 0.0
        incomplete_progress = 0.0
        for probability in [none, one, two, more]:
            if missing_count > 0:
                incomplete_progress += probability * collector.draw_progress[missing_count]
            else:
                complete_progress += probability * collector.draw_progress[0]
            missing_count -= 1
        context = self._context
        distance = self._estimate_station_distance(game, network, collector)
        discount = _COMPLETE_SET[distance]
        if distance > 3 and context.turns_until[collector.seat] + context.seat_count > context.turns_left:
            discount *= weights.COMPLETE_SET_TOO_LATE
        return complete_progress * discount + incomplete_progress * _INCOMPLETE_SET[distance]

    def _estimate_station_distance(self, game: GameState, network: StationNetwork, collector: Collector) -> int:
        """Return the number of actions that `collector` needs to reach a research station or to build one."""
        seat = collector.seat
        city = game.pawns[seat]
        distance = network.station_distances[city]
        if distance <= 1:
            return distance
        has_spare_card = (
            city in game.hands[seat] and CITY_COLORS[city] != collector.color and city not in self._context.unseen_cards
        )
        return 1 if has_spare_card or get_role_profile(game.roles[seat]).builds_without_card else distance

    def _estimate_share_probability(
        self, game: GameState, network: StationNetwork, receiver: int, sharable: SharableCard
    ) -> float:
        """Return the probability that the seat `receiver` gets the card of `sharable` in time."""
        turns_until = self._context.turns_until
        turns_left = self._context.turns_left
        if turns_until[receiver] > turns_left:
            return 0.0
        first_seat = receiver if turns_until[receiver] < turns_until[sharable.giver] else sharable.giver
        second_seat = receiver + sharable.giver - first_seat
        base = self._base_share_probability
        first_distances = network.get_distances(game.pawns[first_seat])
        if sharable.in_any_city:
            meeting_probability = weights.ANY_CITY_MEETING * _ANY_CITY_MEETING[first_distances[game.pawns[second_seat]]]
            meeting_probability += weights.ANY_CITY_BASE_FACTOR * base
        else:
            first_distance = first_distances[sharable.card]
            second_distance = network.get_distances(game.pawns[second_seat])[sharable.card]
            if second_distance == 0:
                meeting_probability = weights.MEETING_ONE_TRAVELS * _SECOND_ARRIVAL[first_distance]
            elif turns_until[second_seat] > turns_left:
                meeting_probability = 0.0
            else:
                meeting_probability = (
                    weights.MEETING_BOTH_TRAVEL * _FIRST_ARRIVAL[first_distance] * _SECOND_ARRIVAL[second_distance]
                )
            if self._has_dispatcher:
                dispatched = weights.MEETING_DISPATCHED * _SECOND_ARRIVAL[min(first_distance, second_distance)]
                meeting_probability = max(meeting_probability, dispatched)
        return base + (1.0 - base) * min(weights.MAX_MEETING_PROBABILITY, meeting_probability)

    def _compute_draw_progress(self, seat: int, color: str) -> list[float]:
        """Return the progress of `seat` toward the cure of `color` by draws alone, for each number of missing cards."""
        context = self._context
        game = context.root
        progress = [0.0] * (_MAX_MISSING_CARDS + 1)
        turns_until = context.turns_until[seat]
        if turns_until > context.turns_left or game.has_cure(color):
            return progress
        progress[0] = self._turn_discount**turns_until
        pool_size = context.deck_size + sum([len(game.hands[hidden_seat]) for hidden_seat in context.hidden_seats])
        unseen_count = self._unseen_counts[color]
        distribution = [1.0] + [0.0] * _MAX_MISSING_CARDS
        if not context.is_advised(seat):
            for _ in range(len(game.hands[seat])):
                _add_draw(distribution, progress, unseen_count, 1.0 / pool_size, progress[0])
        # A part of what the teammates draw can be shared, so it counts as drawn by this seat.
        card_probability = (1.0 + weights.TEAMMATE_DRAW_FACTOR * (context.seat_count - 1)) / max(1, pool_size)
        turn = 0 if seat == context.player and not context.has_drawn else turns_until
        while turn + context.seat_count <= context.turns_left:
            turn += context.seat_count
            discount: float = self._turn_discount**turn * weights.FUTURE_DRAW_FACTOR
            for _ in range(CARDS_PER_DRAW):
                _add_draw(distribution, progress, unseen_count, card_probability, discount)
        return progress


def _add_draw(
    distribution: list[float], progress: list[float], unseen_count: int, card_probability: float, discount: float
) -> None:
    """Update `distribution` and `progress` for one draw.

    `distribution[n]` is the probability of having drawn n cards of the color. Each of its `unseen_count` cards is
    drawn with `card_probability`, and a set that this draw completes adds `discount` to the progress.
    """
    for card_count in range(min(unseen_count, _MAX_MISSING_CARDS), 0, -1):
        probability = distribution[card_count - 1] * min(1.0, (unseen_count - card_count + 1) * card_probability)
        distribution[card_count - 1] -= probability
        distribution[card_count] += probability
        progress[card_count] += probability * discount


def _add_sharable_cards(game: GameState, hands: list[dict[str, list[str]]], collector: Collector) -> None:
    takes_any_card = get_role_profile(game.roles[collector.seat]).takes_any_card
    for giver, hand in enumerate(hands):
        if giver != collector.seat:
            for card in hand[collector.color]:
                in_any_city = takes_any_card or get_role_profile(game.roles[giver]).gives_any_card
                collector.sharable_cards.append(SharableCard(giver, card, in_any_city))


def _compute_collector_rank(game: GameState, collector: Collector) -> float:
    """Return the sort key of `collector`, lowest first. A role that can give any card is more useful as a giver."""
    rank = collector.missing_count - collector.draw_progress[collector.missing_count]
    if collector.missing_count and get_role_profile(game.roles[collector.seat]).gives_any_card:
        rank += weights.GIVER_RANK_PENALTY
    return rank


def _evaluate_progress(progress: float) -> float:
    """Return the value of `progress`. The logarithm favors the least advanced cure, since a win needs all of them."""
    return weights.CURE_LINEAR * progress + weights.CURE_LOGARITHMIC * log(progress + weights.CURE_LOG_OFFSET)
