"""How time and memory grow when a batch or a replay is ten times as large."""

import gc
import statistics
import time
import tracemalloc
from itertools import cycle, islice

import orjson

import referee
from referee.web.app import create_app
from tests.benchmarks.requests import list_move_bodies


def _build_batch(size):
    return "/v1/batch", {"requests": list_move_bodies(25) * (size // 25)}


def _build_replay(size):
    # No game lasts 2,000 moves, but corrections are unlimited.
    moves = cycle({"type": "set_pawn", "pawn": 0, "to": city} for city in referee.board()["cities"])
    return "/v1/replay", {"state": referee.dump(referee.new_position({}).state), "moves": list(islice(moves, size))}


def _measure_cost(client, path, data, read_counter):
    before = read_counter()
    assert client.post(path, data=data).status_code == 200
    return read_counter() - before


def _measure_time_ratio(client, small, large):
    """Return the CPU time ratio of `large` to `small`, interleaved to cancel changes in machine speed."""
    costs = [_measure_cost(client, *request, time.process_time) for request in (*[small] * 5, large, *[small] * 5)]
    return costs.pop(5) / statistics.mean(costs)


def _measure_peak_memory(client, path, data):
    # This empties Python's free lists, whose objects would not be counted and matter more to the smaller request.
    gc.collect()
    tracemalloc.start()
    try:
        return _measure_cost(client, path, data, lambda: tracemalloc.get_traced_memory()[1])
    finally:
        tracemalloc.stop()


def measure_growth(round_count):
    """Return each route's CPU time and peak memory ratios, the former as a median of `round_count` rounds."""
    client = create_app().test_client()
    ratios = {}
    for build, size in ((_build_batch, 25), (_build_replay, 200)):
        requests = [(path, orjson.dumps(body)) for path, body in (build(size), build(10 * size))]
        time_ratio = statistics.median(_measure_time_ratio(client, *requests) for _ in range(round_count))
        ratios[requests[0][0]] = (
            time_ratio,
            _measure_peak_memory(client, *requests[1]) / _measure_peak_memory(client, *requests[0]),
        )
    return ratios
