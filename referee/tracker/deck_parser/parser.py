"""The deck parser's entry point."""

import json
import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from functools import cache

from referee.tracker.card_names import normalize_name
from referee.tracker.deck_parser.columns import find_heading, select_columns
from referee.tracker.deck_parser.counts import parse_count, split_marked_count
from referee.tracker.deck_parser.definitions import (
    MAX_COPY_COUNT,
    MAX_LINE_COUNT,
    MAX_NAME_COUNT,
    MAX_NAME_LENGTH,
    CardEntry,
    CityPredicate,
    ParsedDeck,
    Problem,
)
from referee.tracker.deck_parser.entries import EntryParser
from referee.tracker.deck_parser.keywords import fold_text, is_title
from referee.tracker.deck_parser.rows import Row, split_rows

_LINE_BREAK = re.compile(r"\r\n?|[\n\v\f\x85\u2028\u2029]")
# A comment, a Markdown heading or fence, or Excel's delimiter hint. "# of cards,City" is a heading row.
_REMARK = re.compile(r"\s*(?:#+ (?!of |\s*[\t;|,])|//|```|sep=.\s*$)")
_JSON_START = re.compile(r'\s*(?:\{|\[\s*["{\[\]])')
_NAME_PUNCTUATION = re.compile(r"(?<=\D)[\s.'\u2019_-]+(?=[^\W\d])|[.:]+$")


def parse_deck(
    text: str,
    is_city: CityPredicate,
    name_column: int | None = None,
    count_column: int | None = None,
    skip_lines: Collection[int] = (),
) -> ParsedDeck:
    """Parse the list, table or JSON in `text`, without the lines whose indexes are in `skip_lines`.

    `name_column` and `count_column` override the inferred columns. A name that satisfies `is_city` is never a title.
    """
    deck = ParsedDeck()
    lines = _LINE_BREAK.split(text.removeprefix("\ufeff").rstrip())
    if len(lines) > MAX_LINE_COUNT:
        deck.add_problem(MAX_LINE_COUNT, "too_many_lines")
        return deck
    deck.skipped_lines.update(index for index in skip_lines if index < len(lines))
    deck.skipped_lines.update(index for index, line in enumerate(lines) if _REMARK.match(line))
    lines = ["" if index in deck.skipped_lines else line for index, line in enumerate(lines)]
    if _JSON_START.match(remaining_text := "\n".join(lines)):
        entries = _parse_json(remaining_text, deck)
    else:
        entries = _parse_rows(split_rows(lines, deck), cache(is_city), name_column, count_column, deck)
    _add_cards(entries, deck)
    if not deck.cards and not deck.problems:
        deck.add_problem(0, "no_cards")
    deck.problems.sort()
    return deck


def _parse_rows(
    rows: Sequence[Row], is_city: CityPredicate, name_column: int | None, count_column: int | None, deck: ParsedDeck
) -> list[CardEntry]:
    """Return the card entries in `rows`, and record the columns, the skipped lines and the problems in `deck`."""
    heading = find_heading(rows, is_city)
    if first_table_row := heading or next((row for row in rows if len(row.list_filled_cells()) > 1), None):
        column_count = max(len(row.cells) for row in rows if row.line >= first_table_row.line)
        deck.columns = [first_table_row.get_cell(column).text for column in range(column_count)]
    if heading:
        rows = _select_table_body(rows, heading, is_city, deck)
    if not rows:
        return []
    columns = None
    if heading or name_column is not None or count_column is not None:
        selection = select_columns(heading, rows, name_column, count_column)
        if isinstance(selection, Problem):
            deck.problems.append(selection)
            return []
        columns = selection
    return EntryParser(rows, columns, heading is not None, is_city, deck).parse_entries()


def _select_table_body(rows: Sequence[Row], heading: Row, is_city: CityPredicate, deck: ParsedDeck) -> list[Row]:
    """Return the `rows` below `heading` that fit under it. Record the others in `deck`."""
    heading_texts = [cell.text for cell in heading.cells]
    body = []
    for row in rows:
        if row.line < heading.line and _resembles_card(row, is_city):
            deck.add_problem(row.line, "card_above_heading", row.text)
        elif row.line < heading.line or [cell.text for cell in row.cells] == heading_texts:
            deck.skipped_lines.add(row.line)
        elif any(cell.text for cell in row.cells[len(heading.cells) :]):
            deck.add_problem(row.line, "extra_cells", row.text)
        else:
            body.append(row)
    return body


def _resembles_card(row: Row, is_city: CityPredicate) -> bool:
    """Return whether `row` names a city, or has a count next to anything but a title."""
    texts = [cell.text[:MAX_NAME_LENGTH] for cell in row.list_filled_cells()]
    if inline_count := split_marked_count(texts[0]):
        texts = [inline_count.name, inline_count.count_text]
    has_count = any(0 < (parse_count(text) or 0) <= MAX_COPY_COUNT for text in texts)
    return any(map(is_city, texts)) or (has_count and not is_title(texts[0]))


def _parse_json(text: str, deck: ParsedDeck) -> list[CardEntry]:
    """Return the entries of the JSON `text`: the tracker's `cards`, a request that has them, or an array of names."""
    first_line = text.count("\n", 0, len(text) - len(text.lstrip()))
    try:
        # An object becomes a tuple of pairs, so that a repeated key is not lost. A number stays text.
        document = json.loads(text, object_pairs_hook=tuple, parse_int=str, parse_float=str)
    except (json.JSONDecodeError, RecursionError) as error:
        deck.add_problem(getattr(error, "lineno", first_line + 1) - 1, "invalid_json")
        return []
    pairs: Sequence[tuple[object, object]]
    if isinstance(document, list):
        pairs = [(name, "1") for name in document]
    else:
        pairs = next((value for key, value in document if key == "cards" and isinstance(value, tuple)), document)
    if len(pairs) > MAX_LINE_COUNT:
        deck.add_problem(first_line, "too_many_lines")
        return []
    entries = []
    for name, count_text in pairs:
        if not isinstance(name, str) or not isinstance(count_text, str):
            deck.add_problem(first_line, "invalid_json")
            return []
        if (copy_count := parse_count(count_text)) is None:
            deck.add_problem(first_line, "invalid_count", f"{name}: {count_text}")
        else:
            entries.append(CardEntry(first_line, normalize_name(name), copy_count, is_literal=True))
    return entries


def _add_cards(entries: Iterable[CardEntry], deck: ParsedDeck) -> None:
    """Add `entries` to the cards of `deck`, and report those that exceed a limit or resemble an earlier name."""
    first_entries: dict[str, CardEntry] = {}
    for entry in entries:
        line, name, copy_count, is_literal = entry
        if not copy_count:
            continue
        total_count = deck.cards.get(name, 0) + copy_count
        first_entry = first_entries.setdefault(_NAME_PUNCTUATION.sub("", fold_text(name[:MAX_NAME_LENGTH])), entry)
        if not name:
            deck.add_problem(line, "missing_name")
        elif len(name) > MAX_NAME_LENGTH:
            deck.add_problem(line, "name_too_long", name)
        elif any(character == "\ufffd" or unicodedata.category(character) in {"Cc", "Cs"} for character in name):
            deck.add_problem(line, "invalid_character", name)
        elif name != first_entry.name and not (is_literal and first_entry.is_literal):
            deck.add_problem(line, "similar_name", name, first_entry.name)
        elif total_count > MAX_COPY_COUNT:
            deck.add_problem(line, "too_many_copies", name)
        elif name not in deck.cards and len(deck.cards) == MAX_NAME_COUNT:
            deck.add_problem(line, "too_many_names", name)
            return
        else:
            deck.cards[name] = total_count
