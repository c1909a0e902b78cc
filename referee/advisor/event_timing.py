"""The event cards that act on future infections.

The evaluation uses the root's infection model for every state, so it does not reflect these cards. Each has its own
estimate of the cost that it prevents, and is played when that exceeds the value of keeping it.
"""

from referee.advisor import weights
from referee.advisor.evaluation import Evaluator
from referee.advisor.profiles import get_event_profile, get_role_profile
from referee.advisor.transitions import list_moves_in_group
from referee.content.base.event_cards.forecast import FORECAST_CARD_COUNT
from referee.model.board import CITY_COLORS
from referee.model.lazy_moves import MoveTemplate
from referee.model.moves import Move
from referee.model.state import GameState


def choose_infection_event(evaluator: Evaluator, game: GameState) -> Move | None:
    """Return the best such card to play in `game`, if any. Each waits for its last phase, when the most is known."""
    best_move: Move | None = None
    best_gain = 0.0
    for move in list_moves_in_group(game, "event"):
        if get_event_profile(move.type).timing == game.phase and evaluator.context.is_advised(move.player):
            gain = estimate_event_benefit(evaluator, game, move) - evaluator.evaluate_event_card(move.type)
            if gain > best_gain:
                best_move = move
                best_gain = gain
    return best_move


def estimate_event_benefit(evaluator: Evaluator, game: GameState, move: Move) -> float:
    """Return the infection cost that the event `move` prevents if it is played in `game`."""
    if move.type == "resilient_population":
        return weights.RESILIENT_POPULATION_BENEFIT * evaluator.diseases.estimate_infection_cost(game, move.city)
    infections = evaluator.diseases.infections
    if infections.is_quiet_night or (infections.has_step_begun and move.type != "forecast"):
        return 0.0
    cost_now = 0.0
    cost_soon = 0.0
    for city in evaluator.context.graph.cities:
        cost = _estimate_card_cost(evaluator, game, city)
        cost_now += infections.now[city] * cost
        cost_soon += infections.soon[city] * cost
    if move.type == "one_quiet_night":
        return weights.QUIET_NIGHT_BENEFIT * cost_now
    if move.type == "commercial_travel_ban":
        round_cost = cost_now + cost_soon * (1.0 - weights.TURN_DISCOUNT ** (evaluator.context.seat_count - 1))
        return weights.TRAVEL_BAN_BENEFIT * round_cost * (infections.rate - 1) / infections.rate
    return weights.FORECAST_BENEFIT * (cost_now - _estimate_cost_after_forecast(evaluator, game))


def choose_card_order(evaluator: Evaluator, game: GameState, template: MoveTemplate) -> Move:
    """Return the move of `template` that puts the costliest infection cards last, to leave time for treatment."""
    costs = {card: _estimate_card_cost(evaluator, game, card) for card in template.values[0]}
    order = max(template.values, key=lambda cards: sum([index * costs[card] for index, card in enumerate(cards)]))
    return template.create_move(order)


def _estimate_card_cost(evaluator: Evaluator, game: GameState, card: str) -> float:
    """Return the cost of drawing the infection card `card` in `game`, allowing for the roles that protect its city."""
    if card not in CITY_COLORS:
        # A mutation card counts as a city with two cubes.
        return weights.INFECTION_COST[2]
    for seat, role in enumerate(game.roles):
        profile = get_role_profile(role)
        distance = evaluator.context.graph.distances[card][game.pawns[seat]]
        if profile.protects_neighbors and distance <= 1:
            return 0.0
        if profile.treats_all_cubes and distance == 0 and game.has_cure(CITY_COLORS[card]):
            return 0.0
    return evaluator.diseases.estimate_infection_cost(game, card)


def _estimate_cost_after_forecast(evaluator: Evaluator, game: GameState) -> float:
    """Return the approximate cost of this infection step with the cheapest cards of a Forecast on top."""
    costs: list[float] = []
    for layer in game.infection_deck:
        if len(costs) < FORECAST_CARD_COUNT:
            costs += [_estimate_card_cost(evaluator, game, card) for card in layer]
    costs.sort()
    cards_due = evaluator.diseases.infections.cards_due
    lowest_costs = costs[: max(cards_due, cards_due * len(costs) // FORECAST_CARD_COUNT)]
    return cards_due * sum(lowest_costs, 0.0) / max(1, len(lowest_costs))
