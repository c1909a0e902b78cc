"""95% confidence intervals for proportions."""

from math import sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


def compute_wilson_interval(success_count: int, trial_count: int) -> tuple[float, float]:
    """Return Wilson's score interval for `success_count / trial_count`. It remains accurate near 0 and 1."""
    failure_count = trial_count - success_count
    center = (success_count + _Z**2 / 2) / (trial_count + _Z**2)
    margin = _Z * sqrt(success_count * failure_count / trial_count + _Z**2 / 4) / (trial_count + _Z**2)
    return center - margin if success_count else 0.0, center + margin if failure_count else 1.0


def compute_paired_interval(first_only_count: int, second_only_count: int, pair_count: int) -> tuple[float, float]:
    """Return Bonett and Price's interval for the difference between two paired proportions.

    Of `pair_count` pairs, only the first member succeeded in `first_only_count`, and only the second in
    `second_only_count`.
    """
    first, second = (first_only_count + 1) / (pair_count + 2), (second_only_count + 1) / (pair_count + 2)
    margin = _Z * sqrt((first + second - (first - second) ** 2) / (pair_count + 2))
    return max(first - second - margin, -1.0), min(first - second + margin, 1.0)
