"""A Schemathesis run against a real server, whose access log gives the statuses of each route."""

import os
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from referee.serialization.openapi import DOCUMENT_PATH, load_document
from tests.support.server import ROOT, run_server

ROUTES = [(method.upper(), route) for route, methods in load_document()["paths"].items() for method in methods]
CONFIGURATION_PATH = Path(__file__).with_name("schemathesis.toml")


def run_schemathesis(hooks_module, options, directory):
    """Run with `hooks_module` and `options` in `directory`, and return the statuses by method and route."""
    environment = os.environ | {"SCHEMATHESIS_HOOKS": f"tests.fuzzing.{hooks_module}", "PYTHONPATH": str(ROOT)}
    with run_server("--access-log") as server:
        command = [sys.executable, "-m", "schemathesis.cli", "--config-file", CONFIGURATION_PATH, "run", DOCUMENT_PATH]
        command += ["--url", server.url, "--checks", "all", *options]
        run = subprocess.run(command, cwd=directory, env=environment, capture_output=True, text=True)
        assert run.returncode == 0, run.stdout + run.stderr
        server.process.terminate()
        server.process.wait(60)
        log = server.output.read_text()
    statuses = defaultdict(set)
    for method, path, status in re.findall(r'(\S+) "(\S*)" (\d{3})', log):
        route = re.sub("^/v1/problems/.+", "/v1/problems/{code}", re.sub("^/v1/rules/.+", "/v1/rules/{id}", path))
        statuses[method, route].add(int(status))
    return statuses
