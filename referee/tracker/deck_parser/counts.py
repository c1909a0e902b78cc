"""Recognition of copy counts, in a cell of their own or next to a name."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

# Anything that was meant as a number, whether or not it is a valid count. The second "x" is Cyrillic.
_TIMES = "[x\u0445\u00d7*]"
_NUMBER = re.compile(rf"(?:{_TIMES} ?)?([-+\u2212]?\d[\d.,]{{0,20}}(?:e[-+]\d\d?)?)(?: ?{_TIMES})?", re.IGNORECASE)
# "3.000" is excluded, because it may mean 3 or 3000.
_WHOLE_NUMBER = re.compile(r"\+?\d+(?:[.,]00?)?|\d(?:[.,]\d+)?e\+0[0-2]", re.IGNORECASE)
_BULLET = re.compile(r"(?:[-*•\u2013]|\d+[.)]) (?:\[[ x]\] )?")

_NAME = r"(?P<name>.+?)"
_COUNT = r"(?P<count>-?\d[\d.]*)"
_MARKED_FORMS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_NAME}(?:(?:[:,]| [-\u2013\u2014])? {_TIMES}| ?[\u00d7*:=;,|]| [-\u2013\u2014]) ?{_COUNT}",
        rf"{_NAME} ?\.{{2,}} ?{_COUNT}",
        rf"{_NAME} ?[(\[]{_TIMES}?{_COUNT}{_TIMES}?[)\]]",
        rf"{_NAME}(?:[:,]| [-\u2013\u2014])? {_COUNT} ?(?:{_TIMES}|cop(?:y|ies)|cards?)",
        rf"{_COUNT} ?(?:{_TIMES} |[\u00d7*]){_NAME}",
        rf"{_TIMES}{_COUNT} {_NAME}",
        # Chinese has no spaces.
        rf"(?P<name>.*?[\u4e00-\u9fff]) ?{_TIMES}?{_COUNT}(?:(?<={_TIMES}\d)| ?张)",
    )
]
_BARE_FORMS = [re.compile(rf"{_NAME} {_COUNT}"), re.compile(rf"(?P<count>\d+) {_NAME}")]
_ATTACHED_FORMS = [
    re.compile(r"(?P<name>\D*[^\W\d]{3})(?P<count>\d\d?)"),
    re.compile(rf"(?P<count>\d\d?){_TIMES}(?P<name>\D+)"),
]


class InlineCount(NamedTuple):
    """A name and a count that share a cell. `is_leading` is true if the count comes first."""

    name: str
    count_text: str
    is_leading: bool


def is_number(text: str) -> bool:
    """Return whether `text` is a number, which may have a multiplication sign."""
    return bool(_NUMBER.fullmatch(text))


def parse_count(text: str) -> int | None:
    """Return the non-negative integer that `text` is, or None if it is anything else."""
    number = _NUMBER.fullmatch(text)
    if not number or not _WHOLE_NUMBER.fullmatch(number[1]):
        return None
    value = float(number[1].replace(",", "."))
    return int(value) if value.is_integer() else None


def strip_bullet(text: str) -> str:
    """Return `text` without a list's bullet or item number."""
    bullet = _BULLET.match(text)
    return text[bullet.end() :] if bullet else text


def split_marked_count(text: str) -> InlineCount | None:
    """Split `text` if a sign marks a count in it, as in "3x Lagos" or "Lagos (3)"."""
    return _match_forms(text, _MARKED_FORMS)


def split_bare_count(text: str) -> InlineCount | None:
    """Split `text` if it starts or ends with a number, which may also belong to the name, as in "Area 51"."""
    return _match_forms(text, _BARE_FORMS)


def split_attached_count(text: str) -> InlineCount | None:
    """Split `text` if a number touches a word in it, as in "Denver3" or "3xDenver"."""
    return _match_forms(text, _ATTACHED_FORMS)


def _match_forms(text: str, forms: Sequence[re.Pattern[str]]) -> InlineCount | None:
    for form in forms:
        if match := form.fullmatch(text):
            return InlineCount(match["name"], match["count"], match.start("count") < match.start("name"))
    return None


def resembles_row_numbers(texts: Sequence[str]) -> bool:
    """Return whether the numbers in `texts` are consecutive, increasing or all different."""
    numbers = [number for text in texts if (number := parse_count(text)) is not None]
    is_consecutive = len(numbers) > 1 and all(second == first + 1 for first, second in pairwise(numbers))
    is_increasing = len(numbers) > 2 and all(second > first for first, second in pairwise(numbers))
    # A sorted sheet has its row numbers in any order.
    return is_consecutive or is_increasing or len(set(numbers)) == len(numbers) > 3
