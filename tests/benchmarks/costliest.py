"""The cost of bad input and worst-case valid requests on a real server: `python -m tests.benchmarks.costliest`.

Linux only, since the worker's CPU time and memory are read from outside.
The exit code is 1 if any request misses its goal.
"""

import argparse
import sys
import time
from statistics import median
from typing import NamedTuple

from tests.benchmarks.worker_process import WorkerProcess
from tests.benchmarks.worst_case_requests import iter_worst_case_requests
from tests.support.bad_input import CASES_BY_CATEGORY, STATUS_BY_CODE
from tests.support.raw_http import send_request
from tests.support.server import run_server

DEFAULT_GOAL_SECONDS = 0.25
# The routes that may take longer. The example nginx must count each of them as costly.
GOAL_SECONDS_BY_GROUP = {"POST /v1/advise": 0.5, "POST /v1/batch": 1, "POST /v1/expand": 1, "POST /v1/replay": 1}
# Such a request is valid, and runs until its response reaches the limit.
GOAL_SECONDS_BY_GROUP["Responses over the limit"] = GOAL_SECONDS_BY_GROUP["POST /v1/expand"]


class Cost(NamedTuple):
    """The median and first CPU time, response size and peak memory of one case."""

    seconds: float
    name: str
    first_seconds: float
    response_bytes: int
    peak_mib: float


def measure_cost(worker, run_count, name, request, status, half_close=False):
    """Send `request` to `worker` `run_count` times, assert its `status`, and return its `Cost`."""
    times = []
    for _ in range(run_count):
        before = worker.get_cpu_seconds()
        response = send_request(worker.port, request, half_close)
        assert response.status == status, f"{name}: {response.body[:500]}"
        # The worker may still be freeing the request after it has sent the response.
        time.sleep(0.02)
        times.append(worker.get_cpu_seconds() - before)
    return Cost(median(times), name, times[0], len(response.body), worker.get_memory_bytes("VmHWM") / 2**20)


def print_table(heading, groups, run_count, print_all_cases):
    """Print a row for each of `groups`, each measured on a new server, and return those that miss their goals."""
    print(f"\n| {heading} | costliest case | CPU, ms | on first use, ms | largest response, KB | peak memory, MiB |")
    print("|---|---|--:|--:|--:|--:|")
    missed = []
    for group, cases in groups.items():
        with run_server() as server:
            worker = WorkerProcess(server)
            costs = [measure_cost(worker, run_count, *case) for case in cases]
        for rows in [[cost] for cost in costs] if print_all_cases else [costs]:
            seconds, _, first, size, peak = map(max, zip(*rows, strict=True))
            figures = f"{seconds * 1000:,.0f} | {first * 1000:,.0f} | {size / 1000:,.1f} | {peak:.0f}"
            print(f"| {group} | {max(rows).name} | {figures} |", flush=True)
        if max(costs).seconds > (goal := GOAL_SECONDS_BY_GROUP.get(group, DEFAULT_GOAL_SECONDS)):
            missed.append(f"{group}: {max(costs).seconds:.3f} s of CPU, and the goal is {goal} s.")
    return missed


def main():
    """Measure the groups that the command line selects, and return whether any goal was missed."""
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.costliest", description=__doc__)
    parser.add_argument(
        "route", nargs="?", default="", help="measure only rows whose name contains this, such as check"
    )
    parser.add_argument("--all", action="store_true", help="print every case, and not only each group's costliest")
    parser.add_argument("--runs", type=int, default=5, metavar="N", help="take the median of N runs (default: 5)")
    options = parser.parse_args()

    bad_input_groups = {
        category: [
            (case.name, case.request(), case.status or STATUS_BY_CODE[case.code], case.half_close) for case in cases
        ]
        for category, cases in CASES_BY_CATEGORY.items()
        if options.route in category
    }
    route_groups = {}
    for route, name, request in iter_worst_case_requests():
        if options.route in route:
            route_groups.setdefault(route, []).append((name, request, 200))
    if not (bad_input_groups or route_groups):
        parser.error(f"no route or category of bad input contains {options.route!r}")
    missed = []
    for heading, groups in (("bad input", bad_input_groups), ("route", route_groups)):
        if groups:
            missed += print_table(heading, groups, options.runs, options.all)
    print("", *missed or ["Every goal is met."], sep="\n")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
