"""Builds the search model from the rulings, the lexicons and the training questions."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from referee.i18n import ENGLISH, LANGUAGES
from referee.i18n.aliases import get_aliases
from referee.model.board import CITIES
from referee.rulings.catalog import load_rulings
from referee.rulings.search.concepts import CITY_NAME, load_concepts, split_entries
from referee.rulings.search.discourse import MARKER_LABELS
from referee.rulings.search.features import extract_features, get_concept_weights
from referee.rulings.search.index_training import Sample, train_index
from referee.rulings.search.lexicon import Lexicon, LexiconData
from referee.rulings.search.model import Model
from referee.rulings.search.phrase_table import compile_phrases
from referee.rulings.search.product_detection import compile_products, load_outside_file
from referee.rulings.search.query_parser import parse_training_text
from referee.rulings.search.reranker import RulingProfile
from referee.rulings.search.sources import TrainingQuestions, compute_source_digest, read_locale_files
from referee.rulings.search.tokenizer import split_sentences, tokenize_text

_ELIDED = "elided"
# Shorter words of a city's name get no stem: that of Lima would match `limit`.
_MIN_INFLECTED_LENGTH = 5
_CASE_ENDING = re.compile("[aoаяьи]$")


def build_model(questions: TrainingQuestions) -> Model:
    """Build the model from the content packs and the training `questions`. This takes a few seconds."""
    lexicon_data = {language: _compile_lexicon(language, questions[language]) for language in LANGUAGES}
    lexicons = {language: Lexicon(language, data) for language, data in lexicon_data.items()}
    samples = [
        sample
        for language, lexicon in lexicons.items()
        for sample in _iter_samples(language, questions[language], [lexicon, lexicons[ENGLISH]])
    ]
    ruling_by_title = {ruling.title: ruling.id for language in LANGUAGES for ruling in load_rulings(language).values()}
    ruling_by_title |= {ruling_id: ruling_id for ruling_id in load_rulings(ENGLISH)}
    expansion_titles = [ruling.title for ruling in load_rulings(ENGLISH).values() if ruling.expansion]
    return Model(
        source_digest=compute_source_digest(),
        lexicons=lexicon_data,
        products=compile_products(expansion_titles),
        index=train_index(samples),
        profiles=_build_profiles(samples),
        ruling_by_title={"".join(tokenize_text(title)): ruling_id for title, ruling_id in ruling_by_title.items()},
    )


def _compile_lexicon(language: str, questions: Mapping[str, list[str]]) -> LexiconData:
    entries = [
        (label, entry)
        for lexicon_file in read_locale_files(language, "lexicon")
        for label, label_entries in lexicon_file.items()
        for entry in split_entries(label_entries)
    ]
    concept_entries = [(label, entry) for label, entry in entries if label not in (_ELIDED, *MARKER_LABELS)]
    texts = [
        text
        for ruling in load_rulings(language).values()
        for text in (ruling.title, ruling.answer, ruling.text, *questions.get(ruling.id, ()))
    ]
    return LexiconData(
        phrases=compile_phrases([*concept_entries, *_iter_name_entries(language)]),
        discourse_markers=compile_phrases((label, entry) for label, entry in entries if label in MARKER_LABELS),
        elided_words=[entry for label, entry in entries if label == _ELIDED],
        corpus_words=sorted(set(tokenize_text(" ".join(texts)))),
    )


def _iter_name_entries(language: str) -> Iterator[tuple[str, str]]:
    """Yield a concept and a lexicon entry for each name of a city, role or card in `language`."""
    concepts = load_concepts()
    for entity_id, names in get_aliases(language).items():
        for name in names:
            if entity_id in CITIES:
                yield CITY_NAME, _build_city_entry(name)
                if entity_id in concepts.cities:
                    yield entity_id, _build_city_entry(name)
            elif entity_id in concepts.jargon:
                yield entity_id, name


def _build_city_entry(name: str) -> str:
    """Return a lexicon entry that matches `name` in every grammatical case: Москва, Москве, Москву."""
    words = tokenize_text(name)
    return " ".join(_CASE_ENDING.sub("", word) + "*" if len(word) >= _MIN_INFLECTED_LENGTH else word for word in words)


def _iter_samples(language: str, questions: Mapping[str, list[str]], lexicons: Sequence[Lexicon]) -> Iterator[Sample]:
    for ruling in load_rulings(language).values():
        sentences = [
            sentence._replace(is_question=True) for sentence in split_sentences(f"{ruling.answer} {ruling.text}")
        ]
        features = extract_features(parse_training_text(sentences, lexicons), include_pairs=False)
        yield Sample(ruling.id, features, is_question=False)
        for question in (ruling.title, *questions.get(ruling.id, ())):
            yield Sample(ruling.id, extract_features(parse_training_text(split_sentences(question), lexicons)))
    for topic, topic_questions in load_outside_file(language)["uncovered_topics"].items():
        for question in topic_questions:
            yield Sample(topic, extract_features(parse_training_text(split_sentences(question), lexicons)))


def _build_profiles(samples: Sequence[Sample]) -> dict[str, RulingProfile]:
    question_counts: Counter[str] = Counter()
    concept_counts: dict[str, Counter[str]] = defaultdict(Counter)
    for sample in samples:
        if sample.is_question:
            question_counts[sample.document_id] += 1
            concept_counts[sample.document_id].update(filter(get_concept_weights().__contains__, sample.features))
    return {
        ruling.id: RulingProfile(
            expansion=ruling.expansion,
            question_count=question_counts[ruling.id],
            concept_counts=dict(concept_counts[ruling.id]),
        )
        for ruling in load_rulings(ENGLISH).values()
    }
