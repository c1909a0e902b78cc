"""Joining a physical game in progress, from its face-up cards and pieces."""

import pytest

from tests.support.table_simulation import post_json, post_successfully, simulate_game

HIDDEN_FIELDS = ("player_deck", "infection_deck", "format", "seed", "result")


def get_visible_fields(state):
    return {field: value for field, value in state.items() if field not in HIDDEN_FIELDS}


def join_game(state):
    return post_successfully("/v1/positions", {"position": get_visible_fields(state), "even_piles": True})["state"]


@pytest.mark.parametrize("number", range(0, 72, 13))
def test_even_piles_equal_actual_piles_throughout_a_game(number):
    _, steps = simulate_game(number)
    for step in steps:
        if step.move["type"] in ("draw", "epidemic", "intensify", "infect", "discard"):
            assert join_game(step.before)["player_deck"] == step.before["player_deck"]


@pytest.mark.parametrize("number", range(0, 72, 13))
def test_game_joined_halfway_reaches_same_final_state(number):
    _, steps = simulate_game(number)
    remaining_steps = steps[len(steps) // 2 :]
    if remaining_steps[0].move["type"] == "arrange_forecast":
        remaining_steps = remaining_steps[1:]
    response = post_successfully(
        "/v1/replay", {"state": join_game(remaining_steps[0].before), "moves": [step.move for step in remaining_steps]}
    )
    assert response["refused"] is None
    assert {**response["state"], "infection_deck": None} == {**remaining_steps[-1].after, "infection_deck": None}


def test_wrong_rate_marker_is_rejected_on_joining():
    _, steps = simulate_game(1)
    position = {**get_visible_fields(steps[0].before), "rate_marker": 2}
    status, problem = post_json("/v1/positions", {"position": position, "even_piles": True})
    assert status == 422
    assert [error["pointer"] for error in problem["errors"]] == ["/position/rate_marker"]
