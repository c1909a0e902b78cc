"""The goal of a move: the result that it is meant to achieve, whichever move type achieves it."""

from collections.abc import Hashable, Sequence

from referee.engine.transitions import compute_next_state
from referee.model.board import CITY_COLORS
from referee.model.moves import Move
from referee.model.state import GameState


def get_goal_key(game: GameState, move: Move) -> Hashable:
    """Return a value that is equal for all moves that have the same goal as `move` has in `game`."""
    move_type = game.ruleset.move_types.get(move.type)
    if move_type is not None and move_type.get_goal is not None:
        return move_type.get_goal(game, move)
    if move_type is not None and move_type.group == "step":
        return move.type
    return move.type, move.card, move.receiver, move.city, move.color, move.order, move.role


def get_moved_pawn(game: GameState, move: Move) -> int:
    """Return the seat of the pawn that `move` names, which by default is the active player's in `game`."""
    return game.player if move.pawn is None else move.pawn


def apply_move(game: GameState, move: Move) -> GameState:
    """Return the state after `move` is played in `game`, without any automatic step."""
    return compute_next_state(game, move, "step", [], [])


class Goal:
    """The goal of a rejected move, with the pawn, city and cards that the move refers to."""

    def __init__(self, game: GameState, move: Move) -> None:
        self._key = get_goal_key(game, move)
        self.destination = move.to
        self.pawn = get_moved_pawn(game, move) if move.to else game.player
        self.receiver = move.receiver
        self.city = move.to or move.city or (move.card if move.card in CITY_COLORS else game.pawns[game.player])
        # The cards that the goal may consume. A move that takes a list may need others of the same color, or of any
        # color if no city has that one. Any other move may need the card that it names, or that of its city.
        self.card = "" if move.to or move.cards is not None else move.card or self.city
        self.cards = frozenset([self.card])
        if move.cards is not None:
            colors = {move.color} if move.color else set(map(CITY_COLORS.get, move.cards))
            self.cards = frozenset([city for city, color in CITY_COLORS.items() if color in colors] or CITY_COLORS)

    def find_achieving_move(self, game: GameState, moves: Sequence[Move]) -> Move | None:
        """Return the one of the legal `moves` that achieves the goal in `game` with the fewest cards, if any does."""
        if not self.destination:
            return next((move for move in moves if not move.to and get_goal_key(game, move) == self._key), None)
        if game.pawns[self.pawn] == self.destination:
            return None
        # The resulting state decides, because a move can carry a pawn other than the one that it names.
        card_counts = {
            move: len(successor.hands[game.player])
            for move in moves
            if move.to == self.destination and (successor := apply_move(game, move)).pawns[self.pawn] == move.to
        }
        return max(card_counts, key=card_counts.__getitem__, default=None)
