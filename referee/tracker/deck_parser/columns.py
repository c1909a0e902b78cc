"""Detection of a table's heading row, and selection of its name and count columns."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.tracker.deck_parser import keywords
from referee.tracker.deck_parser.counts import is_number, resembles_row_numbers
from referee.tracker.deck_parser.definitions import CityPredicate, Problem
from referee.tracker.deck_parser.keywords import consists_of, is_total, split_words
from referee.tracker.deck_parser.rows import Row

_MAX_TITLE_ROWS = 10
_MAX_HEADING_LENGTH = 40


class Columns(NamedTuple):
    """The indexes of the columns of names and of counts. They are equal if the counts have no column of their own."""

    name: int
    copy_count: int


def find_heading(rows: Sequence[Row], is_city: CityPredicate) -> Row | None:
    """Return the row among the first `rows` that has the most known column headings, if it has at least two cells."""

    def count_headings(row: Row) -> int:
        texts = [cell.text for cell in row.list_filled_cells()]
        if len(texts) < 2 or any(is_number(text) or is_city(text) for text in texts):
            return 0
        known_count = sum(bool(_get_heading_words(text)) for text in texts)
        # In "Denver, no" and "Total, n/a", one weak keyword does not make a heading.
        has_keyword = any(_is_name_heading(text) or _is_count_heading(text) for text in texts)
        return known_count if has_keyword or known_count > 1 else 0

    heading = max(rows[:_MAX_TITLE_ROWS], key=count_headings, default=None)
    return heading if heading and count_headings(heading) else None


def select_columns(
    heading: Row | None, rows: Sequence[Row], name_column: int | None, count_column: int | None
) -> Columns | Problem:
    """Return the columns of the table `rows` under `heading`, inferring `name_column` and `count_column` if None."""
    first_row = heading or rows[0]
    column_count = max(len(row.cells) for row in (first_row, *rows))
    if any(column is not None and column >= column_count for column in (name_column, count_column)):
        return Problem(first_row.line, "missing_column")
    table = _Table(heading, rows, column_count)
    name_candidates = table.list_name_columns(count_column) if name_column is None else [name_column]
    if len(name_candidates) != 1:
        return Problem(first_row.line, "ambiguous_name_column", first_row.text)
    [name_index] = name_candidates
    if count_column is not None:
        return Columns(name_index, count_column)
    certain, doubtful = table.list_count_columns(name_index)
    if len(certain) == 1:
        return Columns(name_index, certain[0])
    # A caller who selects only the names has thereby declined the doubtful columns.
    if certain or (doubtful and name_column is None):
        return Problem(first_row.line, "ambiguous_count_column", first_row.get_cell((certain or doubtful)[0]).text)
    return Columns(name_index, name_index)


class _Table:
    """The heading and the non-empty values of each column."""

    def __init__(self, heading: Row | None, rows: Sequence[Row], column_count: int) -> None:
        card_rows = [row for row in rows if not is_total(row.list_filled_cells()[0].text[:_MAX_HEADING_LENGTH])]
        self._has_heading = heading is not None
        self._headings = [heading.get_cell(column).text if heading else "" for column in range(column_count)]
        self._values: list[list[str]] = [[] for _ in range(column_count)]
        for row in card_rows:
            for values, cell in zip(self._values, row.cells, strict=False):
                if cell.text:
                    values.append(cell.text)
        self._number_counts = [sum(map(is_number, values)) for values in self._values]

    def list_name_columns(self, count_column: int | None) -> list[int]:
        """Return the columns other than `count_column` that are the most likely to hold the names."""
        columns = [column for column in range(len(self._headings)) if column != count_column]
        named = [column for column in columns if _is_name_heading(self._headings[column])]
        textual = [column for column in columns if self._number_counts[column] * 2 < len(self._values[column])]
        return (
            [column for column in named if column in textual]
            or [column for column in textual if not consists_of(self._headings[column], keywords.ATTRIBUTE_WORDS)]
            or named
        )

    def list_count_columns(self, name_column: int) -> tuple[list[int], list[int]]:
        """Return the columns other than `name_column` that certainly hold counts, and those that may hold them."""
        columns = [column for column in range(len(self._headings)) if column != name_column]
        certain = [column for column in columns if _is_count_heading(self._headings[column])]
        if certain:
            return certain, []
        doubtful = []
        for column in columns:
            heading = self._headings[column]
            if not self._number_counts[column] or consists_of(heading, keywords.ATTRIBUTE_WORDS):
                continue
            is_sequence = resembles_row_numbers(self._values[column])
            is_leading = column < name_column
            if not self._has_heading:
                is_certain = not (is_sequence and is_leading)
            elif consists_of(heading, keywords.NUMBER_WORDS):
                is_certain = not (is_sequence or is_leading)
            else:
                is_certain = "cards" in split_words(heading) and consists_of(heading, keywords.CARD_WORDS)
            is_index = heading in {"", "#"} or consists_of(heading, keywords.INDEX_WORDS)
            if is_certain:
                certain.append(column)
            elif not (is_index and is_sequence and is_leading and heading != "#"):
                doubtful.append(column)
        return ([], certain + doubtful) if doubtful and self._has_heading else (certain, doubtful)


def _get_heading_words(text: str) -> frozenset[str]:
    """Return the keywords of `text` if it is a known column heading, or else an empty set."""
    if len(text) > _MAX_HEADING_LENGTH or not consists_of(text, keywords.HEADING_WORDS | keywords.DECK_WORDS):
        return frozenset()
    return split_words(text) & keywords.HEADING_WORDS


def _is_name_heading(text: str) -> bool:
    words = _get_heading_words(text)
    return bool(words) and words <= keywords.NAME_WORDS | keywords.CARD_WORDS and "#" not in text


def _is_count_heading(text: str) -> bool:
    """Return whether `text` is a heading such as "Copies", "Card count" or "Number of cards"."""
    words = _get_heading_words(text)
    if words & keywords.ATTRIBUTE_WORDS or split_words(text) & {"removed", "discard"}:
        return False
    return bool(words & keywords.COUNT_WORDS) or bool(words & keywords.NUMBER_WORDS and words & {"cards", "cartes"})
