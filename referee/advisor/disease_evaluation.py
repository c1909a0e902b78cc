"""The expected cost of the cubes on the board, and the cities where treating them gains the most."""

from itertools import compress
from math import exp
from typing import Final

from referee.advisor import weights
from referee.advisor.context import SearchContext
from referee.advisor.infection_model import InfectionModel
from referee.content.on_the_brink.samples import SAMPLES
from referee.model.board import CITY_COLORS, MAX_CUBES_PER_CITY, MAX_OUTBREAKS
from referee.model.state import GameState

_MAX_THREATS: Final = 8


class Threat:
    """The cubes of one color in `city`, with the gain from one treatment and the gain from removing them all."""

    def __init__(self, city: str, treat_gain: float, clear_gain: float) -> None:
        self.city = city
        self.treat_gain = treat_gain
        self.clear_gain = clear_gain


class DiseaseAssessment:
    """The total `cost` of a state's cubes, and its largest `threats` in descending order of `treat_gain`."""

    def __init__(self, cost: float, threats: list[Threat]) -> None:
        self.cost = cost
        self.threats = threats


class DiseaseEvaluator:
    """Computes and caches the disease term of the evaluation. `work` counts the effort, for the search's budget."""

    def __init__(self, context: SearchContext) -> None:
        self.infections = InfectionModel(context)
        self.work = 0
        self._context = context
        self._layout = context.root.ruleset.cube_layout
        self._assessments: dict[tuple[object, ...], DiseaseAssessment] = {}
        self._slippery_slope_color = context.get_strain_color("slippery_slope")
        self._time_factor = context.turns_left / (context.turns_left + weights.CUBE_HALF_VALUE_TURNS)
        outbreaks_left = MAX_OUTBREAKS - context.root.outbreaks
        # An outbreak costs more when few outbreaks are left, and less when few turns are.
        self._outbreak_factor: float = (4.0 / outbreaks_left) ** weights.OUTBREAKS_LEFT_EXPONENT
        self._outbreak_factor *= ((context.turns_left + 2.0) / 14.0) ** weights.TURNS_LEFT_EXPONENT
        # An outbreak in the current turn costs most when it would lose the game.
        self._defeat_factor: float = 1.0 + weights.LAST_OUTBREAK * weights.LAST_OUTBREAK_DECAY ** (outbreaks_left - 1)

    def assess_diseases(self, game: GameState) -> DiseaseAssessment:
        """Return the cost and the threats of the cubes in `game`."""
        key = (game.cube_counts, game.cured, game.eradicated, SAMPLES.get(game))
        assessment = self._assessments.get(key)
        if assessment is None:
            assessment = self._assessments[key] = self._compute_assessment(game)
        return assessment

    def estimate_infection_cost(self, game: GameState, city: str) -> float:
        """Return the cost of drawing the infection card of `city` in `game`, if no role protects the city."""
        color = CITY_COLORS[city]
        if color in game.eradicated:
            return 0.0
        cube_count = game.get_cube_count(city, color)
        cost = weights.INFECTION_COST[cube_count]
        placed_count = 1
        if cube_count == MAX_CUBES_PER_CITY:
            cost *= self._defeat_factor * self._estimate_outbreak_severity(game, city, color)
            placed_count = len(self._context.graph.neighbors[city])
        shortage_cost = self._estimate_shortage_cost(float(game.get_supply(color) - placed_count))
        return cost + shortage_cost * weights.INFECTION_SHORTAGE_FACTOR

    def estimate_stack_cost(self, game: GameState, city: str, color: str, cube_count: int) -> float:
        """Return the cost of `cube_count` cubes of `color` in `city`, with the rest of the board as in `game`."""
        severity = self._get_severity(game, city, color, cube_count)
        return severity * (
            self._estimate_later_cost(game, city, color, cube_count)
            + self._estimate_current_cost(city, color, cube_count)
        )

    def _compute_assessment(self, game: GameState) -> DiseaseAssessment:
        cost = 0.0
        threats: list[Threat] = []
        expected_outbreaks = dict.fromkeys(game.ruleset.colors, 0.0)
        for city, color in compress(self._layout.city_color_pairs, game.cube_counts):
            cube_count = game.get_cube_count(city, color)
            severity = self._get_severity(game, city, color, cube_count)
            later_cost = self._estimate_later_cost(game, city, color, cube_count) * severity
            cost += later_cost + self._estimate_current_cost(city, color, cube_count) * severity
            if cube_count == MAX_CUBES_PER_CITY and self._can_grow(city, color):
                expected_outbreaks[color] += self.infections.now[city] + self.infections.soon[city]
            treated_cost = 0.0 if color in game.cured else self._estimate_later_cost(game, city, color, cube_count - 1)
            threats.append(Threat(city, later_cost - treated_cost * self._outbreak_factor, later_cost))
        for color, outbreak_count in expected_outbreaks.items():
            if color in game.eradicated:
                cost -= weights.ERADICATION_PER_TURN * self._context.turns_left
            else:
                offset = 0.0 if color in self._context.graph.colors else weights.PURPLE_SUPPLY_OFFSET
                supply = game.get_supply(color) + offset - weights.CUBES_PER_OUTBREAK * outbreak_count
                cost += self._estimate_shortage_cost(supply)
        self.work += 1 + len(threats) // 8
        threats.sort(key=lambda threat: -threat.treat_gain)
        return DiseaseAssessment(cost, threats[:_MAX_THREATS])

    def _can_grow(self, city: str, color: str) -> bool:
        """Return whether the infection card of `city` adds to its cubes of `color`."""
        return color == CITY_COLORS[city] or color not in self._context.graph.colors

    def _estimate_current_cost(self, city: str, color: str, cube_count: int) -> float:
        """Return the cost that `cube_count` cubes add to this turn's infection step, before the severity is applied."""
        probability = self.infections.now[city]
        if not probability or not self._can_grow(city, color):
            return 0.0
        return (
            weights.CUBE_COST_NOW[cube_count]
            * probability
            * (self._defeat_factor if cube_count == MAX_CUBES_PER_CITY else 1.0)
        )

    def _estimate_later_cost(self, game: GameState, city: str, color: str, cube_count: int) -> float:
        """Return the cost of `cube_count` cubes after this turn's infection step, before the severity is applied."""
        if not cube_count:
            return 0.0
        if not self._can_grow(city, color):
            return weights.CUBE_COST[cube_count] * self._time_factor * weights.OFF_COLOR_CUBE_FACTOR
        infections = self.infections
        cost = weights.CUBE_COST[cube_count] + weights.CUBE_COST_RECURRING[cube_count] * infections.recurring[city]
        cost *= self._time_factor
        cost += (
            weights.CUBE_COST_SOON[cube_count] * infections.soon[city]
            + weights.EPIDEMIC_COST * infections.epidemic[city]
        )
        if color in game.cured:
            return cost * weights.CURED_CUBE_FACTOR
        if color != CITY_COLORS[city]:
            # Uncured purple cubes prevent the win, which matters more with each cure.
            cure_count = len(game.cured) + len(game.eradicated)
            cost += cube_count * weights.PURPLE_CUBE_COST * weights.PURPLE_GROWTH_PER_CURE**cure_count
        return cost

    def _get_severity(self, game: GameState, city: str, color: str, cube_count: int) -> float:
        """Return the multiplier for the cost of `cube_count` cubes. Neighbors matter only for a full city."""
        return (
            self._estimate_outbreak_severity(game, city, color)
            if cube_count == MAX_CUBES_PER_CITY
            else self._outbreak_factor
        )

    def _estimate_outbreak_severity(self, game: GameState, city: str, color: str) -> float:
        """Return the relative cost of an outbreak of `color` in `city`, where 1 is typical."""
        severity = weights.OUTBREAK_BASE
        for neighbor in self._context.graph.neighbors[city]:
            severity += weights.OUTBREAK_PER_NEIGHBOR + weights.OUTBREAK_CHAIN[game.get_cube_count(neighbor, color)]
        return severity * self._outbreak_factor * (2.0 if color == self._slippery_slope_color else 1.0)

    def _estimate_shortage_cost(self, supply: float) -> float:
        """Return the cost of having only `supply` cubes of a color left."""
        return weights.EMPTY_SUPPLY_COST * exp(-max(supply, -2.0) / weights.SUPPLY_SCALE) * self._time_factor
