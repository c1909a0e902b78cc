"""The commands of examples/Dockerfile, run on the host because the tests have no container engine."""

import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest

from tests.support.server import ROOT, run_server

# The dependencies and the build backend are the test environment's own. pip inverts PIP_NO_BUILD_ISOLATION.
OFFLINE_PIP_ENVIRONMENT = {"PIP_NO_DEPS": "1", "PIP_NO_INDEX": "1", "PIP_NO_BUILD_ISOLATION": "0"}


def list_arguments(instruction):
    """Return the argument string of each `instruction` in the Dockerfile."""
    lines = (ROOT / "examples/Dockerfile").read_text().replace("\\\n", "").splitlines()
    return [line.removeprefix(f"{instruction} ") for line in lines if line.startswith(f"{instruction} ")]


def get_command(instruction):
    """Return the exec-form command of the only `instruction` in the Dockerfile."""
    [arguments] = list_arguments(instruction)
    return json.loads(arguments[arguments.index("[") :])


def run_health_check(environment):
    """Run the HEALTHCHECK command in `environment`, and return its exit code."""
    return subprocess.run(get_command("HEALTHCHECK"), env=environment, capture_output=True, timeout=60).returncode


@pytest.fixture
def environment(tmp_path):
    """Return environment variables under which a package in `tmp_path`/site hides the checkout's."""
    directories = (tmp_path / "site/bin", Path(sys.executable).parent, os.environ["PATH"])
    inherited = {name: value for name, value in os.environ.items() if name not in ("REFEREE_PORT", "PORT")}
    return inherited | {"PATH": os.pathsep.join(map(str, directories)), "PYTHONPATH": str(tmp_path / "site")}


def test_copied_files_install_a_server_that_passes_the_health_check(tmp_path, environment):
    build_directory = tmp_path / "build"
    for *sources, destination in map(str.split, list_arguments("COPY")):
        (build_directory / destination).mkdir(parents=True, exist_ok=True)
        for source in sources:
            if (ROOT / source).is_dir():
                shutil.copytree(ROOT / source, build_directory / destination, dirs_exist_ok=True)
            else:
                shutil.copy(ROOT / source, build_directory / destination)
    pip_environment = environment | OFFLINE_PIP_ENVIRONMENT | {"PIP_TARGET": str(tmp_path / "site")}
    subprocess.run(get_command("RUN"), cwd=build_directory, env=pip_environment, check=True)
    assert (tmp_path / "site/bin/referee").exists()

    # `run_server` appends `serve` and a free port.
    assert get_command("CMD") == ["serve"]
    with run_server(command=get_command("ENTRYPOINT"), cwd=tmp_path, env=environment) as server:
        for variable in ("REFEREE_PORT", "PORT"):
            assert run_health_check(environment | {variable: str(server.port)}) == 0
        for path in ("/", "/openapi.yaml", "/v1/rules?q=medic"):
            with urlopen(server.url + path) as response:
                assert response.read()


def test_health_check_fails_if_the_port_refuses_connections(environment):
    with socket.socket() as bound_socket:
        bound_socket.bind(("127.0.0.1", 0))
        assert run_health_check(environment | {"REFEREE_PORT": str(bound_socket.getsockname()[1])}) == 1


def test_image_runs_as_a_non_root_user_on_the_project_python_version():
    [user] = list_arguments("USER")
    assert 0 not in map(int, user.split(":"))
    assert list_arguments("FROM") == [f"python:{(ROOT / '.python-version').read_text().strip()}-slim"]
