"""Parses a query, in any supported language and with any spelling, into terms that are labelled with concepts."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from referee.i18n import ENGLISH
from referee.rulings.search.concepts import (
    ABSENT_ROLE,
    GAME,
    GAME_TITLE,
    OFF_TOPIC,
    RULES_CUE,
    STOP_WORD,
    load_concepts,
)
from referee.rulings.search.discourse import Clause, ClauseType, is_negated, split_clauses
from referee.rulings.search.lexicon import Lexicon
from referee.rulings.search.tokenizer import Sentence, is_han
from referee.rulings.search.typos import get_phonetic_key, is_certain_typo, is_keyboard_typo

_MIN_CERTAIN_TYPO_LENGTH = 7
# In language detection, a vocabulary word scores 1.
_STEM_MATCH_SCORE = 0.7
_LANGUAGE_HINT_SCORE = 0.5


class Term(NamedTuple):
    """A word or phrase of a query, with the concepts that it may mean. `concepts` is empty if no lexicon lists it."""

    words: Sequence[str]
    concepts: tuple[str, ...]
    clause_type: ClauseType
    is_in_vocabulary: bool = True
    is_guessed: bool = False  # it results from an uncertain spelling correction
    follows_stop_word: bool = False


def detect_language(words: Sequence[str], hint: str, lexicons: Mapping[str, Lexicon]) -> str:
    """Return the language whose lexicon knows most of `words`. The language `hint` wins a near tie."""

    def score_language(language: str) -> float:
        lexicon = lexicons[language]
        base_words = (lexicon.split_elisions([word])[-1] for word in words)
        scores = (
            1 if word in lexicon.vocabulary else _STEM_MATCH_SCORE * bool(lexicon.find_keys(word))
            for word in base_words
        )
        return sum(scores) + _LANGUAGE_HINT_SCORE * (language == hint)

    return max(lexicons, key=score_language)


def parse_query(sentences: Sequence[Sentence], language: str, lexicons: Mapping[str, Lexicon]) -> list[Term]:
    """Return the terms of `sentences`, which may be misspelled or mix other languages into `language`."""
    # A word in another script cannot be mistaken for one of this language, so any lexicon may supply it.
    non_ascii_words = [word for sentence in sentences for word in sentence.words if not word.isascii()]
    other_languages = [code for code, lexicon in lexicons.items() if not lexicon.vocabulary.isdisjoint(non_ascii_words)]
    selected = [lexicons[code] for code in dict.fromkeys((language, ENGLISH, *other_languages))]
    clauses = split_clauses(sentences, selected[0].discourse_markers)
    return _resolve_game_title([term for clause in clauses for term in _parse_misspelled_clause(clause, selected)])


def parse_training_text(sentences: Sequence[Sentence], lexicons: Sequence[Lexicon]) -> list[Term]:
    """Return the terms of correctly spelled `sentences`. The first of `lexicons` is that of their language."""
    clauses = split_clauses(sentences, lexicons[0].discourse_markers)
    return _resolve_game_title([term for clause in clauses for term in _parse_clause(clause, lexicons)])


def _parse_clause(clause: Clause, lexicons: Sequence[Lexicon]) -> Iterator[Term]:
    """Yield the terms of `clause` other than stop words. The first of `lexicons` that lists a word labels it."""
    primary = lexicons[0]
    words = [part for word in primary.split_elisions(clause.words) for part in primary.split_compound(word)]
    subject_by_role = load_concepts().subject_by_role
    start = 0
    follows_stop_word = False
    while start < len(words):
        length, concepts = primary.match_phrase(words, start)
        for lexicon in lexicons[1:]:
            if not length and lexicon.is_native_word(words[start]):
                length, concepts = lexicon.match_phrase(words, start)
        end = start + (length or 1)
        is_role = bool(concepts) and subject_by_role.keys() >= set(concepts)
        if is_role and is_negated(words, start, end, primary.discourse_markers):
            yield Term([ABSENT_ROLE], (ABSENT_ROLE, subject_by_role[concepts[0]]), clause.type)
        elif concepts != (STOP_WORD,):
            is_in_vocabulary = words[start] in primary.vocabulary
            yield Term(words[start:end], concepts, clause.type, is_in_vocabulary, follows_stop_word=follows_stop_word)
        follows_stop_word = concepts == (STOP_WORD,)
        start = end


def _resolve_game_title(terms: Sequence[Term]) -> list[Term]:
    """Relabel the game's title in `terms`, so that it affects the ranking only if there is no other subject."""
    non_subjects = load_concepts().generic | {GAME_TITLE, RULES_CUE}
    has_subject = any(non_subjects.isdisjoint(term.concepts) for term in terms)
    concepts = (RULES_CUE,) if has_subject else (GAME,)
    return [term._replace(concepts=concepts) if GAME_TITLE in term.concepts else term for term in terms]


def _parse_misspelled_clause(clause: Clause, lexicons: Sequence[Lexicon]) -> Iterator[Term]:
    primary = lexicons[0]
    corrected_words: list[str] = []
    guessed_words = set()
    for typed in primary.split_elisions(clause.words):
        word = typed if typed in primary.vocabulary or primary.find_keys(typed) else primary.find_lemma(typed) or typed
        correction = _correct_word(word, lexicons)
        if correction != [word]:
            if _is_risky_correction(word, correction, lexicons):
                correction = [word]
            elif _is_uncertain_correction(word, "".join(correction)):
                guessed_words.update(correction)
        corrected_words += correction
    for term in _parse_clause(Clause(corrected_words, clause.type), lexicons):
        yield term if guessed_words.isdisjoint(term.words) else term._replace(is_guessed=True)


def _correct_word(word: str, lexicons: Sequence[Lexicon]) -> list[str]:
    primary = lexicons[0]
    if is_han(word) or any(lexicon.is_native_word(word) for lexicon in lexicons) or primary.match_phrase([word]).labels:
        return [word]
    if stems := primary.find_keys(word):
        # The word may be part of a phrase, so a correction must keep its stem.
        spelling = primary.correct_spelling(word)
        return [spelling if spelling and stems[0] in primary.find_keys(spelling) else word]
    for lexicon in lexicons:
        if spelling := lexicon.correct_spelling(word):
            return [spelling]
    return primary.split_joined_words(word) or [word]


def _is_risky_correction(word: str, correction: Sequence[str], lexicons: Sequence[Lexicon]) -> bool:
    """Return whether `correction` could get the query rejected although `word` may be right (`simple`, `sample`)."""
    concepts = [
        concept for term in _parse_clause(Clause(correction, "question"), lexicons) for concept in term.concepts
    ]
    if OFF_TOPIC in concepts:
        return True
    names_expansion = any(load_concepts().pack_by_name.get(concept, "base") != "base" for concept in concepts)
    return names_expansion and not is_certain_typo(word, "".join(correction))


def _is_uncertain_correction(word: str, spelling: str) -> bool:
    """Return whether `word` may be a real word: it is short, and no keyboard typo or homophone of `spelling`."""
    if len(word) >= _MIN_CERTAIN_TYPO_LENGTH or is_keyboard_typo(word, spelling):
        return False
    return not word.isascii() or get_phonetic_key(word) != get_phonetic_key(spelling)
