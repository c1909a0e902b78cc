"""Base classes for request and response schemas."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

from marshmallow import EXCLUDE, Schema, fields, post_load, validates_schema

from referee.analysis.views import View, sample_state
from referee.i18n import ENGLISH
from referee.model.errors import InvalidStateError, Violation
from referee.model.extension_fields import JsonObject
from referee.model.state import GameState
from referee.serialization.fields import AliasMixin, StateField
from referee.serialization.normalization import AliasNormalizer
from referee.serialization.role_references import resolve_roles
from referee.serialization.validation import validate_request

# No request has a longer list, so a longer one is rejected without being normalized.
MAX_LIST_LENGTH = 2000

_GAME_SOURCES = ("state", "position", "view")


class InputSchema(Schema):
    """A schema for a request or for an object nested in one."""

    def normalize_aliases(self, normalizer: AliasNormalizer, data: object) -> object:
        """Return the unvalidated JSON `data` with ids in place of aliases in each field that allows them."""
        if not isinstance(data, dict):
            return data
        return data | {
            key: _normalize_field(field, data[key], normalizer)
            for name, field in self.fields.items()
            if (key := field.data_key or name) in data
        }


def _normalize_field(field: fields.Field[Any], value: object, normalizer: AliasNormalizer) -> object:
    if isinstance(field, AliasMixin):
        return field.normalize_aliases(normalizer, value)
    if isinstance(field, fields.List) and isinstance(value, list) and len(value) <= MAX_LIST_LENGTH:
        return [_normalize_field(field.inner, item, normalizer) for item in value]
    if isinstance(field, fields.Nested) and isinstance(field.schema, InputSchema):
        return field.schema.normalize_aliases(normalizer, value)
    return value


class RequestSchema[Request](InputSchema):
    """A schema that loads a whole request body or query string as a `Request`."""

    # The JSON Schema in openapi.yaml that holds the request's types and limits: a component, or an operationId.
    openapi_name: ClassVar[str]
    request_class: Callable[..., Request]
    # Whether each of `moves` is made in the state after the previous one. The service then calls `resolve_roles`.
    has_move_sequence: ClassVar[bool] = False

    class Meta:
        # JSON Schema validation has already rejected unknown keys, except the `lang` that any query may have.
        unknown = EXCLUDE

    def validate_and_load(self, raw_body: object, language: str = ENGLISH) -> Request:
        """Return the request in `raw_body`, or raise `InvalidRequest`, worded in `language`, or `InvalidStateError`."""
        request: Request = self.load(validate_request(self.openapi_name, raw_body, self.normalize_aliases, language))
        return request

    @post_load
    def build_request(self, data: JsonObject, **kwargs: object) -> Request:
        """Return the request object for the loaded fields in `data`."""
        if "state" in data:
            self._resolve_roles(data["state"], data)
        return self.request_class(**data)

    def _resolve_roles(self, game: GameState, data: JsonObject) -> None:
        """Replace the roles that stand for seats in each move of `data` that is made in `game`."""
        if move := data.get("move"):
            data["move"] = resolve_roles(game, move, ("move",))
        if not self.has_move_sequence and (moves := data.get("moves")):
            data["moves"] = [resolve_roles(game, move, ("moves", index)) for index, move in enumerate(moves)]


@dataclass(kw_only=True, slots=True)
class GameSourceRequest:
    """A request about one game. If it was given as a `view`, the hidden hands in `game` are arbitrary."""

    game: GameState
    view: View | None = None


class GameSourceSchema[Request: GameSourceRequest](RequestSchema[Request]):
    """A request that gives its game in exactly one field: `state`, or a `position` or `view` that a subclass adds."""

    state = StateField(load_default=None)

    @validates_schema
    def validate_game_source(self, data: JsonObject, **kwargs: object) -> None:
        """Raise `InvalidStateError` unless `data` gives the game in exactly one field."""
        sources = [name for name in _GAME_SOURCES if name in self.fields]
        if all(data[name] is None for name in sources):
            raise InvalidStateError(Violation((), "state_or_position", allowed=tuple(f"`{name}`" for name in sources)))
        if violations := list(iter_exclusion_violations(data, sources)):
            raise InvalidStateError(*violations)

    @post_load
    def build_request(self, data: JsonObject, **kwargs: object) -> Request:
        """Return the request object for `data`, with `game` taken from whichever field gave it."""
        state, position = data.pop("state"), data.pop("position", None)
        game = state or position or _sample_game(data["view"])
        self._resolve_roles(game, data)
        return self.request_class(game=game, **data)


def _sample_game(view: View) -> GameState:
    try:
        game = sample_state(view, "any")
    except InvalidStateError as error:
        raise error.with_prefix("view") from None
    game.seed = None
    return game


def iter_exclusion_violations(data: JsonObject, field_names: Iterable[str]) -> Iterator[Violation]:
    """Yield one violation if `data` has a value for more than one of `field_names`."""
    present = [name for name in field_names if data[name] is not None]
    if len(present) > 1:
        yield Violation((present[1],), "fields_exclude", first=present[0], second=present[1])


class ResponseSchema(Schema):
    """A schema that dumps a dict or an object's attributes. A field whose key is absent is omitted."""

    def get_attribute(self, obj: Any, attr: str, default: object) -> object:
        """Return the item or attribute `attr` of `obj`, or `default`. This skips marshmallow's dotted-path lookup."""
        return obj.get(attr, default) if type(obj) is dict else getattr(obj, attr, default)
