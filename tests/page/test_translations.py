"""The page's own messages, in every language."""

import json
import re
from pathlib import Path

import pytest

STATIC = Path(__file__).parents[2] / "referee" / "web" / "static"
LANGUAGES = ("en", "cs", "fr", "ru", "sv", "zh")
SCRIPTS = "\n".join(path.read_text(encoding="utf-8") for path in STATIC.rglob("*.js"))

# The message keys that the scripts build from a response's value, and the possible values.
KEY_TEMPLATES = {
    "authority_{}": ("rulebook", "inference", "referee", "house_rule"),
    "first_{}": (2008, 2013),
    "house_{}": ("cured_stops_infection", "hand_limit_after_infection"),
    "result_{}": ("won", "lost_outbreaks", "lost_cubes", "lost_cards"),
}


def list_entries(language):
    files = sorted(STATIC.rglob(f"words/{language}.json"))
    return [entry for path in files for entry in json.loads(path.read_text(encoding="utf-8")).items()]


def load_messages(language):
    return dict(list_entries(language))


def get_placeholders(language):
    return {key: set(re.findall(r"\{(.*?)\}", text)) for key, text in load_messages(language).items()}


@pytest.mark.parametrize("language", LANGUAGES)
def test_language_has_exactly_the_messages_that_the_scripts_use(language):
    used_keys = set(re.findall(r'\bt\(\s*"(\w+)"', SCRIPTS))
    used_keys |= {template.format(value) for template, values in KEY_TEMPLATES.items() for value in values}
    for template in re.findall(r"\b(?:t|findMessage)\(\s*`(.*?)`", SCRIPTS):
        matching_keys = {key for key in load_messages("en") if re.fullmatch(re.sub(r"\$\{.*?\}", ".+", template), key)}
        assert matching_keys, template
        used_keys |= matching_keys
    assert sorted(key for key, text in list_entries(language) if text.strip()) == sorted(used_keys)


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_translation_has_the_english_placeholders(language):
    assert get_placeholders(language) == get_placeholders("en")


def test_the_scripts_fill_every_placeholder():
    expected = get_placeholders("en")
    for key, values in re.findall(r'\bt\(\s*"(\w+)"(?=(?:,\s+\{(.*?)\})?)', SCRIPTS, re.DOTALL):
        assert expected[key] <= set(re.findall(r"(?:^|,)\s+(\w+)", values)), key
