"""Longest-match lookup of words, stems and phrases in tokenized text."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from referee.rulings.search.tokenizer import tokenize_entry

MAX_WORD_LENGTH = 40

# Maps a phrase to its labels. A phrase is keys joined by spaces, and a key is a word or a stem that ends in `*`.
type PhraseLabels = dict[str, list[str]]


class PhraseMatch(NamedTuple):
    """The length in words and the labels of a matched phrase. The length is 0 if nothing matched."""

    length: int = 0
    labels: tuple[str, ...] = ()


def compile_phrases(entries: Iterable[tuple[str, str]]) -> PhraseLabels:
    """Normalize `entries`, which are pairs of a label and a phrase, and group the labels by phrase."""
    phrases: PhraseLabels = {}
    for label, entry in entries:
        labels = phrases.setdefault(" ".join(tokenize_entry(entry)), [])
        if label not in labels:
            labels.append(label)
    return phrases


class PhraseTable:
    """A set of labelled phrases that can be matched against a list of words."""

    def __init__(self, phrases: PhraseLabels) -> None:
        self._phrases = phrases
        self.keys = frozenset(" ".join(phrases).split())

    @cached_property
    def _prefixes(self) -> frozenset[str]:
        """The proper prefixes of all phrases, each with its trailing space."""
        return frozenset(
            phrase[: index + 1]
            for phrase in self._phrases
            if " " in phrase
            for index, character in enumerate(phrase)
            if character == " "
        )

    def match_phrase(self, words: Sequence[str], start: int = 0) -> PhraseMatch:
        """Return the longest phrase that begins at `words[start]`. A whole word wins a tie, then the longer stem."""
        longest = PhraseMatch()
        prefixes = [""]
        for length, word in enumerate(words[start:], 1):
            keys = self.find_keys(word)
            phrases = [prefix + key for prefix in prefixes for key in keys]
            for phrase in phrases:
                if phrase in self._phrases:
                    longest = PhraseMatch(length, tuple(self._phrases[phrase]))
                    break
            prefixes = [prefix for phrase in phrases if (prefix := phrase + " ") in self._prefixes]
            if not prefixes:
                break
        return longest

    def find_keys(self, word: str) -> list[str]:
        """Return the keys that match `word`, longest first: the word itself and its stems."""
        stems = [word[:length] + "*" for length in range(min(len(word), MAX_WORD_LENGTH), 1, -1)]
        return [key for key in (word, *stems) if key in self.keys]
