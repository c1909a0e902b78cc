"""Helpers that apply the advisor's plans and assert the documented properties of each."""

from random import Random

import referee
from tests.support.games import DRAW_MOVE_TYPES, choose_random_move, set_up_game, specify_cards


def apply_plan(state, plan, rng=None):
    """Return the state after `plan`, asserting that each move is listed and that only the last reveals cards.

    In a table game, `rng` selects the revealed cards.
    """
    assert plan
    assert not {move.type for move in plan[:-1]} & set(DRAW_MOVE_TYPES)
    for move in plan:
        assert move in referee.legal_moves(state), (move, plan, referee.dump(state))
        state = referee.apply(state, specify_cards(state, move, rng or Random(1)), "step").state
    return state


def play_advised_game(configuration, label="", random_move_probability=0.0):
    """Yield each state of a game with `configuration`, seeded by `label`.

    A random move replaces the advisor's plan with `random_move_probability`.
    """
    rng = Random(f"{configuration}/{label}")
    state = set_up_game(configuration, rng).state
    yield state
    while not state.result:
        plan = [choose_random_move(state, rng)] if rng.random() < random_move_probability else referee.advise(state)
        state = apply_plan(state, plan, rng)
        yield state
