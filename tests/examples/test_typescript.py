import json
import shutil
import subprocess
import threading
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.support.server import ROOT

EXAMPLE_DIRECTORY = ROOT / "examples/typescript"


def run_process(*command, **options):
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, **options)


@pytest.fixture(scope="module")
def bot_path(tmp_path_factory):
    """Build the bot in a copy of its directory, to exclude stale types and output, and return its path."""
    if not shutil.which("node") or not shutil.which("npm"):
        pytest.skip("needs node and npm")
    if not (EXAMPLE_DIRECTORY / "node_modules").is_dir():
        pytest.skip("needs `npm install` in examples/typescript")
    root = tmp_path_factory.mktemp("typescript")
    directory = root / "examples/typescript"
    shutil.copytree(EXAMPLE_DIRECTORY, directory, ignore=shutil.ignore_patterns("node_modules", "dist", "api.d.ts"))
    shutil.copy(ROOT / "openapi.yaml", root)
    (directory / "node_modules").symlink_to(EXAMPLE_DIRECTORY / "node_modules")
    build = run_process("npm", "run", "--no-update-notifier", "build", cwd=directory)
    assert build.returncode == 0, build.stdout + build.stderr
    return directory / "dist/bot.js"


@pytest.fixture
def recording_proxy(server):
    """Yield the URL of a proxy to `server`, and a list that records the route and body of each POST."""
    posts = []

    class Handler(BaseHTTPRequestHandler):
        def forward_request(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            if body:
                posts.append((self.path, json.loads(body)))
            upstream = HTTPConnection("127.0.0.1", server.port)
            upstream.request(self.command, self.path, body)
            response = upstream.getresponse()
            self.send_response_only(response.status)
            self.send_header("Content-Type", response.headers["Content-Type"])
            self.end_headers()
            self.wfile.write(response.read())
            upstream.close()

        do_GET = do_POST = forward_request

    with HTTPServer(("127.0.0.1", 0), Handler) as listener:
        threading.Thread(target=listener.serve_forever, args=(0.02,)).start()
        yield f"http://127.0.0.1:{listener.server_port}", posts
        listener.shutdown()


def test_typescript_bot_plays_replayable_game_and_searches_on_other_seeds(
    bot_path, recording_proxy, replay_record, tmp_path
):
    url, posts = recording_proxy
    record = tmp_path / "game.json"
    process = run_process("node", bot_path, url, "typescript", record)
    assert process.returncode == 0, process.stderr

    state, events = replay_record(json.loads(record.read_text()), "typescript")
    *log, last_line = process.stdout.splitlines()
    assert log == [event.text for event in events]
    assert last_line == f"Result: {state.result} on turn {state.turn_number}, seed typescript"
    assert any(event.type == "cubes_removed" for event in events)

    assert {body["state"]["seed"] for route, body in posts if route == "/v1/moves"} == {"typescript"}
    search_seeds = {body["state"]["seed"] for route, body in posts if route == "/v1/expand"}
    assert search_seeds
    assert search_seeds.isdisjoint({"typescript", None})


def test_typescript_bot_reports_rejection_and_fails(bot_path, server):
    process = run_process("node", bot_path, server.url, "s" * 129)
    assert process.returncode == 1
    assert "/v1/games answered 400: At /seed" in process.stderr
