"""Loading of the YAML files in the content packs."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from referee.i18n import ENGLISH
from referee.i18n.yaml_files import read_yaml

# Each pack has a directory here, with its rulings, its examples and a subdirectory of locales/ for each language.
CONTENT_DIRECTORY = Path(__file__).parents[1] / "content"
BASE_PACK_DIRECTORY = CONTENT_DIRECTORY / "base"


def read_locale_file(pack_directory: Path, language: str, file_stem: str) -> Any:
    """Return the contents of the file `file_stem` for `language` in `pack_directory`. A missing file is empty."""
    path = pack_directory / "locales" / language / f"{file_stem}.yaml"
    return (read_yaml(path) or {}) if path.exists() else {}


@cache
def get_pack_directories() -> Mapping[str | None, Path]:
    """Return the directory of the base game, under the key None, followed by that of each expansion, under its id."""
    directories = sorted({path.parent for path in CONTENT_DIRECTORY.glob("*/locales")} - {BASE_PACK_DIRECTORY})
    return {None: BASE_PACK_DIRECTORY} | {directory.name: directory for directory in directories}


def merge_locale_files(language: str, file_stem: str, *, use_fallback: bool = True) -> dict[str, Any]:
    """Return the contents of every pack's file `file_stem` for `language`, joining the sections that several have.

    With `use_fallback`, a pack that lacks the file contributes its English one.
    """
    merged: dict[str, Any] = {}
    for directory in get_pack_directories().values():
        contents = read_locale_file(directory, language, file_stem)
        if use_fallback and not contents:
            contents = read_locale_file(directory, ENGLISH, file_stem)
        for key, section in contents.items():
            merged[key] = merged[key] | section if key in merged else section
    return merged
