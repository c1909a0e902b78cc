import random
import re
import subprocess
import sys

import referee
from examples.simple_bot import choose_move
from tests.support.server import ROOT


def choose_in_position(**position):
    state = referee.new_position(position).state
    legal_moves = [referee.dump(move) for move in referee.legal_moves(state)]
    return choose_move(referee.dump(state), legal_moves, random.Random(0))


def test_simple_bot_plays_game_over_http(server):
    command = [sys.executable, "-X", "utf8", "-W", "error", ROOT / "examples/simple_bot.py", server.url, "simple"]
    process = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)
    assert process.returncode == 0, process.stderr
    *log, last_line = process.stdout.splitlines()
    assert re.fullmatch(r"Result: (won|lost_outbreaks|lost_cubes|lost_cards) on turn \d+, seed simple", last_line)
    assert any("Epidemic" in line for line in log)


def test_simple_bot_prefers_cure_to_treatment():
    players = [{"role": "scientist", "hand": ["chicago", "essen", "london", "madrid"]}]
    assert choose_in_position(players=players, cubes={"atlanta": {"blue": 3}})["type"] == "discover_cure"


def test_simple_bot_drives_to_neighbor_with_most_cubes():
    move = choose_in_position(cubes={"miami": {"yellow": 2}, "chicago": {"blue": 1}})
    assert (move["type"], move["to"]) == ("drive", "miami")
