"""nginx on loopback, run from examples/nginx.conf with nothing changed but its ports."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.support.server import ROOT

NGINX_CONFIG_PATH = ROOT / "examples" / "nginx.conf"
# Debian installs nginx in /usr/sbin, which only root has in PATH.
NGINX = shutil.which("nginx", path=os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"]))
requires_nginx = pytest.mark.skipif(NGINX is None, reason="nginx is not installed")


class Proxy(NamedTuple):
    """A running nginx, with its `access.log` and its `output` file in `directory`."""

    port: int
    directory: Path


@contextmanager
def reserve_port():
    """Yield a port on which nothing listens yet, and which the system does not assign to another process."""
    with socket.socket() as reservation:
        reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reservation.bind(("127.0.0.1", 0))
        yield reservation.getsockname()[1]


@contextmanager
def run_proxy(first_port, second_port):
    """Run nginx in front of the replicas on `first_port` and `second_port`. Its logs are in `Proxy.directory`."""
    with tempfile.TemporaryDirectory() as name, reserve_port() as port:
        directory = Path(name)
        # Started by root, nginx runs its workers as another user.
        directory.chmod(0o755)
        configuration = NGINX_CONFIG_PATH.read_text()
        for example_port, actual_port in {8080: port, 8001: first_port, 8002: second_port}.items():
            assert configuration.count(f"127.0.0.1:{example_port}") == 1
            configuration = configuration.replace(f"127.0.0.1:{example_port}", f"127.0.0.1:{actual_port}")
        (directory / "nginx.conf").write_text(configuration)
        with (directory / "output").open("wb") as output_file:
            process = subprocess.Popen(
                [NGINX, "-p", directory, "-c", directory / "nginx.conf"], stdout=output_file, stderr=output_file
            )
        try:
            deadline = time.monotonic() + 60
            # It writes this file once it listens.
            while not (directory / "nginx.pid").exists():
                assert process.poll() is None, (directory / "output").read_text()
                assert time.monotonic() < deadline, "nginx never started"
                time.sleep(0.02)
            yield Proxy(port, directory)
        finally:
            process.terminate()
            process.wait(60)
