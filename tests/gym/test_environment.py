"""The Gymnasium environment."""

import copy
import random
import re
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import referee
from referee.gym import PandemicEnv
from tests.support.server import ROOT

BLUE_CITIES = ["atlanta", "chicago", "essen", "london", "madrid", "milan"]
EVENT_CARDS = ["airlift", "forecast", "government_grant", "one_quiet_night", "resilient_population"]
SIX_STATIONS = ["atlanta", "cairo", "lima", "osaka", "paris", "tokyo"]


def create_position(*players, **fields):
    seats = [{"role": role, "city": city, "hand": hand} for role, city, hand in players]
    return referee.new_position({"players": seats, "seed": "gym", **fields}).state


def start_env(state):
    env = PandemicEnv(edition=referee.dump(state)["rules"]["edition"], render_mode="ansi")
    return env, *env.reset(options={"state": state})


def take_actions(env, *actions):
    return [env.step(env.actions.index(action)) for action in actions][-1]


CURE_STATE = create_position(("scientist", "atlanta", BLUE_CITIES), ("researcher", "atlanta", ["cairo", "lima"]))
FORECAST_STATE = referee.apply(
    create_position(("medic", "atlanta", ["forecast"])), referee.load_move({"type": "forecast"})
).state
POSITIONS = [
    CURE_STATE,
    FORECAST_STATE,
    create_position(
        ("dispatcher", "atlanta", ["atlanta", "lima"]), ("medic", "lima", []), stations=["atlanta", "lima"]
    ),
    create_position(
        ("operations_expert", "miami", ["essen", "milan"]),
        stations=SIX_STATIONS,
        cubes={"miami": {"red": 1, "blue": 2}},
    ),
    create_position(("operations_expert", "lima", ["essen", "milan"]), stations=SIX_STATIONS),
    create_position(
        ("medic", "atlanta", []),
        ("scientist", "lima", EVENT_CARDS),
        stations=SIX_STATIONS,
        infection_discard=["lima", "essen"],
    ),
    create_position(("contingency_planner", "atlanta", []), player_discard=EVENT_CARDS),
    create_position(("medic", "atlanta", [*BLUE_CITIES, "lima", "one_quiet_night"])),
    create_position(("medic", "toronto", ["toronto"]), ("scientist", "toronto", []), rules={"edition": 2008}),
    *(
        create_position(("medic", "atlanta", []), turn={"phase": phase}, rate_marker=1)
        for phase in ("draw", "epidemic", "intensify", "infect")
    ),
]


def iter_reachable_moves(env):
    """Yield the move that results from each sequence of unmasked actions in `env`."""
    for action in np.flatnonzero(env.action_masks()):
        branch = copy.copy(env)
        info = branch.step(action)[-1]
        assert info["result"] != "illegal_move"
        assert info["action_mask"].any() or info["result"]
        yield from [info["move"]] if info["move"] else iter_reachable_moves(branch)


def assert_reaches_the_legal_moves(env):
    assert sorted(map(repr, iter_reachable_moves(env))) == sorted(map(repr, referee.legal_moves(env.state)))


@pytest.mark.parametrize("edition", [2008, 2013])
def test_environment_passes_gymnasium_checks(edition):
    check_env(gymnasium.make("referee.gym:Pandemic-v0", edition=edition, render_mode="ansi").unwrapped)


@pytest.mark.parametrize("state", POSITIONS)
def test_masks_reach_each_legal_move_exactly_once(state):
    assert_reaches_the_legal_moves(start_env(state)[0])


def test_positions_cover_every_action_type():
    envs = [start_env(state)[0] for state in POSITIONS]
    used = {
        env.actions[index][0]
        for env in envs
        for move in referee.legal_moves(env.state)[:400]
        for index in env.actions_for(move)
    }
    assert used == {name for name, _ in envs[0].actions}


@pytest.mark.parametrize(("players", "edition"), [(2, 2008), (3, 2013), (4, 2013)])
def test_episode_matches_game_played_through_python_api(players, edition):
    rng, state = random.Random(players), referee.new_game(players, edition=edition, seed="gym").state
    env = start_env(state)[0]
    while not state.result:
        if rng.random() < 0.05:
            assert_reaches_the_legal_moves(env)
        move = rng.choice(referee.legal_moves(state))
        *before, (observation, reward, terminated, truncated, info) = map(env.step, env.actions_for(move))
        state = referee.apply(state, move).state
        assert [step_result[-1]["move"] for step_result in before] == [None] * len(before)
        assert (info["move"], info["result"], terminated) == (move, state.result, state.result is not None)
        assert referee.dump(env.state) == {**referee.dump(state), "seed": None}
        assert (observation in env.observation_space, reward, truncated) == (True, 0, False)


def test_actions_have_documented_indexes():
    actions = PandemicEnv().actions
    assert len(set(actions)) == len(actions) == len(PandemicEnv(edition=2008).actions) == 570
    names_by_start_index = {
        0: "continue end_actions pass build_station discover_cure one_quiet_night forecast treat",
        11: "store_event",
        16: "pawn give take airlift",
        32: "drive direct_flight charter_flight shuttle_flight dispatch operations_flight",
        320: "government_grant resilient_population city discard",
        517: "card",
    }
    for start, names in names_by_start_index.items():
        assert list(dict.fromkeys(name for name, _ in actions[start:]))[: len(names.split())] == names.split()
        assert actions[start - 1][0] != actions[start][0]
    assert [actions[index][1] for index in (7, 32, 33, 464, 569)] == [
        "black",
        "algiers",
        "atlanta",
        "algiers",
        EVENT_CARDS[-1],
    ]


def test_observation_encodes_state():
    state = create_position(
        ("medic", "algiers", ["atlanta", "airlift"]),
        ("dispatcher", "baghdad", []),
        cubes={"algiers": {"blue": 3}, "atlanta": {"black": 1}},
        diseases={"black": "cured", "red": "eradicated"},
        infection_deck=[["algiers", "atlanta"], ["baghdad"]],
        infection_discard=["bangkok"],
        player_discard=["beijing"],
        outbreaks=2,
        rate_marker=3,
        turn={"player": 1, "actions_left": 3},
    )
    env, observation, _ = start_env(state)
    parts = env.parts(observation)
    nonzero_indexes = {name: np.argwhere(part).tolist() for name, part in parts.items()}
    assert observation.shape == (1585,)
    assert parts["cubes"][:2].ravel() == pytest.approx([0, 1, 0, 0, 1 / 3, 0, 0, 0])
    assert (nonzero_indexes["stations"], nonzero_indexes["cured"], nonzero_indexes["eradicated"]) == (
        [[1]],
        [[0], [2]],
        [[2]],
    )
    assert (nonzero_indexes["roles"], nonzero_indexes["pawns"]) == ([[0, 2], [1, 1]], [[0, 0], [1, 2]])
    assert (nonzero_indexes["hands"], nonzero_indexes["player_discard"], nonzero_indexes["infection_discard"]) == (
        [[0, 1], [0, 48]],
        [[4]],
        [[3]],
    )
    assert np.flatnonzero(parts["player_deck"] == 0).tolist() == [1, 4, 48]
    assert parts["piles"][:2].ravel() == pytest.approx([52 / 59, 2 / 52, 0, 0])
    assert parts["infection_deck"][1:5].ravel() == pytest.approx([1, 1 / 2, 46 / 48, 1, 0, 0, 45 / 48, 1 / 44])
    assert (
        nonzero_indexes["player"],
        nonzero_indexes["phase"],
        nonzero_indexes["stored"],
        nonzero_indexes["chosen"],
    ) == ([[1]], [[0]], [], [])
    assert parts["counters"] == pytest.approx([2 / 8, 3 / 6, 0, 3 / 4, 0, 0, 0, 0])


def test_observation_encodes_incomplete_move_and_omits_seed():
    env, observation, _ = start_env(CURE_STATE)
    assert np.array_equal(observation, start_env(referee.load_state({**referee.dump(CURE_STATE), "seed": "other"}))[1])
    observation, *_, info = take_actions(env, ("discover_cure", None), ("card", "atlanta"))
    chosen = env.parts(observation)["chosen"]
    assert (np.flatnonzero(chosen).tolist(), chosen[[4, 518]].tolist()) == ([4, 518], pytest.approx([0.2, 0.4]))
    # Three more of the five cards that are left, in the order of their ids.
    assert [env.actions[index][1] for index in np.flatnonzero(info["action_mask"])] == ["chicago", "essen", "london"]


def test_fourth_cure_is_rewarded():
    other_diseases = dict.fromkeys(["black", "red", "yellow"], "eradicated")
    env = start_env(create_position(("scientist", "atlanta", BLUE_CITIES[:4]), diseases=other_diseases))[0]
    _, reward, terminated, _, info = take_actions(env, ("discover_cure", None))
    assert (reward, terminated, info["result"], info["action_mask"].any()) == (1, True, "won", False)
    assert "cure" in env.render()


def test_masked_action_ends_episode_without_changing_state():
    env = start_env(CURE_STATE)[0]
    before = env.state
    _, reward, terminated, _, info = take_actions(env, ("drive", "tokyo"))
    assert (reward, terminated, info["result"], env.state) == (0, True, "illegal_move", before)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(1)


def test_reset_creates_distinct_games_reproducible_by_seed():
    first_run, second_run = (
        [env.reset(seed=seed)[0].tobytes() for seed in (7, None, None)] for env in (PandemicEnv(), PandemicEnv())
    )
    assert first_run == second_run
    assert len(set(first_run)) == 3


def test_unseeded_state_receives_seed_on_reset():
    env = start_env(create_position(("medic", "atlanta", []), seed=None))[0]
    take_actions(env, ("end_actions", None))
    assert len(env.state.player_deck) < 53


def test_vector_environment_completes_episodes():
    envs = gymnasium.make_vec("referee.gym:Pandemic-v0", 2, players=2)
    _, info = envs.reset(seed=0)
    envs.action_space.seed(0)
    episode_count = 0
    while episode_count < 3:
        _, _, terminated, _, info = envs.step(envs.action_space.sample(tuple(info["action_mask"])))
        assert "illegal_move" not in info["result"].tolist()
        episode_count += terminated.sum()


@pytest.mark.parametrize(
    ("operation", "error", "expected_message"),
    [
        (lambda env: PandemicEnv(5), referee.ImpossibleState, "players"),
        (lambda env: PandemicEnv(edition=1999), referee.InvalidRequest, "edition"),
        (lambda env: PandemicEnv(render_mode="human"), ValueError, "ansi"),
        (lambda env: PandemicEnv().step(1), gymnasium.error.ResetNeeded, "reset"),
        (lambda env: env.step(570), ValueError, "0 to 569"),
        (lambda env: env.step(1.5), ValueError, "an integer"),
        (lambda env: env.reset(options={"seed": 1}), ValueError, "only option"),
        (lambda env: env.reset(options={"state": {}}), TypeError, "load_state"),
        (lambda env: env.reset(options={"state": referee.new_game(edition=2008).state}), ValueError, "of 2013"),
        (lambda env: env.actions_for(referee.load_move({"type": "pass"})), ValueError, "not among the legal"),
    ],
)
def test_invalid_input_raises_descriptive_error(operation, error, expected_message):
    with pytest.raises(error, match=expected_message):
        operation(start_env(CURE_STATE)[0])


def test_import_error_without_gymnasium_names_the_extra():
    script = "import sys; sys.modules['gymnasium'] = None; import referee.gym"
    assert "'.[gym]'" in subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr


def test_documented_example_finishes_a_game():
    [example] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/arena.md").read_text(encoding="utf-8"), re.DOTALL)
    exec(example, names := {})
    assert names["info"]["result"] == names["env"].unwrapped.state.result


@pytest.mark.parametrize("integer_type", [np.int64, np.uint8])
def test_numpy_integers_are_accepted_as_arguments(integer_type):
    env = PandemicEnv(integer_type(3), edition=np.int32(2008), epidemics=integer_type(4))
    expected_observation = PandemicEnv(3, edition=2008, epidemics=4).reset(seed=7)[0]
    assert np.array_equal(env.reset(seed=integer_type(7))[0], expected_observation)
