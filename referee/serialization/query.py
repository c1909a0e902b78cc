"""Conversion of a query string's parameters to the JSON object that its schema describes."""

import re
from collections.abc import Mapping
from typing import Protocol, runtime_checkable

from referee.serialization.errors import build_invalid_request, quote_value
from referee.serialization.openapi import get_schema

# A Werkzeug `MultiDict`, or a plain mapping with one value for each parameter.
type Query = Mapping[str, str]

_INTEGER_PATTERN = re.compile(r"-?[0-9]{1,18}")
_BOOLEANS = {"true": True, "false": False}


@runtime_checkable
class _MultiValueMapping(Protocol):
    def getlist(self, key: str, /) -> list[str]: ...


def parse_query(schema_name: str, query: Query) -> dict[str, object]:
    """Return the parameters of `query` with the types that the schema `schema_name` gives them.

    A list parameter may be comma-separated, repeated, or both. Raise `InvalidRequest` if any other parameter is
    repeated with different values. Unknown parameters are kept, so that validation rejects them.
    """
    properties = get_schema(schema_name)["properties"]
    parameters: dict[str, object] = {}
    for name in query:
        values = query.getlist(name) if isinstance(query, _MultiValueMapping) else [query[name]]
        parameters[name] = _parse_parameter(name, values, properties[name].get("type")) if name in properties else None
    return parameters


def _parse_parameter(name: str, values: list[str], json_type: str | None) -> list[str] | int | str:
    if json_type == "array":
        return [item for value in values if value for item in value.split(",")]
    value, *other_values = dict.fromkeys(values)
    if other_values:
        conflict = f"{quote_value(value)} and {quote_value(other_values[0])}"
        raise build_invalid_request(f"/{name}", f'The parameter "{name}" is given as both {conflict}. Give it once.')
    if json_type == "boolean":
        return _BOOLEANS.get(value, value)
    return int(value) if json_type != "string" and _INTEGER_PATTERN.fullmatch(value) else value
