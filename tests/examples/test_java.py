import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.server import ROOT

GSON = Path("/usr/share/java/gson.jar")


def test_java_bot_plays_replayable_game(server, replay_record, tmp_path):
    if not shutil.which("javac") or not GSON.exists():
        pytest.skip("needs Debian's default-jdk-headless and libgoogle-gson-java")
    record = tmp_path / "game.json"
    # Disabling the optimizing compiler reduces the startup time.
    java = ["java", "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp", GSON]
    command = [*java, ROOT / "examples/java/Bot.java", server.url, "java", record]
    process = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300)
    assert process.returncode == 0, process.stderr

    state, events = replay_record(json.loads(record.read_text()), "java")
    *log, last_line = process.stdout.splitlines()
    assert log == [event.text for event in events]
    assert last_line == f"Result: {state.result} on turn {state.turn_number}, seed java"
    assert any(event.type == "cubes_removed" for event in events)
