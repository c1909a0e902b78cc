"""Custom marshmallow fields for ids, states, positions, views, moves and events.

A state is one field and not a tree of nested schemas, because content packs add keys to it and because nested schemas
measured at least five times slower. Each field loads a value that has already passed JSON Schema validation.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import orjson
from marshmallow import fields

from referee.analysis.views import View
from referee.engine.setup import GameConfig
from referee.model.errors import InvalidStateError
from referee.model.event_log import pair_with_roles
from referee.model.extension_fields import JsonObject
from referee.model.moves import Move
from referee.model.state import GameState
from referee.serialization.events import LocalizedEvents, serialize_event
from referee.serialization.game_config import deserialize_game_config
from referee.serialization.moves import deserialize_move, serialize_move
from referee.serialization.normalization import AliasNormalizer
from referee.serialization.states import (
    deserialize_position,
    deserialize_state,
    deserialize_view,
    serialize_state,
    serialize_view,
)


class AliasMixin:
    """Marks a field in which a client may write an alias in place of any id."""

    def normalize_aliases(self, normalizer: AliasNormalizer, value: object) -> object:
        """Return the unvalidated JSON `value` with its aliases replaced by `normalizer`."""
        return normalizer.normalize(value)


class IdField(AliasMixin, fields.String):
    """The id of a city, card, role, color, move type, expansion or challenge."""


class SeedField(fields.Field[str]):
    """A seed, which is text or an integer that stands for its digits."""

    def _deserialize(self, value: str | float, attr: str | None, data: object, **kwargs: Any) -> str:
        return value if isinstance(value, str) else str(int(value))


class GameConfigField(AliasMixin, fields.Field[GameConfig]):
    """The `rules` of a new game, which load in the same way as those of a state."""

    def normalize_aliases(self, normalizer: AliasNormalizer, value: object) -> object:
        """Return the unvalidated JSON `value` with aliases of expansions and challenges replaced by `normalizer`."""
        if not isinstance(value, dict):
            return value
        return value | {key: normalizer.normalize(value[key]) for key in ("expansions", "challenges") if key in value}

    def _deserialize(self, value: JsonObject, attr: str | None, data: object, **kwargs: Any) -> GameConfig:
        return deserialize_game_config(value)


class StateField(AliasMixin, fields.Field[GameState]):
    """A complete state. Loading raises `InvalidStateError` if it cannot occur in a game."""

    def _deserialize(self, value: JsonObject, attr: str | None, data: object, **kwargs: Any) -> GameState:
        return _deserialize_under(attr, deserialize_state, value)

    def _serialize(self, value: GameState | None, attr: str | None, obj: object, **kwargs: Any) -> JsonObject | None:
        return None if value is None else serialize_state(value)


class PositionField(AliasMixin, fields.Field[GameState]):
    """A partial state, loaded as the state that it completes to. It honors a sibling `even_piles` field."""

    def normalize_aliases(self, normalizer: AliasNormalizer, value: object) -> object:
        """Return the unvalidated JSON `value` with its aliases and bare cube counts replaced by `normalizer`."""
        return normalizer.normalize_position(value)

    def _deserialize(self, value: JsonObject, attr: str | None, data: Any, **kwargs: Any) -> GameState:
        return _deserialize_under(attr, partial(deserialize_position, even_piles=data.get("even_piles", False)), value)


class ViewField(AliasMixin, fields.Field[View]):
    """The part of a state that one seat may see."""

    def _deserialize(self, value: JsonObject, attr: str | None, data: object, **kwargs: Any) -> View:
        return _deserialize_under(attr, deserialize_view, value)

    def _serialize(self, value: View | None, attr: str | None, obj: object, **kwargs: Any) -> JsonObject | None:
        return None if value is None else serialize_view(value)


class MoveField(AliasMixin, fields.Field[Move]):
    """A move of any type."""

    def _deserialize(self, value: JsonObject, attr: str | None, data: object, **kwargs: Any) -> Move:
        return deserialize_move(value)

    def _serialize(self, value: Move | None, attr: str | None, obj: object, **kwargs: Any) -> JsonObject | None:
        return None if value is None else serialize_move(value)


class EventsField(fields.Field[LocalizedEvents]):
    """An event log, dumped as a list of events with their messages."""

    def _serialize(
        self, value: LocalizedEvents | None, attr: str | None, obj: object, **kwargs: Any
    ) -> list[JsonObject] | None:
        if value is None:
            return None
        language = value.language
        return [
            serialize_event(event, roles, language) for event, roles in pair_with_roles(value.log, value.final_roles)
        ]


class DeferredNested(fields.Nested):
    """A nested schema that loads as a function, so that the caller can handle each item's error separately."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Callable[[], Any]:
        return partial(self.schema.load, value)


class EncodedNested(fields.Nested):
    """A nested schema that dumps straight to JSON text, which needs far less memory in a long response."""

    def _serialize(self, nested_obj: object, *args: Any, **kwargs: Any) -> orjson.Fragment:  # type: ignore[override]
        # The bytes object would keep all the capacity that orjson allocated, and a str does not.
        return orjson.Fragment(orjson.dumps(self.schema.dump(nested_obj)).decode())


def _deserialize_under[Value](
    field_name: str | None, deserialize: Callable[[JsonObject], Value], data: JsonObject
) -> Value:
    """Return `deserialize(data)`, and prefix the paths of any violations with `field_name`."""
    try:
        return deserialize(data)
    except InvalidStateError as error:
        raise error.with_prefix(str(field_name)) from None
