"""Complete games, in which occasional random moves lead to positions that the advisor would not reach by itself."""

from functools import cache

import pytest

import referee
from tests.advisor.plans import apply_plan, play_advised_game
from tests.support.games import Configuration

BOTH_CHALLENGES = ("mutation", "virulent_strain")
CONFIGURATIONS = [
    Configuration(2008, 3, 6, ("hand_limit_after_infection",), seeded=False),
    Configuration(players=5, epidemics=7, challenges=BOTH_CHALLENGES, events=13, seeded=False),
    Configuration(players=2, epidemics=5, challenges=BOTH_CHALLENGES, events=13),
]


@cache
def get_states(configuration):
    return list(play_advised_game(configuration, random_move_probability=0.3))


@pytest.mark.parametrize("configuration", CONFIGURATIONS, ids=str)
def test_advisor_plays_listed_moves_and_has_no_plan_after_game_ends(configuration):
    assert referee.advise(get_states(configuration)[-1]) == []


def test_plan_does_not_depend_on_seed():
    for state in get_states(CONFIGURATIONS[2])[::12]:
        table = referee.load_state(referee.dump(state) | {"seed": None})
        assert referee.advise(state) == referee.advise(referee.reseed(state, "other")) == referee.advise(table)


def test_plan_for_view_has_only_its_seats_moves_and_is_nonempty_when_seat_is_awaited():
    for state in get_states(CONFIGURATIONS[1])[:-1:5]:
        for seat in range(len(state.roles)):
            plan = referee.advise(referee.view(state, seat)["view"])
            assert {move.player for move in plan} <= {seat}
            if plan or referee.status(state)["player"] == seat:
                apply_plan(state, plan)
