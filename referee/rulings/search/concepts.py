"""The language-independent concepts that queries are parsed into, as declared in concepts.yaml."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from referee.i18n.yaml_files import read_yaml

CONCEPTS_PATH = Path(__file__).with_name("concepts.yaml")

# Lexicon labels that are not concepts. concepts.yaml describes each.
STOP_WORD = "stop_word"
OFF_TOPIC = "off_topic"
RULES_CUE = "rules_cue"
GAME_TITLE = "game_title"

ABSENT_ROLE = "absent_role"
CITY_NAME = "city_name"
EVENT = "event"
GAME = "game"


class Concepts(NamedTuple):
    """The sections of concepts.yaml, which describes them."""

    pack_by_name: Mapping[str, str]
    subject_by_role: Mapping[str, str]
    jargon: frozenset[str]  # includes the names
    common: frozenset[str]
    modifiers: frozenset[str]
    incidental: frozenset[str]
    uncovered: frozenset[str]
    cities: frozenset[str]
    pieces: frozenset[str]
    generic: frozenset[str]
    implications: Mapping[str, list[str]]
    outcomes: Mapping[str, list[list[str]]]
    main_rulings: Mapping[str, str]


def split_entries(entries: str) -> list[str]:
    """Split the comma-separated `entries` of a YAML value."""
    return [entry.strip() for entry in entries.split(",")]


@cache
def load_concepts() -> Concepts:
    """Load concepts.yaml."""
    sections = read_yaml(CONCEPTS_PATH)
    pack_by_name = {name: pack for pack, names in sections.pop("names").items() for name in split_entries(names)}
    implications = {concept: split_entries(implied) for concept, implied in sections.pop("implications").items()}
    outcomes = {
        concept: [description.split() for description in split_entries(descriptions)]
        for concept, descriptions in sections.pop("outcomes").items()
    }
    main_rulings = {name: name.replace("_", "-") for name in pack_by_name} | sections.pop("main_rulings")
    subject_by_role = sections.pop("subject_by_role")
    groups = {group: frozenset(split_entries(members)) for group, members in sections.items()}
    groups["jargon"] |= set(pack_by_name)
    return Concepts(
        **groups,
        pack_by_name=pack_by_name,
        subject_by_role=subject_by_role,
        implications=implications,
        outcomes=outcomes,
        main_rulings=main_rulings,
    )
