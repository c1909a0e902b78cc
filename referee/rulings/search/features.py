"""Extracts the weighted features of a parsed text.

| feature | name | example |
|---|---|---|
| a concept, or one that it implies | the concept | `medic` |
| two nearby concepts, in any order | joined by `+` | `cube+medic` |
| two consecutive concepts | joined by `>` | `three>cube` |
| the first letters of a word | prefixed with `=` | `=docto` |
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, combinations, pairwise

from referee.rulings.search.concepts import EVENT, OFF_TOPIC, RULES_CUE, STOP_WORD, load_concepts
from referee.rulings.search.discourse import ClauseType
from referee.rulings.search.query_parser import Term
from referee.rulings.search.tokenizer import is_han

type Features = dict[str, float]
type _WeightedFeatures = Iterator[tuple[str, float]]

# Context sentences hold the facts of the case, but also much that is irrelevant.
CLAUSE_WEIGHTS: Mapping[ClauseType, float] = {"question": 1, "context": 0.6, "known_fact": 0.3}
_IMPLIED_WEIGHT = 0.4
_OUTCOME_WEIGHT = 1.25
_WORD_WEIGHT = 0.5
_BIGRAM_WEIGHT = 0.35
_PAIR_WEIGHT = 0.45
# A pair spans at most this many concepts, and its weight decays with each one.
_PAIR_WINDOW = 8
_PAIR_DECAY = 0.9
_NAME_PAIR_WEIGHT = 0.5
_WORD_PREFIX_LENGTH = 5


def extract_features(terms: Sequence[Term], *, include_pairs: bool = True) -> Features:
    """Return each feature of `terms` with its highest weight, so that repetition adds nothing."""
    terms = [term for term in terms if term.concepts != (RULES_CUE,)]
    extractors = [_iter_word_features, _iter_concept_features, _iter_outcome_features]
    if include_pairs:
        extractors += [_iter_nearby_pairs, _iter_name_pairs]
    features: Features = {}
    for name, weight in chain.from_iterable(extractor(terms) for extractor in extractors):
        if weight > features.get(name, 0):
            features[name] = weight
    return features


@cache
def get_concept_weights() -> Mapping[str, float]:
    """Return the weight of each concept, which is higher the more specific to the game its group is."""
    concepts = load_concepts()
    groups = (
        (concepts.jargon | concepts.uncovered, 1.25),
        (concepts.common, 1),
        (concepts.modifiers, 0.8),
        (concepts.incidental | concepts.cities, 0.5),
    )
    return {concept: weight for group, weight in groups for concept in group}


def _iter_word_features(terms: Sequence[Term]) -> _WeightedFeatures:
    """Yield the word prefixes, which keep distinctions that concepts lose and cover words that no lexicon lists."""
    incidental = load_concepts().incidental
    for term in terms:
        if incidental.isdisjoint(term.concepts):
            prefixes = [word[:_WORD_PREFIX_LENGTH] for word in term.words]
            yield "=" + "".join(prefixes), _WORD_WEIGHT * CLAUSE_WEIGHTS[term.clause_type]
    for first, second in pairwise(terms):
        if not first.concepts and not second.concepts and is_han(first.words[0]):
            yield "=" + first.words[0] + second.words[0], _WORD_WEIGHT * CLAUSE_WEIGHTS[first.clause_type]


def _iter_concept_features(terms: Sequence[Term]) -> _WeightedFeatures:
    concepts, weights = load_concepts(), get_concept_weights()
    for term in terms:
        for concept in filter(weights.__contains__, term.concepts):
            # A context sentence names a role or card once, and the question then says "he" or "it".
            scale = 1 if concept in concepts.pack_by_name else CLAUSE_WEIGHTS[term.clause_type]
            yield concept, weights[concept] * scale
            for implied in concepts.implications.get(concept, ()):
                yield implied, _IMPLIED_WEIGHT * scale


def _iter_outcome_features(terms: Sequence[Term]) -> _WeightedFeatures:
    """Yield each outcome that `terms` describe without naming it, as "all four are cured" describes a win."""
    terms = [term for term in terms if term.clause_type != "known_fact"]
    present = {concept for term in terms for concept in term.concepts}
    for outcome, descriptions in load_concepts().outcomes.items():
        for description in filter(present.issuperset, descriptions):
            for start in range(len(terms)):
                window = {concept for term in terms[start : start + len(description)] for concept in term.concepts}
                if window.issuperset(description):
                    yield outcome, _OUTCOME_WEIGHT
                    # The description has a feature of its own, which all its wordings share.
                    yield f"{outcome}!", _OUTCOME_WEIGHT


def _iter_nearby_pairs(terms: Sequence[Term]) -> _WeightedFeatures:
    """Yield unordered pairs, since word order differs among languages, and bigrams, which keep the local order."""
    implications = load_concepts().implications
    previous: list[str] = []
    for term in terms:
        concepts = [concept for concept in term.concepts if concept not in (STOP_WORD, OFF_TOPIC)]
        # "Airlift during an epidemic" is answered by the ruling on "an event during an epidemic".
        concepts += [EVENT for concept in concepts if EVENT in implications.get(concept, ())]
        scale = CLAUSE_WEIGHTS[term.clause_type]
        for concept in concepts if previous else ():
            yield f"{previous[-1]}>{concept}", _BIGRAM_WEIGHT * scale
            weight = _PAIR_WEIGHT * scale
            for other in previous[: -_PAIR_WINDOW - 1 : -1]:
                yield _format_pair(concept, other), weight
                weight *= _PAIR_DECAY
        previous += concepts


def _iter_name_pairs(terms: Sequence[Term]) -> _WeightedFeatures:
    """Yield a pair for each named role or card and each other jargon concept, however far apart they are."""
    concepts = load_concepts()
    jargon = sorted({concept for term in terms for concept in term.concepts} & concepts.jargon)
    for first, second in combinations(jargon, 2):
        if first in concepts.pack_by_name or second in concepts.pack_by_name:
            yield _format_pair(first, second), _NAME_PAIR_WEIGHT


def _format_pair(first: str, second: str) -> str:
    return f"{first}+{second}" if first < second else f"{second}+{first}"
