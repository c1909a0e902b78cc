"""The package, installed outside the checkout, serves complete games and assistants."""

import asyncio
import json
import os
import random
import shutil
import subprocess
import sys
from urllib.request import urlopen

import pytest
from mcp import Client, MCPError, StdioServerParameters

import referee
from tests.support.builds import build_wheel, install_requirement
from tests.support.games import specify_cards
from tests.support.recorded_games import RECORDED_GAMES
from tests.support.server import ROOT, run_server

POSITION = {"players": [{"role": "Medic", "city": "Paris"}], "cubes": {"paris": 3}}
# The arguments for each tool, and a part of its expected result.
TOOL_CALLS = {
    "search_rulings": ({"question": "can the medic cure for free"}, "[medic]"),
    "get_ruling": ({"ruling_id": "hand-limit"}, "[hand-limit]"),
    "check_move": ({"position": POSITION, "move": {"type": "treat", "player": "medic", "color": "blue"}}, "Legal"),
    "get_odds": ({"position": POSITION}, "At least one outbreak"),
    "get_advice": ({"position": POSITION}, "1. The Medic"),
}


@pytest.fixture(scope="module")
def wheel_site(tmp_path_factory):
    directory = tmp_path_factory.mktemp("wheel")
    install_requirement(build_wheel(directory), directory / "site")
    return directory / "site"


@pytest.fixture
def git_site(tmp_path):
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("needs git and a git checkout")
    install_requirement(f"git+{ROOT.as_uri()}", tmp_path / "site")
    return tmp_path / "site"


def _play_to_end(url, route, request):
    def post_json(path, body):
        with urlopen(url + path, json.dumps(body | {"legal_moves": True}).encode()) as response:
            return json.load(response)

    rng = random.Random(0)
    outcome = post_json(route, request)
    while outcome["legal_moves"]:
        state, move = referee.load_state(outcome["state"]), referee.load_move(rng.choice(outcome["legal_moves"]))
        outcome = post_json(
            "/v1/moves", {"state": outcome["state"], "move": referee.dump(specify_cards(state, move, rng))}
        )
    return outcome["state"]["result"]


@pytest.mark.parametrize("site_fixture", ["wheel_site", "git_site"])
def test_installed_package_plays_seeded_game_and_table_game(request, tmp_path, site_fixture):
    site = request.getfixturevalue(site_fixture)
    process_options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}
    print_path_command = [
        sys.executable,
        "-c",
        "import referee.serialization.openapi as module; print(module.DOCUMENT_PATH)",
    ]
    assert subprocess.check_output(print_path_command, text=True, **process_options).strip() == str(
        site / "referee/openapi.yaml"
    )
    table = next(game["request"] for game in RECORDED_GAMES if game["route"] == "/v1/tables")
    with run_server(command=[sys.executable, site / "bin/referee"], **process_options) as server:
        for route, body in (("/v1/games", {"seed": "installed"}), ("/v1/tables", table)):
            assert _play_to_end(server.url, route, body) in ("won", "lost_outbreaks", "lost_cubes", "lost_cards")
        for path in ("/", "/docs", "/openapi.yaml", "/v1/rules?q=medic&lang=zh", "/static/words/ru.json"):
            with urlopen(server.url + path) as response:
                assert response.read()


def test_installed_wheel_preloads_without_parsing_yaml(wheel_site, tmp_path):
    script = "import sys, referee.services.preload as module; module.preload_caches(); print('yaml' in sys.modules)"
    environment = os.environ | {"PYTHONPATH": str(wheel_site)}
    assert (
        subprocess.check_output([sys.executable, "-c", script], text=True, cwd=tmp_path, env=environment) == "False\n"
    )


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_mcp_client_runs_each_tool_of_installed_wheel(wheel_site, tmp_path, mode):
    parameters = StdioServerParameters(
        command=sys.executable,
        args=[str(wheel_site / "bin/referee"), "mcp"],
        cwd=tmp_path,
        env={"PYTHONPATH": str(wheel_site)},
    )

    async def call_tools():
        async with Client(parameters, mode=mode, read_timeout_seconds=120) as client:
            tool_list = await client.list_tools()
            assert [tool.name for tool in tool_list.tools] == list(TOOL_CALLS)
            assert len(tool_list.model_dump_json(by_alias=True, exclude_none=True).encode()) < 10_000
            assert (await client.call_tool("check_move", {"position": POSITION})).is_error
            with pytest.raises(MCPError, match="search_rulings"):
                await client.call_tool("unknown", {})
            for name, (arguments, expected_text) in TOOL_CALLS.items():
                result = await client.call_tool(name, arguments)
                assert not result.is_error
                assert expected_text in result.content[0].text

    asyncio.run(call_tools())
