"""Fit the search's weights.yaml to the development sets: python -m tests.benchmarks.search_calibration"""

import numpy as np
import yaml

from referee.rulings.search.searcher import WEIGHTS_PATH, load_searcher, rank_candidates
from tests.benchmarks.search_quality import QUESTIONS_DIRECTORY, load_questions

# The weight of each set's questions in the confidence model. Easy questions would make it overconfident.
DEVELOPMENT_SETS = {"hard-development.json": 1, "development.json": 0.2}
L2_PENALTY = 1
ITERATION_COUNT = 3000
HEADER = "# The weights of the reranker's and the confidence model's signals. Written by\n"
HEADER += "# python -m tests.benchmarks.search_calibration\n"


def fit_softmax(choices):
    """Return the weight of each signal that maximizes the likelihood of `choices`, by gradient descent.

    A choice is a tuple of its options' signals, whether each option is right, and the choice's weight in the loss.
    """
    names = list(choices[0][0][0])
    shape = (len(choices), max(len(options) for options, _, _ in choices))
    signals, is_present, is_right = np.zeros((*shape, len(names))), np.zeros(shape, bool), np.zeros(shape)
    for row, (options, labels, _) in enumerate(choices):
        values = [[option.get(name, 0) for name in names] for option in options]
        signals[row, : len(options)] = values
        is_present[row, : len(options)] = True
        is_right[row, : len(options)] = labels
    choice_weights = np.array([[weight] for _, _, weight in choices])
    scales = signals[is_present].std(axis=0)
    signals /= scales
    weights, velocity = np.zeros(len(names)), np.zeros(len(names))
    for _ in range(ITERATION_COUNT):
        exponentials = np.exp(signals @ weights) * is_present
        predicted = exponentials / exponentials.sum(axis=1, keepdims=True)
        expected = exponentials * is_right / (exponentials * is_right).sum(axis=1, keepdims=True)
        gradient = np.einsum("ij,ijk->k", (predicted - expected) * choice_weights, signals) + L2_PENALTY * weights
        velocity = 0.9 * velocity - 0.1 * gradient / choice_weights.sum()
        weights += velocity
    return {name: round(float(weight), 3) for name, weight in zip(names, weights / scales, strict=True)}


def main():
    """Fit the reranker, then the confidence model on the reranker's results, and write both."""
    retrieve = load_searcher().retrieve
    # Every pack is searched, as on the page, so that the expansion rulings compete with those of the base game.
    cases = [
        (retrieve(question["question"], question["language"]), question, weight)
        for name, weight in DEVELOPMENT_SETS.items()
        for question in load_questions(QUESTIONS_DIRECTORY / name)
    ]
    ranking_choices = []
    for retrieval, question, _ in cases:
        labels = [candidate.ruling_id in question["rulings"] for candidate in retrieval.candidates]
        if any(labels) and not retrieval.pinned_id:
            ranking_choices.append(([candidate.signals for candidate in retrieval.candidates], labels, 1))
    reranker_weights = fit_softmax(ranking_choices)
    confidence_choices = []
    for retrieval, question, weight in cases:
        if retrieval.candidates and retrieval.confident is None:
            ranking, signals = rank_candidates(retrieval, reranker_weights)
            is_right = ranking[0].ruling_id in question["rulings"]
            # A softmax against an option without signals is logistic regression.
            confidence_choices.append(([signals, {}], [is_right, not is_right], weight))
    weights = {"reranker": reranker_weights, "confidence": fit_softmax(confidence_choices)}
    WEIGHTS_PATH.write_text(HEADER + yaml.safe_dump(weights, sort_keys=False))


if __name__ == "__main__":
    main()
