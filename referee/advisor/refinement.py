"""Post-processing of the best plan of a search.

A beam search compares only the plans that stayed in its beam. The best of them can therefore play a card that it never
uses, or end with actions left.
"""

from typing import Final

from referee.advisor.search import BeamSearch, SearchNode
from referee.advisor.transitions import is_listed
from referee.model.moves import Move
from referee.model.state import GameState

_EXTENSION_WORK_BUDGET: Final = 150
# Sums of the same terms in a different order can differ by rounding.
_VALUE_TOLERANCE: Final = 1e-9


def refine_plan(search: BeamSearch, node: SearchNode) -> SearchNode:
    """Return the plan of `node`, a result of `search`, without useless moves and with its spare actions used."""
    node = _remove_useless_moves(search, node)
    if node.actions_left:
        extended = search.find_best_node(node, _EXTENSION_WORK_BUDGET)
        if extended is not node:
            node = _remove_useless_moves(search, extended)
    return _append_treatments(search, node)


def _remove_useless_moves(search: BeamSearch, node: SearchNode) -> SearchNode:
    """Remove each move without which the plan of `node` is still legal, complete and at least as good."""
    index = len(node.moves) - 1
    while index >= 0:
        shorter = _replay_moves(search, node.moves[:index], node.moves[index + 1 :])
        if shorter is not None and search.is_complete(shorter) and shorter.value >= node.value - _VALUE_TOLERANCE:
            node = shorter
        index -= 1
    return node


def _replay_moves(search: BeamSearch, legal_prefix: list[Move], suffix: list[Move]) -> SearchNode | None:
    """Return the node after `legal_prefix` and `suffix` from the root, or None if a move of `suffix` is not legal."""
    node = search.root
    for index, move in enumerate(legal_prefix + suffix):
        if index >= len(legal_prefix) and not is_listed(node.game, move):
            return None
        successor = search.compute_successor(node.game, move)
        if successor is None:
            return None
        node = search.create_child(node, move, successor)
    return node


def _append_treatments(search: BeamSearch, node: SearchNode) -> SearchNode:
    """Spend the spare actions of `node` on moves that remove cubes and cost no card.

    The evaluation rewards pawns for being near cubes that they can treat or protect, and that reward can exceed the
    cost of the cubes. An action that would be forfeited is still better spent on removing them.
    """
    while node.actions_left:
        game = node.game
        treatments = [
            child
            for child in search.expand_node(node, {})
            if _count_cubes(child.game) < _count_cubes(game)
            and (child.game.hands, child.game.stored, child.game.pawns) == (game.hands, game.stored, game.pawns)
        ]
        if not treatments:
            break
        node = max(treatments, key=lambda child: child.value)
    return node


def _count_cubes(game: GameState) -> int:
    return sum([game.get_total_cube_count(color) for color in game.ruleset.colors])
