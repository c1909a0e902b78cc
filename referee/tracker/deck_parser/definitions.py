"""The deck parser's limits and data types."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

MAX_TEXT_LENGTH = 32_000
MAX_LINE_COUNT = 1000
MAX_COLUMN_COUNT = 50
# These three equal the limits of the tracker's `cards`.
MAX_NAME_COUNT = 200
MAX_NAME_LENGTH = 60
MAX_COPY_COUNT = 100

type ProblemReason = Literal[
    "no_cards",
    "too_many_lines",
    "too_many_columns",
    "too_many_names",
    "too_many_copies",
    "name_too_long",
    "invalid_character",
    "invalid_quotes",
    "invalid_json",
    "invalid_count",
    "missing_name",
    "missing_column",
    "several_names",
    "several_numbers",
    "extra_cells",
    "number_in_name",
    "possible_title",
    "possible_heading",
    "total_mismatch",
    "card_above_heading",
    "ambiguous_name_column",
    "ambiguous_count_column",
    "possible_row_numbers",
    "similar_name",
]

# Tells whether a text is the name of one of the board's cities, in any language.
type CityPredicate = Callable[[str], bool]


class Problem(NamedTuple):
    """Why the line with index `line` cannot be parsed. The message quotes `text` and `other_text`."""

    line: int
    reason: ProblemReason
    text: str = ""
    other_text: str = ""


class CardEntry(NamedTuple):
    """The copies of one card that a line lists. `is_literal` is true if the author quoted the name on purpose."""

    line: int
    name: str
    copy_count: int
    is_literal: bool = False


@dataclass(slots=True)
class ParsedDeck:
    """The cards of all lines that have no problem, and what happened to the other lines."""

    cards: dict[str, int] = field(default_factory=dict)
    columns: list[str] = field(default_factory=list)
    skipped_lines: set[int] = field(default_factory=set)
    problems: list[Problem] = field(default_factory=list)

    def add_problem(self, line: int, reason: ProblemReason, text: str = "", other_text: str = "") -> None:
        """Record the problem `reason` on `line`. Its message quotes `text` and `other_text`."""
        self.problems.append(Problem(line, reason, text, other_text))
