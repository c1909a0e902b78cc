"""Serialization of moves. A parameter that is a scalar or a list of scalars needs no code here."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

import orjson

from referee.model.extension_fields import JsonObject
from referee.model.moves import Cube, Move, Position, create_validated_move, get_move_fields
from referee.model.state import GameState
from referee.serialization.role_references import get_seat_parameters
from referee.serialization.states import deserialize_position


class _JsonPosition(Position):
    """A position stored as JSON text, which makes it immutable."""

    def __init__(self, data: JsonObject) -> None:
        self._text = orjson.dumps(data, option=orjson.OPT_SORT_KEYS)

    def to_dict(self) -> JsonObject:
        """Return a new copy of the position's JSON."""
        data: JsonObject = orjson.loads(self._text)
        return data

    def __getitem__(self, name: str) -> Any:
        return self.to_dict()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.to_dict())

    def __len__(self) -> int:
        return len(self.to_dict())

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def __repr__(self) -> str:
        return repr(self.to_dict())

    def to_state(self, even_piles: bool) -> GameState:
        """Return the complete state. With `even_piles`, the player deck is split as it is at setup."""
        return deserialize_position(self.to_dict(), even_piles)


def _deserialize_plain_value(value: object) -> object:
    if isinstance(value, list):
        return tuple(value)
    # JSON Schema accepts 1.0 as an integer.
    return int(value) if isinstance(value, float) else value


_PARAMETER_DESERIALIZERS: Mapping[str, Callable[[Any], object]] = {
    "cubes": lambda cubes: tuple([Cube(**cube) for cube in cubes]),
    "position": _JsonPosition,
    # False is the default, and the move must equal the listed move that omits it.
    "samples": lambda uses_samples: uses_samples or None,
}


def deserialize_move(data: Mapping[str, Any]) -> Move:
    """Return the move for `data`, which must already match the `Move` schema.

    If `data` gives a role in place of a seat, the move keeps the role until `resolve_roles` replaces it.
    """
    parameters: JsonObject = {
        name: _PARAMETER_DESERIALIZERS.get(name, _deserialize_plain_value)(value) for name, value in data.items()
    }
    move = create_validated_move(parameters.pop("type"), **parameters)
    for name in get_seat_parameters(move.type):
        if type(parameters.get(name)) is str:
            return replace(move)  # The copy has `is_validated` false.
    return move


def serialize_move(move: Move) -> JsonObject:
    """Return the JSON of `move`, with only the parameters that it has."""
    data = get_move_fields(move)
    if move.cubes is not None:
        data["cubes"] = [{"city": city, "color": color} for city, color in move.cubes]
    if move.position is not None and isinstance(move.position, _JsonPosition):
        data["position"] = move.position.to_dict()
    return data
