"""Schemathesis hooks for the referee. Schemathesis loads this module in its own process."""

import schemathesis
from schemathesis.core.media_types import YAML_MEDIA_TYPES

from referee.i18n.aliases import resolve_alias
from referee.serialization.openapi import get_schema
from referee.serialization.role_references import get_seat_parameters


@schemathesis.deserializer(*YAML_MEDIA_TYPES)
def deserialize_yaml_as_text(context, response):
    """Return the text of `response`, because the document declares its YAML responses as strings."""
    return response.text


def _contains_alias(value):
    if isinstance(value, dict):
        return _contains_alias([*value, *value.values()])
    if isinstance(value, list):
        return any(map(_contains_alias, value))
    return isinstance(value, str) and resolve_alias(value) not in (None, value)


def _contains_shorthand(value):
    """Return whether `value` has a move with a role in place of a seat, or a position with a bare cube count."""
    if isinstance(value, list):
        return any(map(_contains_shorthand, value))
    if not isinstance(value, dict):
        return False
    match value:
        case {"type": str(type_id)} if type_id in get_schema("MoveType")["enum"]:
            if any(value.get(name) in get_schema("Role")["enum"] for name in get_seat_parameters(type_id)):
                return True
    match value:
        case {"position": {"cubes": dict(cubes)}} if any(
            type(cube_count) in (int, float) for cube_count in cubes.values()
        ):
            return True
    return _contains_shorthand(list(value.values()))


@schemathesis.hook
def filter_case(context, case):
    """Drop a negative `case` with an alias such as `São Paulo` or a shorthand: it is not canonical but is accepted."""
    return not (
        case.meta.generation.mode.is_negative and (_contains_alias(case.body) or _contains_shorthand(case.body))
    )
