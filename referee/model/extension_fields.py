"""The fields that content packs add to a state. Each field serializes and deserializes its own JSON."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from referee.model.errors import FieldPath
from referee.model.literals import ResetTime

if TYPE_CHECKING:
    from referee.model.state import GameState

type JsonObject = dict[str, Any]


class ExtensionField:
    """A field at `path`, which is at the top level of a state's JSON or inside one of its objects."""

    def __init__(self, path: tuple[str, ...], reset_times: tuple[ResetTime, ...] = ()) -> None:
        self.path = path
        self.name = path[-1]
        self.key = ".".join(path)
        self.reset_times = reset_times

    def deserialize(self, game: GameState, state_json: JsonObject) -> None:
        """Copy the field from `state_json` to `game`."""
        raise NotImplementedError

    def serialize(self, game: GameState, state_json: JsonObject) -> None:
        """Copy the field from `game` to `state_json`."""
        raise NotImplementedError

    def find_paths(self, state_json: JsonObject) -> list[FieldPath]:
        """Return the paths at which `state_json` has this field."""
        return [self.path] if self.name in self.get_parent(state_json) else []

    def get_parent(self, state_json: JsonObject) -> JsonObject:
        """Return the object within `state_json` that holds this field."""
        parent: JsonObject = state_json if len(self.path) == 1 else state_json[self.path[0]]
        return parent


class ValueField[Value](ExtensionField):
    """A field whose value is stored in `GameState.extension_values` while it differs from `default`.

    `load` converts the JSON value, and `dump`, if given, converts it back. A field under `turn` is reset on each turn.
    """

    def __init__(
        self,
        path: tuple[str, ...],
        default: Value,
        load: Callable[[Any], Value],
        reset_times: tuple[ResetTime, ...] = (),
        dump: Callable[[Value], object] | None = None,
    ) -> None:
        super().__init__(path, (*reset_times, "next_turn") if path[0] == "turn" else reset_times)
        self.default = default
        self.load = load
        self.dump = dump

    def get(self, game: GameState) -> Value:
        """Return the value of the field in `game`."""
        value: Value = game.extension_values.get(self.key, self.default)
        return value

    def set(self, game: GameState, value: Value) -> None:
        """Set the field to `value` in `game`."""
        # Copies of a state share the dictionary, so it is replaced and never mutated.
        extension_values = dict(game.extension_values)
        extension_values[self.key] = value
        if value == self.default:
            del extension_values[self.key]
        game.extension_values = extension_values

    def deserialize(self, game: GameState, state_json: JsonObject) -> None:
        """Copy the field from `state_json` to `game`. A missing or null value leaves the default."""
        json_value = self.get_parent(state_json).get(self.name)
        if json_value is not None and json_value is not self.default:
            self.set(game, self.load(json_value))

    def serialize(self, game: GameState, state_json: JsonObject) -> None:
        """Copy the field from `game` to `state_json`."""
        value = self.get(game)
        self.get_parent(state_json)[self.name] = value if self.dump is None else self.dump(value)
