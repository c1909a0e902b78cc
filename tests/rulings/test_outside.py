"""A question about another product gets a notice and no ruling, and one about this game is not rejected."""

import re
from urllib.parse import urlencode

import pytest
from click.testing import CliRunner

from referee.cli.commands import main
from referee.i18n import LANGUAGES
from referee.i18n.resources import BASE_PACK_DIRECTORY, merge_locale_files, read_locale_file
from referee.rulings.catalog import list_ruling_ids
from referee.rulings.search import format_product_notice, search_rulings
from referee.rulings.search.concepts import split_entries
from referee.rulings.search.phrase_table import PhraseTable, compile_phrases
from referee.rulings.search.tokenizer import tokenize_text

PRODUCTS = read_locale_file(BASE_PACK_DIRECTORY, "en", "outside")["products"]
BASE_GAME = set(list_ruling_ids(None, ()))


def request_search(client, question, **query):
    return client.request_json("/v1/rules?" + urlencode({"q": question, **query}))


@pytest.mark.parametrize(
    ("question", "product"),
    [
        ("do we put a panic sticker on a city that outbreaks", "legacy"),
        ("We lost twice in March. Do we go on to April?", "legacy"),
        ("can the pilot carry a passenger", "in_the_lab"),
        ("How many cards does a cure take with In the Lab?", "in_the_lab"),
        ("in the lab: how many cards for a cure", "in_the_lab"),
        ("can I use the Colonel with the base game", "state_of_emergency"),
        ("does a quarantine marker stop an epidemic", "state_of_emergency"),
        ("how many actions does the bio-terrorist get", "bio_terrorist"),
        ("In Iberia we hold seven cards. Is the limit like in the base game?", "iberia"),
        ("does the nurse protect the whole region", "iberia"),
        ("how do outbreaks work in The Cure", "the_cure"),
        ("what is the hand limit in Contagion", "contagion"),
        ("can I build a dike where there is water", "rising_tide"),
        ("do legions stop an invasion", "fall_of_rome"),
        ("how many cultists can I remove", "reign_of_cthulhu"),
        ("how many outbreaks lose Hot Zone", "hot_zone"),
        ("le bioterroriste peut il prendre un vol direct", "bio_terrorist"),
        ("куда клеить наклейку после вспышки", "legacy"),
        ("kolik stojí postavit železnici", "iberia"),
        ("får piloten bygga en station", "in_the_lab"),
        ("does a city get sacked at three cubes or four", "fall_of_rome"),
        ("邪教徒用完了算输吗", "reign_of_cthulhu"),
    ],
)
def test_other_product_is_detected_by_its_name_or_its_pieces(client, question, product):
    response = request_search(client, question, expansions="on_the_brink")
    assert response == {
        "rules": [],
        "confident": False,
        "outside": {"product": product, "text": format_product_notice(product, "en")},
    }


@pytest.mark.parametrize(
    ("question", "ruling"),
    [
        ("do I have to be in the lab to discover a cure", "discover-cure"),
        ("The Cure marker goes which side up?", "discover-cure"),
        ("We haven't cured blue. Does the Medic still treat all the cubes?", "medic"),
        ("We usually play Legacy. In the base game, what is the hand limit?", "hand-limit"),
        ("not legacy: what is the hand limit", "hand-limit"),
        ("I got the game in December. Who goes first?", "first-player"),
        ("what does the nurse do", "medic"),
        ("do unused actions roll over", "actions"),
        ("what does the purple pawn do", "dispatcher"),
        ("får jag visa mina kort för de andra", "open-hands"),
        ("can two characters stand in the same city as my character", "pawns-together"),
        ("can we move the starting research station once all six are built", "station-limit"),
        ("simple question: what is the hand limit", "hand-limit"),
        ("can I drive to another continent across the ocean", "drive"),
        ("quelle est la séquence d'un tour", "turn-order"),
        ("il y a une liaison entre Sydney et Los Angeles ?", "drive"),
        ("je suis à Alger avec la crate Alger, je peux construire un centre ?", "build-station"),
        ("каким образом передать карту", "share-knowledge"),
        ("får den lilla högen med slängda kort tittas igenom", "discard-piles"),
        ("城市沦陷会连锁爆发吗", "chain-reaction"),
    ],
)
def test_word_shared_with_another_product_does_not_reject_the_question(client, question, ruling):
    response = request_search(client, question)
    assert response["outside"] is None
    assert ruling in [match["id"] for match in response["rules"][:3]]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_training_question_is_attributed_to_another_product(language):
    for ruling_id, phrasings in merge_locale_files(language, "questions").items():
        for phrasing in phrasings:
            # These two rulings are themselves about other products.
            if ruling_id not in ("expansions", "on-the-brink"):
                assert not search_rulings(phrasing, language, BASE_GAME if ruling_id in BASE_GAME else None).outside, (
                    phrasing
                )


@pytest.mark.parametrize(
    ("question", "language", "ruling"),
    [
        ("how many actions does generalist get", "en", "generalist"),
        ("how do we cure purple", "en", "purple-cure"),
        ("que fait larchiviste", "fr", "archivist"),
        ("как изобрести лекарство от фиолетовой болезни", "ru", "purple-cure"),
    ],
)
def test_on_the_brink_is_outside_only_when_it_is_excluded(client, question, language, ruling):
    outside = {
        "rules": [],
        "confident": False,
        "outside": {"product": "on_the_brink", "text": format_product_notice("on_the_brink", language)},
    }
    assert request_search(client, question, lang=language, expansions="") == outside
    assert request_search(client, question, lang=language, edition=2008) == outside
    response = request_search(client, question, lang=language)
    assert (response["rules"][0]["id"], response["outside"]) == (ruling, None)


@pytest.mark.parametrize("typed", ["generlist", "genrealist", "genaralists"])
def test_a_misspelled_name_of_the_expansion_is_still_understood(client, typed):
    response = request_search(client, f"how many actions does {typed} get", expansions="on_the_brink")
    assert response["rules"][0]["id"] == "generalist"


def test_no_word_is_corrected_to_an_off_topic_word():
    # Phonetically, `moyen` is the English `moon`.
    assert "share-knowledge" in search_rulings("y a moyen de donner une carte", "fr").ids[:3]


def test_a_question_about_no_game_gets_no_notice(client):
    assert request_search(client, "what is a pilot's salary") == {"rules": [], "confident": False, "outside": None}


def test_command_searches_on_the_brink_and_reports_an_uncovered_product():
    printed = CliRunner().invoke(main, ["rule", "how many actions does generalist get"]).stdout
    assert re.findall(r"\[[a-z-]+\].*", printed)[0] == "[generalist] (On the Brink)"
    printed = CliRunner().invoke(main, ["rule", "can the pilot carry a passenger"]).stdout
    assert printed.startswith("This seems to be about the expansion In the Lab, which the referee does not cover.")
    assert printed.count("\n") == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_notice_is_translated_and_has_no_legacy_spoiler(language):
    products = read_locale_file(BASE_PACK_DIRECTORY, language, "outside")["products"]
    assert products.keys() <= PRODUCTS.keys()
    entries = [entry for entry in split_entries(products["legacy"]["words"]) if entry != "legacy"]
    spoilers = PhraseTable(compile_phrases(("legacy", entry) for entry in entries))
    words = tokenize_text(format_product_notice("legacy", language))
    assert not any(spoilers.match_phrase(words, start).length for start in range(len(words)))
    notices = {format_product_notice(product, language) for product in PRODUCTS}
    assert len(notices) == len(PRODUCTS)
    assert language == "en" or format_product_notice("legacy", "en") not in notices
