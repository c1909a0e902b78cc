"""Detects that a query is about another Pandemic product, from the product's name or its own components.

The evidence is listed in each language's outside.yaml, whose English version describes the format.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple, TypedDict

from rapidfuzz import process
from rapidfuzz.distance import OSA

from referee.i18n import ENGLISH, LANGUAGES
from referee.i18n.resources import BASE_PACK_DIRECTORY, get_pack_directories, read_locale_file
from referee.rulings.search.concepts import OFF_TOPIC, STOP_WORD, split_entries
from referee.rulings.search.lexicon import Lexicon
from referee.rulings.search.phrase_table import PhraseLabels, PhraseTable, compile_phrases
from referee.rulings.search.tokenizer import Sentence, tokenize_text

_BASE_GAME = "base_game"
_NEGATION = "not"
_HARMLESS = "harmless"
_TOKEN = "tokens"
# The evidence that identifies a product, and the evidence that an entry of each list gives.
CONCLUSIVE_EVIDENCE = 2
_EVIDENCE_BY_LIST = {"names": 2, "words": 2, "hints": 1}
# A shorter English entry may be an ordinary word of the query's language: Swedish `visa`, French `fort`.
_MIN_BORROWED_LENGTH = 6
_MIN_FUZZY_NAME_LENGTH = 6
_MIN_DOUBLE_TYPO_LENGTH = 11
_MAX_NAME_WORDS = 3


class ProductData(TypedDict):
    """The serializable contents of a `ProductDetector`."""

    phrases: dict[str, PhraseLabels]  # by language; a product's labels have the form `product/list/entry`
    product_by_name: dict[str, str]  # names in every language, normalized and without spaces
    titles: dict[str, list[str]]


class ProductEvidence(NamedTuple):
    """The product that a query most likely refers to, if any, and the amount of evidence for it."""

    product: str | None = None
    amount: int = 0


class _Mention(NamedTuple):
    """A word or phrase of a query, with its labels in outside.yaml."""

    labels: tuple[str, ...]
    is_game_term: bool  # it has a meaning in the covered game too
    is_stop_word: bool


def format_product_notice(product: str, language: str) -> str:
    """Return a notice in `language` that `product` was not searched. It gives only the name, to avoid spoilers."""
    entries = (load_outside_file(code)["products"].get(product, {}) for code in (language, ENGLISH))
    name = next((entry["name"] for entry in entries if "name" in entry), product)
    template: str = load_outside_file(language)["texts"][
        "left_out" if product in get_pack_directories() else "uncovered"
    ]
    return template.format(name=name)


@cache
def load_outside_file(language: str) -> Mapping[str, Any]:
    """Load the outside.yaml of `language`."""
    sections: Mapping[str, Any] = read_locale_file(BASE_PACK_DIRECTORY, language, "outside")
    return sections


def compile_products(covered_titles: Sequence[str]) -> ProductData:
    """Compile every outside.yaml. A word in `covered_titles`, which are rulings' titles, identifies no product."""
    phrases = {language: compile_phrases(_iter_entries(language)) for language in LANGUAGES}
    english = PhraseTable(phrases[ENGLISH])
    covered_labels = {
        label
        for words in map(tokenize_text, covered_titles)
        for start in range(len(words))
        for label in english.match_phrase(words, start).labels
        if "/words/" in label
    }
    phrases[ENGLISH] = compile_phrases(entry for entry in _iter_entries(ENGLISH) if entry[0] not in covered_labels)
    products = load_outside_file(ENGLISH)["products"]
    return ProductData(
        phrases=phrases,
        product_by_name={
            "".join(tokenize_text(entry)): label.partition("/")[0]
            for language in LANGUAGES
            for label, entry in _iter_entries(language)
            if "/names/" in label
        },
        titles={product: split_entries(lists["titles"]) for product, lists in products.items() if "titles" in lists},
    )


class ProductDetector:
    """Weighs the evidence in a query for each product."""

    def __init__(self, data: ProductData) -> None:
        self._tables = {language: PhraseTable(phrases) for language, phrases in data["phrases"].items()}
        self._product_by_name = data["product_by_name"]
        self._names = [name for name in self._product_by_name if len(name) >= _MIN_FUZZY_NAME_LENGTH]
        self._title_patterns = {product: _compile_title_pattern(titles) for product, titles in data["titles"].items()}

    def detect_product(
        self, query: str, sentences: Sequence[Sentence], language: str, lexicon: Lexicon
    ) -> ProductEvidence:
        """Return the product with the most evidence in `query`, which is in `language` and split into `sentences`."""
        evidence: dict[str, dict[str, int]] = defaultdict(dict)
        for product, pattern in self._title_patterns.items():
            # Capitals mean nothing if every word has one.
            if pattern.search(query) and not query.istitle():
                evidence[product][product] = CONCLUSIVE_EVIDENCE
        is_off_topic = False
        for sentence in sentences:
            mentions = list(self._iter_mentions(lexicon.split_elisions(sentence.words), language, lexicon))
            for index, mention in enumerate(mentions):
                is_off_topic |= OFF_TOPIC in mention.labels
                if _BASE_GAME in mention.labels:
                    evidence.clear()
                if index and _NEGATION in mentions[index - 1].labels:
                    continue
                for product, list_name, entry in (label.split("/") for label in mention.labels if "/" in label):
                    if not mention.is_game_term and _is_token_qualifier(mentions, index):
                        evidence[product][entry] = CONCLUSIVE_EVIDENCE
                    else:
                        # Hints that are also the covered game's terms count once in all: "my character".
                        key = _BASE_GAME if mention.is_game_term and list_name == "hints" else entry
                        evidence[product].setdefault(key, _EVIDENCE_BY_LIST[list_name])
        # An off-topic word weakens the evidence: "a pilot's salary" is not about a role.
        totals = [ProductEvidence(product, sum(found.values()) - is_off_topic) for product, found in evidence.items()]
        return max(totals, key=lambda total: total.amount, default=ProductEvidence())

    def _iter_mentions(self, words: Sequence[str], language: str, lexicon: Lexicon) -> Iterator[_Mention]:
        start = 0
        while start < len(words):
            concept_length, concepts = lexicon.match_phrase(words, start)
            native_length = concept_length if lexicon.is_native_word(words[start]) else 0
            length, labels = self._tables[language].match_phrase(words, start)
            english_length, english_labels = self._tables[ENGLISH].match_phrase(words, start)
            english_text = "".join(words[start : start + english_length])
            if english_length > max(length, native_length) and len(english_text) >= _MIN_BORROWED_LENGTH:
                length, labels = english_length, english_labels
            if not any("/names/" in label for label in labels):
                length, labels = self._match_misspelled_name(words, start, lexicon) or (length, labels)
            if not length and OFF_TOPIC in concepts:
                labels = (OFF_TOPIC,)
            is_game_term = concept_length >= length and not {STOP_WORD, OFF_TOPIC}.issuperset(concepts)
            yield _Mention(labels, is_game_term, concepts == (STOP_WORD,))
            start += length or 1

    def _match_misspelled_name(
        self, words: Sequence[str], start: int, lexicon: Lexicon
    ) -> tuple[int, tuple[str]] | None:
        """Return the length and label of a misspelled product name that begins at `words[start]`, or None."""
        for length in range(1, _MAX_NAME_WORDS + 1):
            window = words[start : start + length]
            if not lexicon.vocabulary.issuperset(window):
                text = "".join(window)
                max_distance = 2 if len(text) >= _MIN_DOUBLE_TYPO_LENGTH else 1
                nearest = process.extractOne(text, self._names, scorer=OSA.distance, score_cutoff=max_distance)
                if nearest and nearest[0][0] == text[0]:
                    return len(window), (f"{self._product_by_name[nearest[0]]}/names/{nearest[0]}",)
        return None


def _is_token_qualifier(mentions: Sequence[_Mention], index: int) -> bool:
    """Return whether `mentions[index]` names a kind of token, as in "water token" and "jeton d'eau"."""
    previous_mentions = [mention for mention in mentions[max(index - 2, 0) : index] if not mention.is_stop_word]
    return any(_TOKEN in mention.labels for mention in (*previous_mentions[-1:], *mentions[index + 1 : index + 2]))


def _iter_entries(language: str) -> Iterator[tuple[str, str]]:
    sections = load_outside_file(language)
    for label in (_BASE_GAME, _NEGATION, _HARMLESS, _TOKEN):
        yield from ((label, entry) for entry in split_entries(sections[label]))
    for product, lists in sections["products"].items():
        for list_name in filter(lists.__contains__, _EVIDENCE_BY_LIST):
            # The label includes the entry, so that each entry counts once however often a query repeats it.
            yield from ((f"{product}/{list_name}/{entry}", entry) for entry in split_entries(lists[list_name]))


def _compile_title_pattern(titles: Sequence[str]) -> re.Pattern[str]:
    """Match one of `titles` as a heading or capitalized, but not where a sentence begins "The Cure marker"."""
    any_title = "|".join(map(re.escape, titles))
    return re.compile(rf"^\W*(?i:{any_title}) ?[:)\]]|\w,? (?:{any_title})\b|\b(?:{any_title})(?! [a-z])\b")
