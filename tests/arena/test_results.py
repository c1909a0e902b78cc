"""The arena's statistics."""

from itertools import product
from math import comb

import pytest

from referee.arena.bots import BotTimeouts
from referee.arena.confidence_intervals import compute_paired_interval, compute_wilson_interval
from referee.arena.games import GameEnding
from referee.arena.matches import GameResult, Match
from referee.arena.report import format_report
from referee.arena.results import summarize_match


def compute_binomial_probability(success_count, trial_count, probability):
    return (
        comb(trial_count, success_count)
        * probability**success_count
        * (1 - probability) ** (trial_count - success_count)
    )


@pytest.mark.parametrize(("win_count", "games"), [(0, 20), (1, 29), (81, 263), (20, 20)])
def test_wilson_bounds_are_critical_values_of_score_test(win_count, games):
    low, high = compute_wilson_interval(win_count, games)
    assert 0 <= low <= win_count / games <= high <= 1
    for bound in (low, high):
        assert abs(win_count - games * bound) == pytest.approx(1.959964 * (games * bound * (1 - bound)) ** 0.5)
    assert low < high


@pytest.mark.parametrize(("first_probability", "second_probability"), [(0.1, 0.1), (0.3, 0.1), (0.05, 0.5)])
def test_paired_interval_has_95_percent_coverage(first_probability, second_probability):
    games, coverage = 60, 0
    for first_count, second_count in product(range(games + 1), repeat=2):
        if first_count + second_count <= games:
            low, high = compute_paired_interval(first_count, second_count, games)
            probability = compute_binomial_probability(
                first_count, games, first_probability
            ) * compute_binomial_probability(
                second_count, games - first_count, second_probability / (1 - first_probability)
            )
            coverage += probability * (low <= first_probability - second_probability <= high)
    assert coverage == pytest.approx(0.955, abs=0.015)


@pytest.fixture(scope="module")
def summary():
    match = Match(("old", "new"), (2, 3), 4, "s", {}, False, BotTimeouts(1, 1))
    endings = {"w": GameEnding("won", 9), "o": GameEnding("lost_outbreaks", 5), "c": GameEnding("crash", 1, "no plan")}
    scores = {(0, 2): "wwoo", (0, 3): "oooo", (1, 2): "owww", (1, 3): "wcoo"}
    games = [
        GameResult(bot, players, game_index, endings[letter], 0.5)
        for (bot, players), letters in scores.items()
        for game_index, letter in enumerate(letters)
    ]
    return summarize_match(match, reversed(games))


def test_wins_are_grouped_by_player_count_and_paired_by_seed(summary):
    shares = [[(row["players"], row["results"]["won"]["share"]) for row in bot["rows"]] for bot in summary["bots"]]
    assert shares == [[(2, 0.5), (3, 0), ("mean", 0.25)], [(2, 0.75), (3, 0.25), ("mean", 0.5)]]
    (comparison,) = summary["differences"]
    rows = [(row["only_bot_won"], row["only_against_won"], row["difference"]) for row in comparison["rows"]]
    assert (comparison["bot"], comparison["against"], rows) == (
        "new",
        "old",
        [(2, 1, 0.25), (1, 0, 0.25), (3, 1, 0.25)],
    )


def test_report_includes_paired_difference_and_forfeit_reason(summary):
    text = "\n".join(format_report(summary))
    assert "new against old" in text
    # (4 - 2) / 10, and 1.96 times the square root of (0.6 - 0.04) / 10 on either side.
    assert text.endswith("+25.0 (-26.4 to +66.4)")
    assert "s-3-1, turn 1, crash: no plan" in text
