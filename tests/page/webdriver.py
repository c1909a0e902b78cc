"""Debian's Firefox and WebKitGTK, which Playwright cannot drive. Both take WebDriver's commands."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection

import pytest

from tests.support.proxy import reserve_port


def wait_until(predicate):
    """Call `predicate` until its result is true, and return that result."""
    deadline = time.monotonic() + 60
    while True:
        with suppress(ConnectionError, FileNotFoundError):
            if result := predicate():
                return result
        assert time.monotonic() < deadline, "The condition was still false after 60 seconds."
        time.sleep(0.05)


@contextmanager
def _run_process(home, *command):
    shutil.which(command[0]) or pytest.skip(f"{command[0]} is not installed")
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"}
    with (home / "output").open("wb") as log_file:
        process = subprocess.Popen(command, env=environment, stdout=log_file, stderr=log_file, start_new_session=True)
    try:
        yield
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait(60)


@contextmanager
def launch_firefox(home):
    """Start Firefox with the profile `home`, and yield a function that sends a command.

    Debian has no geckodriver, so this uses the Marionette protocol: JSON after its length and a colon.
    """
    names = {"url": "Navigate", "execute/sync": "ExecuteScript", "actions": "PerformActions"}
    (home / "user.js").write_text('user_pref("marionette.port", 0);\n')
    with _run_process(home, "firefox-esr", "--headless", "--marionette", "--profile", home):
        port = int(wait_until((home / "MarionetteActivePort").read_text))
        with socket.create_connection(("127.0.0.1", port), 60) as connection, connection.makefile("rb") as responses:

            def receive():
                return json.loads(responses.read(int(b"".join(iter(lambda: responses.read(1) or b":", b":")))))

            def send(name, **body):
                message = json.dumps([0, 1, f"WebDriver:{names.get(name, name)}", body]).encode()
                connection.sendall(b"%d:%s" % (len(message), message))
                *_, error, result = receive()
                assert not error, error
                return result.get("value")

            receive()
            send("NewSession")
            yield send


@contextmanager
def launch_webkit(home):
    """Start WebKitGTK with the home directory `home`, and yield a function that sends a command."""
    shutil.which("WebKitWebDriver") or pytest.skip("WebKitWebDriver is not installed")
    with reserve_port() as port, _run_process(home, "xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"):

        def post(path, body):
            with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
                connection.request("POST", path, json.dumps(body))
                response = connection.getresponse()
                value = json.load(response)["value"]
            assert response.status == 200, value
            return value

        session = wait_until(lambda: post("/session", {"capabilities": {}}))["sessionId"]
        yield lambda name, **body: post(f"/session/{session}/{name}", body)
