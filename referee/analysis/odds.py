"""The probabilities of epidemics, outbreaks and infections in the rest of a turn.

Which cards are drawn barely depends on the cubes, and cities are independent until the first outbreak. The turn's
probability tree is therefore built twice, once for the cards drawn and once up to that outbreak, and each tree
distinguishes only a few equivalence classes of cards.
"""

from collections import Counter
from typing import Final, NamedTuple

from referee.analysis.equivalence import EquivalenceClasses, get_draw_key, get_outbreak_key
from referee.analysis.infection_step import InfectionStepEvaluator
from referee.analysis.probability_tree import PROBABILITY_SCALE, ProbabilityTree
from referee.analysis.simulation import copy_without_limits
from referee.model.board import CITY_COLORS
from referee.model.state import GameState

DEFAULT_MAX_WIDTH: Final = 240


class Odds(NamedTuple):
    """Probabilities for the rest of a turn. `cities` has each city that may be drawn; `exact` is false if sampled."""

    epidemic: float
    double_epidemic: float
    outbreak: float
    cities: dict[str, float]
    exact: bool


def compute_odds(state: GameState, max_width: int | None = DEFAULT_MAX_WIDTH) -> Odds:
    """Compute the odds for the rest of the turn in `state`, assuming no further action or event card.

    The result is exact unless player cards other than epidemics trigger steps. Then each level of the tree is sampled
    down to about `max_width` branches, if that is not None.
    """
    game = copy_without_limits(state)
    if not game.ruleset.parameters.special_player_cards:
        max_width = None
    draw_classes, outbreak_classes = EquivalenceClasses(game, get_draw_key), EquivalenceClasses(game, get_outbreak_key)
    # A city's probability is an average over its class, and so needs fewer branches.
    draw_tree = ProbabilityTree(game, draw_classes, stop_at_outbreak=False, max_width=max_width and max_width // 2)
    outbreak_tree = ProbabilityTree(game, outbreak_classes, stop_at_outbreak=True, max_width=max_width)
    return Odds(
        draw_tree.epidemic_probabilities[1] / PROBABILITY_SCALE,
        draw_tree.epidemic_probabilities[2] / PROBABILITY_SCALE,
        _compute_outbreak_probability(outbreak_tree, outbreak_classes),
        _compute_city_probabilities(draw_tree, draw_classes),
        draw_tree.is_exact and outbreak_tree.is_exact,
    )


def _compute_outbreak_probability(tree: ProbabilityTree, classes: EquivalenceClasses) -> float:
    evaluator = InfectionStepEvaluator(classes, stop_at_outbreak=True)
    in_infection_step = sum(map(evaluator.compute_outbreak_probability, tree.leaves))
    return (tree.outbreak_probability + in_infection_step) / PROBABILITY_SCALE


def _compute_city_probabilities(tree: ProbabilityTree, classes: EquivalenceClasses) -> dict[str, float]:
    evaluator = InfectionStepEvaluator(classes, stop_at_outbreak=False)
    expected_draws = tree.expected_draws.copy()
    for branch in tree.leaves:
        for class_id, draws in evaluator.generate_expected_draws(branch):
            expected_draws[class_id] += draws
    class_sizes = Counter(classes.class_ids.values())
    return {
        card: min(1.0, expected_draws[class_id] / (PROBABILITY_SCALE * class_sizes[class_id]))
        for card, class_id in sorted(classes.class_ids.items())
        if expected_draws[class_id] and card in CITY_COLORS
    }
