"""Reads the files that the search model is built from. A content pack may lack any of them in any language."""

import hashlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from referee.i18n import LANGUAGES
from referee.i18n.resources import get_pack_directories
from referee.i18n.yaml_files import read_yaml
from referee.rulings.search.concepts import CONCEPTS_PATH

# Maps a language, then a ruling id, to the questions that the ruling answers.
type TrainingQuestions = Mapping[str, Mapping[str, list[str]]]

_LOCALE_FILE_NAMES = ("lexicon", "names", "outside", "questions", "rulings")


def read_locale_files(language: str, name: str) -> list[Any]:
    """Return the parsed file `name` of each content pack that has one in `language`."""
    return [read_yaml(path) for path in _iter_locale_paths(language, name)]


def load_training_questions() -> TrainingQuestions:
    """Load the questions.yaml files of all content packs."""
    return {
        language: {
            ruling_id: questions
            for questions_by_ruling in read_locale_files(language, "questions")
            for ruling_id, questions in questions_by_ruling.items()
        }
        for language in LANGUAGES
    }


def compute_source_digest() -> str:
    """Return a hash of all the files that the model is built from."""
    paths = [CONCEPTS_PATH, *(directory / "rulings.yaml" for directory in get_pack_directories().values())]
    paths += [
        path for language in LANGUAGES for name in _LOCALE_FILE_NAMES for path in _iter_locale_paths(language, name)
    ]
    digest = hashlib.sha256(" ".join(filter(None, get_pack_directories())).encode())
    for path in paths:
        digest.update(f"\0{path.parent.name}/{path.name}\0".encode())
        digest.update(path.read_bytes())
    return digest.hexdigest()


def _iter_locale_paths(language: str, name: str) -> Iterator[Path]:
    paths = (directory / "locales" / language / f"{name}.yaml" for directory in get_pack_directories().values())
    return filter(Path.exists, paths)
