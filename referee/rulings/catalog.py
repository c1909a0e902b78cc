"""The rulings of every content pack, loaded from its YAML files."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict

from referee.i18n.resources import get_pack_directories, merge_locale_files
from referee.i18n.yaml_files import read_yaml

type Authority = Literal["rulebook", "inference", "referee", "house_rule"]


class Ruling(NamedTuple):
    """A ruling in one language. The field names are those of the JSON response."""

    id: str
    title: str
    answer: str
    text: str
    editions: list[int]
    authority: Authority
    source: str
    expansion: str | None


class _RulingMetadata(TypedDict):
    """The language-independent fields of a ruling. `authority_in` overrides `authority` for an edition."""

    editions: list[int]
    authority: Authority
    authority_in: NotRequired[Mapping[int | None, Authority]]
    expansion: str | None


@cache
def load_rulings(language: str, edition: int | None = None) -> Mapping[str, Ruling]:
    """Return every ruling in `language` by id, in catalog order, with the authority that it has in `edition`."""
    translations = _load_translations(language)
    return {
        ruling_id: Ruling(
            ruling_id,
            editions=metadata["editions"],
            authority=metadata.get("authority_in", {}).get(edition, metadata["authority"]),
            expansion=metadata["expansion"],
            **translations[ruling_id],
        )
        for ruling_id, metadata in _load_metadata().items()
    }


def list_ruling_ids(edition: int | None, expansions: Collection[str] | None) -> list[str]:
    """Return the ids of the rulings for `edition` and the base game plus `expansions`. None applies no filter."""
    return [
        ruling_id
        for ruling_id, metadata in _load_metadata().items()
        if edition in (None, *metadata["editions"])
        and (expansions is None or metadata["expansion"] in (None, *expansions))
    ]


def get_examples(ruling_id: str, language: str) -> list[dict[str, Any]]:
    """Return the examples of `ruling_id`, each with a caption in `language`, a position, moves and their result."""
    captions = _load_captions(language).get(ruling_id, {})
    return [{"caption": captions[name], **example} for name, example in _load_examples().get(ruling_id, {}).items()]


@cache
def _load_metadata() -> Mapping[str, _RulingMetadata]:
    return {
        ruling_id: metadata | {"expansion": expansion}
        for expansion, directory in get_pack_directories().items()
        for ruling_id, metadata in read_yaml(directory / "rulings.yaml").items()
    }


@cache
def _load_translations(language: str) -> Mapping[str, Mapping[str, str]]:
    return merge_locale_files(language, "rulings")


@cache
def _load_examples() -> Mapping[str, Mapping[str, Mapping[str, Any]]]:
    example_files = (
        read_yaml(path)
        for directory in get_pack_directories().values()
        for path in sorted(directory.glob("examples/*.yaml"))
    )
    return {ruling_id: examples for example_file in example_files for ruling_id, examples in example_file.items()}


@cache
def _load_captions(language: str) -> Mapping[str, Mapping[str, str]]:
    return merge_locale_files(language, "captions")
