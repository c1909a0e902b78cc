"""Splits text into sentences and words, ignoring case, accents and punctuation."""

import re
import unicodedata
from typing import NamedTuple

# Bounds the work for one query. Characters do not, because normalization can expand one into several words.
MAX_QUERY_WORDS = 150

_ACCENTS = re.compile(r"[\u0300-\u036f]")
_HAN = r"\u3400-\u9fff"
# Chinese has no spaces, so each character is a token, and the lexicon joins them as it does a phrase.
_WORD = re.compile(rf"[{_HAN}]|\d+|[^\W\d_{_HAN}]+")
_WORD_OR_STEM = re.compile(rf"(?:{_WORD.pattern})\*?")
_SENTENCE = re.compile(r"[^.?!;\n。]+[.?!;\n。]*")


class Sentence(NamedTuple):
    """The words of one sentence. `final_clause_length` counts those after its last comma."""

    words: list[str]
    is_question: bool
    final_clause_length: int


def split_sentences(text: str) -> list[Sentence]:
    """Split `text` into sentences, keeping its last `MAX_QUERY_WORDS` words, since the question usually comes last.

    If no sentence has a question mark, the last one is the question.
    """
    sentences: list[Sentence] = []
    remaining_count = MAX_QUERY_WORDS
    for sentence in reversed(_SENTENCE.findall(_normalize_text(text))):
        if remaining_count and (words := _WORD.findall(sentence)[-remaining_count:]):
            final_clause = _WORD.findall(sentence.rpartition(",")[2])
            sentences.insert(0, Sentence(words, "?" in sentence, len(final_clause)))
            remaining_count -= len(words)
    if sentences and not any(sentence.is_question for sentence in sentences):
        sentences[-1] = sentences[-1]._replace(is_question=True)
    return sentences


def tokenize_text(text: str) -> list[str]:
    """Return the normalized words of `text`."""
    return _WORD.findall(_normalize_text(text))


def tokenize_entry(entry: str) -> list[str]:
    """Return the normalized words of a lexicon `entry`, in which a stem keeps its trailing `*`."""
    return _WORD_OR_STEM.findall(_normalize_text(entry))


def is_han(word: str) -> bool:
    """Return whether `word` is a Chinese character."""
    return "\u3400" <= word <= "\u9fff"


def _normalize_text(text: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
