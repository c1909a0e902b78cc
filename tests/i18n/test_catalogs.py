"""Every language has every template, with valid placeholders, and no template for players contains a JSON name."""

import re
from string import Formatter

import pytest
from babel import Locale

import referee
from referee.content.registry import get_full_ruleset
from referee.i18n import LANGUAGES
from referee.i18n.messages import load_translations, translate
from referee.i18n.names import get_names, get_translated_entries
from referee.i18n.resources import BASE_PACK_DIRECTORY
from referee.model.board import CITIES
from referee.serialization.openapi import get_schema

FILE_STEMS = ("messages", "violations", "validation", "labels", "changes")
RULESET = get_full_ruleset()
# The ids that each placeholder with grammatical forms can hold.
IDS_BY_PLACEHOLDER = {
    **dict.fromkeys(("role", "other", "mover", "player", "pawn", "giver", "receiver"), RULESET.roles),
    **dict.fromkeys(("city", "origin", "to", "source", "other_city", "relocate"), tuple(CITIES)),
    "color": RULESET.colors,
    "move": get_schema("MoveType")["enum"],
}
# Only a program can cause these messages.
PROGRAMMER_MESSAGE_KEYS = ("fields_exclude", "state_or_position", "move_without_sender")


def collect_templates(language):
    """Return the format strings of each template in `language`, by its path and then its plural category."""
    templates = {}

    def visit(path, entry):
        if isinstance(entry, str):
            templates[path] = {"other": entry}
        elif "other" in entry:
            templates[path] = entry
        else:
            for key, child in entry.items():
                visit((*path, key), child)

    for file_stem in FILE_STEMS:
        visit((file_stem,), load_translations(language, file_stem))
    return templates


def list_placeholders(format_string):
    return [field.partition(".")[::2] for _, field, _, _ in Formatter().parse(format_string) if field is not None]


def get_parameter_names(format_string):
    return {name for name, _ in list_placeholders(format_string)}


def list_possible_ids(path, placeholder):
    if placeholder in ("old", "new"):
        return RULESET.roles if path[-1] == "role" else CITIES
    return IDS_BY_PLACEHOLDER[placeholder]


def test_locale_directories_match_supported_languages():
    assert {directory.name for directory in (BASE_PACK_DIRECTORY / "locales").iterdir()} == set(LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_name_or_template_is_missing(language):
    assert get_translated_entries(language).keys() == get_translated_entries("en").keys()
    assert collect_templates(language).keys() == collect_templates("en").keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_template_has_same_parameters_as_english(language):
    english_templates = collect_templates("en")
    for path, template in collect_templates(language).items():
        for format_string in template.values():
            assert get_parameter_names(format_string) == get_parameter_names(english_templates[path]["other"]), path


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_form_in_a_template_exists_for_every_name(language):
    for path, template in collect_templates(language).items():
        for placeholder, form in list_placeholders(" ".join(template.values())):
            if form not in ("", "raw", "clause", "sentence"):
                assert set(list_possible_ids(path, placeholder)) <= get_names(language, form).keys(), (path, form)


@pytest.mark.parametrize("language", LANGUAGES)
def test_plural_categories_belong_to_the_language(language):
    categories = {*Locale.parse(language).plural_form.tags, "other"}
    for path, template in collect_templates(language).items():
        assert template.keys() <= categories, path
        if len(template) > 1:
            assert get_parameter_names(template["other"]) & {"count", "cards"}, path


@pytest.mark.parametrize("language", LANGUAGES)
def test_template_for_players_has_no_json_name(language):
    for path, template in collect_templates(language).items():
        if path[0] != "validation" and path[-1] not in PROGRAMMER_MESSAGE_KEYS:
            text = " ".join(template.values())
            assert not re.search(r"\.(id|raw)}|{field}", text), path
            assert not re.search(r'[_`"]|[a-z]\.[a-z]|restate|relocate', re.sub("{.*?}", "", text)), path


@pytest.mark.parametrize(
    ("language", "quantity", "expected_text"),
    [("en", 1, "1 action "), ("en", 2, "2 actions"), ("ru", 1, "1 действие"), ("ru", 3, "3 действия")],
)
def test_count_selects_plural_form(language, quantity, expected_text):
    assert expected_text in translate(language, "awaiting", "action", {"role": "medic", "count": quantity})


@pytest.mark.parametrize(
    ("language", "expected_text"),
    [("en", "Lima, Paris, and Osaka"), ("fr", "Lima, Paris et Osaka"), ("zh", "利马、巴黎和大阪")],
)
def test_list_is_joined_as_in_the_language(language, expected_text):
    assert expected_text in translate(language, "events", "forecast_revealed", {"cards": ("lima", "paris", "osaka")})


def test_rejection_names_the_city_card_and_role():
    state = referee.new_position({"players": [{"role": "medic", "city": "paris"}]}).state
    with pytest.raises(referee.IllegalMove) as raised:
        referee.apply(state, referee.load_move({"type": "charter_flight", "to": "lima"}))
    assert str(raised.value) == "A charter flight from Paris costs the Paris card, and the Medic does not hold it."
