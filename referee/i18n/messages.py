"""Formatting of translated messages. A message is entirely in English if its template or any name is untranslated."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from string import Formatter
from typing import Any

from referee.i18n import ENGLISH
from referee.i18n.grammar import get_plural_category, join_list
from referee.i18n.names import get_translated_entries
from referee.i18n.resources import merge_locale_files

# One format string, or one for each plural category.
type Template = str | Mapping[str, str]
# The stem of a locale file, followed by the keys that lead to a template in it.
type MessagePath = tuple[str, ...]

_FULL_STOPS = ".。"


@dataclass(slots=True)
class Message:
    """A message in no particular language. A parameter is an id, a number, a message, or a tuple of those."""

    path: MessagePath
    parameters: Mapping[str, Any] = field(default_factory=dict)

    def format(self, language: str) -> str:
        """Return the message in `language`, or in English if any part of it is not translated."""
        return format_template(language, self.path, self.parameters)


class MissingTranslationError(LookupError):
    """A template or a name that a language lacks."""


@cache
def load_translations(language: str, file_stem: str) -> dict[str, Any]:
    """Return the templates in every pack's file `file_stem` that exist in `language`."""
    return merge_locale_files(language, file_stem, use_fallback=False)


@cache
def load_catalog(language: str, file_stem: str = "messages") -> Any:
    """Return all templates in the files `file_stem`: in `language`, or in English for those not translated."""
    catalog = dict(load_translations(ENGLISH, file_stem))
    for key, entry in load_translations(language, file_stem).items():
        is_section = isinstance(entry, dict) and "other" not in entry
        catalog[key] = catalog.get(key, {}) | entry if is_section else entry
    return catalog


def has_template(path: MessagePath) -> bool:
    """Return whether any pack has an English template at `path`."""
    return _find_template(ENGLISH, path) is not None


def translate(language: str, section: str, key: str, parameters: Mapping[str, Any] | None = None) -> str:
    """Return the message `key` in `section` of messages.yaml, formatted with `parameters` in `language`."""
    return format_template(language, ("messages", section, key), parameters or {})


def format_template(language: str, path: MessagePath, parameters: Mapping[str, Any]) -> str:
    """Return the template at `path` formatted with `parameters`: in `language`, or else entirely in English."""
    try:
        text = _fill_template(language, path, parameters)
    except MissingTranslationError:
        text = _fill_template(ENGLISH, path, parameters)
    return text[0].upper() + text[1:]


@cache
def _find_template(language: str, path: MessagePath) -> Template | None:
    entry: Any = load_translations(language, path[0])
    for key in path[1:]:
        if (entry := entry.get(key)) is None:
            break
    template: Template | None = entry
    return template


def _fill_template(language: str, path: MessagePath, parameters: Mapping[str, Any]) -> str:
    template = _find_template(language, path)
    if template is None:
        raise MissingTranslationError(f"The language {language!r} has no template at {path!r}.")
    if not isinstance(template, str):
        template = template.get(get_plural_category(language, parameters["count"])) or template["other"]
    format_string, placeholders = _parse_template(language, template)
    values = []
    for name, form, names in placeholders:
        value = parameters[name]
        # Handling names and numbers inline saves about 5% of a move that ends a turn.
        if type(value) is not int:
            value = (type(value) is str and names.get(value)) or _format_value(language, value, form)
        values.append(value)
    return format_string % tuple(values)


def _format_value(language: str, value: object, form: str) -> str:
    """Return `value` in `language`. `form` is a grammatical form, "raw" for no lookup, or "clause" or "sentence"."""
    if isinstance(value, str) and form != "raw":
        if name := _get_inflected_names(language, form).get(value):
            return name
        if value in get_translated_entries(ENGLISH):
            raise MissingTranslationError(f"The language {language!r} has no name for {value!r}.")
    elif isinstance(value, Message):
        text = _fill_template(language, value.path, value.parameters)
        if form == "clause":
            return text.rstrip(_FULL_STOPS)
        return text[0].upper() + text[1:] if form == "sentence" else text
    elif isinstance(value, tuple):
        return join_list(language, [_format_value(language, item, form) for item in value])
    return str(value)


@cache
def _get_inflected_names(language: str, form: str) -> Mapping[str, str]:
    """Return the grammatical `form` of each name that exists in `language`, or else the plain name."""
    if form == "raw":
        return {}
    return {id_: entry.get(form) or entry["name"] for id_, entry in get_translated_entries(language).items()}


@cache
def _parse_template(language: str, template: str) -> tuple[str, list[tuple[str, str, Mapping[str, str]]]]:
    """Return `template` as a %-format string, with each placeholder's parameter, form and names in `language`."""
    format_string = ""
    placeholders = []
    for literal_text, placeholder, _, _ in Formatter().parse(template):
        format_string += literal_text.replace("%", "%%")
        if placeholder:
            name, _, form = placeholder.partition(".")
            format_string += "%s"
            placeholders.append((name, form, _get_inflected_names(language, form)))
    return format_string, placeholders
