"""Loading bots from files, and cleaning up the processes of `referee arena`."""

import json
import os
import shlex
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

import psutil
import pytest

from referee.arena.worker_pool import map_unordered

# Unlike `python -m referee`, the installed script does not put the working directory on sys.path.
ARENA_COMMAND = [str(Path(sys.executable).with_name("referee")), "arena", "--players=2", "--seed=s"]
LOSS_RESULTS = {"lost_outbreaks", "lost_cubes", "lost_cards"}
RANDOM_BOT_SOURCE = """
import random, statistics, referee, sibling

def play(state):
    assert statistics.mean(sibling.VALUES) == 2
    return random.Random(0).choice(referee.legal_moves(state))
"""
# Both children inherit the bot's output. The second also leaves its process group.
FORKING_BOT_SOURCE = """
import json, os, subprocess, sys, time

pids = [subprocess.Popen(["sleep", "600"], start_new_session=detached).pid for detached in (False, True)]
with open(f"{os.getpid()}.pids", "w") as file:
    print(os.getpid(), *pids, file=file)
for line in sys.stdin:
    if sys.argv[1] == "crash":
        sys.exit(7)
    if sys.argv[1] == "hang":
        time.sleep(600)
    print(json.dumps(json.loads(line)["legal_moves"][0]), flush=True)
"""


def run_arena(directory, *arguments):
    command = [*ARENA_COMMAND, "--games=1", *arguments]
    return subprocess.run(command, cwd=directory, capture_output=True, text=True, timeout=120)


def play_one_game(directory, *arguments):
    process = run_arena(directory, "--json", *arguments)
    assert (process.returncode, process.stderr) == (0, "")
    return json.loads(process.stdout)["bots"][0]["games"][0]


def write_forking_bot(directory, behavior):
    (directory / "forking_bot.py").write_text(FORKING_BOT_SOURCE)
    return shlex.join([sys.executable, "-S", "forking_bot.py", behavior])


def read_bot_pids(directory):
    return [int(pid) for path in directory.glob("*.pids") for pid in path.read_text().split()]


def is_alive(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False


def wait_until(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.parametrize("path", ["my-bot.py", "2nd.py", "bot.v2.py", "random.py", "statistics.py", "my bots/a bot.py"])
def test_function_loads_from_any_file_name(tmp_path, path):
    (tmp_path / path).parent.mkdir(exist_ok=True)
    (tmp_path / path).write_text(RANDOM_BOT_SOURCE)
    (tmp_path / path).with_name("sibling.py").write_text("VALUES = [1, 3]")
    assert play_one_game(tmp_path, f"{path}:play")["result"] in LOSS_RESULTS


def test_command_whose_last_argument_names_a_function_is_run_as_a_command(tmp_path):
    assert "code 5" in play_one_game(tmp_path, "sh -c 'exit 5' bot.py:play")["reason"]


@pytest.mark.parametrize("source", ["raise ImportError(TEXT)", "def play(state): raise ValueError(TEXT)"])
def test_control_characters_in_bot_error_are_escaped(tmp_path, source):
    (tmp_path / "bot.py").write_text(f"TEXT = {'a\x1b[2J\x9b\u202eb'!a}\n{source}")
    process = run_arena(tmp_path, "bot.py:play")
    assert r"a\u001b[2J\u009b\u202eb" in process.stdout + process.stderr


@pytest.mark.parametrize(
    ("behavior", "options", "expected_results"),
    [
        ("crash", [], {"crash"}),
        ("play", [], LOSS_RESULTS),
        ("hang", ["--timeout=1", "--start-timeout=2"], {"timeout"}),
    ],
)
def test_children_of_bot_are_killed_when_it_ends(tmp_path, behavior, options, expected_results):
    assert play_one_game(tmp_path, write_forking_bot(tmp_path, behavior), *options)["result"] in expected_results
    pids = read_bot_pids(tmp_path)
    assert len(pids) == 3
    wait_until(lambda: not any(map(is_alive, pids)))


@pytest.mark.parametrize("target", ["worker", "parent"])
def test_sigkill_leaves_no_process_and_no_traceback(tmp_path, target):
    command = [*ARENA_COMMAND, write_forking_bot(tmp_path, "hang"), "--workers=2", "--timeout=600"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as arena:
        try:
            wait_until(lambda: len(read_bot_pids(tmp_path)) == 6)
            parent = psutil.Process(arena.pid)
            pids = [process.pid for process in parent.children(recursive=True)]
            worker = next(child for child in parent.children() if child.children())
            os.kill(worker.pid if target == "worker" else parent.pid, signal.SIGKILL)
            stderr = arena.communicate(timeout=60)[1]
        finally:
            arena.kill()
    if target == "worker":
        assert (arena.returncode, stderr) == (4, f"Error: Worker process {worker.pid} was killed by signal 9.\n")
    else:
        assert stderr == ""
    wait_until(lambda: not any(map(is_alive, pids)))


def test_pool_consumes_a_task_only_when_a_worker_is_free():
    tasks = count()
    with closing(map_unordered(abs, tasks, worker_count=2)) as results:
        assert len({next(results) for _ in range(10)}) == 10
    assert next(tasks) <= 10 + 2
