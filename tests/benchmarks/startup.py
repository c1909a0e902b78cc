"""The CPU time that the command and the server need to start, relative to that of importing Flask."""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import urlopen

from tests.support.builds import build_wheel, install_requirement
from tests.support.server import run_server


def _measure_child_seconds(run_process):
    """Return the CPU time of the processes that `run_process` starts and waits for, including their children."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run_process()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure_startup_ratios(round_count):
    """Return the median ratio of each workload over `round_count` rounds, for a wheel that is built from the checkout.

    The server's time covers its start, one worker, a first search and its shutdown.
    """
    with tempfile.TemporaryDirectory() as directory:
        site_directory = Path(directory, "site")
        install_requirement(build_wheel(Path(directory)), site_directory)
        options = {"cwd": directory, "env": os.environ | {"PYTHONPATH": str(site_directory)}}
        command = [sys.executable, site_directory / "bin/referee"]

        def run_command(*arguments):
            subprocess.run(arguments, stdout=subprocess.DEVNULL, check=True, **options)

        def serve_first_request():
            with (
                run_server(command=command, **options) as server,
                urlopen(f"{server.url}/v1/rules?q=medic") as response,
            ):
                response.read()

        workloads = {
            "version": lambda: run_command(*command, "--version"),
            "rule": lambda: run_command(*command, "rule", "can the medic cure for free"),
            "serve": serve_first_request,
        }
        ratios = {name: [] for name in workloads}
        for _ in range(round_count):
            for name, workload in workloads.items():
                baseline_seconds = _measure_child_seconds(lambda: run_command(sys.executable, "-c", "import flask"))
                ratios[name].append(_measure_child_seconds(workload) / baseline_seconds)
    return {name: statistics.median(values) for name, values in ratios.items()}
