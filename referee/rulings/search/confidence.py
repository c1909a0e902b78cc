"""Estimates whether the first ruling answers the query, by logistic regression on the signals computed here."""

import math
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise

from referee.rulings.search.concepts import OFF_TOPIC, load_concepts
from referee.rulings.search.features import CLAUSE_WEIGHTS
from referee.rulings.search.query_parser import Term
from referee.rulings.search.reranker import Candidate, Signals, apply_weights
from referee.rulings.search.tokenizer import is_han

_MIN_CONFIDENT_PROBABILITY = 0.88
_MAX_COUNTED_WORDS = 3


def is_confident(signals: Signals, weights: Mapping[str, float]) -> bool:
    """Return whether `signals` and `weights` give a high probability that the first ruling is right."""
    return 1 / (1 + math.exp(-apply_weights(signals, weights))) >= _MIN_CONFIDENT_PROBABILITY


def compute_ranking_signals(first: Candidate, logits: Collection[float]) -> Signals:
    """Return how well the `first` candidate matches, and how clearly its logit beats the others in `logits`."""
    max_logit = max(logits)
    return {
        "intercept": 1,
        "softmax_probability": 1 / sum(math.exp(logit - max_logit) for logit in logits),
        **{name: first.signals[name] for name in ("score", "word_coverage", "concept_log_likelihood")},
    }


def compute_query_signals(terms: Sequence[Term]) -> Signals:
    """Return the signals in `terms` that the query may be about something that no ruling covers."""
    uncovered = load_concepts().uncovered
    unknown_count = sum(
        # A Chinese word has about two characters.
        CLAUSE_WEIGHTS[term.clause_type] ** 2 / (1 + is_han(term.words[0]))
        for term in terms
        if _is_unknown(term)
    )
    return {
        "unknown_words": min(unknown_count, _MAX_COUNTED_WORDS),
        "unknown_word_share": unknown_count / (len(terms) or 1),
        "log_term_count": math.log1p(len(terms)),
        "uncovered_cue": max(
            (CLAUSE_WEIGHTS[term.clause_type] for term in terms if not uncovered.isdisjoint(term.concepts)), default=0
        ),
    }


def has_unknown_piece(terms: Sequence[Term]) -> bool:
    """Return whether an unlisted word in `terms` qualifies a game piece, as in "fuel token" or "jeton de moral"."""
    pieces = load_concepts().pieces
    return any(
        (
            (_is_unknown(first) or not first.concepts)
            and not second.follows_stop_word
            and not pieces.isdisjoint(second.concepts)
        )
        or (_is_unknown(second) and not pieces.isdisjoint(first.concepts))
        for first, second in pairwise(terms)
    )


def _is_unknown(term: Term) -> bool:
    return term.is_guessed or OFF_TOPIC in term.concepts or not (term.concepts or term.is_in_vocabulary)
