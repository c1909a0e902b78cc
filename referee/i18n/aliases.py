"""The mapping from aliases, which are names in any language and spelling, to ids."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from functools import cache

from rapidfuzz import fuzz, process

from referee.i18n import LANGUAGES
from referee.i18n.names import get_name_entries

# This exceeds the length of every name, with any spacing or accents.
_MAX_ALIAS_LENGTH = 100
_MIN_PREFIX_LENGTH = 2
_MIN_SIMILARITY_PERCENT = 65
# Accents, spaces, dots, hyphens and apostrophes, including their typographic variants.
_IGNORED_CHARACTERS = re.compile(r"[\u0300-\u036f\s._/'`\u2018\u2019\u02bc\u00b7\u3002\u00ad\u2010-\u2015\u2212-]+")


def normalize_alias(text: str) -> str:
    """Return `text` without differences of case, accents, spacing or punctuation."""
    return _IGNORED_CHARACTERS.sub("", unicodedata.normalize("NFKD", text).casefold())


@cache
def get_aliases(language: str) -> Mapping[str, tuple[str, ...]]:
    """Return the aliases of each id in `language`, starting with its display name."""
    return {id_: (entry["name"], *entry.get("also", ())) for id_, entry in get_name_entries(language).items()}


@cache
def get_alias_table() -> Mapping[str, str]:
    """Return the id for each normalized alias of every language."""
    return {
        normalize_alias(alias): id_
        for language in LANGUAGES
        for id_, aliases in get_aliases(language).items()
        for alias in (id_, *aliases)
    }


def resolve_alias(text: str) -> str | None:
    """Return the id of which `text` is an alias, or None."""
    return get_alias_table().get(normalize_alias(text)) if len(text) <= _MAX_ALIAS_LENGTH else None


def suggest_id(text: str, ids: Collection[str]) -> str | None:
    """Return the member of `ids` whose alias is most similar to `text`, or None if none is similar enough."""
    ids_by_alias = {normalize_alias(id_): id_ for id_ in ids} | {
        alias: id_ for alias, id_ in get_alias_table().items() if id_ in ids
    }
    query = normalize_alias(text[:_MAX_ALIAS_LENGTH])
    # A prefix match comes first: `sao` has a smaller edit distance to `saigon` than to `saopaulo`.
    completions = [alias for alias in ids_by_alias if alias.startswith(query)]
    if completions and len(query) >= _MIN_PREFIX_LENGTH:
        return ids_by_alias[min(completions, key=len)]
    match = process.extractOne(query, list(ids_by_alias), scorer=fuzz.ratio, score_cutoff=_MIN_SIMILARITY_PERCENT)
    return ids_by_alias[match[0]] if match else None
