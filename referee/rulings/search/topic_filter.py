"""Decides whether a query is about the game at all.

Each term is evidence for or against. The weights are rounded from a logistic regression on queries of both kinds, and
are biased toward answering, because an unneeded ruling costs a player less than a missing one.
"""

from collections.abc import Sequence

from referee.rulings.search.concepts import OFF_TOPIC, RULES_CUE, load_concepts
from referee.rulings.search.query_parser import Term
from referee.rulings.search.tokenizer import is_han

_JARGON_WEIGHT = 2.2
_COMMON_CONCEPT_WEIGHT = 1.4
_MODIFIER_WEIGHT = 1.3
_INCIDENTAL_WEIGHT = 0.6
_RULES_CUE_WEIGHT = 1.6
_UNLISTED_WORD_WEIGHT = -0.7
_UNKNOWN_CHARACTER_WEIGHT = -1.4
_UNKNOWN_WORD_WEIGHT = -2.5
# A guessed spelling is often a real word from another subject that resembles one of the game's.
_GUESS_WEIGHT = -2.6
_OFF_TOPIC_WEIGHT = -8
# Context sentences often digress, so negative evidence in them is scaled down.
_CONTEXT_SCALE = 0.15
# A short query has a low score, but is on topic if all of its words are the game's.
_ALL_POSITIVE_BONUS = 1.5
_SCORE_WEIGHT = 28
_THRESHOLD = 6.5


def is_on_topic(terms: Sequence[Term], best_score: float) -> bool:
    """Return whether the query with `terms`, whose best index score is `best_score`, is about the game."""
    evidence = [_compute_evidence(term) for term in terms]
    is_all_positive = len(evidence) > 1 and min(evidence) > 0
    return sum(evidence) + _ALL_POSITIVE_BONUS * is_all_positive + _SCORE_WEIGHT * best_score >= _THRESHOLD


def _compute_evidence(term: Term) -> float:
    evidence = _get_term_weight(term) + _GUESS_WEIGHT * (term.is_guessed and bool(term.concepts))
    return evidence if term.clause_type == "question" or evidence > 0 else evidence * _CONTEXT_SCALE


def _get_term_weight(term: Term) -> float:
    concepts = load_concepts()
    if not term.concepts:
        if term.is_in_vocabulary and not term.is_guessed:
            return _UNLISTED_WORD_WEIGHT
        return _UNKNOWN_CHARACTER_WEIGHT if is_han(term.words[0]) else _UNKNOWN_WORD_WEIGHT
    if OFF_TOPIC in term.concepts:
        return _OFF_TOPIC_WEIGHT
    if RULES_CUE in term.concepts:
        return _RULES_CUE_WEIGHT
    if not concepts.uncovered.isdisjoint(term.concepts):
        return _UNLISTED_WORD_WEIGHT
    if not concepts.jargon.isdisjoint(term.concepts):
        return _JARGON_WEIGHT
    if not concepts.incidental.isdisjoint(term.concepts):
        return _INCIDENTAL_WEIGHT
    return _MODIFIER_WEIGHT if concepts.common.isdisjoint(term.concepts) else _COMMON_CONCEPT_WEIGHT
