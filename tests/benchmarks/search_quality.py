"""Measure how often the search finds a right ruling: python -m tests.benchmarks.search_quality FILE

FILE is a JSON list of questions. Each has a `language`, the `question`, and `rulings`, which lists every acceptable
ruling and is empty if none covers the question. These fields are optional:

- `expansions` limits the search to the base game and those expansions.
- `outside` names the other product that an uncovered question is about.
- `shape` and `pack` each give the question an additional row in the report.
"""

import argparse
import json
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from referee.rulings.catalog import list_ruling_ids
from referee.rulings.search import search_rulings

QUESTIONS_DIRECTORY = Path(__file__).parents[1] / "data" / "questions"


@dataclass
class Quality:
    """Counts of the search's outcomes on a group of questions."""

    covered: int = 0
    top_1: int = 0
    top_3: int = 0
    rejected: int = 0
    confident_right: int = 0
    confident_wrong: int = 0  # among all questions, covered or not
    other_product: int = 0
    other_product_rejected: int = 0
    uncovered: int = 0  # excluding those marked as about another product
    uncovered_rejected: int = 0
    misses: list = field(default_factory=list)

    @property
    def total(self):
        """The number of questions."""
        return self.covered + self.other_product + self.uncovered

    def record_result(self, question, result):
        """Count the search's `result` for `question`."""
        expected = set(question["rulings"])
        # The notice about another product says what the ruling `expansions` says: that it is not covered.
        ids = ["expansions"] if result.outside and "expansions" in expected else result.ids
        is_right = not expected.isdisjoint(ids[:1])
        self.confident_right += result.confident and is_right
        self.confident_wrong += result.confident and not is_right
        if expected:
            self.covered += 1
            self.top_1 += is_right
            self.top_3 += not expected.isdisjoint(ids[:3])
            self.rejected += not ids
        elif "outside" in question:
            self.other_product += 1
            self.other_product_rejected += not ids
        else:
            self.uncovered += 1
            self.uncovered_rejected += not ids
        if not is_right and (expected or result.confident):
            self.misses.append((question, result))


def load_questions(path):
    """Load the questions in the file at `path`."""
    return json.loads(Path(path).read_bytes())


def measure_quality(questions):
    """Return the `Quality` on `questions` for each language, shape and pack, and for `all` of them."""
    qualities = defaultdict(Quality)
    for question in questions:
        searched_ids = set(list_ruling_ids(None, question.get("expansions")))
        result = search_rulings(question["question"], question["language"], searched_ids)
        for group in filter(None, ("all", question["language"], question.get("shape"), question.get("pack"))):
            qualities[group].record_result(question, result)
    return dict(qualities)


def format_share(question_count, total):
    """Format `question_count` out of `total` as a fraction and a percentage."""
    return f"{question_count}/{total} {question_count / total:6.1%}" if total else "-"


def main():
    """Print the quality on the file that the command line names."""
    parser = argparse.ArgumentParser(description="Measure the rule search on a set of questions.")
    parser.add_argument("file", type=Path, help="a JSON list of {language, question, rulings}")
    parser.add_argument("--misses", action="store_true", help="list the failures; use it only on a development set")
    arguments = parser.parse_args()
    qualities = measure_quality(load_questions(arguments.file))
    headings = ("top 1", "top 3", "rejected", "confident right", "confident wrong", "uncovered: none", "product: none")
    print(" " * 12 + "".join(f"{heading:>17}" for heading in headings))
    for group, quality in qualities.items():
        covered_counts = (quality.top_1, quality.top_3, quality.rejected, quality.confident_right)
        shares = [
            *(format_share(question_count, quality.covered) for question_count in covered_counts),
            format_share(quality.confident_wrong, quality.total),
            format_share(quality.uncovered_rejected, quality.uncovered),
            format_share(quality.other_product_rejected, quality.other_product),
        ]
        print(f"{group:12}" + "".join(f"{share:>17}" for share in shares))
    if arguments.misses:
        for question, result in qualities["all"].misses:
            print(f"\n{question['question']}\n  expected {question['rulings']}\n  actual   {result}")


if __name__ == "__main__":
    main()
