"""The OpenAPI document, which holds the JSON Schema of every request."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import jsonschema_rs

from referee.i18n.yaml_files import read_yaml

JsonSchema = Mapping[str, Any]

# A wheel has the document inside the package, and a checkout has it in the repository root.
_PACKAGE_DIRECTORY = Path(__file__).parents[1]
DOCUMENT_PATH = next(
    path for path in (_PACKAGE_DIRECTORY / "openapi.yaml", _PACKAGE_DIRECTORY.parent / "openapi.yaml") if path.exists()
)

# The schema of a query string that may hold only `lang`.
LANGUAGE_QUERY = "LanguageQuery"

# The extension keyword for a second schema that a value may match in a request, but never does in a response.
ALSO_ACCEPTS = "x-also-accepts"


@cache
def load_document() -> Any:
    """Return the parsed OpenAPI document."""
    return read_yaml(DOCUMENT_PATH)


@cache
def _load_schemas() -> Mapping[str, JsonSchema]:
    """Return the component schemas by name, and the query schema of each GET operation by its operationId."""
    queries = {
        operation["operationId"]: _build_query_schema(operation["parameters"])
        for route in load_document()["paths"].values()
        if "parameters" in (operation := route.get("get", {}))
    }
    return {**load_document()["components"]["schemas"], **queries, LANGUAGE_QUERY: _build_query_schema([])}


def _build_query_schema(parameters: list[JsonSchema]) -> JsonSchema:
    properties = {parameter["name"]: parameter["schema"] for parameter in parameters if parameter.get("in") == "query"}
    return {"type": "object", "additionalProperties": False, "properties": properties | {"lang": {"type": "string"}}}


def get_schema(name: str) -> JsonSchema:
    """Return the component schema `name`, or the query schema of the GET operation with that operationId."""
    return _load_schemas()[name]


def get_reference_name(reference: str) -> str:
    """Return the name of the schema that the `$ref` value `reference` points to."""
    return reference.rpartition("/")[2]


def build_standalone_schema(name: str) -> dict[str, Any]:
    """Return the schema `name`, as it applies to a request, in a document with only the schemas that it refers to.

    Each validator keeps a copy of its document, and copies of the whole document would total over 100 MB.
    """
    needed_names = [name]
    for needed_name in needed_names:
        needed_names += sorted(set(_iter_references(get_schema(needed_name))).difference(needed_names))
    schemas = {needed_name: _widen_for_request(get_schema(needed_name)) for needed_name in needed_names}
    return {"$ref": f"#/components/schemas/{name}", "components": {"schemas": schemas}}


def _widen_for_request(schema: JsonSchema) -> JsonSchema:
    return {"anyOf": [schema, schema[ALSO_ACCEPTS]]} if ALSO_ACCEPTS in schema else schema


def _iter_references(node: object) -> Iterator[str]:
    if isinstance(node, dict) and "$ref" in node:
        yield get_reference_name(node["$ref"])
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _iter_references(child)


def is_valid(name: str, value: object) -> bool:
    """Return whether the JSON `value` matches the schema `name`."""
    try:
        return _compile_validator(name)(value)
    except ValueError:  # The value is nested more deeply than the validator, or any schema here, allows.
        return False


@cache
def _compile_validator(name: str) -> Callable[[Any], bool]:
    return jsonschema_rs.Draft202012Validator(build_standalone_schema(name)).is_valid
