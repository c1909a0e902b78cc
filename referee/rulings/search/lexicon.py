"""One language's mapping from words and phrases to concepts, with its morphology and spelling correction."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TypedDict, override

from rapidfuzz import process
from rapidfuzz.distance import OSA

from referee.i18n import ENGLISH
from referee.rulings.search.concepts import OFF_TOPIC, STOP_WORD
from referee.rulings.search.phrase_table import MAX_WORD_LENGTH, PhraseLabels, PhraseTable
from referee.rulings.search.typos import get_phonetic_key, is_keyboard_typo

# Shorter words are one edit away from too many others.
_MIN_TYPO_LENGTH = 4
_MIN_STEM_LENGTH = 6
_MIN_DOUBLE_TYPO_LENGTH = 8
_MIN_COMPOUND_PART_LENGTH = 4
_ELISION_INITIALS = tuple("aeiouyh")
_ENGLISH_AFFIXES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        ("(?<=...)s$", ""),
        ("(?<=...)(es|ed|ing|est|ly|able)$", ""),
        ("(?<=...)(ed|ing|est|able)$", "e"),
        (r"(?<=..)(.)\1(ed|ing|est|able)$", r"\1"),
        ("^(re|un|pre)(?=....)", ""),
    )
]


class LexiconData(TypedDict):
    """The serializable contents of a `Lexicon`."""

    phrases: PhraseLabels  # labelled with concepts
    discourse_markers: PhraseLabels
    elided_words: list[str]
    corpus_words: list[str]  # the words of the rulings and training questions, which count as correctly spelled


class Lexicon(PhraseTable):
    """The phrase table of one language. The spelling indexes are built on first use."""

    def __init__(self, language: str, data: LexiconData) -> None:
        super().__init__(data["phrases"])
        self.discourse_markers = PhraseTable(data["discourse_markers"])
        self.vocabulary = frozenset([*data["corpus_words"], *(key for key in self.keys if key[-1] != "*")])
        self._elided_words = data["elided_words"]
        # Only English is listed mostly by whole words, and spelled so differently from how it sounds.
        self._is_english = language == ENGLISH
        self._keys_by_word: dict[str, list[str]] = {}

    @override
    def find_keys(self, word: str) -> list[str]:
        """Return the keys that match `word`. Only vocabulary words are cached, so queries cannot grow the cache."""
        if (keys := self._keys_by_word.get(word)) is None:
            keys = super().find_keys(word)
            if word in self.vocabulary:
                self._keys_by_word[word] = keys
        return keys

    def is_native_word(self, word: str) -> bool:
        """Return whether `word` certainly belongs to this language. A match on a short stem is not enough."""
        return word in self.vocabulary or any(len(key) > _MIN_STEM_LENGTH for key in self.find_keys(word))

    def split_elisions(self, words: Iterable[str]) -> list[str]:
        """Split those `words` whose apostrophe was left out, such as the French `lepidemie` and `quon`."""
        return [part for word in words for part in self._split_elision(word)] if self._elided_words else list(words)

    def split_compound(self, word: str) -> list[str]:
        """Split a compound `word`, such as `utbrottsmarkören`, into its parts. Any other word is its only part."""
        keys = self.find_keys(word)
        if keys and keys[0].endswith("*") and len(word) <= MAX_WORD_LENGTH:
            for index in range(len(keys[0]) - 1, len(word) - _MIN_COMPOUND_PART_LENGTH + 1):
                labels = self.match_phrase([word[index:]]).labels
                if labels and STOP_WORD not in labels and OFF_TOPIC not in labels:
                    return [word[:index], *self.split_compound(word[index:])]
        return [word]

    def split_joined_words(self, word: str) -> list[str] | None:
        """Return the two listed words that `word` joins without a space, as in `handlimit`, or None."""
        if _MIN_STEM_LENGTH <= len(word) <= MAX_WORD_LENGTH:
            for index in range(len(word) - _MIN_TYPO_LENGTH, 2, -1):
                parts = [word[:index], word[index:]]
                if all(map(self._is_listed, parts)):
                    return parts
        return None

    def find_lemma(self, word: str) -> str | None:
        """Return the listed English word that `word` is a regular form of, as `tapping` is of `tap`, or None."""
        if self._is_english:
            for pattern, replacement in _ENGLISH_AFFIXES:
                lemma = pattern.sub(replacement, word)
                if lemma != word and self._is_listed(lemma):
                    return lemma
        return None

    def correct_spelling(self, word: str) -> str | None:
        """Return the vocabulary word or stem that `word` is most likely a misspelling of, or None."""
        if not _MIN_TYPO_LENGTH <= len(word) <= MAX_WORD_LENGTH:
            return None
        max_distance = 2 if len(word) >= _MIN_DOUBLE_TYPO_LENGTH else 1
        choices = self._words_by_initial.get(word[0], ())
        homophones = self._words_by_phonetic_key.get(get_phonetic_key(word), ()) if self._is_english else ()
        candidates = sorted(
            (distance, spelling not in homophones, not is_keyboard_typo(word, spelling), index, spelling)
            for spelling, distance, index in process.extract(
                word, choices, scorer=OSA.distance, score_cutoff=max_distance
            )
        )
        for _, sounds_different, is_arbitrary_edit, _, spelling in candidates:
            # An arbitrary substitution in so short a word is more likely a different word: `slip` and `ship`.
            if not (is_arbitrary_edit and sounds_different and len(spelling) == len(word) == _MIN_TYPO_LENGTH):
                return spelling
        # In a phonetic spelling, half of the letters may differ.
        if len(word) > _MIN_TYPO_LENGTH and (
            nearest := process.extractOne(word, homophones, scorer=OSA.distance, score_cutoff=(len(word) + 1) // 2)
        ):
            return nearest[0]
        for stem in self._stems_by_initial.get(word[0], ()):
            # A letter may have been dropped or added.
            for length in range(len(stem) - 1, len(stem) + 2):
                if OSA.distance(word[:length], stem, score_cutoff=1) <= 1:
                    return stem
        return None

    def _is_listed(self, word: str) -> bool:
        return word in self.vocabulary and bool(self.find_keys(word))

    def _split_elision(self, word: str) -> tuple[str, ...]:
        for prefix in self._elided_words:
            rest = word.removeprefix(prefix)
            # The longer match wins: `devenement` has the stem of `devoir`, but more letters of `evenement`.
            if (
                rest != word
                and rest.startswith(_ELISION_INITIALS)
                and self._count_matched_letters(rest) > self._count_matched_letters(word)
            ):
                return prefix, rest
        return (word,)

    def _count_matched_letters(self, word: str) -> int:
        return max((len(key.rstrip("*")) for key in self.find_keys(word)), default=0)

    @cached_property
    def _correction_targets(self) -> list[str]:
        """The words that a typo can be corrected to. Listed words come first, so that they win a tie."""
        words = (word for word in self.vocabulary if len(word) >= _MIN_TYPO_LENGTH)
        return sorted(words, key=lambda word: (not self.find_keys(word), word))

    @cached_property
    def _words_by_initial(self) -> Mapping[str, list[str]]:
        """The correction targets by first letter. A typo in that letter is rare, and is not corrected."""
        words = defaultdict(list)
        for word in self._correction_targets:
            words[word[0]].append(word)
        return words

    @cached_property
    def _words_by_phonetic_key(self) -> Mapping[str, list[str]]:
        words = defaultdict(list)
        for word in self._correction_targets:
            words[get_phonetic_key(word)].append(word)
        return words

    @cached_property
    def _stems_by_initial(self) -> Mapping[str, list[str]]:
        stems = defaultdict(list)
        for key in sorted(self.keys, key=lambda key: (-len(key), key)):
            if key.endswith("*") and len(key) > _MIN_STEM_LENGTH:
                stems[key[0]].append(key[:-1])
        return stems
