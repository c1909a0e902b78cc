"""A beam search over the moves of one turn. Each level adds one move, and expands its most promising nodes first."""

from typing import Final

from referee.advisor import weights
from referee.advisor.evaluation import Evaluator
from referee.advisor.event_timing import estimate_event_benefit
from referee.advisor.profiles import get_event_profile, is_infection_event
from referee.advisor.pruning import MovePruner
from referee.advisor.transitions import apply_move, list_moves_in_group, reveals_cards
from referee.model.moves import Move
from referee.model.state import GameState

# In evaluations. A budget of work, unlike a timeout, gives the same plan on every machine.
WORK_BUDGET: Final = 1500
_TRANSITIONS_PER_WORK_UNIT: Final = 4
# Ends the search even if some content has a free move that can be repeated indefinitely.
_MAX_DEPTH: Final = 40


class SearchNode:
    """A state, and the plan that leads to it from the root.

    Attributes:
        game: The state after `moves`.
        moves: The plan.
        actions_left: The number of actions that are left in the root's turn.
        event_bonus: The benefit of the plan's infection events, which the evaluation of `game` does not reflect.
        action_bonus: The value that the plan's event cards are expected to add to each remaining action.
        value: The value of the plan if it ends here.
    """

    def __init__(
        self,
        evaluator: Evaluator,
        game: GameState,
        moves: list[Move],
        event_bonus: float = 0.0,
        action_bonus: float = 0.0,
    ) -> None:
        self.game = game
        self.moves = moves
        self.actions_left = game.actions_left if evaluator.context.is_same_turn(game) else 0
        self.event_bonus = event_bonus
        self.action_bonus = action_bonus
        self.value = evaluator.evaluate_state(game) + event_bonus


class BeamSearch:
    """Searches the plans that start in the root state of an evaluator's context."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self.root = SearchNode(evaluator, evaluator.context.root, [])
        self._context = evaluator.context
        self._pruner = MovePruner(evaluator)
        self._transition_count = 0

    def find_best_node(self, start: SearchNode, work_budget: int) -> SearchNode:
        """Return the best complete plan that extends `start`, or is `start`, spending about `work_budget`."""
        work_limit = self._get_work() + work_budget
        # The transposition table: the most actions left with which each state has been reached.
        visited = {_build_state_key(start.game): start.actions_left}
        event_levels = 1 if self._has_searchable_event(start.game) else 0
        best: SearchNode | None = None
        beam = [start]
        for _ in range(_MAX_DEPTH):
            for node in beam:
                if (best is None or node.value > best.value) and self.is_complete(node):
                    best = node
            if not beam or (best is not None and best.game.result == "won"):
                break
            beam.sort(key=self._compute_priority, reverse=True)
            levels_left = max(1, beam[0].actions_left + event_levels)
            level_limit = self._get_work() + (work_limit - self._get_work()) // levels_left
            children: list[SearchNode] = []
            for node in beam:
                children += self.expand_node(node, visited)
                if children and self._get_work() >= level_limit:
                    break
            beam = children
        return start if best is None else best

    def is_complete(self, node: SearchNode) -> bool:
        """Return whether a plan may end at `node`, which it may not while an advised seat must discard or choose."""
        blocking_seat = self._context.find_blocking_seat(node.game)
        return blocking_seat is None or not self._context.is_advised(blocking_seat)

    def expand_node(self, node: SearchNode, visited: dict[tuple[object, ...], int]) -> list[SearchNode]:
        """Return the children of `node` that are neither dominated nor in `visited`, and add them to `visited`."""
        game = node.game
        if game.result is not None or not self._context.is_same_turn(game):
            return []
        children: list[SearchNode] = []
        # The boards that a sibling reached by moving a pawn without spending a card.
        free_boards: set[tuple[object, ...]] = set()
        for move in self._pruner.select_moves(game, not node.moves):
            successor = self.compute_successor(game, move)
            if successor is None:
                continue
            if move.to:
                board = (successor.pawns, successor.cube_counts, successor.stations, successor.actions_left)
                if successor.hands == game.hands:
                    free_boards.add(board)
                elif board in free_boards and _count_cards(successor) < _count_cards(game):
                    continue
            self._transition_count += 1
            key = _build_state_key(successor)
            if visited.get(key, -1) < successor.actions_left:
                visited[key] = successor.actions_left
                children.append(self.create_child(node, move, successor))
        return children

    def compute_successor(self, game: GameState, move: Move) -> GameState | None:
        """Return the state after the listed `move` in `game`, or None if it depends on a hidden card.

        An event card that reveals cards is tried only to meet the hand limit. Its result is unknown, so the state
        after discarding the card approximates it, and `advice` ends the plan at that move.
        """
        if reveals_cards(game, move):
            discards = [discard for discard in list_moves_in_group(game, "discard") if discard.card == move.type]
            return apply_move(game, discards[0]) if discards else None
        successor = apply_move(game, move)
        return None if self._context.takes_hidden_card(game, successor) else successor

    def create_child(self, parent: SearchNode, move: Move, successor: GameState) -> SearchNode:
        """Return the evaluated node for `successor`, the state that `move` leads to from `parent`."""
        event_bonus = parent.event_bonus
        action_bonus = parent.action_bonus
        if move.type in successor.ruleset.event_cards:
            action_bonus = max(action_bonus, get_event_profile(move.type).action_bonus)
            if is_infection_event(move.type):
                benefit = estimate_event_benefit(self.evaluator, parent.game, move)
                event_bonus += weights.EARLY_EVENT_FACTOR * max(0.0, benefit)
        return SearchNode(self.evaluator, successor, [*parent.moves, move], event_bonus, action_bonus)

    def _compute_priority(self, node: SearchNode) -> float:
        future_value = self.evaluator.estimate_future_value(node.game, node.actions_left)
        return node.value + future_value + node.action_bonus * node.actions_left

    def _has_searchable_event(self, game: GameState) -> bool:
        """Return whether an advised seat holds an event card that can add a level to the search."""
        return any(self._context.is_advised(seat) and not is_infection_event(card) for card, seat in game.event_holders)

    def _get_work(self) -> int:
        return self.evaluator.get_work() + self._pruner.work + self._transition_count // _TRANSITIONS_PER_WORK_UNIT


def _build_state_key(game: GameState) -> tuple[object, ...]:
    """Return a key that is equal for transpositions, however many actions they leave."""
    return (
        game.pawns,
        game.hands,
        game.cube_counts,
        game.stations,
        game.stored,
        game.roles,
        game.cured,
        game.choosing_seat,
        frozenset(game.extension_values.items()) if game.extension_values else None,
    )


def _count_cards(game: GameState) -> int:
    return sum([len(hand) for hand in game.hands])
