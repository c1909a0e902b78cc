"""The output of `referee rule` for confident, uncertain and unanswered questions."""

import json

import click
import pytest
from click.testing import CliRunner

from referee.cli import main
from referee.i18n import LANGUAGES
from referee.i18n.messages import translate
from referee.rulings.catalog import load_rulings

AMBIGUOUS_QUESTIONS = {"en": "cards", "cs": "karty", "fr": "cartes", "ru": "карты", "sv": "kort", "zh": "牌"}


def run_rule_command(*arguments, is_terminal=False):
    """Run `referee rule` with `arguments`, assert that it succeeds, and return its output lines."""
    result = CliRunner().invoke(main, ["rule", *arguments], color=is_terminal, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout.splitlines()


def test_readme_question_is_answered_by_first_line():
    first_line = run_rule_command("can the medic cure for free")[0]
    assert first_line == load_rulings("en")["medic"].answer
    assert "for free" in first_line


def test_confident_result_prints_answer_then_authority_then_text():
    ruling = load_rulings("en")["quarantine-epidemic"]
    assert run_rule_command("can QS stop an epidemic next door", "--limit", "1") == [
        ruling.answer,
        f"{translate('en', 'authorities', 'inference')} ({ruling.source})",
        "",
        f"{ruling.title} [quarantine-epidemic]",
        ruling.text,
    ]


def test_confident_result_lists_other_matches_on_one_line_each(client):
    _, *related_rulings = client.request_json("/v1/rules?q=dispatcher&limit=3")["rules"]
    assert run_rule_command("dispatcher")[-3:] == [
        "Related rulings:",
        *(f"- {ruling['title']} [{ruling['id']}]: {ruling['answer']}" for ruling in related_rulings),
    ]


def test_only_confident_answer_is_bold_on_terminal():
    answer, *other_lines = run_rule_command("forecast")
    assert run_rule_command("forecast", is_terminal=True) == [click.style(answer, bold=True), *other_lines]
    assert answer == load_rulings("en")["forecast"].answer
    question = AMBIGUOUS_QUESTIONS["en"]
    assert run_rule_command(question, is_terminal=True) == run_rule_command(question)


@pytest.mark.parametrize(
    ("edition", "authority"), [("2013", "Printed in the rules"), ("2008", "This referee's own reading")]
)
def test_authority_is_that_of_selected_edition(edition, authority):
    assert run_rule_command("medic-prevention", "--edition", edition)[1].startswith(authority)


@pytest.mark.parametrize("language", LANGUAGES)
def test_uncertain_result_prints_notice_and_three_answers(client, language):
    rulings = client.request_json(f"/v1/rules?q={AMBIGUOUS_QUESTIONS[language]}&lang={language}")["rules"][:3]
    notice, *lines = run_rule_command(AMBIGUOUS_QUESTIONS[language], "--lang", language)
    assert notice == translate(language, "verdicts", "no_clear_ruling")
    assert len(lines) == 3
    for line, ruling in zip(lines, rulings, strict=True):
        assert line.startswith(f"- {ruling['title']} [{ruling['id']}]")
        assert line.endswith(ruling["answer"])


def test_every_ruling_id_prints_its_ruling_in_full():
    for ruling_id, ruling in load_rulings("en").items():
        lines = run_rule_command(ruling_id, "--limit", "1")
        assert (lines[0], lines[-1]) == (ruling.answer, ruling.text), ruling_id


def test_unquoted_question_is_answered_in_selected_language():
    lines = run_rule_command("что", "делает", "прогноз", "--lang", "ru")
    assert lines[0] == load_rulings("ru")["forecast"].answer
    assert "Прогноз [forecast]" in lines


def test_expansion_ruling_is_labelled_with_its_expansion():
    assert "Generalist [generalist] (On the Brink)" in run_rule_command("generalist")


def test_off_topic_question_prints_only_notice():
    assert run_rule_command("best pizza dough recipe") == ["No ruling matches that question."]


def test_question_about_other_product_prints_only_notice(client):
    question = "pandemic legacy hand limit"
    assert run_rule_command(question) == [client.request_json(f"/v1/rules?q={question}")["outside"]["text"]]


def test_json_output_matches_route(client):
    [line] = run_rule_command("forecast", "--json", "--lang", "sv")
    assert json.loads(line) == client.request_json("/v1/rules?q=forecast&limit=3&lang=sv")


@pytest.mark.parametrize("arguments", [["forecast", "--edition", "1999"], ["forecast", "--limit", "0"], [" "]])
def test_invalid_argument_exits_with_code_2(arguments):
    result = CliRunner().invoke(main, ["rule", *arguments])
    assert (result.exit_code, result.stdout) == (2, "")
