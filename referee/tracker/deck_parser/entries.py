"""Conversion of a deck list's rows to card entries. Titles and totals are skipped if certain, and else reported."""

import re
import string
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

from referee.tracker.deck_parser import keywords
from referee.tracker.deck_parser.columns import Columns
from referee.tracker.deck_parser.counts import (
    InlineCount,
    is_number,
    parse_count,
    resembles_row_numbers,
    split_attached_count,
    split_bare_count,
    split_marked_count,
    strip_bullet,
)
from referee.tracker.deck_parser.definitions import (
    MAX_NAME_LENGTH,
    CardEntry,
    CityPredicate,
    ParsedDeck,
    ProblemReason,
)
from referee.tracker.deck_parser.keywords import consists_of, is_title, is_total, split_words
from referee.tracker.deck_parser.rows import Cell, Row

# A name with its bullet and count. Longer cells are rejected before any regular expression reads them.
_MAX_CELL_LENGTH = MAX_NAME_LENGTH + 20
# A larger number without a sign, as in "Area 51", is not taken for a count unless the other lines have such counts.
_MAX_PLAUSIBLE_COUNT = 12
_MIN_SENTENCE_WORDS = 5
_SEPARATE_NUMBER = re.compile(r"(?<!\w)[x\u0445]?\d+[x\u0445]?(?!\w)", re.IGNORECASE)
_ATTACHED_NUMBER = re.compile(r"^\d+[x\u0445]?|[x\u0445]?\d+\D?$", re.IGNORECASE)
_NAME_SEPARATOR = re.compile(r"[,;|/&+]| - | and ")
_MARKUP = re.compile(r"^(?:[#=\[]|--|~~)|:$")


@dataclass(slots=True)
class _Item:
    """A row that is reduced to a name and, if it has one, the text of a count."""

    row: Row
    name: str
    count_text: str
    is_quoted: bool
    # Whether the count has its own cell, and whether it precedes the name.
    has_count_cell: bool
    is_count_leading: bool = False


class EntryParser:
    """Parses the rows of one list, and records its problems and skipped lines in `deck`.

    `columns` is None if each row is parsed by its own cells. `has_heading` is true if `rows` are below a heading row.
    """

    def __init__(
        self, rows: Sequence[Row], columns: Columns | None, has_heading: bool, is_city: CityPredicate, deck: ParsedDeck
    ) -> None:
        self._has_heading = has_heading
        self._rows = rows
        self._columns = columns
        self._is_city = is_city
        self._deck = deck
        # Some exporters quote all text, and then a quote says nothing about the author's intent.
        self._are_quotes_deliberate = any(
            not cell.is_quoted and not is_number(cell.text) for row in rows for cell in row.list_filled_cells()
        )
        gaps = [(upper.line, lower.line) for upper, lower in pairwise(rows) if lower.line > upper.line + 1]
        # In a double-spaced list, an empty line says nothing either.
        is_double_spaced = len(gaps) == len(rows) - 1 > 1
        self._lines_before_gap = set() if is_double_spaced else {upper for upper, _ in gaps}
        self._lines_after_gap = set() if is_double_spaced else {lower for _, lower in gaps}

    def parse_entries(self) -> list[CardEntry]:
        """Return an entry for each row that is certainly a card."""
        items = [item for row in self._rows if (item := self._build_item(row))]
        items = list(self._remove_titles(items))
        items = list(self._split_bare_counts(items))
        items = list(self._remove_attached_counts(items))
        self._check_row_numbers(items)
        # Under a heading such as "Copies", an empty cell may mean 0 as well as 1.
        has_count_heading = self._has_heading and self._columns and self._columns.copy_count != self._columns.name
        default_count = None if has_count_heading else 1
        entries: list[CardEntry] = []
        totals: list[tuple[_Item, int]] = []
        for item in items:
            copy_count = parse_count(item.count_text) if item.count_text else default_count
            if self._is_total(item):
                totals.append((item, len(entries)))
            elif reason := self._find_name_problem(item):
                self._report(item.row, reason)
            elif copy_count is None:
                is_first_row = item.row is self._rows[0] and not self._has_heading and not is_number(item.count_text)
                self._report(item.row, "possible_heading" if is_first_row else "invalid_count")
            else:
                entries.append(CardEntry(item.row.line, item.name, copy_count, self._is_literal(item)))
        self._check_totals(totals, entries)
        return entries

    def _report(self, row: Row, reason: ProblemReason) -> None:
        self._deck.add_problem(row.line, reason, row.text)

    def _is_literal(self, item: _Item) -> bool:
        return item.is_quoted and self._are_quotes_deliberate

    def _is_total(self, item: _Item) -> bool:
        return is_total(item.name) and not self._is_literal(item)

    def _build_item(self, row: Row) -> _Item | None:
        """Return the name and the count of `row`, or else report why it has none."""
        cells = self._select_cells(row)
        if isinstance(cells, str):
            self._report(row, cells)
            return None
        name_cell, count_cell = cells
        if len(name_cell.text) > _MAX_CELL_LENGTH:
            self._report(row, "name_too_long")
            return None
        name = name_cell.text if name_cell.is_quoted else strip_bullet(name_cell.text)
        is_leading = bool(count_cell.text) and row.cells.index(count_cell) < row.cells.index(name_cell)
        item = _Item(row, name, count_cell.text, name_cell.is_quoted, bool(count_cell.text), is_leading)
        if not item.count_text and not item.is_quoted and (inline_count := split_marked_count(name)):
            item.name, item.count_text = inline_count.name, inline_count.count_text
        elif name_cell.has_break and not self._is_city(name) and not split_bare_count(name):
            self._report(row, "several_names")
            return None
        return item

    def _select_cells(self, row: Row) -> tuple[Cell, Cell] | ProblemReason:
        """Return the name cell and the count cell of `row`, or the reason why they cannot be identified."""
        cells = row.list_filled_cells()
        if self._columns:
            name_cell = row.get_cell(self._columns.name)
            has_count_column = self._columns.copy_count != self._columns.name
            # A spreadsheet's total is often labelled in the first column, whichever holds the names.
            if not name_cell.text and is_total(cells[0].text[:_MAX_CELL_LENGTH]):
                name_cell = cells[0]
            count_cell = row.get_cell(self._columns.copy_count) if has_count_column else Cell("")
            return (name_cell, count_cell) if name_cell.text else "missing_name"
        if len(cells) == 1:
            return "missing_name" if is_number(cells[0].text) and not cells[0].is_quoted else (cells[0], Cell(""))
        numbers = [cell for cell in cells if is_number(cell.text)]
        names = [cell for cell in cells if not is_number(cell.text)]
        if len(cells) == len(numbers) == 2 and cells[0].is_quoted:
            return cells[0], cells[1]
        if len(numbers) > 1:
            return "several_numbers"
        names = [cell for cell in names if not consists_of(cell.text, keywords.COLOR_WORDS)] or names
        if len(names) == 1:
            return names[0], numbers[0] if numbers else Cell("")
        # As in "Lima, n/a" among rows that have counts.
        if len(cells) == 2 and self._has_count_cells and not self._is_city(cells[1].text):
            return cells[0], cells[1]
        return "several_names"

    @cached_property
    def _has_count_cells(self) -> bool:
        return any(is_number(cell.text) for row in self._rows for cell in row.cells[1:])

    def _remove_titles(self, items: Sequence[_Item]) -> Iterator[_Item]:
        """Yield the `items` that are not titles. Skip the certain titles, and report the possible ones."""
        is_city = [self._is_city(self._strip_count(item)) for item in items]
        has_marked_counts = any(item.count_text for item in items)
        has_bare_counts = any(city and not self._is_city(item.name) for item, city in zip(items, is_city, strict=True))
        for index, item in enumerate(items):
            line = item.row.line
            is_first = item.row is self._rows[0] and not self._has_heading
            if is_city[index] or self._is_literal(item) or (is_total(item.name) and (index or item.count_text)):
                is_doubtful = False
            elif item.count_text:
                # As in "Epidemics: 5". In "Card 1, 3" the words belong to a numbered name.
                is_doubtful = not self._has_heading and is_title(item.name) and not _has_digit(item.name)
            elif is_title(item.name) and (item.name.endswith(":") or (is_first and self._is_heading(item))):
                self._deck.skipped_lines.add(line)
                continue
            elif _resembles_title(item.name):
                is_doubtful = True
            else:
                starts_section = is_first or (line in self._lines_after_gap and not self._has_heading)
                lacks_count = has_marked_counts or (has_bare_counts and not split_bare_count(item.name))
                is_set_apart = is_first and (line in self._lines_before_gap or (len(items) > 2 and all(is_city[1:])))
                is_doubtful = (starts_section and lacks_count) or is_set_apart
            if is_doubtful:
                self._report(item.row, "possible_title")
            else:
                yield item

    def _strip_count(self, item: _Item) -> str:
        bare_count = None if item.count_text else split_bare_count(item.name)
        return bare_count.name if bare_count else item.name

    def _is_heading(self, item: _Item) -> bool:
        """Return whether the first `item`, which has only title words, is certainly not a card."""
        if item.row.line in self._lines_before_gap:
            return True
        return not _has_digit(item.name) and consists_of(item.name, keywords.HEADING_WORDS | keywords.DECK_WORDS)

    def _split_bare_counts(self, items: Sequence[_Item]) -> Iterator[_Item]:
        """Yield `items` with a count as in "Lagos 3" split off. Report each number that may be part of a name."""
        unquoted = [item for item in items if not item.count_text and not item.is_quoted]
        bare_counts = {item.row.line: split for item in unquoted if (split := split_bare_count(item.name))}
        name_counts = Counter(split.name for split in set(bare_counts.values()))
        has_other_counts = any(item.count_text for item in items)
        series = {
            name for name, occurrence_count in name_counts.items() if occurrence_count > 1 and not self._is_city(name)
        }
        # "Sector 1" and "Sector 2" are names, unless other lines show that the list has counts in this form.
        is_series = series == name_counts.keys()
        has_city_count = any(map(self._is_city, name_counts))
        is_list_style = not has_other_counts and (has_city_count or len(bare_counts) == len(unquoted))
        is_mixed = len({split.is_leading for split in bare_counts.values()}) > 1
        for item in items:
            split = bare_counts.get(item.row.line)
            if split is None or is_series:
                yield item
            elif self._is_city(split.name) or is_total(split.name):
                yield _apply_count(item, split)
            elif _is_implausible(split) and (has_other_counts or not is_list_style):
                yield item
            elif is_list_style and not (is_mixed or _is_implausible(split) or split.name in series):
                yield _apply_count(item, split)
            else:
                self._report(item.row, "number_in_name")

    def _remove_attached_counts(self, items: Sequence[_Item]) -> Iterator[_Item]:
        """Yield `items`, but report a name such as "Denver3" unless it belongs to a series of numbered names."""
        names = {item.name for item in items if not item.count_text and not item.is_quoted}
        splits = {name: split for name in names if (split := split_attached_count(name))}
        stem_counts = Counter(split.name for split in splits.values())
        for item in items:
            if (split := splits.get(item.name)) and stem_counts[split.name] == 1:
                self._report(item.row, "number_in_name")
            else:
                yield item

    def _check_row_numbers(self, items: Sequence[_Item]) -> None:
        """Report numbers in front of the names of `items` that may be row numbers and not counts."""
        numbered = [item for item in items if item.is_count_leading and item.count_text.isdigit()]
        if not self._columns and resembles_row_numbers([item.count_text for item in numbered]):
            self._report(numbered[0].row, "possible_row_numbers")

    def _find_name_problem(self, item: _Item) -> ProblemReason | None:
        """Return the reason if the name of `item` appears to include a count or another name."""
        name = item.name
        if self._is_literal(item) or self._is_city(name):
            return None
        if not item.is_quoted and not name.strip(string.punctuation + " "):
            return "missing_name"
        if self._has_several_cities(name):
            return "several_names"
        without_numerals = " ".join(word for word in name.split() if not consists_of(word, keywords.NUMERAL_WORDS))
        without_numbers = _ATTACHED_NUMBER.sub("", _SEPARATE_NUMBER.sub("", without_numerals)).strip(" #()[]:=")
        if self._is_city(without_numbers) and without_numbers != name.strip(" #()[]:="):
            return None if item.is_quoted and item.count_text else "number_in_name"
        if item.is_quoted:
            return "number_in_name" if not item.count_text and split_marked_count(name) else None
        if split_marked_count(name):
            return "number_in_name"
        if item.has_count_cell:
            return None
        if re.search(r"[;|]|,(?! [A-Z]\.? ?[A-Z]\.?$)", name) and not self._columns:
            return "several_names"
        # A trailing number, as in "Area 51", has been examined already.
        bare_count = split_bare_count(name)
        stem = bare_count.name if bare_count and not bare_count.is_leading else name
        return "number_in_name" if _SEPARATE_NUMBER.search(stem) else None

    def _has_several_cities(self, name: str) -> bool:
        """Return whether `name` lists two cities, as "Lima / Cairo" and "São Paulo Lagos" do."""
        words = name.split()
        halves = ([" ".join(words[:index]), " ".join(words[index:])] for index in range(1, min(len(words), 5)))
        return any(sum(map(self._is_city, parts)) > 1 for parts in (_NAME_SEPARATOR.split(name), words, *halves))

    def _check_totals(self, totals: Sequence[tuple[_Item, int]], entries: Sequence[CardEntry]) -> None:
        """Skip each of `totals` that is the sum of all `entries` or of its section, and report the others.

        A total is paired with the number of entries above it.
        """
        sums = [0, *accumulate(entry.copy_count for entry in entries)]
        section_start = 0
        for item, entry_count in totals:
            if parse_count(item.count_text) in {sums[-1], sums[entry_count] - sums[section_start]}:
                self._deck.skipped_lines.add(item.row.line)
            else:
                self._deck.add_problem(item.row.line, "total_mismatch", item.row.text, str(sums[-1]))
            section_start = entry_count


def _apply_count(item: _Item, split: InlineCount) -> _Item:
    return _Item(item.row, split.name, split.count_text, item.is_quoted, item.has_count_cell, split.is_leading)


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _is_implausible(split: InlineCount) -> bool:
    return (parse_count(split.count_text) or 0) > _MAX_PLAUSIBLE_COUNT


def _resembles_title(text: str) -> bool:
    """Return whether the words or the punctuation of `text` suggest a title or a remark."""
    words = split_words(text)
    # "Card 1" and "City 2" are plausible names.
    is_numbered_card = _has_digit(text) and words <= keywords.CARD_WORDS | keywords.NAME_WORDS
    return (
        (is_title(text) and not is_numbered_card)
        or not words.isdisjoint(keywords.DECK_WORDS | keywords.TOTAL_WORDS)
        or len(words) >= _MIN_SENTENCE_WORDS
        or bool(_MARKUP.search(text))
    )
