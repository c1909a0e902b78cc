"""A fast heuristic player of the base game, which tests use to generate realistic games.

Each action is the first of the best sequence of tasks that fits in the turn. It reads every hand, but not the seed.
"""

import random
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import referee
from referee import Move, State
from tests.support.heuristic_evaluation import (
    ACTION_DISCOUNT,
    CITIES,
    CITY_COLORS,
    CUBE_SCORES,
    DISTANCE_DISCOUNT,
    TEAMMATE_DISTANCE_FACTORS,
    TURN_DISCOUNT,
    Evaluator,
    Goal,
)

STEP_MOVE_TYPES = ("draw", "epidemic", "intensify", "infect")
UNRESTRICTED_FLIGHT_TYPES = ("airlift", "charter_flight", "operations_flight")


class Task(NamedTuple):
    """Work to do in `city` this turn. Tasks that use the same `resource`, such as a card, are mutually exclusive.

    `action_scores` has a score per action. `first_move` is the first move's type, color or card, and receiver.
    """

    resource: str
    city: str
    action_scores: tuple[float, ...]
    first_move: tuple[object, ...]


def choose_move(state: State, rng: random.Random) -> Move:
    """Return a legal move for `state`, breaking ties with `rng`. In a table game, the caller adds the drawn cards."""
    moves = referee.legal_moves(state)
    if not moves:
        raise ValueError(f"The game is over: {state.result}.")
    if len(moves) == 1:
        return moves[0]
    planner = Planner(state)
    if moves[0].type == "arrange_forecast":
        order = sorted(state.infection_deck[0], key=planner.count_native_cubes)
        return referee.load_move({"type": "arrange_forecast", "player": moves[0].player, "order": order})
    scored = list(planner.score_moves(moves))
    best_score = max(score for score, _ in scored)
    return rng.choice([move for score, move in scored if score == best_score])


class Planner(Evaluator):
    """Scores the moves of `state` by searching sequences of tasks."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.active_seat = state.player
        self.active_city = state.pawns[state.player]
        self.goals_by_seat: dict[int, list[Goal]] = {}
        self.plan_scores: dict[tuple[str, int, frozenset[str]], float] = {}

    @cached_property
    def tasks(self) -> list[Task]:
        """The tasks for this turn, including only the seven treatments with the best score per distance."""
        distances = self.get_distances(self.active_city)
        tasks = sorted(
            self.iter_treatment_tasks(), key=lambda task: -task.action_scores[0] / (1 + distances[task.city])
        )[:7]
        for color in self.list_curable_colors(self.active_seat):
            tasks += [Task(color, city, (self.cure_score,), ()) for city in self.state.stations]
        for (score, card, _, receiver), city, partner_city in self.iter_meetings(self.active_seat):
            if city == partner_city:
                tasks.append(Task(card, city, (score,), ("share_knowledge", card, receiver)))
        return [*tasks, *self.iter_station_tasks()]

    def iter_treatment_tasks(self) -> Iterator[Task]:
        """Yield a task for each stack of cubes. A stack of three scores more if its neighbors are infected."""
        supply = referee.status(self.state)["supply"]
        teammate_distances = [
            self.get_distances(city) for seat, city in enumerate(self.state.pawns) if seat != self.active_seat
        ]
        for city, cube_counts in self.cubes.items():
            distance = min(2, *[distances[city] for distances in teammate_distances])
            risk = self.estimate_risk(city) * TEAMMATE_DISTANCE_FACTORS[distance]
            for color, cube_count in cube_counts.items():
                shortage = 0.4 * max(0, 10 - supply[color])
                scores = [CUBE_SCORES[cube] * risk + shortage for cube in range(cube_count, 0, -1)]
                if cube_count == 3:
                    scores[0] += 0.2 * risk * sum(map(self.count_native_cubes, CITIES[self.edition][city]["neighbors"]))
                if self.state.roles[self.active_seat] == "medic" or color not in self.missing_counts:
                    scores = [sum(scores)]
                yield Task(f"{color} in {city}", city, tuple(scores), ("treat", color, None))

    def iter_station_tasks(self) -> Iterator[Task]:
        """Yield the tasks that build a research station, followed by a cure if one is possible."""
        if is_free := self.state.roles[self.active_seat] == "operations_expert":
            costs = dict.fromkeys((self.active_city, *CITIES[self.edition][self.active_city]["neighbors"]), 0.0)
        else:
            costs = {
                card: self.get_card_cost(card, self.active_seat)
                for card in self.state.hands[self.active_seat]
                if card in CITY_COLORS
            }
        curable_colors = self.list_curable_colors(self.active_seat)
        for city, cost in costs.items():
            score = self.score_station(city) - cost
            if curable_colors and city not in self.state.stations and (is_free or self.can_spend_card(city)):
                yield Task(curable_colors[0], city, (score, self.cure_score), ("build_station", "", None))
            elif score > 0:
                yield Task("station" if is_free else city, city, (score,), ("build_station", "", None))

    def can_spend_card(self, card: str) -> bool:
        """Return whether the active player can spend `card` without losing a cure that is in hand."""
        return (
            CITY_COLORS[card] not in self.missing_counts
            or self.missing_counts[CITY_COLORS[card]][self.active_seat] != 0
        )

    @cached_property
    def goals(self) -> list[Goal]:
        """The active player's goals, in descending order of score."""
        next_turn_goals = [Goal(TURN_DISCOUNT * task.action_scores[0], task.resource, task.city) for task in self.tasks]
        return sorted([*next_turn_goals, *self.iter_goals(self.active_seat)], reverse=True)

    @cached_property
    def flight_destinations(self) -> set[str]:
        """The destinations that are considered for a flight that may go to any city."""
        return {*[goal.city for goal in self.goals], *self.state.stations, *self.state.pawns}

    def score_best_plan(self, city: str, action_count: int, used_resources: frozenset[str] = frozenset()) -> float:
        """Return the best score of tasks and a goal from `city` in `action_count` actions, without `used_resources`."""
        if (city, action_count, used_resources) in self.plan_scores:
            return self.plan_scores[city, action_count, used_resources]
        distances = self.get_distances(city)
        best_score = 0.0
        for task in self.tasks if action_count else ():
            distance = distances[task.city]
            if distance < action_count and task.resource not in used_resources:
                best_score = max(
                    best_score,
                    ACTION_DISCOUNT**distance * self.score_task_plan(task, action_count - distance, used_resources),
                )
        for score, resource, goal_city, requires_arrival in self.goals:
            if score <= best_score:
                break
            if resource not in used_resources:
                if (remaining_distance := distances[goal_city] - action_count) > 0:
                    score *= DISTANCE_DISCOUNT**remaining_distance * (TURN_DISCOUNT if requires_arrival else 1.0)
                best_score = max(best_score, score)
        self.plan_scores[city, action_count, used_resources] = best_score
        return best_score

    def score_task_plan(self, task: Task, action_count: int, used_resources: frozenset[str] = frozenset()) -> float:
        """Return the best score of a plan of `action_count` actions that starts with `task`, in that task's city."""
        used_resources |= {task.resource}
        best_score = accumulated_score = 0.0
        for actions_spent, score in enumerate(task.action_scores[:action_count], 1):
            accumulated_score += score
            best_score = max(
                best_score,
                accumulated_score
                + ACTION_DISCOUNT**actions_spent
                * self.score_best_plan(task.city, action_count - actions_spent, used_resources),
            )
        return best_score

    def score_moves(self, moves: Sequence[Move]) -> Iterator[tuple[float, Move]]:
        """Yield the candidates among `moves`, each with its score."""
        discarding_seats = {move.player for move in moves if move.type == "discard"}
        for move in moves:
            assert move.player is not None
            if move.type == "discard":
                yield -self.get_card_cost(move.card, move.player), move
            elif move.type in STEP_MOVE_TYPES:
                yield 0.0, move
            elif discarding_seats:
                # Playing an event card reduces the hand as a discard does.
                if move.player in discarding_seats and move.type in self.state.hands[move.player]:
                    yield self.score_event_card(move) - self.event_cost, move
            elif move.type in ("forecast", "government_grant", "one_quiet_night", "resilient_population"):
                if (score := self.score_event_card(move) - self.event_cost) > 0:
                    # An event card costs no action, so it is played first.
                    yield 1000 + score, move
            elif not move.to:
                yield self.score_action(move), move
            elif self.state.phase == "actions" and (
                move.type not in UNRESTRICTED_FLIGHT_TYPES or move.to in self.flight_destinations
            ):
                yield self.score_travel(move), move

    def score_event_card(self, move: Move) -> float:
        """Score the event card `move`. Forecast and One Quiet Night score most when outbreaks are likely."""
        state = self.state
        if move.type == "government_grant":
            enables_cure = (
                move.city == self.active_city and state.actions_left and self.list_curable_colors(self.active_seat)
            )
            return self.score_station(move.city) + (self.event_cost if enables_cure else 0.0)
        if move.type == "resilient_population":
            return CUBE_SCORES[self.count_native_cubes(move.city)] * (1.5 if state.phase == "intensify" else 1.0)
        if move.type == "airlift":
            return self.score_assist(move) + self.count_native_cubes(move.to)
        top_layer = state.infection_deck[0]
        outbreaks = (
            state.infection_rate * sum([self.count_native_cubes(city) == 3 for city in top_layer]) / len(top_layer)
        )
        return 2.0 + (6 * outbreaks if state.phase == "infect" else 0.0)

    def score_assist(self, move: Move) -> float:
        """Score `move` by how much nearer it brings another player's pawn to a meeting or a cure."""
        assert move.pawn is not None
        if move.pawn not in self.goals_by_seat:
            self.goals_by_seat[move.pawn] = list(self.iter_goals(move.pawn))
        before = after = 0.0
        for goal in self.goals_by_seat[move.pawn]:
            distances = self.get_distances(goal.city)
            before = max(before, goal.score * DISTANCE_DISCOUNT ** distances[self.state.pawns[move.pawn]])
            after = max(after, goal.score * DISTANCE_DISCOUNT ** distances[move.to])
        return 0.7 * (after - before)

    def score_travel(self, move: Move) -> float:
        """Score the travel `move` by the best plan after it, less the cost of its card."""
        pawn = self.active_seat if move.pawn is None else move.pawn
        card_costs = {
            "direct_flight": move.to,
            "charter_flight": self.state.pawns[pawn],
            "operations_flight": move.card,
        }
        cost, action_count, used_resources = 0.0, self.state.actions_left - 1, frozenset[str]()
        if move.type == "airlift":
            cost, action_count = self.event_cost, action_count + 1
        elif card := card_costs.get(move.type):
            cost = self.get_card_cost(card, self.active_seat)
            spent = (card,) if self.can_spend_card(card) else (card, CITY_COLORS[card])
            used_resources = frozenset([goal.resource for goal in self.goals if goal.resource in spent])
        if pawn == self.active_seat:
            return ACTION_DISCOUNT * self.score_best_plan(move.to, action_count, used_resources) - cost
        return (
            self.score_assist(move)
            + ACTION_DISCOUNT * self.score_best_plan(self.active_city, action_count, used_resources)
            - cost
        )

    def score_action(self, move: Move) -> float:
        """Score `move`, an action other than travel."""
        action_count = self.state.actions_left
        if move.type == "discover_cure":
            return 2000.0
        if move.type == "store_event":
            return self.event_cost + ACTION_DISCOUNT * self.score_best_plan(self.active_city, action_count - 1)
        if move.type == "end_actions":
            return self.score_best_plan(self.active_city, 0)
        for task in self.tasks:
            if task.city == self.active_city and task.first_move == (move.type, move.color or move.card, move.receiver):
                return self.score_task_plan(task, action_count)
        return -1.0


def play_game(state: State, rng: random.Random) -> State:
    """Play the seeded game `state` to its end, breaking ties with `rng`, and return the final state."""
    while not state.result:
        state = referee.apply(state, choose_move(state, rng)).state
    return state
