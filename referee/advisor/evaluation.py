"""The static evaluation: the value of a state if the turn's actions end there. One action is worth about 1."""

from typing import Final

from referee.advisor import weights
from referee.advisor.city_graph import StationNetwork, build_decay_table
from referee.advisor.context import SearchContext
from referee.advisor.cure_evaluation import Collector, CureEvaluator
from referee.advisor.disease_evaluation import DiseaseEvaluator, Threat
from referee.advisor.profiles import RoleProfile, get_event_profile, get_role_profile
from referee.content.on_the_brink.roles.field_operative import SAMPLES_PER_CURE
from referee.content.on_the_brink.samples import SAMPLES
from referee.model.board import CITY_COLORS
from referee.model.cards import CARDS_PER_DRAW
from referee.model.state import GameState

WIN_VALUE: Final = 1e6

_THREAT_DISCOUNT: Final = build_decay_table(weights.THREAT_DECAY, 3, weights.THREAT_NEXT_TURN)


class HandAssessment:
    """The part of the evaluation that depends on the cards, cures and roles, but not on the pawns."""

    def __init__(self, value: float, collectors_by_color: list[list[Collector]], profiles: list[RoleProfile]) -> None:
        self.value = value
        self.collectors_by_color = collectors_by_color
        self.profiles = profiles
        # The cached value of the cures with these hands, by stations and pawns.
        self.cure_values: dict[tuple[object, ...], float] = {}


class Evaluator:
    """Scores the states of one search.

    It reads the engine's states directly. Most moves change few fields, so each term is cached under the fields that
    it depends on.
    """

    def __init__(self, context: SearchContext) -> None:
        self.context = context
        self.diseases = DiseaseEvaluator(context)
        self.cures = CureEvaluator(context)
        self._work = 0
        self._networks: dict[tuple[str, ...], StationNetwork] = {}
        self._hand_assessments: dict[tuple[object, ...], HandAssessment] = {}
        self._time_factor = context.turns_left / (context.turns_left + weights.CARD_HALF_VALUE_TURNS)
        # How often each city is expected to be visited, relative to a city that is never infected.
        self._city_weights = {
            city: 1.0 + weights.CITY_WEIGHT_RECURRING * recurring
            for city, recurring in self.diseases.infections.recurring.items()
        }
        for city, cube_counts in context.root.cubes.items():
            self._city_weights[city] += weights.CITY_WEIGHT_PER_CUBE * sum(cube_counts.values())

    def get_work(self) -> int:
        """Return the effort spent so far, in units of about one evaluation with cached terms."""
        return self._work + self.diseases.work

    def evaluate_state(self, game: GameState) -> float:
        """Return the value of `game` for the team. Only differences within one search are meaningful."""
        if game.result is not None:
            return WIN_VALUE if game.result == "won" else -WIN_VALUE
        self._work += 1
        network = self.get_network(game)
        hands = self.assess_hands(game)
        diseases = self.diseases.assess_diseases(game)
        key = (game.stations, game.pawns)
        cure_value = hands.cure_values.get(key)
        if cure_value is None:
            cure_value = hands.cure_values[key] = self.cures.evaluate_cures(game, network, hands.collectors_by_color)
        return (
            hands.value
            + cure_value
            + self._evaluate_pawns(game, network, hands.profiles, diseases.threats)
            - diseases.cost
            - network.weighted_station_distance * weights.STATION_DISTANCE_COST * self.context.turns_left
        )

    def estimate_future_value(self, game: GameState, action_count: int) -> float:
        """Return the value that `action_count` more actions are expected to add to `game`. It orders the beam."""
        if not action_count:
            return 0.0
        player = self.context.player
        distances = self.get_network(game).get_distances(game.pawns[player])
        treats_all_cubes = get_role_profile(game.roles[player]).treats_all_cubes
        best_gain = 0.0
        for threat in self.diseases.assess_diseases(game).threats:
            distance = distances[threat.city]
            if distance < action_count:
                gain = threat.clear_gain if treats_all_cubes else threat.treat_gain
                best_gain = max(best_gain, gain - weights.THREAT_ACTION_COST * (distance + 1))
        return weights.ACTION_VALUE * action_count + weights.REACHABLE_THREAT * best_gain

    def evaluate_event_card(self, card: str) -> float:
        """Return the value of keeping the event card `card` for a later turn."""
        return get_event_profile(card).value * self._time_factor

    def get_network(self, game: GameState) -> StationNetwork:
        """Return the cached distances for the research stations of `game`."""
        network = self._networks.get(game.stations)
        if network is None:
            self._work += 2
            network = StationNetwork(self.context.graph, game.stations, self._city_weights)
            self._networks[game.stations] = network
        return network

    def assess_hands(self, game: GameState) -> HandAssessment:
        """Return the cached assessment of the cards, cures and roles of `game`."""
        key = (game.hands, game.stored, game.roles, game.cured, game.eradicated, SAMPLES.get(game))
        assessment = self._hand_assessments.get(key)
        if assessment is None:
            self._work += 2
            collectors_by_color = self.cures.find_collectors(game)
            profiles = [get_role_profile(role) for role in game.roles]
            value = self._evaluate_resources(game) - self.cures.estimate_scarcity_cost(game, collectors_by_color)
            assessment = self._hand_assessments[key] = HandAssessment(value, collectors_by_color, profiles)
        return assessment

    def _evaluate_resources(self, game: GameState) -> float:
        """Return the value of the event cards, the city cards as flights, the roles, the samples and a purple cure."""
        context = self.context
        value = 0.0
        for seat, hand in enumerate(game.hands):
            for card in hand:
                if card not in context.unseen_cards:
                    value += (
                        weights.CITY_CARD * self._time_factor if card in CITY_COLORS else self.evaluate_event_card(card)
                    )
            if stored_card := game.stored[seat]:
                value += self.evaluate_event_card(stored_card) * weights.STORED_CARD_FACTOR
            next_discard_count = max(0, len(hand) + CARDS_PER_DRAW - game.seat_roles[seat].hand_limit)
            value -= weights.FORCED_DISCARD_COST * next_discard_count * self._time_factor
            value += get_role_profile(game.roles[seat]).value_per_turn * context.turns_left / context.seat_count
        for _, color, sample_count in SAMPLES.get(game):
            if color in context.graph.colors and not game.has_cure(color):
                value += weights.SAMPLE * min(SAMPLES_PER_CURE, sample_count) * self._time_factor
        for color in game.cured + game.eradicated:
            if color not in context.graph.colors:
                value += weights.PURPLE_CURE
        return value

    def _evaluate_pawns(
        self, game: GameState, network: StationNetwork, profiles: list[RoleProfile], threats: list[Threat]
    ) -> float:
        """Return the value of the pawns' cities. In turn order, each pawn is assigned its best unassigned threat."""
        context = self.context
        value = 0.0
        assigned_cities: list[str] = []
        seat_weight = 1.0
        for turn in range(1, min(context.seat_count, context.turns_left) + 1):
            seat = (context.player + turn) % context.seat_count
            treats_all_cubes = profiles[seat].treats_all_cubes
            distances = network.get_distances(game.pawns[seat])
            best_gain = 0.0
            best_city = ""
            total_gain = 0.0
            for threat in threats:
                gain = threat.clear_gain * weights.CLEAR_GAIN_FACTOR if treats_all_cubes else threat.treat_gain
                gain *= _THREAT_DISCOUNT[distances[threat.city]]
                total_gain += gain
                if gain > best_gain and threat.city not in assigned_cities:
                    best_gain = gain
                    best_city = threat.city
            assigned_cities.append(best_city)
            value += seat_weight * (weights.ASSIGNED_THREAT * best_gain + weights.ALL_THREATS * total_gain)
            value -= weights.PAWN_STATION_DISTANCE_COST * network.station_distances[game.pawns[seat]]
            seat_weight *= weights.SEAT_DISCOUNT
        for seat, profile in enumerate(profiles):
            if profile.protects_neighbors:
                value += self._evaluate_protection(game, seat)
        return value

    def _evaluate_protection(self, game: GameState, seat: int) -> float:
        """Return the value of the infections that the pawn of `seat` prevents in and around its city."""
        infections = self.diseases.infections
        pawn_city = game.pawns[seat]
        soon_weight = weights.PROTECTION_SOON * (1.0 - weights.TURN_DISCOUNT ** (self.context.turns_until[seat] - 1))
        prevented_cost = 0.0
        for city in [pawn_city, *self.context.graph.neighbors[pawn_city]]:
            expected_draws = infections.now[city] + soon_weight * infections.soon[city]
            if expected_draws:
                prevented_cost += self.diseases.estimate_infection_cost(game, city) * expected_draws
        return weights.PROTECTION * prevented_cost
