"""A minimal Pandemic bot that plays one game over HTTP.

Usage: python examples/simple_bot.py [URL [SEED]]
"""

import argparse
import json
import random
import secrets
from typing import Any
from urllib.request import Request, urlopen

type JsonObject = dict[str, Any]

# The bot prefers these move types, in this order, to all others.
MOVE_PRIORITIES = {"discover_cure": 4, "treat": 3, "drive": 2, "draw": 1, "epidemic": 1, "intensify": 1, "infect": 1}


def post_json(url: str, **body: object) -> JsonObject:
    """Send `body` to `url` as JSON and return the decoded response."""
    request = Request(url, json.dumps(body).encode(), {"Content-Type": "application/json"})
    with urlopen(request, timeout=30) as response:
        result: JsonObject = json.load(response)
    return result


def score_move(state: JsonObject, move: JsonObject) -> tuple[int, int]:
    """Rank `move` by its type, and then by the number of cubes that `state` has at its destination."""
    cube_counts = state["cubes"].get(move.get("to"), {})
    return MOVE_PRIORITIES.get(move["type"], 0), sum(cube_counts.values())


def choose_move(state: JsonObject, legal_moves: list[JsonObject], rng: random.Random) -> JsonObject:
    """Return the best of `legal_moves` in `state`, breaking ties with `rng`."""
    return max(legal_moves, key=lambda move: (score_move(state, move), rng.random()))


def play_game(url: str, seed: str) -> None:
    """Play the game that `seed` deals on the server at `url`, and print its events and its result."""
    rng = random.Random(seed)
    outcome = post_json(f"{url}/v1/games", players=4, rules={"epidemics": 4}, seed=seed, legal_moves=True)
    # The server stores nothing, so each request carries the state from the previous response.
    while (state := outcome["state"])["result"] is None:
        move = choose_move(state, outcome["legal_moves"], rng)
        outcome = post_json(f"{url}/v1/moves", state=state, move=move, legal_moves=True)
        for event in outcome["events"]:
            print(event["text"])
    print(f"Result: {state['result']} on turn {state['turn']['number']}, seed {seed}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Play one game of Pandemic against a referee server.")
    parser.add_argument("url", nargs="?", default="http://127.0.0.1:8000", help="the server (default: %(default)s)")
    parser.add_argument("seed", nargs="?", default=secrets.token_hex(8), help="the game's seed (default: random)")
    arguments = parser.parse_args()
    play_game(arguments.url, arguments.seed)
