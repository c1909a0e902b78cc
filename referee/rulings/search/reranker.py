"""Reorders the index's best rulings with a linear model over signals that a cosine similarity does not capture."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypedDict

from referee.rulings.search.concepts import RULES_CUE, load_concepts
from referee.rulings.search.features import Features, get_concept_weights
from referee.rulings.search.index import Index
from referee.rulings.search.query_parser import Term

type Signals = dict[str, float]

_CANDIDATE_COUNT = 12
# A concept in at least this share of a ruling's training questions is expected in a query for that ruling.
_MIN_EXPECTED_FREQUENCY = 0.4


class RulingProfile(TypedDict):
    """A ruling's expansion, the number of its training questions, and how many of them have each concept."""

    expansion: str | None
    question_count: int
    concept_counts: dict[str, int]


class Candidate(NamedTuple):
    """A ruling with the signals that describe how well it matches a query."""

    ruling_id: str
    signals: Signals


def apply_weights(signals: Signals, weights: Mapping[str, float]) -> float:
    """Return the dot product of `signals` and `weights`."""
    return sum(weights[name] * value for name, value in signals.items())


class CandidateGenerator:
    """Selects the rulings to rerank and computes their signals."""

    def __init__(self, index: Index, profiles: Mapping[str, RulingProfile]) -> None:
        self._index = index
        self._profiles = profiles
        self._expected_concepts = {
            ruling_id: {
                concept: concept_count / (profile["question_count"] + 1)
                for concept, concept_count in profile["concept_counts"].items()
                if concept_count >= _MIN_EXPECTED_FREQUENCY * profile["question_count"]
            }
            for ruling_id, profile in profiles.items()
        }

    def list_candidates(
        self, terms: Sequence[Term], features: Features, scores: Mapping[str, float]
    ) -> list[Candidate]:
        """Return the rulings with the highest positive `scores` for the query with `terms` and `features`."""
        concepts = load_concepts()
        ruling_ids = sorted(scores, key=scores.__getitem__, reverse=True)[:_CANDIDATE_COUNT]
        main_ruling = find_main_ruling(terms)
        if main_ruling and main_ruling in scores and main_ruling not in ruling_ids:
            ruling_ids.append(main_ruling)
        query_concepts = {name: features[name] for name in features if name in get_concept_weights()}
        # The expansions that have names, none of which the query uses.
        unnamed_packs = set(concepts.pack_by_name.values()) - set(map(concepts.pack_by_name.get, query_concepts))
        main_rulings = set(map(concepts.main_rulings.get, query_concepts))
        word_coverage = self._compute_word_coverage(features)
        candidates = []
        for ruling_id in ruling_ids:
            if scores[ruling_id] > 0:
                profile = self._profiles[ruling_id]
                signals = {
                    "score": scores[ruling_id],
                    "relative_score": scores[ruling_id] / scores[ruling_ids[0]],
                    "log_question_count": math.log(profile["question_count"]),
                    "is_unnamed_expansion": profile["expansion"] in unnamed_packs,
                    "is_general_ruling": ruling_id in main_rulings,
                    "word_coverage": word_coverage[ruling_id],
                    **self._compare_concepts(ruling_id, query_concepts),
                }
                candidates.append(Candidate(ruling_id, signals))
        return candidates

    def _compute_word_coverage(self, features: Features) -> Mapping[str, float]:
        """Return for each document the IDF-weighted share of the words in `features` that it contains."""
        words = {name: weight * self._index.get_idf(name) for name, weight in features.items() if name[0] == "="}
        total = sum(words.values())
        coverage: dict[str, float] = defaultdict(float)
        for word, weight in words.items():
            for document_id in self._index.iter_documents_with(word):
                coverage[document_id] += weight / total
        return coverage

    def _compare_concepts(self, ruling_id: str, query_concepts: Features) -> Signals:
        """Return the signals that compare `query_concepts` with the concepts of the ruling's training questions."""
        names = load_concepts().pack_by_name
        profile = self._profiles[ruling_id]
        frequencies = {
            concept: profile["concept_counts"].get(concept, 0) / profile["question_count"] for concept in query_concepts
        }
        weights = {concept: weight * self._index.get_idf(concept) for concept, weight in query_concepts.items()}
        log_likelihood = sum(weight * math.log(frequencies[concept] + 0.01) for concept, weight in weights.items())
        missing = {
            concept: frequency
            for concept, frequency in self._expected_concepts[ruling_id].items()
            if concept not in query_concepts
        }
        return {
            "concept_log_likelihood": log_likelihood / (sum(weights.values()) + 1),
            "missing_concepts": sum(frequency**2 for concept, frequency in missing.items() if concept not in names),
            "missing_names": sum(frequency**2 for concept, frequency in missing.items() if concept in names),
        }


def find_main_ruling(terms: Sequence[Term]) -> str | None:
    """Return the main ruling of the subject of `terms`, if they have exactly one, as "how do I cure" does."""
    concepts = load_concepts()
    non_subjects = concepts.generic | {RULES_CUE}
    match list({term.concepts for term in terms if non_subjects.isdisjoint(term.concepts)}):
        case [(subject,)]:
            return concepts.main_rulings.get(subject)
    return None
