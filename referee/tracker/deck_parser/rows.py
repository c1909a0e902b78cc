"""Splitting of a deck list into rows of cells."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from referee.tracker.card_names import normalize_name
from referee.tracker.deck_parser.definitions import MAX_COLUMN_COUNT, ParsedDeck

# In the order that breaks a tie: a name may contain a comma, but never a tab.
DELIMITERS = "\t;|,"
# A quoted cell can contain line breaks. The limit keeps an unclosed quote from consuming the rest of the text.
_MAX_LINES_PER_ROW = 10

_FULL_WIDTH_FORMS = str.maketrans("，、；：（）０１２３４５６７８９", ",,;:()0123456789")
_TYPOGRAPHIC_QUOTES = re.compile(r'(^|[\t;|,] ?)[“„«”] ?([^“„«”»"]{1,100}?) ?[”“»](?= *(?:[\t;|,]|$))')
_SPACE_AFTER_QUOTE = re.compile(r'" +(?=[\t;|,]|$)')
_QUOTED_TEXT = re.compile(r'"[^"]*"')
# An empty line, a row of empty cells, or a horizontal rule.
_BLANK_ROW = re.compile(r'[-=+_*:\s;|,"]*')
_EMPHASIS = re.compile(r"\*\*(.+)\*\*")
# The "D.C." of "Washington, D.C.", or the "OR" of "Portland, OR".
_NAME_SUFFIX = re.compile(r"[A-Z]\. ?[A-Z]\.?|[A-Z]{2}")


class Cell(NamedTuple):
    """A cell's text, with whitespace collapsed. `has_break` is true if it contained a tab or a line break."""

    text: str
    is_quoted: bool = False
    has_break: bool = False


@dataclass(slots=True)
class Row:
    """A row that is not blank. It starts on the line with index `line`, whose content is `text`."""

    line: int
    text: str
    cells: list[Cell]

    def get_cell(self, column: int) -> Cell:
        """Return the cell in `column`, which is empty if the row is shorter."""
        return self.cells[column] if column < len(self.cells) else Cell("")

    def list_filled_cells(self) -> list[Cell]:
        """Return the cells that are not empty."""
        return [cell for cell in self.cells if cell.text]


def split_rows(lines: Sequence[str], deck: ParsedDeck) -> list[Row]:
    """Return the rows in `lines`. Record the lines that cannot be split as problems of `deck`."""
    normalized_lines = [_normalize_punctuation(line) + "\n" for line in lines]
    delimiter = max(DELIMITERS, key=lambda candidate: _count_delimited_lines(normalized_lines, candidate))
    rows = []
    next_index = 0
    for index, line in enumerate(lines):
        if index < next_index or _BLANK_ROW.fullmatch(normalize_name(line)):
            continue
        row_lines = normalized_lines[index : index + _MAX_LINES_PER_ROW]
        reader = csv.reader(row_lines, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            values = next(reader)
        except csv.Error:
            deck.add_problem(index, "invalid_quotes", line)
            continue
        next_index = index + reader.line_num
        while values and not values[-1].strip():
            values.pop()
        if len(values) > MAX_COLUMN_COUNT:
            deck.add_problem(index, "too_many_columns", line)
            continue
        source = "".join(row_lines[: reader.line_num])
        # A Markdown table has a delimiter before its first column.
        if delimiter == "|" and source.lstrip().startswith("|"):
            del values[0]
        row = Row(index, line, _build_cells(values, source, delimiter))
        if row.list_filled_cells():
            rows.append(row)
    return rows


def _normalize_punctuation(line: str) -> str:
    """Return `line` with the punctuation of phone and Chinese keyboards in the form that `csv` recognizes."""
    line = _TYPOGRAPHIC_QUOTES.sub(r'\1"\2"', line.translate(_FULL_WIDTH_FORMS).replace("\u00a0", " "))
    return _SPACE_AFTER_QUOTE.sub('"', line)


def _count_delimited_lines(lines: Sequence[str], delimiter: str) -> int:
    """Return the number of `lines` in which `delimiter` separates two values. A stray one at an end separates none."""
    return sum(delimiter in _QUOTED_TEXT.sub("_", line).strip(DELIMITERS + " \n") for line in lines)


def _build_cells(values: Sequence[str], source: str, delimiter: str) -> list[Cell]:
    """Return the cells for the `values` that `csv` has split from the text `source` at `delimiter`."""
    cells: list[Cell] = []
    for value in values:
        is_quoted = '"{}"'.format(value.replace('"', '""')) in source
        content = value.strip() if is_quoted else value.strip().strip(DELIMITERS + " ")
        text = normalize_name(content)
        if not is_quoted and (emphasis := _EMPHASIS.fullmatch(text)):
            text = emphasis[1]
        is_suffix = delimiter == "," and _NAME_SUFFIX.fullmatch(text) and f", {text}" in source
        if is_suffix and len(cells) == 1 and cells[0].text[-1:].islower():
            cells[0] = cells[0]._replace(text=f"{cells[0].text}, {text}")
        else:
            cells.append(Cell(text, is_quoted, "\t" in content or "\n" in content))
    return cells
