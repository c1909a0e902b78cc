"""Print each benchmark's figures beside their goals. The exit code is 1 if a goal is missed."""

import argparse
import statistics
import sys
from functools import partial
from typing import NamedTuple

from tests.benchmarks import engine, growth, server, startup
from tests.support.builds import BASELINE_COMMIT

MEGABYTE = 10**6


class Figure(NamedTuple):
    """One row of the report, with an optional `minimum` or `maximum` as its goal."""

    label: str
    value: float
    format_spec: str = ".2f"
    minimum: float | None = None
    maximum: float | None = None

    def is_goal_met(self):
        """Return whether `value` is within the bounds that are set."""
        return (self.minimum is None or self.value >= self.minimum) and (
            self.maximum is None or self.value <= self.maximum
        )

    def __str__(self):
        bounds = (("at least", self.minimum), ("at most", self.maximum))
        goal = "".join(f"   {relation} {bound}" for relation, bound in bounds if bound is not None)
        return f"{self.label:56}{self.value:>10{self.format_spec}}{goal}{'' if self.is_goal_met() else '   MISSED'}"


def _iter_engine_figures(quick, compiled):
    speeds = engine.measure_speeds(1 if quick else 40, compiled)
    label = f"{'compiled' if compiled else 'pure'} engine, speed relative to {BASELINE_COMMIT}"
    yield Figure(label, speeds.current / speeds.baseline, minimum=0.9)
    yield Figure("  moves per second", speeds.current, ",.0f")
    yield Figure(f"  moves per second at {BASELINE_COMMIT}", speeds.baseline, ",.0f")


def _iter_server_figures(quick):
    results = server.measure_requests(1 if quick else 15)
    for workload, label, goal in (("move", "one /v1/moves", 1.65), ("batched_move", "a move in a batch", 0.55)):
        yield Figure(
            f"{label}, in baseline requests", results.compute_ratio(workload, "baseline_request"), maximum=goal
        )
        baseline_ratio = results.compute_ratio(f"baseline_commit_{workload}", "baseline_request")
        yield Figure(f"  the same at {BASELINE_COMMIT}", baseline_ratio)
        yield Figure("  CPU time, ms", 1000 * results.compute_median_seconds(workload), ".3f")
    yield Figure("a search, in /v1/moves requests", results.compute_ratio("search", "move"), ".1f", maximum=10)
    yield Figure("  CPU time, ms", 1000 * results.compute_median_seconds("search"), ".3f")
    latencies = results.move_latencies
    yield Figure("/v1/moves requests per second, one connection", 1 / statistics.mean(latencies), ",.0f")
    yield Figure("  median latency, ms", 1000 * statistics.median(latencies))
    yield Figure("  99th percentile, ms", 1000 * statistics.quantiles(latencies, n=100)[98])
    yield Figure("batched moves per second", server.BATCH_SIZE / statistics.mean(results.batch_latencies), ",.0f")


def _iter_growth_figures(quick):
    for path, ratios in growth.measure_growth(1 if quick else 50).items():
        for resource, ratio in zip(("time", "memory"), ratios, strict=True):
            yield Figure(f"{path} at ten times the size, {resource} ratio", ratio, ".1f", maximum=12)


def _iter_memory_figures(quick):
    request_count = 1000 if quick else 100_000
    readings = server.measure_memory(request_count)
    yield Figure(f"a worker after {request_count:,} requests, MB", readings[-1] / MEGABYTE, ".0f", maximum=100)
    yield Figure("  relative to halfway", readings[-1] / readings[4], ".3f", maximum=1.02)


def _iter_startup_figures(quick):
    ratios = startup.measure_startup_ratios(1 if quick else 11)
    for name, subcommand, goal in (("version", "--version", 1), ("rule", "rule", 3), ("serve", "serve until ready", 6)):
        yield Figure(f"referee {subcommand}, in imports of Flask", ratios[name], maximum=goal)


BENCHMARKS = {
    "engine": partial(_iter_engine_figures, compiled=False),
    "compiled": partial(_iter_engine_figures, compiled=True),
    "server": _iter_server_figures,
    "growth": _iter_growth_figures,
    "memory": _iter_memory_figures,
    "startup": _iter_startup_figures,
}


def main():
    """Run the benchmarks named on the command line, and return whether any goal was missed."""
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", choices=BENCHMARKS, help="the benchmarks to run; by default all")
    parser.add_argument("--quick", action="store_true", help="run one short round, whose figures are noisy")
    options = parser.parse_args()
    has_missed_goal = False
    for name in options.names or BENCHMARKS:
        for figure in BENCHMARKS[name](options.quick):
            print(figure, flush=True)
            has_missed_goal |= not figure.is_goal_met()
    return has_missed_goal


if __name__ == "__main__":
    sys.exit(main())
