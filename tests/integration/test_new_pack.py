"""A pack with English text only adds the Pilot to a copy of the package, with no edit outside its own directory."""

import json
import os
import shutil
import subprocess
import sys
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import urlopen

import jsonschema_rs
import pytest

from referee.i18n import LANGUAGES
from tests.support.server import ROOT, run_server

RULES = {"expansions": ["aviation"]}
POSITION = {"rules": RULES, "players": [{"role": "pilot"}, {"role": "medic"}]}
DRIVE = {"type": "drive", "to": "chicago"}
# Tokyo is three links from Atlanta, through Chicago and San Francisco. Osaka is one more.
FLIGHT = {"type": "pilot_flight", "to": "tokyo", "passenger": 1}


@pytest.fixture(scope="module")
def send_request(tmp_path_factory):
    """Return a function that gives the status and the JSON of a response from a server that has the pack."""
    directory = tmp_path_factory.mktemp("checkout")
    shutil.copytree(ROOT / "referee", directory / "referee")
    shutil.copy(ROOT / "openapi.yaml", directory)
    shutil.copytree(ROOT / "tests/data/aviation", directory / "referee/content/aviation")
    options = {"cwd": directory, "env": os.environ | {"PYTHONPATH": str(directory)}}
    subprocess.run([sys.executable, "-m", "referee.contract"], check=True, **options)
    with run_server(**options) as server:

        def send(path, body=None):
            try:
                response = urlopen(server.url + path, None if body is None else json.dumps(body).encode())
            except HTTPError as error:
                response = error
            with response:
                is_json = "json" in response.headers["Content-Type"]
                return response.status, json.load(response) if is_json else response.read()

        yield send


@pytest.fixture(scope="module")
def request_json(send_request):
    def request(path, body=None):
        status, response = send_request(path, body)
        assert status == 200, response
        return response

    return request


@pytest.fixture(scope="module")
def state(request_json):
    return request_json("/v1/positions", {"position": POSITION})["state"]


def list_move_types(request_json, position):
    return {move["type"] for move in request_json("/v1/legal-moves", {"position": position})["legal_moves"]}


def test_pilot_drive_is_rejected_and_not_listed(request_json):
    verdict = request_json("/v1/check", {"position": POSITION, "move": DRIVE})
    assert (verdict["legal"], verdict["violation"]["rule"]) == (False, "pilot")
    assert {move["type"] for move in verdict["alternatives"]} == {"pilot_flight"}
    assert list_move_types(request_json, POSITION) == {"pilot_flight", "end_actions"}


@pytest.mark.parametrize(
    "position", [{}, {"rules": {"expansions": ["on_the_brink"]}}, POSITION | {"turn": {"player": 1}}]
)
def test_other_games_and_roles_can_drive_and_cannot_fly(request_json, position):
    assert request_json("/v1/check", {"position": position, "move": DRIVE})["legal"]
    assert not request_json("/v1/check", {"position": position, "move": FLIGHT})["legal"]
    assert list_move_types(request_json, position) == {"drive", "end_actions"}


def test_flight_carries_passenger_three_links_and_matches_rebuilt_schema(request_json, send_request, state):
    outcome = request_json("/v1/moves", {"state": state, "move": FLIGHT})
    assert [player["city"] for player in outcome["state"]["players"]] == ["tokyo", "tokyo"]
    assert outcome["applied"] == [FLIGHT]
    components = request_json("/openapi.json")["components"]
    jsonschema_rs.validate({"$ref": "#/components/schemas/Outcome", "components": components}, outcome)
    status, problem = send_request("/v1/moves", {"state": state, "move": FLIGHT | {"to": "osaka"}})
    assert (status, problem["rule"]) == (409, "pilot")


def test_plan_uses_flight_to_carry_passenger(request_json):
    move = {"type": "drive", "pawn": 1, "to": "osaka"}
    plan = request_json("/v1/check", {"position": POSITION, "move": move})["plan"]
    assert [(step["type"], step["passenger"]) for step in plan] == [("pilot_flight", 1)] * 2


def test_host_asks_passenger_for_consent(request_json, state):
    request = {"state": state, "player": 0, "move": FLIGHT}
    unconsented = request_json("/v1/host", request)
    assert (unconsented["needs_consent"], unconsented["state"]) == ([1], state)
    assert request_json("/v1/host", request | {"consent": [1]})["state"]["players"][1]["city"] == "tokyo"


@pytest.mark.parametrize("roles", [["pilot", "medic"], ["dispatcher", "pilot", "scientist"]])
def test_advisor_plays_pilot_legally_and_uses_flight(request_json, roles):
    state = request_json("/v1/games", {"rules": RULES, "roles": roles, "seed": "aviation"})["state"]
    played_types = set()
    while state["result"] is None:
        moves = request_json("/v1/advise", {"state": state})["moves"]
        replay = request_json("/v1/replay", {"state": state, "moves": moves})
        assert moves
        assert replay["refused"] is None
        state = replay["state"]
        played_types.update(move["type"] for move in moves)
    assert "pilot_flight" in played_types


@pytest.mark.parametrize("language", LANGUAGES)
def test_search_finds_new_and_existing_rulings(request_json, language):
    for question, expected_id in [("How does the Pilot move?", "pilot"), ("hand-limit", "hand-limit")]:
        assert request_json(f"/v1/rules?lang={language}&q={quote(question)}")["rules"][0]["id"] == expected_id


@pytest.mark.parametrize("language", LANGUAGES)
def test_untranslated_messages_are_entirely_english(request_json, state, language):
    events = request_json(f"/v1/moves?lang={language}", {"state": state, "move": FLIGHT})["events"]
    assert [event["text"] for event in events] == [
        "The Pilot flies from Atlanta to Tokyo.",
        "The Pilot flies the Medic from Atlanta to Tokyo.",
    ]
    assert request_json(f"/v1/diagram?lang={language}", {"state": state, "move": FLIGHT}).startswith(b"<svg")


@pytest.mark.parametrize("language", LANGUAGES)
def test_labels_and_changes_need_no_templates_from_the_pack(request_json, state, language):
    labels = request_json(f"/v1/legal-moves?lang={language}", {"state": state, "include_labels": True})["labels"]
    assert {"The Pilot flies from Atlanta to Tokyo.", "The Pilot flies from Atlanta to Tokyo (Medic)."} <= set(labels)
    after = request_json("/v1/moves", {"state": state, "move": {"type": "pilot_flight", "to": "tokyo"}})["state"]
    changes = request_json(f"/v1/diff?lang={language}", {"before": state, "after": after})["changes"]
    assert [change["text"] for change in changes] == ["The Pilot is in Tokyo instead of Atlanta."]


def test_manual_quotes_pack_source():
    manual = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    source = (ROOT / "tests/data/aviation/pack.py").read_text(encoding="utf-8")
    excerpts = manual.partition("```python\n")[2].partition("```")[0].split("\n\n")
    assert [excerpt in source for excerpt in excerpts] == [True, True]
