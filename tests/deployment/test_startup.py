"""The ways to start the server: options, the environment, and the WSGI entry point."""

import os
import socket
import subprocess
import sys
from contextlib import contextmanager
from wsgiref.validate import validator

import pytest
from click.testing import CliRunner
from werkzeug.test import Client

from referee import wsgi
from referee.cli import main
from referee.web import server as web_server
from tests.support.bad_input import MIB, MOVE
from tests.support.raw_http import build_get_request, build_post_request, send_request
from tests.support.server import REFEREE_COMMAND, ROOT

ENVIRONMENT_VARIABLES = (
    "REFEREE_HOST",
    "REFEREE_PORT",
    "PORT",
    "REFEREE_WORKERS",
    "WEB_CONCURRENCY",
    "REFEREE_ACCESS_LOG",
)


def test_port_in_use_prints_one_line_and_exits_with_code_3():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        run = subprocess.run(
            [*REFEREE_COMMAND, "serve", "--port", str(port)], capture_output=True, text=True, timeout=60
        )
    assert (run.returncode, run.stdout) == (3, "")
    assert (
        run.stderr == f"Cannot listen on 127.0.0.1:{port}: Address already in use. Choose another --port or --host.\n"
    )


@pytest.fixture
def run_serve(monkeypatch):
    """Return a function that runs `referee serve` without binding a socket and returns the server's settings."""
    settings = {}

    def create_listener(host, port):
        settings.update(host=host, port=port)
        return socket.socket()

    def run_server(app, listener, workers, access_log):
        listener.close()
        settings.update(workers=workers, access_log=access_log)

    monkeypatch.setattr(web_server, "create_listener", create_listener)
    monkeypatch.setattr(web_server, "run_server", run_server)

    def run(*options, **variables):
        result = CliRunner().invoke(main, ["serve", *options], env=dict.fromkeys(ENVIRONMENT_VARIABLES) | variables)
        return settings if result.exit_code == 0 else result

    return run


def test_defaults_are_loopback_without_access_log(run_serve):
    assert run_serve() == {
        "host": "127.0.0.1",
        "port": 8000,
        "workers": min(os.process_cpu_count(), 4),
        "access_log": False,
    }


def test_each_option_has_environment_variable(run_serve):
    settings = run_serve(REFEREE_HOST="::1", REFEREE_PORT="81", REFEREE_WORKERS="7", REFEREE_ACCESS_LOG="1")
    assert settings == {"host": "::1", "port": 81, "workers": 7, "access_log": True}


@pytest.mark.parametrize(
    ("options", "variables", "port", "workers"),
    [
        pytest.param((), {}, 81, 5, id="a hosting platform's variables count"),
        pytest.param((), {"REFEREE_PORT": "82", "REFEREE_WORKERS": "6"}, 82, 6, id="the referee's own come first"),
        pytest.param(("--port=83", "--workers=7"), {"REFEREE_PORT": "82"}, 83, 7, id="options come before both"),
    ],
)
def test_settings_take_precedence_in_order(run_serve, options, variables, port, workers):
    settings = run_serve(*options, PORT="81", WEB_CONCURRENCY="5", **variables)
    assert (settings["port"], settings["workers"]) == (port, workers)


@pytest.mark.parametrize(("variable", "value"), [("REFEREE_PORT", "65536"), ("REFEREE_WORKERS", "none")])
def test_invalid_environment_variable_is_named_in_error(run_serve, variable, value):
    result = run_serve(**{variable: value})
    assert result.exit_code == 2
    assert variable in result.output


@contextmanager
def run_wsgi_server(command, **popen):
    """Run Python with `command`, where {fd} is a listening socket's descriptor, and yield the socket's port."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        fd = listener.fileno()
        process = subprocess.Popen([sys.executable, *(part.format(fd=fd) for part in command)], pass_fds=[fd], **popen)
        try:
            yield listener.getsockname()[1]
        finally:
            process.terminate()
            process.wait(60)


def test_plain_gunicorn_serves_the_wsgi_entry_point(client, tmp_path):
    command = ["-m", "gunicorn", "--bind=fd://{fd}", "--threads=4", "--no-control-socket", "referee.wsgi:app"]
    with run_wsgi_server(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(ROOT)}) as port:
        assert send_request(port, build_post_request("/v1/moves", MOVE)).json() == client.request_json(
            "/v1/moves", MOVE
        )
        assert send_request(port, build_post_request("/v1/moves", b" " * (MIB + 1))[:200]).json()["code"] == "too_large"
        assert send_request(port, build_get_request("/docs")).status == 200
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("path", "body", "status"), [("/v1/moves", MOVE, 200), ("/v1/nothing", MOVE, 404)])
def test_entry_point_conforms_to_wsgi(path, body, status):
    with Client(validator(wsgi.app)).post(path, json=body) as response:
        assert response.status_code == status
        assert "status" in response.json
