"""Typical mid-game requests for the benchmarks."""

import json
import random
from itertools import count, islice
from pathlib import Path
from urllib.parse import urlencode

import orjson

import referee
from tests.support.heuristic_bot import choose_move

_QUESTIONS_PATH = Path(__file__).parents[1] / "data/questions/development.json"


def list_move_bodies(body_count):
    """Return `body_count` /v1/moves bodies from turn 3 onward of the heuristic bot's games."""
    return list(islice(_iter_move_bodies(), body_count))


def _iter_move_bodies():
    rng = random.Random(0)
    for game_index in count():
        state = referee.new_game(players=4, seed=f"bench-{game_index}").state
        while state.result is None:
            move = choose_move(state, rng)
            if state.turn_number >= 3:
                yield {"state": referee.dump(state), "move": referee.dump(move)}
            state = referee.apply(state, move).state


def build_post_requests(path, bodies):
    """Return a (method, path, body) tuple for each of `bodies`."""
    return [("POST", path, orjson.dumps(body)) for body in bodies]


def list_search_requests():
    """Return a (method, path, body) tuple for each development question of the search."""
    questions = json.loads(_QUESTIONS_PATH.read_bytes())
    return [
        ("GET", f"/v1/rules?{urlencode({'q': case['question'], 'lang': case['language']})}", None) for case in questions
    ]
