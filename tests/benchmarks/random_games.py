"""Random games on the `referee` in PYTHONPATH. Each input line starts one run, which prints moves per CPU second."""

import random
import sys
import time

import referee

GAME_COUNT = 300


def _measure_moves_per_second():
    choose = random.Random(0).choice
    move_count = 0
    start = time.process_time()
    for game_index in range(GAME_COUNT):
        state = referee.new_game(players=4, epidemics=4, seed=f"bench-{game_index}").state
        while state.result is None:
            state = referee.apply(state, choose(referee.legal_moves(state))).state
            move_count += 1
    return move_count / (time.process_time() - start)


if __name__ == "__main__":
    print(referee.__file__, flush=True)
    for _ in sys.stdin:
        print(_measure_moves_per_second(), flush=True)
