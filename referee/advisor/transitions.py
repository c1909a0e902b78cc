"""The advisor's interface to the engine: listing moves and applying them."""

from collections.abc import Sequence

from referee.engine.move_generation import generate_legal_moves
from referee.engine.transitions import apply_legal_move
from referee.model.lazy_moves import MoveTemplate, split_moves
from referee.model.literals import MoveGroup
from referee.model.moves import Move
from referee.model.state import GameState


def apply_move(game: GameState, move: Move) -> GameState:
    """Return the state after `move`, which the engine has listed for `game`, without taking any automatic step."""
    return apply_legal_move(game, move)


def list_moves(game: GameState) -> tuple[Sequence[Move], Sequence[MoveTemplate]]:
    """Return the legal moves of `game`: the explicit ones, and the templates of those that are generated lazily."""
    return split_moves(generate_legal_moves(game))


def list_moves_in_group(game: GameState, group: MoveGroup) -> list[Move]:
    """Return the explicit legal moves of `game` whose type belongs to `group`."""
    return [move for move in list_moves(game)[0] if get_move_group(game, move) == group]


def is_listed(game: GameState, move: Move) -> bool:
    """Return whether `move` is one of the legal moves of `game`."""
    moves, templates = list_moves(game)
    for template in templates:
        if template.type_id == move.type:
            value = getattr(move, template.parameter)
            if value in template.values and template.create_move(value) == move:
                return True
    return move in [candidate for candidate in moves if candidate.type == move.type]


def get_move_group(game: GameState, move: Move) -> MoveGroup:
    """Return the group (action, event, discard and so on) of `move` in the ruleset of `game`."""
    return game.ruleset.move_types[move.type].group


def reveals_cards(game: GameState, move: Move) -> bool:
    """Return whether `move` draws or looks at face-down cards, so that its result cannot be computed from `game`."""
    return game.ruleset.move_types[move.type].random_input is not None
