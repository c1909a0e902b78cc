"""Trains the inverted index in two steps.

1. Each document's vector starts as the normalized TF-IDF centroid of its samples (Rocchio classification).
2. Stochastic gradient descent on the softmax loss then separates the documents that the centroids confuse.
"""

import math
import random
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from referee.rulings.search.features import Features
from referee.rulings.search.index import IDF_SCALE, WEIGHT_SCALE, IndexData, compute_idf

# A ruling's text says much that nobody asks about, so it counts for less than one question.
_TEXT_WEIGHT = 0.4
# Term frequency is raised to this power, so a feature in ten questions weighs about twice what it does in one.
_TERM_FREQUENCY_EXPONENT = 0.35
_INVERSE_TEMPERATURE = 40
_LEARNING_RATE = 0.06
# Smaller gradients are skipped, which keeps the matrix sparse.
_MIN_GRADIENT = 0.08
# A question is part of its own document's centroid, so it must win by this margin to count as learned.
_MARGIN = 0.08

# Maps a feature, then a document index, to a weight.
type _Matrix = Mapping[str, dict[int, float]]


class Sample(NamedTuple):
    """The features of a question that a document answers, or of the document's own text."""

    document_id: str
    features: Features
    is_question: bool = True


def train_index(samples: Sequence[Sample]) -> IndexData:
    """Train an index on `samples`. The result is deterministic."""
    document_ids = list(dict.fromkeys(sample.document_id for sample in samples))
    document_indexes = {document_id: index for index, document_id in enumerate(document_ids)}
    matrix: _Matrix = defaultdict(lambda: defaultdict(float))
    for sample in samples:
        scale = 1 if sample.is_question else _TEXT_WEIGHT
        for feature, weight in sample.features.items():
            matrix[feature][document_indexes[sample.document_id]] += weight * scale
    # A document that seldom has a feature counts as a fraction toward its document frequency.
    idfs = {
        feature: compute_idf(len(document_ids), sum(row.values()) / max(row.values()))
        for feature, row in matrix.items()
    }
    _convert_to_centroids(matrix, idfs)
    questions = [sample for sample in samples if sample.is_question]
    # In file order, the last language would dominate the updates.
    random.Random(0).shuffle(questions)
    for question in questions:
        vector = {feature: weight * idfs[feature] for feature, weight in question.features.items()}
        _apply_gradient_step(matrix, vector, document_indexes[question.document_id], len(document_ids))
    return IndexData(
        document_ids=document_ids,
        features=list(matrix),
        idfs=[round(idf * IDF_SCALE) for idf in idfs.values()],
        row_offsets=[0, *accumulate(map(len, matrix.values()))],
        document_indexes=[index for row in matrix.values() for index in row],
        weights=[round(weight * WEIGHT_SCALE) for row in matrix.values() for weight in row.values()],
    )


def _convert_to_centroids(matrix: _Matrix, idfs: Mapping[str, float]) -> None:
    """Replace the term frequencies in `matrix` with TF-IDF weights, scaled to unit length for each document."""
    squared_norms: dict[int, float] = defaultdict(float)
    for feature, row in matrix.items():
        for index, frequency in row.items():
            row[index] = frequency**_TERM_FREQUENCY_EXPONENT * idfs[feature]
            squared_norms[index] += row[index] ** 2
    for row in matrix.values():
        for index in row:
            row[index] /= math.sqrt(squared_norms[index])


def _apply_gradient_step(matrix: _Matrix, vector: Features, expected_index: int, document_count: int) -> None:
    """Update `matrix` so that the query `vector` gives the document at `expected_index` a higher probability."""
    norm = math.hypot(*vector.values())
    rows = [(matrix[feature], value / norm) for feature, value in vector.items()]
    scores = [0.0] * document_count
    for row, value in rows:
        for index, weight in row.items():
            scores[index] += value * weight
    scores[expected_index] -= _MARGIN
    exponentials = [math.exp(_INVERSE_TEMPERATURE * score) for score in scores]
    total = sum(exponentials)
    for index, exponential in enumerate(exponentials):
        gradient = exponential / total - (index == expected_index)
        if abs(gradient) >= _MIN_GRADIENT:
            for row, value in rows:
                row[index] -= _LEARNING_RATE * gradient * value
