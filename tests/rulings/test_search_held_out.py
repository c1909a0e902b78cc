"""The search's goals, on questions that it was never tuned on. If one fails, work on the development sets.

The assertions compare bare numbers, so that a failure does not print the questions.
"""

from functools import cache

import pytest

from referee.i18n import LANGUAGES
from tests.benchmarks.search_quality import QUESTIONS_DIRECTORY, load_questions, measure_quality


@cache
def measure_file(name):
    return measure_quality(load_questions(QUESTIONS_DIRECTORY / name))


def get_share(name, numerator, denominator, group="all"):
    quality = measure_file(name)[group]
    return getattr(quality, numerator) / getattr(quality, denominator)


def test_few_hard_questions_get_a_confident_wrong_answer():
    assert get_share("hard.json", "confident_wrong", "total") <= 0.05


def test_most_covered_hard_questions_get_a_confident_right_answer():
    assert get_share("hard.json", "confident_right", "covered") >= 0.6


def test_top_three_has_a_right_ruling_for_hard_questions():
    assert get_share("hard.json", "top_3", "covered") >= 0.95


@pytest.mark.parametrize("language", LANGUAGES)
def test_top_three_has_a_right_ruling_in_each_language(language):
    assert get_share("held-out.json", "top_3", "covered", language) >= (0.90 if language == "en" else 0.85)


@pytest.mark.parametrize("language", LANGUAGES)
def test_most_off_topic_questions_are_rejected_in_each_language(language):
    assert get_share("held-out.json", "uncovered_rejected", "uncovered", language) >= 0.75


def test_questions_with_context_sentences_get_a_right_ruling():
    assert get_share("fresh.json", "top_1", "covered") >= 0.85
    assert get_share("fresh.json", "top_3", "covered") >= 0.95


def test_other_products_are_rejected_and_covered_questions_are_not():
    assert get_share("fresh.json", "other_product_rejected", "other_product") >= 0.8
    assert get_share("fresh.json", "rejected", "covered") <= 0.02
