"""The JSON Schemas of the tools' arguments.

An assistant keeps them in its context, so they are brief and describe only the common fields. The services validate
each position and move in full.
"""

from referee.i18n import LANGUAGES
from referee.model.extension_fields import JsonObject
from referee.serialization.openapi import get_reference_name, get_schema

_STRINGS = {"type": "array", "items": {"type": "string"}}

EDITION_SCHEMA = {"type": "integer", "enum": get_schema("Edition")["enum"]}


def _join_values(schema_name: str) -> str:
    return ", ".join(get_schema(schema_name)["enum"])


POSITION_SCHEMA = {
    "type": "object",
    "description": (
        "Only the facts that matter. Defaults: 2013 edition, no cubes, one station in Atlanta, pawns in Atlanta, "
        "empty hands, the first player's turn with 4 actions. Write names as people do."
    ),
    "properties": {
        "players": {
            "type": "array",
            "description": "In turn order. Each has `role`, and optionally `city` and `hand` (cities and event cards).",
            "items": {"type": "object"},
        },
        "turn": {"type": "object", "description": "`player` (index in players), `actions_left`, `phase`."},
        "cubes": {"type": "object", "description": 'For example {"paris": 3, "essen": {"blue": 1, "black": 2}}.'},
        "stations": _STRINGS,
        "diseases": {"type": "object", "description": 'For example {"blue": "cured", "red": "eradicated"}.'},
        "outbreaks": {"type": "integer"},
        "rate_marker": {"type": "integer", "description": "The number of epidemics so far."},
        "infection_deck": {
            "type": "array",
            "description": "The groups of cities that epidemics put back on the deck, top group first.",
            "items": _STRINGS,
        },
        "infection_discard": _STRINGS,
        "player_discard": _STRINGS,
        "player_deck": {
            "type": "object",
            "description": '`piles`, top first, such as [{"size": 9, "epidemics": 1}], covering the whole deck.',
        },
        "rules": {
            "type": "object",
            "description": (
                f"`edition`, `epidemics`, and the lists `expansions` ({_join_values('Expansion')}) "
                f"and `challenges` ({_join_values('Challenge')})."
            ),
        },
    },
}


def _format_signature(type_id: str, move_schema_reference: str) -> str:
    """Return `type_id` with the names of its parameters, such as `treat(color)`."""
    schema = get_schema(get_reference_name(move_schema_reference))
    names = [name for name in schema["properties"] if name not in ("type", "player")]
    return f"{type_id}({', '.join(name if name in schema['required'] else f'{name}?' for name in names)})"


_SIGNATURES = [_format_signature(*item) for item in get_schema("Move")["discriminator"]["mapping"].items()]

MOVE_SCHEMA = {
    "type": "object",
    "description": (
        'A `type` and its parameters, such as {"type": "airlift", "pawn": "medic", "to": "lima"}. `pawn`, `giver`, '
        "`receiver` and the optional `player` take a role or an index in players. `cards` and `order` are lists. "
        f"Types, with ? for optional: {' '.join(_SIGNATURES)}"
    ),
    "properties": {"type": {"type": "string"}},
    "required": ["type"],
}


def build_input_schema(required: JsonObject, optional: JsonObject | None = None) -> JsonObject:
    """Return the schema of a tool with the `required` and `optional` arguments, given by name, and `language`."""
    language_schema = {"type": "string", "enum": list(LANGUAGES), "description": "The language of the result."}
    return {
        "type": "object",
        "properties": required | (optional or {}) | {"language": language_schema},
        "required": list(required),
        "additionalProperties": False,
    }
