"""Optimistic probes for the plan search: ask the engine what would be legal if the pawns and cards were at hand."""

from collections.abc import Sequence

from referee.analysis.goals import Goal
from referee.engine.move_generation import generate_actions, generate_legal_moves
from referee.model.lazy_moves import split_moves
from referee.model.moves import Move
from referee.model.state import GameState


def gather_pawns(game: GameState, city: str, hand: frozenset[str] | None = None) -> GameState:
    """Return a copy of `game` with every pawn in `city`, no discard owed and no event card to play.

    If `hand` is given, it replaces the active player's hand.
    """
    probe = game.copy()
    probe.pawns, probe.seats_over_limit, probe.event_holders = (city,) * len(game.pawns), (), ()
    if hand is not None:
        probe.hands = (*game.hands[: game.player], tuple(sorted(hand)), *game.hands[game.player + 1 :])
    return probe


def list_free_moves_with_goals(game: GameState, goal: Goal) -> Sequence[Move]:
    """List the free moves that declare a goal and are legal in `game` once teammates with `goal.card` are near."""
    probe = gather_pawns(game, game.pawns[game.player])
    if goal.card in game.ruleset.neighbors:
        probe.hands = tuple([hand if goal.card in hand else (*hand, goal.card) for hand in game.hands])
    move_types = game.ruleset.move_types
    return [
        move
        for move in split_moves(generate_legal_moves(probe))[0]
        if move_types[move.type].group == "free" and move_types[move.type].get_goal
    ]


def can_use_discards(game: GameState) -> bool:
    """Return whether the active player's actions in `game` depend on the player discard pile."""
    held_cards = tuple([card for hand in game.hands for card in hand])
    probe = gather_pawns(game, next((card for card in held_cards if card in game.ruleset.neighbors), game.pawns[0]))
    probe.player_discard = ()
    action_count = len(generate_actions(probe))
    probe.player_discard = held_cards
    return len(generate_actions(probe)) != action_count
