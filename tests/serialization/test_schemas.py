"""The marshmallow schemas: their agreement with openapi.yaml, and what they load and dump."""

import pkgutil
from importlib import import_module

import pytest
from marshmallow import ValidationError

import referee.serialization.schemas
from referee.serialization.normalization import MAX_COLLECTION_SIZE, MAX_DEPTH
from referee.serialization.openapi import build_standalone_schema, get_reference_name, get_schema
from referee.serialization.schemas.analysis import AdviceSchema, OddsSchema
from referee.serialization.schemas.base import MAX_LIST_LENGTH, ResponseSchema
from referee.serialization.schemas.moves import MoveRequestSchema
from referee.serialization.schemas.setup import TableRequestSchema
from tests.support.examples import load_example

SCHEMA_CLASSES = {
    name: value
    for module in pkgutil.iter_modules(referee.serialization.schemas.__path__, "referee.serialization.schemas.")
    for name, value in vars(import_module(module.name)).items()
    if name.endswith("Schema")
}
REQUEST_SCHEMAS = [value for value in SCHEMA_CLASSES.values() if hasattr(value, "openapi_name")]
RESPONSE_SCHEMAS = [
    value for value in SCHEMA_CLASSES.values() if issubclass(value, ResponseSchema) and value is not ResponseSchema
]
# The response components whose names differ from those of their classes.
COMPONENT_NAMES = {
    "City": "BoardCity",
    "ErrorDetail": "Fault",
    "Expansion": "RulesetExpansion",
    "HostResult": "Hosted",
    "Range": "Span",
    "RejectedEntry": "RefusedEntry",
    "RejectedMove": "RefusedMove",
    "Role": "RulesetRole",
    "TrackerResult": "Tracked",
}


def get_json_fields(schema_class):
    return {field.data_key or name: field for name, field in schema_class().fields.items()}


@pytest.mark.parametrize("schema_class", REQUEST_SCHEMAS)
def test_request_schema_has_fields_of_openapi_document(schema_class):
    json_schema, fields = get_schema(schema_class.openapi_name), get_json_fields(schema_class)
    assert fields.keys() == json_schema["properties"].keys() - {"lang"}
    assert {name for name, field in fields.items() if field.required} == set(json_schema.get("required", ()))
    assert all(field.get("maxItems", 0) <= MAX_LIST_LENGTH for field in json_schema["properties"].values())


@pytest.mark.parametrize("schema_class", RESPONSE_SCHEMAS)
def test_response_schema_has_fields_of_openapi_document(schema_class):
    name = schema_class.__name__.removesuffix("Schema")
    if name == "UnsupportedProduct":
        json_schema = get_schema("Rulings")["properties"]["outside"]
    else:
        json_schema = get_schema(COMPONENT_NAMES.get(name, name))
    assert get_json_fields(schema_class).keys() == json_schema["properties"].keys()


def iter_collections(node, depth=0):
    """Yield the nesting depth and the maximum size of each array and object that the JSON Schema `node` allows."""
    if "$ref" in node:
        yield from iter_collections(get_schema(get_reference_name(node["$ref"])), depth)
    for branch in node.get("oneOf", []) + node.get("anyOf", []):
        yield from iter_collections(branch, depth)
    children = [*node.get("properties", {}).values(), node.get("items"), node.get("additionalProperties")]
    if children := [child for child in children if child]:
        yield depth, node.get("maxItems") or node.get("maxProperties") or len(node["properties"])
    for child in children:
        yield from iter_collections(child, depth + 1)


@pytest.mark.parametrize("name", ["State", "Position", "View", "Move"])
def test_normalization_limits_cover_every_valid_value(name):
    depths, sizes = zip(*iter_collections(build_standalone_schema(name)), strict=True)
    assert max(depths) < MAX_DEPTH
    assert max(sizes) <= MAX_COLLECTION_SIZE


def test_load_builds_domain_objects_and_fills_defaults():
    request = MoveRequestSchema().load(load_example("outbreak"))
    assert (request.move.type, request.state.cubes["algiers"]) == ("infect", {"black": 3})
    assert (request.advance, request.legal_moves) == (load_example("outbreak").get("advance", "decision"), False)


def test_load_reports_missing_and_mistyped_fields_of_nested_schemas():
    with pytest.raises(ValidationError) as raised:
        TableRequestSchema().load({"players": [{"role": "medic"}, {"role": 5, "hand": []}], "first_player": "many"})
    assert raised.value.messages == {
        "players": {0: {"hand": ["Missing data for required field."]}, 1: {"role": ["Not a valid string."]}},
        "infected": ["Missing data for required field."],
        "first_player": ["Not a valid integer."],
    }


def test_dump_serializes_declared_fields_only():
    move = referee.load_move({"type": "drive", "to": "lima"})
    dumped = AdviceSchema().dump({"moves": (move,), "text": "Drive.", "seed": "secret"})
    assert dumped == {"moves": [{"type": "drive", "to": "lima"}], "text": "Drive."}
    assert type(OddsSchema().dump({"epidemic": 1})["epidemic"]) is float
