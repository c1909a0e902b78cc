"""A message with an untranslated template or name is entirely in English."""

import pytest

from referee.i18n import LANGUAGES, messages, names, resources
from referee.i18n.messages import Message, translate

CACHED_FUNCTIONS = (
    messages.load_translations,
    messages.load_catalog,
    messages._find_template,
    messages._get_inflected_names,
    messages._parse_template,
    names.get_translated_entries,
    names.get_name_entries,
    names.get_names,
)


@pytest.fixture(autouse=True)
def english_only_pack(tmp_path, monkeypatch):
    """Add the locale files of a pack that has one role and one event, in English only."""
    locale_directory = tmp_path / "locales" / "en"
    locale_directory.mkdir(parents=True)
    (locale_directory / "names.yaml").write_text("roles: {courier: {name: Courier, the: the Courier}}")
    (locale_directory / "messages.yaml").write_text('events: {delivered: "{role.the} delivers to {city}."}')
    directories = {**resources.get_pack_directories(), "couriers": tmp_path}
    monkeypatch.setattr(resources, "get_pack_directories", lambda: directories)
    for function in CACHED_FUNCTIONS:
        function.cache_clear()
    yield
    for function in CACHED_FUNCTIONS:
        function.cache_clear()


@pytest.mark.parametrize("language", LANGUAGES)
def test_untranslated_template_uses_english_names(language):
    text = translate(language, "events", "delivered", {"role": "medic", "city": "moscow"})
    assert text == "The Medic delivers to Moscow."


@pytest.mark.parametrize("language", LANGUAGES)
def test_untranslated_name_makes_whole_message_english(language):
    drive = Message(("messages", "events", "drive"), {"role": "courier", "origin": "moscow", "to": "tehran"})
    label = Message(("labels", "generic", "cost"), {"label": drive, "cards": ("cairo",), "count": 1})
    assert label.format(language) == "The Courier drives from Moscow to Tehran, discarding the Cairo card."


def test_other_messages_stay_translated():
    assert translate("fr", "events", "event_played", {"role": "medic", "card": "forecast"}).startswith(
        "Le Médecin joue"
    )
    assert names.get_names("fr")["courier"] == "Courier"
