"""Search for the fewest actions of the current turn that achieve the goal of a rejected move.

A plan consists of actions, free moves, forced discards and a pending choice. Only actions count toward its length, and
it never plays an event card. The engine lists and plays every move, so the search needs no knowledge of the content.

A turn can reach millions of states, so the uniform-cost search prunes by novelty: it groups states by the pawn that has
just moved, its surroundings and what the turn has changed, and drops a state if earlier ones of its group held cards
that are as useful. In a long turn, where that full pass may run out of work, a focused pass comes first: it uses coarse
groups, moves only the pawns that the goal concerns and collects cards greedily, and so reaches long plans cheaply. The
full pass then looks only for a shorter plan.
"""

from collections.abc import Hashable, Iterable, Iterator
from typing import Final, NamedTuple

from referee.analysis.goals import Goal, apply_move, get_moved_pawn
from referee.analysis.novelty import Hand, NoveltyTable
from referee.analysis.probes import can_use_discards, gather_pawns, list_free_moves_with_goals
from referee.engine.move_generation import generate_legal_moves
from referee.model.errors import RuleViolationError
from referee.model.lazy_moves import split_moves
from referee.model.moves import Move
from referee.model.state import GameState

# The work that both passes may do together, in units of one listed move. It bounds the CPU time of a request.
MAX_WORK: Final = 380_000
_WORK_PER_PLAYED_MOVE: Final = 28
_WORK_PER_LISTING: Final = 35
_WORK_PER_NOVELTY_TEST: Final = 8
# With more cards added to a hand, listing their combinations would cost more than the probe saves.
_MAX_FREE_CARDS: Final = 5
_MAX_ACTIONS_FOR_ONE_PASS: Final = 4


class PlanResult(NamedTuple):
    """The best plan found, if any. `is_complete` is false if the search stopped at `MAX_WORK`."""

    moves: list[Move] | None
    is_complete: bool


class _Node(NamedTuple):
    game: GameState
    moves: tuple[Move, ...]
    # The pawn that the last move concerned, and the active player's hand.
    pawn: int
    hand: Hand
    # What the turn has changed so far, apart from the pawns, the cubes, the stations and that hand.
    progress: Hashable


def search_plan(game: GameState, move: Move) -> PlanResult:
    """Search `game` for a plan with the fewest actions that achieves the goal of `move`."""
    move_type = game.ruleset.move_types.get(move.type)
    if move_type is None or (move_type.group not in ("action", "free") and move_type.get_goal is None):
        return PlanResult(None, True)
    goal = Goal(game, move)
    if game.result is not None or goal.pawn not in range(len(game.pawns)):
        return PlanResult(None, True)
    root, prefix = game.copy(), []
    if root.choosing_seat is not None:
        choice = generate_legal_moves(root)[0]
        root, prefix = apply_move(root, choice), [choice]
    # No event card is played, so the engine need not list any.
    root.event_holders = ()

    search = _Search(root, goal, is_free_goal=move_type.group == "free" and move_type.get_goal is None)
    if root.actions_left > _MAX_ACTIONS_FOR_ONE_PASS:
        search.run_pass(is_focused=True, max_work=MAX_WORK * 2 // 3)
    is_complete = search.run_pass(is_focused=False, max_work=MAX_WORK)
    return PlanResult(search.best_plan and [*prefix, *search.best_plan], is_complete)


class _Search:
    """The state of the search for one goal. Each pass can only improve on `best_plan`."""

    def __init__(self, root: GameState, goal: Goal, is_free_goal: bool) -> None:
        self.best_plan: list[Move] | None = None
        self._root = root
        self._goal = goal
        self._max_cost = root.actions_left
        free_moves = list_free_moves_with_goals(root, goal)
        has_free_travel = any(move.to for move in free_moves)
        if goal.destination:
            is_free_goal = has_free_travel
        elif goal.find_achieving_move(root, free_moves):
            is_free_goal = True
        self._min_final_cost = 0 if is_free_goal else 1
        # The goal's cards that a free move might bring to the player just before the final move.
        self._free_cards = goal.cards.intersection([move.card for move in free_moves])
        self._probes_final_city = not (goal.destination or has_free_travel or len(self._free_cards) > _MAX_FREE_CARDS)
        self._final_cities: dict[Hashable, dict[Hashable, bool]] = {}
        self._groups = {name: move_type.group for name, move_type in root.ruleset.move_types.items()}
        self._tracks_discards = can_use_discards(root)
        self._work = 0
        self._is_focused = True
        # For the focused pass: the pawns that it moves, and its progress in collecting the goal's cards.
        holders = [seat for seat, hand in enumerate(root.hands) if not goal.cards.isdisjoint(hand)]
        self._focused_pawns = {root.player, goal.pawn, goal.receiver, *holders}
        self._min_goal_cards = 0
        self._has_enough_cards = False
        self._novelty = NoveltyTable(goal.cards)

    def run_pass(self, is_focused: bool, max_work: int) -> bool:
        """Expand nodes in order of actions spent, and return whether the pass finished within `max_work`."""
        self._is_focused = is_focused
        self._work = self._get_total_work()
        self._novelty = NoveltyTable(self._goal.cards)
        levels: list[list[_Node]] = [[] for _ in range(self._root.actions_left + 1)]
        levels[0].append(self._create_node(self._root, (), self._root.player))
        is_complete = True
        for cost, level in enumerate(levels):
            level.sort(key=lambda node: (-len(node.hand & self._goal.cards), -len(node.hand)))
            if is_focused:
                level[:] = self._keep_most_goal_cards(level)
            novel_nodes = []
            # A move that costs no action appends its node to the level that is being read.
            for node in level:
                if self._count_spare_actions(cost) < 0:
                    return is_complete
                if self._get_total_work() > max_work:
                    return False
                if self._register_node(node, self._count_spare_actions(cost)):
                    actions, costless_moves = self._list_moves(node.game)
                    self._check_goal(node, costless_moves, cost)
                    self._check_goal(node, actions, cost + 1)
                    level += self._generate_successors(node, costless_moves)
                    novel_nodes.append((node, actions))
            if (spare_actions := self._count_spare_actions(cost + 1)) < 0:
                break
            # The last tenth of the work is reserved for checking the nodes that have been generated.
            work_limit = max_work * 9 // 10
            if is_focused:
                # As in a beam search, only the best nodes of a wide level are expanded, so that later levels get work.
                work_limit = min(work_limit, self._get_total_work() + max_work // 4)
            for node, actions in novel_nodes:
                if self._get_total_work() > work_limit:
                    is_complete = False
                    break
                for successor in self._generate_successors(node, self._select_actions(node, actions, spare_actions)):
                    levels[self._root.actions_left - successor.game.actions_left].append(successor)
        return is_complete

    def _keep_most_goal_cards(self, level: list[_Node]) -> list[_Node]:
        """Return `level` without the nodes that lag behind in collecting cards for a goal that takes several."""
        goal = self._goal
        if level and len(goal.cards) > 1 and not self._has_enough_cards:
            leader = max(level, key=lambda node: len(node.hand & goal.cards))
            self._min_goal_cards = max(self._min_goal_cards, len(leader.hand & goal.cards))
            probes = [gather_pawns(leader.game, city) for city in leader.game.stations]
            self._has_enough_cards = any(goal.find_achieving_move(game, self._list_moves(game)[0]) for game in probes)
        return [node for node in level if len(node.hand & goal.cards) >= self._min_goal_cards]

    def _get_total_work(self) -> int:
        return self._work + self._novelty.comparison_count // 2

    def _count_spare_actions(self, cost: int) -> int:
        """Return how many actions can come between a node that took `cost` actions and the final move."""
        return self._max_cost - self._min_final_cost - cost

    def _get_width(self, spare_actions: int) -> int:
        """Return how many cards besides the goal's own are tracked with `spare_actions` before the final move."""
        return 0 if self._is_focused else spare_actions + bool(self._goal.destination)

    def _list_moves(self, game: GameState) -> tuple[list[Move], list[Move]]:
        """Return the legal actions in `game`, and the legal free moves and discards."""
        groups, moves = self._groups, split_moves(generate_legal_moves(game))[0]
        self._work += _WORK_PER_LISTING + len(moves)
        actions = [move for move in moves if groups[move.type] == "action"]
        if len(actions) == len(moves):
            return actions, []
        return actions, [move for move in moves if groups[move.type] in ("free", "discard")]

    def _check_goal(self, node: _Node, moves: list[Move], cost: int) -> None:
        """Record a plan of `cost` actions if one of `moves` achieves the goal from `node` and no plan is as short."""
        if moves and cost <= self._max_cost and (final_move := self._goal.find_achieving_move(node.game, moves)):
            self.best_plan = [*node.moves, final_move]
            self._max_cost = cost - 1

    def _select_actions(self, node: _Node, actions: list[Move], spare_actions: int) -> Iterator[Move]:
        """Yield those of `actions` that may lead from `node` to a novel node with `spare_actions` left."""
        game, goal = node.game, self._goal
        meeting_cities = (game.pawns[game.player], game.pawns[goal.pawn], goal.city)
        width = self._get_width(spare_actions)
        stations = game.stations if width else None
        if not spare_actions and self._probes_final_city:
            actions = self._keep_final_cities(node, actions)
        for move in actions:
            if move.to:
                pawn = get_moved_pawn(game, move)
                if self._is_focused and pawn not in self._focused_pawns:
                    continue
                # Just before the final move, a third pawn is of use only where that move starts or ends.
                if not spare_actions and pawn not in (game.player, goal.pawn) and move.to not in meeting_cities:
                    continue
                # A move has the same result from any origin, unless it may cost the origin's card.
                origin = game.pawns[pawn] if game.pawns[pawn] in node.hand else None
                group = node.progress, stations, move, origin, self._get_surroundings(game, pawn, move.to)
                self._work += _WORK_PER_NOVELTY_TEST
                if not self._novelty.add_if_novel(group, node.hand, width):
                    continue
            yield move

    def _keep_final_cities(self, node: _Node, actions: list[Move]) -> list[Move]:
        """Return `actions` without those that travel from `node` to a city where the final move cannot be legal."""
        game, goal = node.game, self._goal
        hand = node.hand & goal.cards | self._free_cards
        cache = self._final_cities.setdefault((node.progress, hand), {})
        final_cities = {""}
        for city in {move.to for move in actions} - final_cities:
            key = city, city in game.stations, game.cube_counts[game.ruleset.cube_layout.city_slices[city]]
            if key not in cache:
                probe = gather_pawns(game, city, hand)
                # The move to the city may discard a card.
                probe.player_discard += tuple(hand)
                moves = split_moves(generate_legal_moves(probe))[0]
                self._work += 2 * _WORK_PER_LISTING + len(moves)
                cache[key] = goal.find_achieving_move(probe, moves) is not None
            if cache[key]:
                final_cities.add(city)
            self._work += 1
        return [move for move in actions if move.to in final_cities]

    def _generate_successors(self, node: _Node, moves: Iterable[Move]) -> Iterator[_Node]:
        """Yield the node that each of `moves` leads to from `node`."""
        game = node.game
        for move in moves:
            self._work += _WORK_PER_PLAYED_MOVE
            try:
                successor = apply_move(game, move)
            except RuleViolationError:
                # A listed move that reveals cards is rejected until a table specifies them.
                continue
            if self._groups[move.type] != "free" or _get_components(successor) != _get_components(game):
                yield self._create_node(successor, (*node.moves, move), get_moved_pawn(game, move))

    def _create_node(self, game: GameState, moves: tuple[Move, ...], pawn: int) -> _Node:
        goal, root, hand = self._goal, self._root, frozenset(game.hands[game.player])
        # A goal that takes one card can require it to change hands or to be discarded first.
        holders = goal.card and tuple([goal.card in cards for cards in (*game.hands, game.player_discard)])
        progress: Hashable
        if self._is_focused:
            progress = (
                holders,
                *[name for name, value in game.extension_values.items() if value != root.extension_values.get(name)],
            )
        else:
            discards = None
            if self._tracks_discards:
                discards = frozenset(game.player_discard).difference(root.hands[root.player]), len(hand)
            progress = holders, discards, game.cured, *game.extension_values.items()
        return _Node(game, moves, pawn, hand, progress)

    def _get_surroundings(self, game: GameState, pawn: int, city: str) -> Hashable:
        """Return what `pawn` finds in `city`: other pawns and a station. Include a city where the player awaits it."""
        player_city = game.pawns[game.player]
        is_awaited = pawn != game.player and (
            player_city == self._goal.city or player_city in game.stations or player_city in game.hands[pawn]
        )
        companions = [seat for seat, other in enumerate(game.pawns) if other == city] if city in game.pawns else []
        return city in game.stations, is_awaited and player_city, *[seat for seat in companions if seat != pawn]

    def _register_node(self, node: _Node, spare_actions: int) -> bool:
        """Record `node`, which has `spare_actions` left before the final move, and return whether it is novel."""
        game, pawn, width = node.game, node.pawn, self._get_width(spare_actions)
        city = game.pawns[pawn]
        group = (
            node.progress,
            game.stations if width else None,
            pawn,
            city,
            self._get_surroundings(game, pawn, city),
            game.cube_counts[game.ruleset.cube_layout.city_slices[city]],
            game.seats_over_limit and (game.seats_over_limit, game.hands[game.seats_over_limit[0]]),
        )
        self._work += _WORK_PER_NOVELTY_TEST
        return self._novelty.add_if_novel(group, node.hand, width)


def _get_components(game: GameState) -> Hashable:
    """Return the parts of `game` of which a free move must change one to be useful before the final move."""
    return game.pawns, game.hands, game.stations, game.cube_counts
