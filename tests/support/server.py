"""A `referee serve` subprocess on the loopback interface."""

import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
REFEREE_COMMAND = (sys.executable, "-m", "referee")


class Server(NamedTuple):
    """A running server. `output` is the file that receives its stdout and stderr."""

    url: str
    port: int
    process: subprocess.Popen
    output: Path


@contextmanager
def run_server(*options, command=REFEREE_COMMAND, **popen_options):
    """Run `command serve` with `options` on a free port, yield its `Server`, and terminate it on exit."""
    with tempfile.TemporaryDirectory() as directory, (output := Path(directory, "output")).open("wb") as output_file:
        arguments = [*command, "serve", "--port", "0", "--workers", "1", *options]
        process = subprocess.Popen(arguments, stdout=output_file, stderr=output_file, **popen_options)
        try:
            port = _wait_for_port(process, output)
            yield Server(f"http://127.0.0.1:{port}", port, process, output)
        finally:
            process.terminate()
            try:
                process.wait(40)
            finally:
                process.kill()


def _wait_for_port(process, output):
    deadline = time.monotonic() + 60
    while not (match := re.search(r"http://127\.0\.0\.1:(\d+)\n", output.read_text())):
        assert process.poll() is None, output.read_text()
        assert time.monotonic() < deadline, "the server did not print its URL within 60 seconds"
        time.sleep(0.02)
    return int(match[1])
