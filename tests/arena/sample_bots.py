"""Bots for the arena's tests: Python functions, and a JSON lines program when the file is run as a script."""

import json
import os
import sys
import time


def play_idle(state):
    import referee

    print("A function may print.")
    assert referee.dump(state)["seed"] is None
    return choose_idle_move(map(referee.dump, referee.legal_moves(state)))


def play_idle_closed_hands(observation, player):
    assert sorted(observation) == ["legal_moves", "status", "view"]
    return choose_idle_move(observation["legal_moves"]) if observation["status"]["player"] == player else None


def raise_key_error(state):
    raise KeyError("no \x1b[31mplan")


def choose_idle_move(moves):
    """Return the move among `moves` that advances the game without taking an action."""
    preferred_types = ("end_actions", "discard", "draw", "epidemic", "intensify", "infect")
    return min(
        (move for move in moves if move["type"] in preferred_types),
        key=lambda move: preferred_types.index(move["type"]),
    )


def run_bot(behavior, log_path=os.devnull):
    """Log each request to `log_path` and respond to it. `behavior` applies only to the first game, whose id is 2."""
    with open(log_path, "a") as log_file:
        for line in sys.stdin:
            log_file.write(line)
            request = json.loads(line)
            if request["game"] == 2:
                if behavior == "exit":
                    sys.exit(7)
                if behavior == "hang":
                    time.sleep(3600)
                if behavior == "illegal_move":
                    print('{"type": "set_outbreaks", "count": 0}')
                if behavior == "invalid_json":
                    print("thinking")
            print(json.dumps(choose_idle_move(request["legal_moves"])), flush=True)
        log_file.write('"the input ended"\n')


if __name__ == "__main__":
    run_bot(*sys.argv[1:])
