"""The assembly of the OpenAPI document."""

from pathlib import Path
from typing import Any

from referee.content.registry import list_content_packs
from referee.contract.content_schemas import build_enums, build_move_schemas, build_union
from referee.i18n.resources import CONTENT_DIRECTORY
from referee.i18n.yaml_files import read_yaml
from referee.model.extension_fields import JsonObject

_SOURCE_DIRECTORY = Path(__file__).with_name("sources")
_ROOT_SOURCE = _SOURCE_DIRECTORY / "document.yaml"


def build_document() -> JsonObject:
    """Return the OpenAPI document for all registered content."""
    packs = list_content_packs()
    document: JsonObject = read_yaml(_ROOT_SOURCE)
    for path in sorted(set(_SOURCE_DIRECTORY.glob("*.yaml")) - {_ROOT_SOURCE}):
        document = _merge_values(document, read_yaml(path))
    move_schemas = build_move_schemas(packs)
    schemas = _merge_values(document["components"]["schemas"], build_enums(packs)) | move_schemas
    for pack in packs:
        if (path := CONTENT_DIRECTORY / pack.id / "schemas.yaml").exists():
            schemas = _merge_values(schemas, read_yaml(path))
    event_schemas = {name: schema for name, schema in schemas.items() if _is_event_schema(name, schema)}
    unions = {"Move": build_union(move_schemas), "Event": build_union(event_schemas)}
    document["components"]["schemas"] = _merge_values(schemas, unions)
    return document


def _is_event_schema(name: str, schema: JsonObject) -> bool:
    return name.endswith("Event") and "type" in schema.get("properties", {})


def _merge_values(base: Any, addition: Any) -> Any:
    """Return `base` extended by `addition`: objects merge by key, lists are joined, and scalars are replaced."""
    if isinstance(base, dict) and isinstance(addition, dict):
        return base | {key: _merge_values(base.get(key), value) for key, value in addition.items()}
    if isinstance(base, list) and isinstance(addition, list):
        return base + [item for item in addition if item not in base]
    return addition
