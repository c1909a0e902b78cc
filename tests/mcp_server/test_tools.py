"""The results of the MCP tools. tests/integration/test_installation.py calls them over the protocol."""

import json
import re

import pytest

from referee.mcp_server.schemas import MOVE_SCHEMA, POSITION_SCHEMA
from referee.mcp_server.tools import TOOLS, run_tool
from referee.model.board import CITIES
from referee.rulings.catalog import load_rulings
from referee.serialization.openapi import get_schema
from tests.docs.pages import read_page

POSITION = {"players": [{"role": "Medic", "city": "Paris", "hand": ["Tokyo"]}], "cubes": {"Paris": 3}}


def get_lines(tool_name, **arguments):
    result = run_tool(TOOLS[tool_name], arguments)
    assert not result.is_error, result.text
    return result.text.splitlines()


@pytest.mark.parametrize("language", ["en", "zh"])
def test_confident_search_starts_with_answer_and_has_full_text(language):
    ruling = load_rulings(language)["medic"]
    lines = get_lines("search_rulings", question="can the medic cure for free", language=language)
    assert lines[0].startswith(ruling.answer)
    assert lines[1] == ruling.text


def test_unconfident_search_says_so_before_its_matches(client):
    question = "when do I spend a medic token on the blue card"
    response = client.request_json("/v1/rules", query_string={"q": question, "limit": 3})
    assert (response["confident"], bool(response["rules"])) == (False, True)
    lines = get_lines("search_rulings", question=question)
    assert "not confident" in lines[0]
    assert re.findall(r"\[(.+?)\]", "\n".join(lines)) == [ruling["id"] for ruling in response["rules"]]


@pytest.mark.parametrize(
    ("question", "expected"), [("pandemic legacy hand limit", "does not cover"), ("best pizza", "No ruling matches")]
)
def test_uncovered_question_gets_only_notice(question, expected):
    [line] = get_lines("search_rulings", question=question)
    assert expected in line


def test_ruling_states_its_scope():
    lines = get_lines("get_ruling", ruling_id="quarantine-specialist", edition=2008)
    assert lines[0] == "This ruling does not apply to the 2008 edition."
    assert "On the Brink" in get_lines("get_ruling", ruling_id="mutation-victory")[0]


def test_legal_move_gets_its_effects():
    lines = get_lines("check_move", position=POSITION, move={"type": "treat", "color": "blue"})
    assert lines[0] == "Legal move"
    assert "3 blue cubes are removed from Paris" in lines[2]


@pytest.mark.parametrize(("city", "expected"), [("Tokyo", "direct flight"), ("Moscow", "to Moscow")])
def test_illegal_move_gets_ruling_and_labelled_way_to_its_goal(city, expected):
    lines = get_lines("check_move", position=POSITION, move={"type": "drive", "to": city})
    assert lines[0] == "Illegal move"
    assert expected in lines[-3]
    assert "[drive]" in lines[-1]


def test_odds_are_percentages_grouped_by_value():
    # With no epidemic left in the deck, the rate is 4, so four of the five cards on top are drawn.
    top_cards = ["essen", "lima", "milan", "paris", "tokyo"]
    lines = get_lines("get_odds", position=POSITION | {"rate_marker": 5, "infection_deck": [top_cards]})
    assert {"- At least one epidemic: 0%", "- At least one outbreak: 80%"} < set(lines)
    assert "- 80% each: Essen, Lima, Milan, Paris, Tokyo" in lines
    assert "one shuffled pile" in lines[-1]


def test_advice_discovers_winning_cure():
    position = {
        "players": [{"role": "scientist", "hand": ["essen", "london", "milan", "paris"]}],
        "diseases": dict.fromkeys(["black", "red", "yellow"], "eradicated"),
        "cubes": {"madrid": 1},
    }
    assert any(re.match(r"\d\. The Scientist .*cure", line) for line in get_lines("get_advice", position=position))


@pytest.mark.parametrize(
    ("tool_name", "arguments", "expected"),
    [
        ("search_rulings", {}, "'question' is a required property"),
        ("search_rulings", {"question": " "}, "/question"),
        ("search_rulings", {"question": "x" * 100_000}, "/question: This is too long"),
        ("search_rulings", {"question": "x" * 2**20}, "larger than 1 MiB"),
        ("search_rulings", {"question": "\ud800"}, "not JSON"),
        ("search_rulings", {"question": "medic", "language": "de"}, "'fr'"),
        ("get_ruling", {"ruling_id": "nothing"}, "search_rulings"),
        ("check_move", {"position": POSITION, "move": {"type": "drive", "to": "Pariss"}}, 'Did you mean "paris"?'),
        ("check_move", {"position": {}, "move": {"type": "pass", "player": "medic"}}, "No player is the Medic"),
        ("get_odds", {"position": {"cubes": {"paris": 4}}}, "/position/cubes/paris"),
        ("get_odds", {"position": {"cubes": dict.fromkeys(CITIES, "many")}}, "and 10 more"),
        ("get_advice", {"position": {"playrs": []}}, 'Did you mean "players"?'),
    ],
)
def test_invalid_arguments_give_short_error_result(tool_name, arguments, expected):
    result = run_tool(TOOLS[tool_name], arguments)
    assert result.is_error
    assert expected in result.text
    assert len(result.text) < 1000


def test_schemas_match_openapi_document():
    assert POSITION_SCHEMA["properties"].keys() < get_schema("Position")["properties"].keys()
    assert set(re.findall(r"(\w+)\(", MOVE_SCHEMA["description"])) == set(get_schema("MoveType")["enum"])


def test_manual_lists_each_tool_and_shows_real_result():
    page = read_page("docs/assistants.md")
    assert re.findall(r"^\| `(\w+)`", page, re.MULTILINE) == list(TOOLS)
    arguments, expected = re.search(r'```json\n(\{"position".*?)```\n```text\n(.*?)```', page, re.DOTALL).groups()
    assert get_lines("check_move", **json.loads(arguments)) == expected.splitlines()
