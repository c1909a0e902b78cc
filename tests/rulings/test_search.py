"""The search on typos, mixed languages and odd input, and the consistency of its data files."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.i18n import LANGUAGES
from referee.i18n.resources import BASE_PACK_DIRECTORY, read_locale_file
from referee.i18n.yaml_files import read_yaml
from referee.model.board import CITIES
from referee.rulings.catalog import list_ruling_ids, load_rulings
from referee.rulings.search import SearchResult, search_rulings
from referee.rulings.search.concepts import (
    ABSENT_ROLE,
    CITY_NAME,
    GAME_TITLE,
    OFF_TOPIC,
    RULES_CUE,
    STOP_WORD,
    load_concepts,
    split_entries,
)
from referee.rulings.search.discourse import MARKER_LABELS
from referee.rulings.search.features import get_concept_weights
from referee.rulings.search.lexicon import Lexicon
from referee.rulings.search.model import MODEL_PATH, read_model
from referee.rulings.search.query_parser import parse_query, parse_training_text
from referee.rulings.search.searcher import WEIGHTS_PATH, Searcher
from referee.rulings.search.sources import load_training_questions, read_locale_files
from referee.rulings.search.tokenizer import split_sentences, tokenize_entry
from referee.rulings.search.training import build_model
from tests.benchmarks.search_quality import QUESTIONS_DIRECTORY, Quality, load_questions, measure_quality


def find_ids(question, language, among=None):
    return search_rulings(question, language, among).ids


def load_lexicon(language):
    return Lexicon(language, read_model(MODEL_PATH)["lexicons"][language])


def get_listed_concepts():
    """Return the concepts that a lexicon lists words for. The parser derives the others."""
    return set(get_concept_weights()) - load_concepts().cities - {ABSENT_ROLE}


@pytest.fixture(scope="module")
def qualities():
    return measure_quality(load_questions(QUESTIONS_DIRECTORY / "development.json"))


@pytest.fixture(scope="module")
def questions():
    return load_training_questions()


@pytest.fixture(scope="module")
def english():
    corpus_words = ["scientist", "infection", "cube", "treat", "drawing", "limit", "shuffled"]
    return Lexicon("en", read_model(MODEL_PATH)["lexicons"]["en"] | {"corpus_words": corpus_words})


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_development_questions_find_a_right_ruling_in_the_top_three(qualities, language):
    quality = qualities[language]
    assert quality.top_3 >= 0.95 * quality.covered > 0, quality.misses


@pytest.mark.parametrize("language", LANGUAGES)
def test_three_off_topic_questions_in_four_find_nothing(qualities, language):
    quality = qualities[language]
    assert quality.uncovered_rejected >= 0.75 * quality.uncovered > 0, quality.misses


def test_benchmark_counts_ranks_and_rejections():
    quality = Quality()
    quality.record_result({"rulings": ["medic"]}, SearchResult(["medic"]))
    quality.record_result({"rulings": ["medic", "drive"]}, SearchResult(["setup", "airlift", "drive"]))
    quality.record_result({"rulings": ["medic"]}, SearchResult(["setup", "airlift", "drive", "medic"]))
    quality.record_result({"rulings": ["medic"]}, SearchResult([], "legacy"))
    quality.record_result({"rulings": []}, SearchResult([]))
    quality.record_result({"rulings": []}, SearchResult(["medic"]))
    quality.record_result({"rulings": [], "outside": "legacy"}, SearchResult([], "legacy"))
    quality.record_result({"rulings": [], "outside": "legacy"}, SearchResult(["medic"]))
    assert (quality.total, quality.covered, quality.top_1, quality.top_3, quality.rejected) == (8, 4, 1, 2, 1)
    assert (quality.uncovered, quality.uncovered_rejected) == (2, 1)
    assert (quality.other_product, quality.other_product_rejected) == (2, 1)


def test_benchmark_counts_a_confident_answer_as_right_only_if_it_is_first():
    quality = Quality()
    quality.record_result({"rulings": ["medic"]}, SearchResult(["medic"], confident=True))
    quality.record_result({"rulings": ["medic"]}, SearchResult(["medic"]))
    quality.record_result({"rulings": ["medic"]}, SearchResult(["drive", "medic"], confident=True))
    quality.record_result({"rulings": []}, SearchResult(["medic"], confident=True))
    quality.record_result({"rulings": []}, SearchResult(["medic"]))
    assert (quality.confident_right, quality.confident_wrong) == (1, 2)


def test_language_without_training_questions_is_served_by_the_others(questions):
    searcher = Searcher(build_model({**questions, "cs": {}}), read_yaml(WEIGHTS_PATH))
    cases = [(ruling_id, question) for ruling_id, phrasings in questions["cs"].items() for question in phrasings]
    hit_count = sum(ruling_id in searcher.search(question, "cs").ids[:3] for ruling_id, question in cases)
    assert hit_count >= 0.85 * len(cases)


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_id_or_a_title_finds_its_ruling_first(language):
    for ruling_id, ruling in load_rulings(language).items():
        assert find_ids(ruling_id, language)[0] == ruling_id
        assert find_ids(ruling.title, language)[0] == ruling_id
        assert find_ids(ruling.title.upper(), "en")[0] == ruling_id


@pytest.mark.parametrize(
    ("question", "language", "ruling"),
    [
        ("how many cards does the sceintsit need", "en", "scientist"),
        ("what dose the dispacter do", "en", "dispatcher"),
        ("epdiemic in a city with quarentine", "en", "quarantine-epidemic"),
        ("KOLIK KARET POTREBUJE VEDKYNE", "cs", "scientist"),
        ("a combien d'eclosions on perd", "fr", "defeat-outbreaks"),
        ("что делать с двумя эпедемиями подряд", "ru", "double-epidemic"),
        ("можно доехать из Сиднея до Лос-Анджелеса", "ru", "drive"),
        ("måste vi slänga händelsekorten över handgränsen, räknas de", "sv", "hand-limit-what-counts"),
        ("手牌最多能有几张啊", "zh", "hand-limit"),
        ("第８次爆发就输吗", "zh", "defeat-outbreaks"),
    ],
)
def test_typos_inflections_and_missing_accents_or_spaces_are_understood(question, language, ruling):
    assert ruling in find_ids(question, language)[:2]


@pytest.mark.parametrize("hint", [*LANGUAGES, "de"])
@pytest.mark.parametrize(
    "question",
    [
        "we have run out of blue cubes, did we lose",
        "došly nám žluté kostky, prohráli jsme",
        "on n'a plus de cubes bleus, on a perdu",
        "у нас кончились синие кубики, мы проиграли",
        "de gula kuberna tog slut, har vi förlorat",
        "蓝色方块用光了是不是输了",
    ],
)
def test_a_question_is_answered_whatever_language_the_request_names(question, hint):
    assert find_ids(question, hint)[0] == "defeat-cubes"


@pytest.mark.parametrize(
    ("question", "language", "ruling"),
    [
        ("можно сыграть one quiet night дважды", "ru", "quiet-night-twice"),
        ("čí karty používá dispatcher na charter flight", "cs", "dispatcher-cards"),
        ("forecast能看几张牌", "zh", "forecast"),
        ("how many cards does the 科学家 need", "en", "scientist"),
    ],
)
def test_languages_may_be_mixed(question, language, ruling):
    assert find_ids(question, language)[0] == ruling


@pytest.mark.parametrize(
    ("typed", "intended"),
    [
        ("sientist", "scientist"),
        ("infekshun", "infection"),
        ("cuve", "cube"),
        ("treet", "treat"),
        ("drawring", "drawing"),
        ("teamhand", "team hand"),
        ("unshuffled", "shuffled"),
    ],
)
def test_phonetic_mistyped_joined_or_prefixed_word_is_parsed_as_intended(english, typed, intended):
    def list_concepts(text):
        return [term.concepts for term in parse_query(split_sentences(text), "en", {"en": english})]

    assert list_concepts(typed) == list_concepts(intended) != [()]


@pytest.mark.parametrize(
    ("question", "language", "ruling"),
    [
        ("tell me about the orange pawn", "en", "medic"),
        ("how do we get another little house", "en", "build-station"),
        ("что делает коричневая фишка", "ru", "researcher"),
        ("que fait le pion rose", "fr", "dispatcher"),
    ],
)
def test_piece_is_recognized_by_its_appearance(question, language, ruling):
    assert ruling in find_ids(question, language)[:3]


def test_a_question_with_one_clear_answer_still_gets_three_rulings():
    assert len(find_ids("chicago and lima tie for population", "en")) >= 3


def test_excluded_rulings_do_not_reduce_the_result_count():
    question = "contingency planner"
    among = {ruling_id for ruling_id, ruling in load_rulings("en").items() if 2008 in ruling.editions}
    assert find_ids(question, "en")[0] not in among
    ids = find_ids(question, "en", among)
    assert len(ids) >= 3
    assert set(ids) <= among


def test_a_title_comes_first_only_if_its_ruling_is_among_those_ranked():
    assert find_ids("Medic", "en", ["medic-automatic", "medic"])[0] == "medic"
    assert find_ids("Medic", "en", ["medic-automatic"]) == ["medic-automatic"]
    assert find_ids("Medic", "en", []) == []


def test_an_off_topic_question_finds_nothing_among_a_few_rulings_either():
    assert find_ids("how many cards in a hand of poker", "en", ["hand-limit"]) == []


def test_one_word_finds_the_rulings_about_it_and_not_the_whole_catalog():
    ids = find_ids("doctor", "en")
    assert set(ids[:3]) == {"medic", "medic-automatic", "medic-prevention"}
    assert len(ids) < 10


@pytest.mark.parametrize(
    "question",
    ["", "  ", "?!", "can we", "🦠", "\ud800", "x" * 500, "ﷺ" * 500, "how many cards in a hand of poker"],
    ids=lambda question: ascii(question[:12]),
)
def test_nothing_is_found_for_nonsense_or_another_game(question):
    assert find_ids(question, "en") == []


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.text(max_size=20) | st.sampled_from(["medic", "куб", "爆发", "kortlek"])).map(" ".join))
def test_any_text_gives_distinct_known_ids(question):
    ids = find_ids(question, "en")
    assert len(ids) == len(set(ids))
    assert set(ids) <= set(load_rulings("en"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_ruling_has_three_training_questions(questions, language):
    # A pack that has no questions file in this language is searched by its titles and texts alone.
    packs = {load_rulings(language)[ruling_id].expansion for ruling_id in questions[language]}
    assert packs >= {None, "on_the_brink"}
    assert set(questions[language]) == set(list_ruling_ids(None, packs))
    for ruling_id, phrasings in questions[language].items():
        assert all(isinstance(phrasing, str) for phrasing in phrasings), f"quote the colon in {ruling_id}"
        assert len(set(phrasings)) == len(phrasings) >= 3, ruling_id


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_lexicon_has_words_for_every_concept_and_no_other(language):
    lexicon = {label: entries for file in read_locale_files(language, "lexicon") for label, entries in file.items()}
    # The catalogue of names supplies the cities.
    assert {*lexicon, CITY_NAME} - {"elided"} == get_listed_concepts() | {
        STOP_WORD,
        OFF_TOPIC,
        RULES_CUE,
        GAME_TITLE,
        *MARKER_LABELS,
    }
    for concept, entries in lexicon.items():
        for entry in split_entries(entries):
            assert tokenize_entry(entry), f"an empty entry under {concept}"
            assert "*" not in (entry + " ").replace("* ", ""), f"a star inside a word: {entry}"


@pytest.mark.parametrize("language", LANGUAGES)
def test_off_topic_entries_have_no_other_label(language):
    lexicon = {
        concept: set(split_entries(entries))
        for concept, entries in read_locale_file(BASE_PACK_DIRECTORY, language, "lexicon").items()
    }
    assert lexicon.pop(OFF_TOPIC) & set().union(*lexicon.values()) == set()


def test_implications_outcomes_and_cities_use_known_ids():
    for concept, implied in load_concepts().implications.items():
        assert {concept, *implied} <= get_listed_concepts()
    for outcome, descriptions in load_concepts().outcomes.items():
        assert {outcome}.union(*descriptions) <= get_listed_concepts()
    assert load_concepts().cities <= set(CITIES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_training_questions_have_no_off_topic_word(questions, language):
    lexicon = load_lexicon(language)
    for phrasings in questions[language].values():
        for phrasing in phrasings:
            terms = parse_training_text(split_sentences(phrasing), [lexicon])
            assert all(OFF_TOPIC not in term.concepts for term in terms), phrasing
