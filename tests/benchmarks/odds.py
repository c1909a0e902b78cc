"""The CPU time of the odds, and the error of an estimate against a wider beam: `python -m tests.benchmarks.odds`."""

from time import process_time

from referee.analysis.odds import DEFAULT_MAX_WIDTH, compute_odds
from tests.support.brink_positions import generate_brink_position
from tests.support.brute_force_odds import compute_max_difference
from tests.support.on_the_brink import CHALLENGES
from tests.support.worst_case_positions import generate_worst_case_position

RANDOM_STATE_COUNT, WORST_CASE_COUNT = 100, 30
# The exact computation can take minutes and gigabytes.
REFERENCE_WIDTH = 20 * DEFAULT_MAX_WIDTH


def main():
    print("| challenges | estimated | median ms | max ms | max error |\n|---|---|---|---|---|")
    for challenges in CHALLENGES:
        states = [generate_brink_position(number, challenges, cards=(30, 48)) for number in range(RANDOM_STATE_COUNT)]
        states += [generate_worst_case_position(number, challenges) for number in range(WORST_CASE_COUNT)]
        seconds, errors = [], []
        for state in states:
            started = process_time()
            odds = compute_odds(state._game)
            seconds.append(process_time() - started)
            if not odds.exact:
                errors.append(
                    compute_max_difference(odds._asdict(), compute_odds(state._game, REFERENCE_WIDTH)._asdict())
                )
        median, maximum = (1000 * sorted(seconds)[index] for index in (len(states) // 2, -1))
        name = ", ".join(challenges) or "none"
        print(
            f"| {name} | {len(errors)} of {len(states)} | {median:.1f} | {maximum:.0f} | {max(errors, default=0):.4f} |"
        )


if __name__ == "__main__":
    main()
