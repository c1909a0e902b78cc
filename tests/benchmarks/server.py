"""The CPU time, latency and memory of HTTP requests, compared with the baseline commit and a baseline request."""

import http.client
import statistics
import sys
import time
from contextlib import closing, contextmanager
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from referee.content.registry import get_full_ruleset
from referee.i18n import LANGUAGES
from referee.model.board import CITIES
from tests.benchmarks.requests import build_post_requests, list_move_bodies, list_search_requests
from tests.benchmarks.worker_process import WorkerProcess
from tests.support.builds import extract_baseline
from tests.support.examples import map_strings
from tests.support.server import REFEREE_COMMAND, ROOT, run_server

BATCH_SIZE = 256
BASELINE_SERVER_COMMAND = (sys.executable, "-m", "tests.benchmarks.baseline_server")
_ACTION_IDS = {move_type.id for move_type in get_full_ruleset().move_types.values() if move_type.group == "action"}


class Client:
    """One keep-alive connection to a server with one worker. A request is a (method, path, body) tuple."""

    def __init__(self, connection, worker):
        self._connection = connection
        self.worker = worker

    def send_request(self, method, path, body):
        """Send one request, and assert that its status is 200."""
        self._connection.request(method, path, body, {"Content-Type": "application/json"})
        response = self._connection.getresponse()
        content = response.read()
        assert response.status == 200, content

    def measure_cpu_seconds(self, requests):
        """Return the worker's mean CPU time for one of `requests`."""
        before = self.worker.get_cpu_seconds()
        for request in requests:
            self.send_request(*request)
        return (self.worker.get_cpu_seconds() - before) / len(requests)

    def iter_latencies(self, requests):
        """Yield the wall-clock seconds of each of `requests`."""
        for request in requests:
            start = time.perf_counter()
            self.send_request(*request)
            yield time.perf_counter() - start


@contextmanager
def _open_client(command=REFEREE_COMMAND, directory=ROOT):
    with (
        run_server(command=command, cwd=directory) as server,
        closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection,
    ):
        yield Client(connection, WorkerProcess(server))


class Measurements(NamedTuple):
    """The CPU seconds per item of each workload in each round, and the latencies of this checkout in seconds."""

    rounds: list[dict[str, float]]
    move_latencies: list[float]
    batch_latencies: list[float]

    def compute_ratio(self, workload, reference):
        """Return the median CPU ratio of `workload` to `reference` within a round, which cancels speed changes."""
        return statistics.median(seconds[workload] / seconds[reference] for seconds in self.rounds)

    def compute_median_seconds(self, workload):
        """Return the median CPU time of one item of `workload`."""
        return statistics.median(seconds[workload] for seconds in self.rounds)


def measure_requests(round_count):
    """Return the `Measurements` of `round_count` rounds, which follow one warm-up round."""
    bodies = list_move_bodies(2 * BATCH_SIZE)
    moves = build_post_requests("/v1/moves", bodies)
    batches = build_post_requests("/v1/batch", [{"requests": bodies[:BATCH_SIZE]}, {"requests": bodies[BATCH_SIZE:]}])
    searches = list_search_requests()
    with (
        TemporaryDirectory() as scratch,
        _open_client() as current,
        _open_client(directory=extract_baseline(Path(scratch, "baseline"))) as baseline_commit,
        _open_client(BASELINE_SERVER_COMMAND) as bare_flask,
    ):
        rounds = [
            {
                "baseline_request": bare_flask.measure_cpu_seconds(moves),
                "move": current.measure_cpu_seconds(moves),
                "baseline_commit_move": baseline_commit.measure_cpu_seconds(moves),
                "batched_move": current.measure_cpu_seconds(batches) / BATCH_SIZE,
                "baseline_commit_batched_move": baseline_commit.measure_cpu_seconds(batches) / BATCH_SIZE,
                "search": current.measure_cpu_seconds(searches),
            }
            for _ in range(round_count + 1)
        ]
        latencies = [list(current.iter_latencies(requests * round_count)) for requests in (moves, batches)]
    return Measurements(rounds[1:], *latencies)


def _convert_id_to_alias(text):
    return text.upper() if text in CITIES or text in _ACTION_IDS else text


def measure_memory(request_count):
    """Return a worker's resident bytes after each tenth of `request_count` requests, which use all of its caches."""
    bodies = list_move_bodies(4000)
    move_bodies = [body | {"legal_moves": index % 10 == 0} for index, body in enumerate(bodies)]
    requests = [
        *list_search_requests()[::10],
        *build_post_requests("/v1/moves", [map_strings(body, _convert_id_to_alias) for body in bodies[::40]]),
        *build_post_requests("/v1/batch", [{"requests": bodies[:BATCH_SIZE]}]),
        *build_post_requests("/v1/odds", [{"state": body["state"]} for body in bodies[::200]]),
    ]
    for language in LANGUAGES:
        requests += build_post_requests(f"/v1/diagram?lang={language}", bodies[:1])
    request_cycle = cycle(requests + build_post_requests("/v1/moves", move_bodies))
    with _open_client() as client:
        readings = []
        for _ in range(10):
            for request in islice(request_cycle, request_count // 10):
                client.send_request(*request)
            readings.append(client.worker.get_memory_bytes("VmRSS"))
    return readings
