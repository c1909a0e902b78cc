"""The typed parameters of move types, from which their JSON Schemas are built."""

from collections.abc import Callable
from operator import attrgetter
from typing import Final

from referee.model.cards import Cards
from referee.model.extension_fields import JsonObject
from referee.model.moves import PARAMETER_ATTRIBUTES, Cube, Move, Position

_MAX_LIST_LENGTH: Final = 64


class ValueType[Value]:
    """The type of a parameter, with its JSON Schema. `can_name_content` is true if a pack can add values to it."""

    def __init__(self, schema: JsonObject, can_name_content: bool = False) -> None:
        self.schema = schema
        self.can_name_content = can_name_content


class Parameter[Value]:
    """A parameter of a move type. Its `description` appears in the OpenAPI document."""

    def __init__(
        self, name: str, value_type: ValueType[Value], description: str = "", is_required: bool = True
    ) -> None:
        self.name = name
        self.value_type = value_type
        self.description = description
        self.is_required = is_required
        # Returns the value in a move. As on `Move` itself, an absent value is None or an empty string.
        self.get: Callable[[Move], Value | None] = (
            attrgetter(name) if name in PARAMETER_ATTRIBUTES else self._get_extension_value
        )

    def _get_extension_value(self, move: Move) -> Value | None:
        value: Value | None = dict(move.extension_parameters).get(self.name)
        return value


def create_reference(schema_name: str) -> JsonObject:
    """Return a JSON Schema that refers to the component `schema_name` of the OpenAPI document."""
    return {"$ref": f"#/components/schemas/{schema_name}"}


def create_enum_type(*values: str) -> ValueType[str]:
    """Return the type of a parameter that takes one of `values`."""
    return ValueType({"type": "string", "enum": list(values)})


def _create_list_schema(schema_name: str) -> JsonObject:
    return {"type": "array", "maxItems": _MAX_LIST_LENGTH, "items": create_reference(schema_name)}


# A move affects the seats that its parameters of this type name. In a hosted game, those seats must consent.
SEAT: Final[ValueType[int]] = ValueType(create_reference("MoveSeat"))
COUNT: Final[ValueType[int]] = ValueType(create_reference("Count"))
BOOLEAN: Final[ValueType[bool]] = ValueType({"type": "boolean"})
CITY: Final[ValueType[str]] = ValueType(create_reference("City"))
POSITION: Final[ValueType[Position]] = ValueType(create_reference("Position"))
COLOR: Final[ValueType[str]] = ValueType(create_reference("Color"), can_name_content=True)
ROLE: Final[ValueType[str]] = ValueType(create_reference("Role"), can_name_content=True)
CARD: Final[ValueType[str]] = ValueType(create_reference("Card"), can_name_content=True)
INFECTION_CARD: Final[ValueType[str]] = ValueType(create_reference("InfectionCard"), can_name_content=True)
CARD_LIST: Final[ValueType[Cards]] = ValueType(_create_list_schema("Card"), can_name_content=True)
INFECTION_CARD_LIST: Final[ValueType[Cards]] = ValueType(_create_list_schema("InfectionCard"), can_name_content=True)
CUBE_LIST: Final[ValueType[tuple[Cube, ...]]] = ValueType(_create_list_schema("Cube"), can_name_content=True)
