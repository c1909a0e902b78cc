"""The advisor's profiles name existing content, and each of its reasons is translated into every language."""

from string import Formatter

import pytest

from referee.advisor.profiles import EVENT_PROFILES, ROLE_PROFILES
from referee.content.registry import get_full_ruleset
from referee.i18n import LANGUAGES
from referee.i18n.messages import load_catalog
from referee.i18n.names import get_names

RULESET = get_full_ruleset()
IDS = {"role": RULESET.roles, "city": RULESET.board.cities, "color": RULESET.colors, "card": RULESET.hand_cards}


def list_fields(sentence):
    return {field for _, field, _, _ in Formatter().parse(sentence) if field}


def list_parameters(sentence):
    return {field.partition(".")[0] for field in list_fields(sentence)}


def test_every_profile_names_an_existing_role_or_event_card():
    assert set(ROLE_PROFILES) <= set(RULESET.roles)
    assert set(EVENT_PROFILES) <= set(RULESET.event_cards)


@pytest.mark.parametrize("language", LANGUAGES)
def test_translated_reasons_have_english_parameters_and_names_for_all_ids(language):
    sentences = load_catalog(language, "advice")
    assert {key: list_parameters(sentence) for key, sentence in sentences.items()} == {
        key: list_parameters(sentence) for key, sentence in load_catalog("en", "advice").items()
    }
    for field in {field for sentence in sentences.values() for field in list_fields(sentence)}:
        parameter, _, form = field.partition(".")
        assert set(IDS[parameter]) <= get_names(language, form or "name").keys(), field
