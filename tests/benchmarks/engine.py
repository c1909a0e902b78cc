"""The engine's speed in random games, pure and compiled, for this checkout and for the baseline commit."""

import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests.support.builds import ROOT, extract_baseline, install_compiled_build


class Speeds(NamedTuple):
    """Moves per CPU second, each including one call of `legal_moves` and one of `apply`."""

    current: float
    baseline: float


def _start_process(build_directory):
    process = subprocess.Popen(
        [sys.executable, "-P", Path(__file__).with_name("random_games.py")],
        env=os.environ | {"PYTHONPATH": str(build_directory)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
    assert Path(process.stdout.readline()).is_relative_to(build_directory)
    return process


def _run_games(process):
    print(file=process.stdin, flush=True)
    return float(process.stdout.readline())


def measure_speeds(round_count, compiled):
    """Return the best `Speeds` of `round_count` alternating rounds, for the `compiled` or the pure builds."""
    with TemporaryDirectory() as scratch, ExitStack() as stack:
        directories = [ROOT, extract_baseline(Path(scratch, "baseline"))]
        if compiled:
            directories = [
                install_compiled_build(source, Path(scratch, name))
                for source, name in zip(directories, ("compiled", "compiled-baseline"), strict=True)
            ]
        processes = [stack.enter_context(_start_process(directory)) for directory in directories]
        rounds = [[_run_games(process) for process in processes] for _ in range(round_count)]
    # Other load on the machine can only slow a round down, so the maximum is the least noisy estimate.
    return Speeds(*map(max, zip(*rounds, strict=True)))
