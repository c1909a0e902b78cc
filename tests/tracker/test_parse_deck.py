"""The deck parser's route, Python function and command."""

import json
from typing import get_args

import pytest
from click.testing import CliRunner

import referee
from referee.cli.commands import main
from referee.i18n import LANGUAGES
from referee.i18n.decks import format_deck_problem
from referee.tracker.deck_parser.definitions import Problem, ProblemReason

ROUTE = "/v1/decks/parse"
TABLE = "April\nCity,Copies\nSão Paulo,3\nCairo,2\nTotal,5\n"
PARSED_TABLE = {
    "cards": {"São Paulo": 3, "Cairo": 2},
    "columns": ["City", "Copies"],
    "skipped_lines": [0, 1, 4],
    "problems": [],
}


def run_command(content, *options):
    return CliRunner().invoke(main, ["deck", "-", *options], input=content)


def test_route_function_and_command_agree(client):
    assert client.request_json(ROUTE, {"text": TABLE}) == PARSED_TABLE
    assert referee.parse_deck(TABLE) == PARSED_TABLE
    assert json.loads(run_command(TABLE, "--json").stdout) == PARSED_TABLE


def test_options_count_from_zero_except_in_the_command():
    text, expected = "Where;Was;Left\nLagos;9;3", {"Lagos": 3}
    assert referee.parse_deck(text, name_column=0, count_column=2, skip_lines=[0])["cards"] == expected
    result = run_command(text, "--name-column=1", "--count-column=3", "--skip-line=1")
    assert (result.exit_code, json.loads(result.stdout)) == (0, expected)


def test_problem_has_a_line_and_a_translated_detail(client):
    [problem] = client.request_json(f"{ROUTE}?lang=cs", {"text": "Lima,1\nCairo,2.5"})["problems"]
    assert problem == {"line": 1, "detail": "Počet v textu „Cairo,2.5“ musí být celé číslo, 0 nebo více."}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_has_a_message_of_its_own(language):
    reasons = get_args(ProblemReason.__value__)
    assert len({format_deck_problem(Problem(0, reason, "a", "b"), language) for reason in reasons}) == len(reasons)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("template", ["{}", "{}, 1", "1 {}", "{} x1"])
def test_board_cities_are_parsed_in_every_language(client, language, template):
    names = [city["name"] for city in client.request_json(f"/v1/board?lang={language}")["cities"].values()]
    parsed = referee.parse_deck("\n".join(map(template.format, names)))
    assert (parsed["problems"], parsed["cards"]) == ([], dict.fromkeys(names, 1))


def test_largest_deck_is_accepted_by_the_tracker():
    cards = referee.parse_deck("\n".join(f"{f'c{index}':a<60}, 100" for index in range(200)))["cards"]
    assert len(referee.track(cards=cards)["infection_deck"][0]) == 20_000


def test_detail_quotes_only_printable_text(client):
    [problem] = client.request_json(ROUTE, {"text": '{"{0}\\ud800\\u001b": 1}'})["problems"]
    assert problem["detail"].startswith("“{0}\ufffd\ufffd”")


@pytest.mark.parametrize(
    "body",
    [{}, {"text": "a" * 32_001}, {"text": "a", "name_column": -1}, {"text": "a", "skip_lines": [0] * 1001}],
    ids=["no text", "long text", "negative column", "many skipped lines"],
)
def test_request_outside_the_limits_is_rejected(client, body):
    assert client.post(ROUTE, body).status_code == 400


def test_command_prints_problems_and_no_cards():
    result = run_command("Lima,1\nCairo,2.5")
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith("2: The count in “Cairo,2.5”")


def test_command_needs_the_encoding_of_a_file_that_is_not_utf8():
    content = TABLE.encode("cp1252")
    result = run_command(content)
    assert (result.exit_code, "--encoding" in result.stderr) == (2, True)
    assert json.loads(run_command(content, "--encoding=cp1252").stdout) == PARSED_TABLE["cards"]


@pytest.mark.parametrize(
    ("content", "options", "expected"),
    [("a" * 32_001, [], "32,000 characters"), ("Lima", ["--encoding=hex"], "not a text encoding")],
    ids=["long file", "unknown encoding"],
)
def test_command_rejects_invalid_input(content, options, expected):
    result = run_command(content, *options)
    assert (result.exit_code, expected in result.stderr) == (2, True)
