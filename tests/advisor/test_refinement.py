"""A plan spends no card for nothing, and forfeits no action in a city that has cubes."""

import pytest

import referee
from tests.advisor.plans import apply_plan, play_advised_game
from tests.support import on_the_brink
from tests.support.games import Configuration


def create_brink_game(seed):
    return referee.new_game(4, expansions=["on_the_brink"], seed=seed).state


def test_unused_special_orders_is_kept():
    state = create_brink_game("267")
    assert "special_orders" in state.hands[1]
    assert "special_orders" not in [move.type for move in referee.advise(state)]


def test_last_action_treats_cube_in_pawns_city():
    plan = referee.advise(create_brink_game("286"))
    assert [move.type for move in plan] == ["drive", "drive", "treat", "treat", "draw"]


def test_special_orders_is_played_only_if_its_pawn_moves():
    states = [create_brink_game(str(seed)) for seed in range(200)]
    states = [state for state in states if any("special_orders" in hand for hand in state.hands)]
    assert len(states) >= 10
    for state in states:
        plan = referee.advise(state)
        ordered_pawns = {move.pawn for move in plan if move.type == "special_orders"}
        assert ordered_pawns <= {move.pawn for move in plan if move.to}, plan


@pytest.mark.parametrize("card", ["borrowed_time", "mobile_hospital", "special_orders"])
def test_event_card_is_kept_on_board_without_cubes(card):
    state = on_the_brink.build_state(f"scientist: {card}", "medic")
    assert card not in [move.type for move in referee.advise(state)]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_plan_forfeits_action_while_treat_is_legal(players):
    states = play_advised_game(Configuration(players=players, challenges=(), events=13))
    for state in [state for state in states if state.phase == "actions"]:
        plan = referee.advise(state)
        move_types = [move.type for move in plan]
        if "end_actions" in move_types:
            actions = plan[: move_types.index("end_actions")]
            end_state = apply_plan(state, actions) if actions else state
            assert "treat" not in {move.type for move in referee.legal_moves(end_state)}, referee.dump(state)
