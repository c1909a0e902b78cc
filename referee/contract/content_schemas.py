"""The JSON Schemas that follow from the declarations of the content packs."""

from collections.abc import Iterable, Sequence

from referee.content.registry import EDITIONS, EXPANSIONS, HOUSE_RULES
from referee.model.board import CITIES
from referee.model.definitions import ContentPack
from referee.model.extension_fields import JsonObject
from referee.model.literals import MoveGroup
from referee.model.move_tables import list_common_move_types
from referee.model.move_types import MoveType
from referee.model.parameters import create_reference

_GROUP_TITLES: dict[MoveGroup, str] = {
    "action": "Action",
    "step": "Step",
    "event": "Event card",
    "free": "Free move",
    "discard": "Choice",
    "choice": "Choice",
    "correction": "Correction",
}


def _list_move_types(packs: Sequence[ContentPack]) -> list[MoveType]:
    move_types = []
    for pack in packs:
        move_types += list_common_move_types(pack)
        move_types += [move_type for role in pack.roles for move_type in role.move_types]
    return move_types


def _build_enum(values: Iterable[str | int]) -> JsonObject:
    return {"enum": list(dict.fromkeys(values))}


def build_enums(packs: Sequence[ContentPack]) -> JsonObject:
    """Return, by schema name, the values of each enum that lists content of `packs`."""
    colors = [disease.color for pack in packs for disease in pack.diseases]
    cards = list(CITIES)
    for pack in packs:
        cards += [*(card.move_type.id for card in pack.event_cards), *pack.special_cards]
    move_types = _list_move_types(packs)
    awaited_ids = [move_type.id for move_type in move_types if move_type.group in ("discard", "choice", "step")]
    return {
        "Candidate": _build_enum(cards + colors),
        "Card": _build_enum(cards),
        "Challenge": _build_enum(pack.id for expansion in EXPANSIONS.values() for pack in expansion.challenges),
        "City": _build_enum(CITIES),
        "Color": _build_enum(colors),
        "Edition": _build_enum(EDITIONS),
        "Expansion": _build_enum(EXPANSIONS),
        "HouseRule": _build_enum(HOUSE_RULES),
        "InfectionCard": _build_enum(CITIES),
        "MoveType": _build_enum(move_type.id for move_type in move_types),
        "Phase": _build_enum(phase.id for pack in packs for phase in pack.phases),
        "Role": _build_enum(role_id for pack in packs for role_id in sorted(role.id for role in pack.roles)),
        "Status": {"properties": {"awaiting": _build_enum(awaited_ids)}},
    }


def build_move_schemas(packs: Sequence[ContentPack]) -> JsonObject:
    """Return the schema of each move type of `packs` by name, with the parameters of all its declarations."""
    schemas: JsonObject = {}
    for move_type in _list_move_types(packs):
        schema_name = f"{move_type.id.title().replace('_', '')}Move"
        schema = _build_move_schema(move_type)
        known_schema = schemas.setdefault(schema_name, schema)
        known_schema["properties"] |= schema["properties"]
    return schemas


def _build_move_schema(move_type: MoveType) -> JsonObject:
    properties = {"type": {"type": "string", "const": move_type.id}}
    for parameter in move_type.parameters:
        annotations = {"description": parameter.description} if parameter.description else {}
        properties[parameter.name] = parameter.value_type.schema | annotations
    return {
        "description": f"{_GROUP_TITLES[move_type.group]}. {move_type.description}",
        "type": "object",
        "additionalProperties": False,
        "required": ["type", *(parameter.name for parameter in move_type.parameters if parameter.is_required)],
        "properties": properties | {"player": create_reference("Proposer")},
        "examples": [{"type": move_type.id, **example} for example in move_type.examples],
    }


def build_union(schemas: JsonObject) -> JsonObject:
    """Return a `oneOf` over the named `schemas`, which the constant in their property `type` tells apart."""
    mapping = {
        schema["properties"]["type"]["const"]: create_reference(name)["$ref"] for name, schema in schemas.items()
    }
    return {
        "oneOf": [create_reference(name) for name in schemas],
        "discriminator": {"propertyName": "type", "mapping": mapping},
    }
