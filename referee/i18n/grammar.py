"""Plural categories and list formatting, from Babel."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from babel import Locale, localedata
from babel.lists import format_list


class _Grammar(NamedTuple):
    """A language's plural rule, and its separators for two items, within a longer list, and before its last item."""

    get_plural_category: Callable[[int], str]
    pair_separator: str
    middle_separator: str
    last_separator: str


@cache
def _load_grammar(language: str) -> _Grammar:
    locale = Locale.parse(language)
    pair_parts, triple_parts = (format_list(["|"] * item_count, locale=locale).split("|") for item_count in (2, 3))
    grammar = _Grammar(locale.plural_form, pair_parts[1], triple_parts[1], triple_parts[2])
    # Babel would also keep each language's calendars and currencies, which take 6% of a worker's memory.
    localedata.clear_caches()
    return grammar


# Caching saves about 3% of a move that ends a turn.
@lru_cache(maxsize=256)
def get_plural_category(language: str, quantity: int) -> str:
    """Return the CLDR plural category of `quantity` in `language`, such as "one" or "few"."""
    return _load_grammar(language).get_plural_category(quantity)


def join_list(language: str, items: Sequence[str]) -> str:
    """Return `items` as an enumeration in `language`, such as "a, b, and c"."""
    grammar = _load_grammar(language)
    if len(items) <= 2:
        return grammar.pair_separator.join(items)
    return grammar.middle_separator.join(items[:-1]) + grammar.last_separator + items[-1]
