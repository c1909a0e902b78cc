"""Moves that give a role in place of a seat. The role is resolved in the state in which the move is made.

Until then, such a move has `is_validated` false, and it must not be passed to the engine.
"""

from collections.abc import Mapping
from functools import cache

from referee.model.errors import FieldPath, InvalidStateError, Violation
from referee.model.moves import Move, create_validated_move, get_move_fields
from referee.model.state import GameState
from referee.serialization.openapi import ALSO_ACCEPTS, get_reference_name, get_schema


@cache
def get_seat_parameters(type_id: str) -> tuple[str, ...]:
    """Return the names of the parameters of the move type `type_id` that take a seat, including `player`."""
    move_schema = get_schema(get_reference_name(get_schema("Move")["discriminator"]["mapping"][type_id]))
    properties: Mapping[str, Mapping[str, str]] = move_schema["properties"]
    return tuple(
        name
        for name, schema in properties.items()
        if "$ref" in schema and ALSO_ACCEPTS in get_schema(get_reference_name(schema["$ref"]))
    )


def resolve_roles(game: GameState, move: Move, path: FieldPath) -> Move:
    """Return the deserialized `move` with each role that stands for a seat replaced by its seat in `game`.

    Raise `InvalidStateError`, located under `path`, if no seat has the role.
    """
    if move.is_validated:
        return move
    parameters = get_move_fields(move)
    for name in get_seat_parameters(move.type):
        if isinstance(role := parameters.get(name), str):
            if role not in game.roles:
                raise InvalidStateError(Violation((*path, name), "role_not_seated", role=role, roles=game.roles))
            parameters[name] = game.roles.index(role)
    return create_validated_move(parameters.pop("type"), **parameters)
