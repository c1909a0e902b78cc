"""A short, seeded run of the fuzzer that `make fuzz` runs."""

import pytest

from referee.i18n import LANGUAGES
from referee.serialization.openapi import load_document
from referee.services import moves
from tests.fuzzing.fuzzer import Fuzzer


def run_fuzzer(iteration_count):
    fuzzer = Fuzzer("quick")
    for _ in range(iteration_count):
        fuzzer.run_iteration()
    return fuzzer


@pytest.fixture(scope="module")
def fuzzer():
    return run_fuzzer(800)


def test_mutated_requests_cause_no_server_error_and_return_playable_states(fuzzer):
    assert not fuzzer.failures, "\n".join(fuzzer.failures.values())


def test_fuzzer_gets_200_on_every_route_and_in_every_language(fuzzer):
    routes = [route for route, methods in load_document()["paths"].items() if "post" in methods]
    assert {route for route, _, status in fuzzer.request_counts if status == 200} == {
        *routes,
        "/v1/board",
        "/v1/ruleset",
        "/v1/rules",
    }
    assert {language for _, language, status in fuzzer.request_counts if status == 200} == set(LANGUAGES)


def test_fuzzer_gets_every_error_status_and_over_a_third_200s(fuzzer):
    statuses = fuzzer.count_statuses()
    assert set(statuses) == {200, 400, 409, 422}
    assert statuses[200] > statuses.total() / 3


@pytest.mark.parametrize(
    ("inject_bug", "expected_text"),
    [
        pytest.param(lambda outcome: 1 / 0, "the server returned a 5xx", id="exception"),
        pytest.param(lambda outcome: outcome["state"].update(outbreaks=9), "ImpossibleState", id="invalid state"),
    ],
)
def test_fuzzer_detects_injected_bug(monkeypatch, inject_bug, expected_text):
    def serialize_with_bug(*arguments, serialize=moves.serialize_outcome):
        inject_bug(outcome := serialize(*arguments))
        return outcome

    monkeypatch.setattr(moves, "serialize_outcome", serialize_with_bug)
    assert any(expected_text in report for report in run_fuzzer(25).failures.values())
