"""The inverted index, which scores every document against the features of a query.

A document is a ruling, or a topic that no ruling covers. Its vector is the TF-IDF centroid of its training samples,
adjusted by logistic regression (see `training`). A score is therefore close to a cosine similarity.
"""

import math
from array import array
from collections.abc import Iterable, Iterator
from typing import TypedDict

from referee.rulings.search.features import Features

# Weights are stored as integer multiples of 1 / WEIGHT_SCALE.
WEIGHT_SCALE = 2000
IDF_SCALE = 100


class IndexData(TypedDict):
    """The serializable contents of an `Index`, as a sparse matrix in compressed sparse row form."""

    document_ids: list[str]
    features: list[str]
    idfs: list[int]
    row_offsets: list[int]  # the postings of feature i are those from row_offsets[i] to row_offsets[i + 1]
    document_indexes: list[int]
    weights: list[int]


def compute_idf(document_count: int, document_frequency: float) -> float:
    """Return the inverse document frequency of a feature in `document_frequency` of `document_count` documents."""
    return math.log(1 + 1.5 * document_count / document_frequency)


class Index:
    """A read-only inverted index."""

    def __init__(self, data: IndexData) -> None:
        self.document_ids = data["document_ids"]
        self._row_by_feature = {feature: row for row, feature in enumerate(data["features"])}
        self._idfs = array("H", data["idfs"])
        self._row_offsets = array("I", data["row_offsets"])
        self._document_indexes = array("H", data["document_indexes"])
        self._weights = array("h", data["weights"])
        self._unseen_idf = compute_idf(len(self.document_ids), 1)

    def score_documents(self, features: Features) -> dict[str, float]:
        """Return the score of each document for `features`. Features that the index lacks lower every score."""
        vector = {feature: weight * self.get_idf(feature) for feature, weight in features.items()}
        scale = WEIGHT_SCALE * (math.hypot(*vector.values()) or 1)
        scores = [0.0] * len(self.document_ids)
        for feature, value in vector.items():
            for document_index, weight in self._get_postings(feature):
                scores[document_index] += value * weight
        return {document_id: score / scale for document_id, score in zip(self.document_ids, scores, strict=True)}

    def get_idf(self, feature: str) -> float:
        """Return the inverse document frequency of `feature`, which is highest for one that no document has."""
        row = self._row_by_feature.get(feature)
        return self._unseen_idf if row is None else self._idfs[row] / IDF_SCALE

    def iter_documents_with(self, feature: str) -> Iterator[str]:
        """Yield the ids of the documents in which `feature` has a positive weight."""
        return (self.document_ids[index] for index, weight in self._get_postings(feature) if weight > 0)

    def _get_postings(self, feature: str) -> Iterable[tuple[int, int]]:
        if (row := self._row_by_feature.get(feature)) is None:
            return ()
        start, end = self._row_offsets[row], self._row_offsets[row + 1]
        return zip(self._document_indexes[start:end], self._weights[start:end], strict=True)
