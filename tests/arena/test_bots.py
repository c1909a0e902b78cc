"""`referee arena` as a command, with each kind of bot."""

import json
import shlex
import shutil
import signal
import subprocess
import sys
import time

import psutil
import pytest

import referee
from referee.arena.supervisor import kill_process_trees
from tests.arena import sample_bots
from tests.support.server import ROOT

ARENA_COMMAND = [sys.executable, "-m", "referee", "arena"]
LOSS_RESULTS = {"lost_outbreaks", "lost_cubes", "lost_cards"}
NODE_BOT_COMMAND = "node examples/arena_bot.mjs"


def build_bot_command(*arguments):
    return shlex.join([sys.executable, "-S", sample_bots.__file__, *map(str, arguments)])


def run_arena(*arguments):
    return subprocess.run([*ARENA_COMMAND, *arguments], cwd=ROOT, capture_output=True, text=True, timeout=300)


def play_games(*arguments):
    process = run_arena(*arguments, "--players", "2", "--games", "2", "--seed", "hush", "--json")
    assert process.returncode == 0, process.stderr
    return [bot["games"] for bot in json.loads(process.stdout)["bots"]]


def play_idle_game(seed):
    state = referee.new_game(2, seed=seed).state
    while not state.result:
        move = sample_bots.choose_idle_move(map(referee.dump, referee.legal_moves(state)))
        state = referee.apply(state, referee.load_move(move)).state
    return {"seed": seed, "players": 2, "result": state.result, "turn": state.turn_number, "reason": None}


@pytest.fixture(scope="module")
def log_path(tmp_path_factory):
    return tmp_path_factory.mktemp("arena") / "requests"


@pytest.fixture(scope="module")
def games_by_bot(log_path):
    bots = {
        "module": "tests.arena.sample_bots:play_idle",
        "raises": "tests/arena/sample_bots.py:raise_key_error",
        "program": build_bot_command("none", log_path),
        **{behavior: build_bot_command(behavior) for behavior in ("exit", "illegal_move", "invalid_json")},
    }
    return dict(zip(bots, play_games(*bots.values(), "--workers", "1"), strict=True))


@pytest.mark.parametrize("bot", ["module", "program"])
def test_every_bot_plays_the_same_seeds(games_by_bot, bot):
    assert games_by_bot[bot] == [play_idle_game("hush-2-0"), play_idle_game("hush-2-1")]


@pytest.mark.parametrize(
    ("bot", "result", "reason"),
    [
        ("exit", "crash", "exit code 7"),
        ("illegal_move", "illegal_move", "set_outbreaks"),
        ("invalid_json", "illegal_move", "not a line of JSON: 'thinking'"),
    ],
)
def test_forfeit_affects_only_the_current_game(games_by_bot, bot, result, reason):
    first, second = games_by_bot[bot]
    assert (first["result"], first["turn"], second) == (result, 1, play_idle_game("hush-2-1"))
    assert reason in first["reason"]


def test_exception_is_reported_as_crash_with_its_line(games_by_bot):
    assert [game["result"] for game in games_by_bot["raises"]] == ["crash"] * 2
    assert games_by_bot["raises"][0]["reason"].startswith("KeyError")
    assert "sample_bots.py, line" in games_by_bot["raises"][0]["reason"]


def test_subprocess_bot_receives_board_once_no_seed_and_end_of_input(games_by_bot, log_path):
    first, *later_requests, last = map(json.loads, log_path.read_text().splitlines())
    assert "hush" not in log_path.read_text()
    assert first.pop("board") == referee.board(2013)
    assert {tuple(line) for line in [first, *later_requests]} == {("game", "player", "state", "status", "legal_moves")}
    assert len({line["game"] for line in later_requests}) == 2
    assert last == "the input ended"


def test_timeout_is_reported_with_its_reason():
    process = run_arena(
        build_bot_command("hang"), "--players=2", "--games=1", "--seed=s", "--timeout=0.1", "--start-timeout=0.1"
    )
    assert "time-out      100.0% (20.7 to 100.0)" in process.stdout
    assert "s-2-0, turn 1, time-out: The bot did not respond within 0.2 s." in process.stdout


@pytest.mark.skipif(not shutil.which("node"), reason="Node is not installed")
@pytest.mark.parametrize("hand_options", [[], ["--closed-hands"]], ids=["open", "closed"])
def test_example_and_random_bots_finish_their_games(hand_options):
    for games in play_games(NODE_BOT_COMMAND, "random", *hand_options):
        assert {game["result"] for game in games} <= {"won", *LOSS_RESULTS}


def test_advisor_plays_expansion_with_closed_hands():
    rules = ["--expansions=on_the_brink", "--challenges=mutation,virulent_strain", "--epidemics=7"]
    (games,) = play_games("advisor", "--closed-hands", "--workers=1", *rules)
    assert {game["result"] for game in games} <= {"won", *LOSS_RESULTS}


def test_closed_hands_do_not_change_results_of_idle_bot():
    (games,) = play_games("tests.arena.sample_bots:play_idle_closed_hands", "--closed-hands", "--workers", "1")
    assert games == [play_idle_game("hush-2-0"), play_idle_game("hush-2-1")]


@pytest.mark.parametrize(
    ("arguments", "expected_message"),
    [
        (["advisr"], "Cannot run 'advisr'"),
        (["tests.arena.sample_bots:nobody"], "no attribute 'nobody'"),
        (["node 'bot"], "No closing quotation"),
        (["random", "--players", "2,9"], "players"),
        (["random", "--timeout", "nan"], "more than 0 seconds"),
    ],
)
def test_invalid_match_exits_with_usage_error(arguments, expected_message):
    process = run_arena(*arguments, "--games", "1", "--workers", "1")
    assert (process.returncode, process.stdout, "Traceback" in process.stderr) == (2, "", False)
    assert expected_message in process.stderr


def test_sigterm_leaves_no_bot_running():
    hanging_bot = build_bot_command("hang")
    with subprocess.Popen(
        [*ARENA_COMMAND, hanging_bot, "--players=2", "--timeout=3600"], stderr=subprocess.PIPE
    ) as match:
        descendants = []
        while not any("hang" in get_command_line(process) for process in descendants):
            assert match.poll() is None
            time.sleep(0.05)
            descendants = psutil.Process(match.pid).children(recursive=True)
        match.send_signal(signal.SIGTERM)
        # The bots share this pipe, so it closes only after they have exited.
        assert b"Traceback" not in match.communicate(timeout=60)[1]
    assert match.returncode == 1


def test_kill_process_trees_kills_children_started_during_traversal():
    script = "for each in $(seq 200); do sleep 30 & echo; done; wait"
    with subprocess.Popen(["sh", "-c", script], stdout=subprocess.PIPE) as bot:
        bot.stdout.readline()
        kill_process_trees([bot.pid])
        bot.communicate(timeout=20)
    assert bot.returncode == -signal.SIGKILL


def get_command_line(process):
    try:
        return process.cmdline()
    except psutil.Error:
        return []
