"""Finds the parts of a query that are not what it asks about: known facts and negated roles."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from referee.rulings.search.phrase_table import PhraseTable
from referee.rulings.search.tokenizer import Sentence

# The labels of the discourse markers in lexicon.yaml. concepts.yaml describes each.
KNOWN_FACT = "known_fact"
UNKNOWN_FACT = "unknown_fact"
CONTRAST = "contrast"
NEGATION_BEFORE = "negation_before"
NEGATION_AFTER = "negation_after"
MARKER_LABELS = (KNOWN_FACT, UNKNOWN_FACT, CONTRAST, NEGATION_BEFORE, NEGATION_AFTER)

_MAX_NEGATION_WORDS = 6

type ClauseType = Literal["question", "context", "known_fact"]


class Clause(NamedTuple):
    """Consecutive words that ask the question, describe its context, or state what the asker already knows."""

    words: Sequence[str]
    type: ClauseType


def split_clauses(sentences: Sequence[Sentence], markers: PhraseTable) -> Iterator[Clause]:
    """Yield each of `sentences` as a clause, with any known fact that `markers` find as a clause of its own."""
    for sentence in sentences:
        clause_type: ClauseType = "question" if sentence.is_question else "context"
        start, end = _find_known_fact(sentence, markers)
        yield Clause(sentence.words[:start], clause_type)
        yield Clause(sentence.words[start:end], "known_fact")
        yield Clause(sentence.words[end:], clause_type)


def is_negated(words: Sequence[str], start: int, end: int, markers: PhraseTable) -> bool:
    """Return whether a negation in `markers` directly precedes or follows the role at `words[start:end]`."""
    for index in range(max(start - _MAX_NEGATION_WORDS, 0), start):
        length, labels = markers.match_phrase(words[:start], index)
        if index + length == start and NEGATION_BEFORE in labels:
            return True
    return NEGATION_AFTER in markers.match_phrase(words, end).labels


def _find_known_fact(sentence: Sentence, markers: PhraseTable) -> tuple[int, int]:
    """Return the start and end index of the known fact in `sentence`, or an empty range.

    It runs from a marker such as "I know" to a contrast such as "but". Without a contrast, it ends at the last comma
    of a question, or at the end of any other sentence.
    """
    start = None
    index = 0
    while index < len(sentence.words):
        length, labels = markers.match_phrase(sentence.words, index)
        if start is None and KNOWN_FACT in labels:
            start = index
        elif start is not None and CONTRAST in labels:
            return start, index
        index += length or 1
    end = len(sentence.words) - sentence.final_clause_length * sentence.is_question
    return (start, end) if start is not None and start < end else (0, 0)
