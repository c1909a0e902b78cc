"""The display names of cities, roles, cards, colors, moves, phases and disease statuses."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import Any

from referee.i18n import ENGLISH
from referee.i18n.resources import get_pack_directories, merge_locale_files, read_locale_file

# An entry of names.yaml: `id`, `name`, the aliases in `also`, and any grammatical forms.
type NameEntry = Mapping[str, Any]


@cache
def get_translated_entries(language: str) -> Mapping[str, NameEntry]:
    """Return the entry of each id that has a name in `language`."""
    return {
        id_: {"id": id_, **(entry if isinstance(entry, dict) else {"name": entry})}
        for section in merge_locale_files(language, "names", use_fallback=False).values()
        for id_, entry in section.items()
    }


@cache
def get_name_entries(language: str) -> Mapping[str, NameEntry]:
    """Return the entry of every id in `language`, or in English if it is not translated."""
    return {**get_translated_entries(ENGLISH), **get_translated_entries(language)}


@cache
def get_names(language: str, form: str = "name") -> Mapping[str, str]:
    """Return the grammatical `form` in `language` of each id that has it."""
    return {id_: entry[form] for id_, entry in get_name_entries(language).items() if form in entry}


def get_pack_names(language: str, expansions: Collection[str]) -> Mapping[str, str]:
    """Return the names in `language` of the ids that the base game and `expansions` declare."""
    return {id_: get_names(language)[id_] for pack_id in (None, *expansions) for id_ in _list_named_ids(pack_id)}


@cache
def _list_named_ids(pack_id: str | None) -> list[str]:
    sections = read_locale_file(get_pack_directories()[pack_id], ENGLISH, "names")
    return [id_ for section in sections.values() for id_ in section]
