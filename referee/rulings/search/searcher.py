"""Runs a query through the stages of the search.

1. `tokenizer` and `query_parser` turn the text into terms that are labelled with language-independent concepts.
2. `features` and `index` score every ruling against those terms.
3. `product_detection` and `topic_filter` reject a query about another product or another subject.
4. `reranker` orders the best rulings, and `confidence` estimates whether the first one answers the query.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from pathlib import Path
from threading import Lock
from typing import NamedTuple, TypedDict

from referee.i18n.resources import get_pack_directories
from referee.i18n.yaml_files import read_yaml
from referee.rulings.search.concepts import load_concepts
from referee.rulings.search.confidence import (
    compute_query_signals,
    compute_ranking_signals,
    has_unknown_piece,
    is_confident,
)
from referee.rulings.search.features import extract_features
from referee.rulings.search.index import Index
from referee.rulings.search.lexicon import Lexicon
from referee.rulings.search.model import MODEL_PATH, Model, read_model
from referee.rulings.search.product_detection import CONCLUSIVE_EVIDENCE, ProductDetector
from referee.rulings.search.query_parser import Term, detect_language, parse_query
from referee.rulings.search.reranker import Candidate, CandidateGenerator, Signals, apply_weights, find_main_ruling
from referee.rulings.search.sources import compute_source_digest, load_training_questions
from referee.rulings.search.tokenizer import split_sentences
from referee.rulings.search.topic_filter import is_on_topic
lazy from referee.rulings.search.training import build_model

WEIGHTS_PATH = Path(__file__).with_name("weights.yaml")

# After the first few, a ruling is returned only if its index score is at least this share of the best.
_MIN_RESULT_COUNT = 3
_MIN_RELATIVE_SCORE = 0.5

_load_lock = Lock()


class Weights(TypedDict):
    """The contents of weights.yaml."""

    reranker: dict[str, float]
    confidence: dict[str, float]


class SearchResult(NamedTuple):
    """The result of a search.

    `ids` lists the matching rulings, best first. If it is empty, `outside` may name the product that the query is
    about. `confident` is true only if the first ruling is very likely to answer the query.
    """

    ids: list[str]
    outside: str | None = None
    confident: bool = False


class Retrieval(NamedTuple):
    """The result of the stages before reranking. A rejected query has no `candidates`."""

    candidates: Sequence[Candidate] = ()
    query_signals: Mapping[str, float] = frozendict()
    outside: str | None = None
    pinned_id: str | None = None  # a ruling that comes first regardless of the reranker
    confident: bool | None = None  # a value that overrides the confidence model


def search_rulings(query: str, language: str, among: Collection[str] | None = None) -> SearchResult:
    """Find the rulings that answer `query`.

    `language` is only a hint at the language of `query`. `among` limits the result to those ruling ids.
    """
    # Concurrent first requests wait for one model rather than each loading or building its own.
    with _load_lock:
        searcher = load_searcher()
    return searcher.search(query, language, among)


@cache
def load_searcher() -> Searcher:
    """Return the searcher for the installed content. The model is rebuilt in memory if the stored one is stale."""
    model = read_model(MODEL_PATH)
    if model["source_digest"] != compute_source_digest():
        model = build_model(load_training_questions())
    return Searcher(model, read_yaml(WEIGHTS_PATH))


class Searcher:
    """Searches the rulings with a trained `model`, and ranks them with `weights`."""

    def __init__(self, model: Model, weights: Weights) -> None:
        self._weights = weights
        self._lexicons = {language: Lexicon(language, data) for language, data in model["lexicons"].items()}
        self._index = Index(model["index"])
        self._product_detector = ProductDetector(model["products"])
        self._candidate_generator = CandidateGenerator(self._index, model["profiles"])
        self._expansion_by_ruling = {
            ruling_id: profile["expansion"] for ruling_id, profile in model["profiles"].items()
        }
        self._ruling_by_title = model["ruling_by_title"]

    def search(self, query: str, language: str, among: Collection[str] | None = None) -> SearchResult:
        """Find the rulings that answer `query`. The parameters are those of `search_rulings`."""
        retrieval = self.retrieve(query, language, among)
        if not retrieval.candidates:
            return SearchResult([], retrieval.outside)
        ranking, signals = rank_candidates(retrieval, self._weights["reranker"])
        ids = [
            candidate.ruling_id
            for rank, candidate in enumerate(ranking)
            if rank < _MIN_RESULT_COUNT or candidate.signals["relative_score"] > _MIN_RELATIVE_SCORE
        ]
        confident = retrieval.confident
        if confident is None:
            confident = is_confident(signals, self._weights["confidence"])
        return SearchResult(ids, confident=confident)

    def retrieve(self, query: str, language: str, among: Collection[str] | None = None) -> Retrieval:
        """Parse `query`, and reject it or select its candidates. The parameters are those of `search_rulings`."""
        sentences = split_sentences(query)
        words = [word for sentence in sentences for word in sentence.words]
        language = detect_language(words, language, self._lexicons)
        terms = parse_query(sentences, language, self._lexicons)
        features = extract_features(terms)
        # What remains of `topic_scores` are the topics that no ruling covers.
        topic_scores = self._index.score_documents(features)
        scores = {ruling_id: topic_scores.pop(ruling_id) for ruling_id in self._expansion_by_ruling}
        # The topic is judged on all rulings: a query about one that `among` excludes is still about the game.
        best_id = max(scores, key=scores.__getitem__)
        best_score, best_topic_score = scores[best_id], max(topic_scores.values())
        if among is not None:
            scores = {ruling_id: score for ruling_id, score in scores.items() if ruling_id in among}

        if titled_id := self._ruling_by_title.get("".join(words)):
            if titled_id in scores:
                scores[titled_id] = max(best_score, 0) or 1
                candidates = self._candidate_generator.list_candidates(terms, features, scores)
                return Retrieval(candidates, pinned_id=titled_id, confident=True)
            best_id = titled_id
        product, evidence = self._product_detector.detect_product(query, sentences, language, self._lexicons[language])
        searched_packs = {self._expansion_by_ruling[ruling_id] for ruling_id in scores}
        if product in searched_packs:
            evidence = 0
        if not titled_id:
            if evidence >= CONCLUSIVE_EVIDENCE:
                return Retrieval(outside=product)
            if not is_on_topic(terms, best_score):
                return Retrieval()
        if expansion := _find_excluded_expansion(terms, self._expansion_by_ruling[best_id], searched_packs):
            return Retrieval(outside=expansion)

        query_signals = compute_query_signals(terms) | {
            "product_hint": evidence > 0,
            "uncovered_topic_share": max(best_topic_score, 0) / (max(best_topic_score, best_score) or 1),
        }
        is_unanswerable = best_id not in scores or best_topic_score > best_score or has_unknown_piece(terms)
        return Retrieval(
            self._candidate_generator.list_candidates(terms, features, scores),
            query_signals,
            pinned_id=find_main_ruling(terms),
            confident=False if is_unanswerable else None,
        )


def rank_candidates(retrieval: Retrieval, weights: Mapping[str, float]) -> tuple[list[Candidate], Signals]:
    """Return the candidates of `retrieval` in the order that `weights` give, and the confidence model's signals."""
    logits = {candidate.ruling_id: apply_weights(candidate.signals, weights) for candidate in retrieval.candidates}
    if retrieval.pinned_id in logits:
        logits[retrieval.pinned_id] = max(logits.values()) + 1
    ranking = sorted(retrieval.candidates, key=lambda candidate: logits[candidate.ruling_id], reverse=True)
    return ranking, {**compute_ranking_signals(ranking[0], logits.values()), **retrieval.query_signals}


def _find_excluded_expansion(
    terms: Sequence[Term], best_expansion: str | None, searched_packs: Collection[str | None]
) -> str | None:
    """Return an expansion that is not in `searched_packs` although `terms` name its content, or None.

    A word that the base game shares, such as `purple`, counts only for `best_expansion`, that of the best ruling.
    """
    pack_by_name = load_concepts().pack_by_name
    for expansion in filter(None, get_pack_directories()):
        if expansion not in searched_packs:
            for term in terms:
                matches = [pack_by_name.get(concept) == expansion for concept in term.concepts]
                if any(matches) and ((all(matches) and not term.is_guessed) or best_expansion == expansion):
                    return expansion
    return None
