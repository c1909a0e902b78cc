"""The generation of legal moves, by a loop over the move types of the ruleset."""

from collections.abc import Sequence

from referee.engine.event_cards import generate_event_moves
from referee.engine.hand_limit import get_discarding_seats
from referee.engine.movement import can_depart, list_movable_pawns
from referee.model.lazy_moves import LazyMoveList, MoveTemplate
from referee.model.moves import Move, get_cached_move
from referee.model.state import GameState


def generate_legal_moves(game: GameState) -> Sequence[Move]:
    """Return every legal move of `game` once. Corrections are omitted, and no move specifies the cards it draws."""
    if game.result is not None:
        return []
    ruleset, player = game.ruleset, game.player
    if game.choosing_seat is not None:
        get_template = ruleset.parameters.pending_choice.move_type.get_template
        assert get_template is not None
        return LazyMoveList([], [get_template(game, game.choosing_seat)])
    table = ruleset.move_tables[game.roles[player]]
    moves: list[Move] = []
    if game.seats_over_limit and get_discarding_seats(game):
        table.move_types["discard"].get_generator()(game, player, moves)
    elif game.phase == "actions":
        moves = generate_actions(game)
    elif (step := ruleset.steps[game.phase].move_type).generate is not None:
        step.generate(game, player, moves)
    else:
        moves.append(get_cached_move(step.id, player))
    for generate in table.free_move_generators:
        generate(game, player, moves)
    if game.event_holders:
        templates: list[MoveTemplate] = []
        generate_event_moves(game, table, moves, templates)
        if templates:
            return LazyMoveList(moves, templates)
    return moves


def generate_actions(game: GameState) -> list[Move]:
    """Return the legal actions of the active player. `game` must be waiting for an action."""
    player, pawns, hooks = game.player, game.pawns, game.hooks
    hand, action_generators = game.hands[player], game.ruleset.move_tables[game.roles[player]].action_generators
    moves: list[Move] = []
    for pawn in list_movable_pawns(game) if hooks.list_escorted_pawns else [player]:
        city = pawns[pawn]
        generators = action_generators[city in game.stations][city in hand][pawns.count(city) > 1]
        if not hooks.validate_departure or can_depart(game, pawn):
            for generate in generators.travel:
                generate(game, pawn, moves)
        if pawn == player:
            for generate in generators.stationary:
                generate(game, player, moves)
            moves.extend(generators.parameterless_moves[player])
    return moves
