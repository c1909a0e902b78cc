"""The subcommands of `referee` that need no server."""

import json
import os
import shutil
import subprocess
import sys
from importlib.metadata import version
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from referee.cli import main
from referee.serialization.openapi import load_document
from tests.support.examples import load_example
from tests.support.server import ROOT

OUTBREAK = load_example("outbreak")
REPLAY = {"state": OUTBREAK["state"], "moves": [OUTBREAK["move"]]}
ILLEGAL_MOVE = {"type": "drive", "to": "miami"}


def run_command(*arguments, body=None):
    text = body if isinstance(body, bytes | None) else json.dumps(body)
    return CliRunner().invoke(main, arguments, input=text, catch_exceptions=False)


def test_version_matches_package_and_openapi_document():
    assert version("pandemic-referee") == load_document()["info"]["version"]
    assert run_command("--version").stdout == f"referee, version {load_document()['info']['version']} (pure Python)\n"


def test_move_from_file_prints_event_log():
    result = run_command("move", str(ROOT / "examples/outbreak.json"))
    outbreaks = [line for line in result.stdout.splitlines() if "outbreak marker" in line]
    assert result.exit_code == 0
    assert [line.partition(",")[0].split()[-1] for line in outbreaks] == ["Algiers", "Cairo"]


@pytest.mark.parametrize(
    ("command", "path", "body", "exit_code"),
    [
        ("move", "/v1/moves", OUTBREAK, 0),
        ("move", "/v1/moves", OUTBREAK | {"move": ILLEGAL_MOVE}, 1),
        ("move", "/v1/moves", {"state": 1}, 2),
        ("move", "/v1/moves", OUTBREAK | {"state": OUTBREAK["state"] | {"outbreaks": 9}}, 2),
        ("move", "/v1/moves", b"{nope", 2),
        ("replay", "/v1/replay", REPLAY, 0),
        ("replay", "/v1/replay", REPLAY | {"moves": [ILLEGAL_MOVE]}, 1),
        ("check", "/v1/check", OUTBREAK, 0),
        ("check", "/v1/check", load_example("dispute"), 1),
    ],
)
def test_json_output_matches_route_and_exit_code_matches_verdict(client, command, path, body, exit_code):
    result = run_command(command, "-", "--json", "--lang", "sv", body=body)
    assert (result.exit_code, json.loads(result.stdout)) == (exit_code, client.post(f"{path}?lang=sv", body).json)
    text_result = run_command(command, "-", body=body)
    assert (text_result.exit_code, bool(text_result.output.strip())) == (exit_code, True)


def test_illegal_move_is_printed_with_ruling_and_alternatives():
    output = run_command("check", "-", body=load_example("dispute")).stdout
    assert all(part in output for part in ("Illegal move", "[drive]", "Direct Flight: Tokyo", "Airlift: Tokyo"))
    assert (
        "Move 1 is illegal"
        in run_command("replay", "-", body=REPLAY | {"moves": [OUTBREAK["move"], ILLEGAL_MOVE]}).stdout
    )


def test_invalid_input_is_reported_on_stderr_without_control_characters():
    result = run_command("move", "-", body=OUTBREAK | {"\x1b[31m": 1, "move": {"type": "drive", "to": "moscw"}})
    assert (result.exit_code, result.stdout) == (2, "")
    assert "moscow" in result.stderr
    assert "\x1b" not in result.stderr


def test_missing_file_or_unknown_language_exits_with_code_2():
    assert run_command("move", "no-such-file.json").exit_code == 2
    assert run_command("move", "-", "--lang", "tlh", body=OUTBREAK).exit_code == 2


def test_diagram_is_written_to_stdout_or_file(tmp_path):
    svg = run_command("diagram", "-", body=OUTBREAK).stdout_bytes
    assert ElementTree.fromstring(svg).tag.endswith("svg")
    assert run_command("diagram", "-", "-o", str(tmp_path / "map.svg"), body=OUTBREAK).exit_code == 0
    assert (tmp_path / "map.svg").read_bytes() == svg


@pytest.mark.parametrize("character", ["\x1b", "\x7f", "\x9b", "\u202e", "\u2028", "\U000e0041"], ids=ascii)
@pytest.mark.parametrize(
    "arguments",
    [["check", "-"], ["check", "-", "--json"], ["diagram", "-"], ["check", "{}"], ["check", "-", "{}"], ["--{}"]],
    ids=" ".join,
)
def test_control_characters_in_input_are_escaped(arguments, character):
    name = f"qq{character}qq"
    body = OUTBREAK | {"move": {"type": "drive", "to": name}}
    result = run_command(*(argument.format(name) for argument in arguments), body=body)
    assert result.exit_code == 2
    assert "qq\\" in result.output
    assert character not in result.output


def test_escaped_json_decodes_to_the_original_text():
    seed = "a\x7f\x9b\u202e\U000e0041b"
    position = {"players": [{"role": "medic"}], "seed": seed}
    body = {"position": position, "move": {"type": "drive", "to": "chicago"}}
    output = run_command("check", "-", "--json", body=body).stdout
    assert output.strip().isprintable()
    assert json.loads(output)["outcome"]["state"]["seed"] == seed


@pytest.mark.skipif(not shutil.which("taskset"), reason="taskset is not installed")
@pytest.mark.parametrize("command", ["serve", "arena"])
def test_default_worker_count_follows_cpu_affinity(command):
    script = (
        "from referee.cli import main\n"
        f"print(main.commands[{command!r}].make_context('', [], resilient_parsing=True).params['worker_count'])"
    )
    cpu = str(min(os.sched_getaffinity(0)))
    assert subprocess.check_output(["taskset", "-c", cpu, sys.executable, "-c", script], text=True) == "1\n"


def test_version_imports_no_heavy_library():
    script = "import sys; from referee.cli import main; main(['--version'], standalone_mode=False); print(*sys.modules)"
    modules = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "click" in modules
    assert not modules & {"babel", "flask", "jsonschema", "jsonschema_rs", "marshmallow", "psutil", "yaml"}


def test_check_accepts_role_and_bare_cube_count():
    position = {"players": [{"role": "medic", "city": "paris"}], "cubes": {"paris": 3}}
    result = run_command(
        "check", "-", body={"position": position, "move": {"type": "treat", "player": "Medic", "color": "blue"}}
    )
    assert (result.exit_code, result.stdout.splitlines()[0]) == (0, "Legal move")


def test_mcp_without_extra_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp", None)
    result = run_command("mcp")
    assert (result.exit_code, result.stdout) == (5, "")
    assert "pip install '.[mcp]'" in result.stderr
