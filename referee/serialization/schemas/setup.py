"""Schemas of the operations that create a state."""

from dataclasses import dataclass
from typing import NamedTuple

from marshmallow import fields, post_load

from referee.analysis.views import View
from referee.engine.setup import GameConfig
from referee.model.cards import Cards
from referee.model.extension_fields import JsonObject
from referee.model.state import GameState
from referee.serialization.fields import GameConfigField, IdField, PositionField, SeedField, ViewField
from referee.serialization.game_config import deserialize_game_config
from referee.serialization.schemas.base import InputSchema, RequestSchema


@dataclass(kw_only=True, slots=True)
class SetupRequest:
    """The options that a dealt game and a physical table share."""

    rules: GameConfig
    first_player: int | None
    legal_moves: bool
    include_labels: bool


class SetupRequestSchema[Request: SetupRequest](RequestSchema[Request]):
    """The fields of a `SetupRequest`."""

    rules = GameConfigField(load_default=lambda: deserialize_game_config({}))
    first_player = fields.Integer(load_default=None)
    legal_moves = fields.Boolean(load_default=False)
    include_labels = fields.Boolean(load_default=False)


@dataclass(kw_only=True, slots=True)
class GameRequest(SetupRequest):
    """A game for the referee to deal."""

    players: int | None
    roles: list[str | None] | None
    seed: str | None


class GameRequestSchema(SetupRequestSchema[GameRequest]):
    """The body of `POST /v1/games`."""

    openapi_name = "GameRequest"
    request_class = GameRequest

    players = fields.Integer(load_default=None)
    roles = fields.List(IdField(allow_none=True), load_default=None)
    seed = SeedField(load_default=None)


class TablePlayer(NamedTuple):
    """The role and the starting hand of one seat at a physical table."""

    role: str
    hand: Cards


class TablePlayerSchema(InputSchema):
    """One item of a table's `players`."""

    role = IdField(required=True)
    hand = fields.List(IdField(), required=True)

    @post_load
    def build_player(self, data: JsonObject, **kwargs: object) -> TablePlayer:
        """Return the player for the loaded fields in `data`."""
        return TablePlayer(data["role"], tuple(data["hand"]))


@dataclass(kw_only=True, slots=True)
class TableRequest(SetupRequest):
    """The setup of a physical table."""

    players: list[TablePlayer]
    infected: list[str]


class TableRequestSchema(SetupRequestSchema[TableRequest]):
    """The body of `POST /v1/tables`."""

    openapi_name = "TableRequest"
    request_class = TableRequest

    players = fields.List(fields.Nested(TablePlayerSchema), required=True)
    infected = fields.List(IdField(), required=True)


@dataclass(kw_only=True, slots=True)
class PositionRequest:
    """A partial state, already completed according to `even_piles`."""

    position: GameState
    even_piles: bool
    legal_moves: bool
    include_labels: bool


class PositionRequestSchema(RequestSchema[PositionRequest]):
    """The body of `POST /v1/positions`."""

    openapi_name = "PositionRequest"
    request_class = PositionRequest

    position = PositionField(required=True)
    even_piles = fields.Boolean(load_default=False)
    legal_moves = fields.Boolean(load_default=False)
    include_labels = fields.Boolean(load_default=False)


@dataclass(kw_only=True, slots=True)
class SampleRequest:
    """A view whose hidden hands are to be dealt with `seed`."""

    view: View
    seed: str


class SampleRequestSchema(RequestSchema[SampleRequest]):
    """The body of `POST /v1/sample`."""

    openapi_name = "SampleRequest"
    request_class = SampleRequest

    view = ViewField(required=True)
    seed = SeedField(required=True)
