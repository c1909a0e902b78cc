"""Legal means of achieving the goal of a rejected move."""

from referee.analysis.goals import get_goal_key
from referee.engine.move_generation import generate_legal_moves
from referee.model.lazy_moves import split_moves
from referee.model.moves import Move
from referee.model.state import GameState


def list_alternatives(game: GameState, move: Move) -> list[Move]:
    """List the legal moves in `game` that have the same goal as `move`."""
    goal_key = get_goal_key(game, move)
    listed_moves, templates = split_moves(generate_legal_moves(game))
    # A template can stand for thousands of moves, so it is expanded only if one of them can match.
    expanded_moves = [
        template.create_move(value)
        for template in templates
        if template.type_id == move.type or move.cubes
        for value in template.values
    ]
    return [candidate for candidate in (*listed_moves, *expanded_moves) if get_goal_key(game, candidate) == goal_key]
