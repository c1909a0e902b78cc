"""Schemas of the operations that query a game without changing it."""

from dataclasses import dataclass

from marshmallow import fields, validates_schema

from referee.model.errors import InvalidStateError
from referee.model.extension_fields import JsonObject
from referee.model.moves import Move
from referee.serialization.fields import IdField, MoveField, PositionField, ViewField
from referee.serialization.schemas.base import (
    GameSourceRequest,
    GameSourceSchema,
    ResponseSchema,
    iter_exclusion_violations,
)
from referee.serialization.schemas.outcomes import StatusSchema


@dataclass(kw_only=True, slots=True)
class LegalMovesRequest(GameSourceRequest):
    """A filter on the legal moves. With `fold`, a move that chooses cubes is listed once, without its cubes."""

    types: list[str] | None
    fold: bool
    include_labels: bool


class LegalMovesRequestSchema(GameSourceSchema[LegalMovesRequest]):
    """The body of `POST /v1/legal-moves`."""

    openapi_name = "LegalMovesRequest"
    request_class = LegalMovesRequest

    position = PositionField(load_default=None)
    types = fields.List(IdField(), load_default=None)
    fold = fields.Boolean(load_default=False)
    include_labels = fields.Boolean(load_default=False)


class LegalMovesSchema(ResponseSchema):
    """The response of `POST /v1/legal-moves`."""

    legal_moves = fields.List(MoveField())
    labels = fields.List(fields.String())
    status = fields.Nested(StatusSchema)


@dataclass(kw_only=True, slots=True)
class OffersRequest(GameSourceRequest):
    """A move with the cubes that have been chosen so far."""

    move: Move


class OffersRequestSchema(GameSourceSchema[OffersRequest]):
    """The body of `POST /v1/offers`."""

    openapi_name = "OffersRequest"
    request_class = OffersRequest

    position = PositionField(load_default=None)
    move = MoveField(required=True)


class CubeSchema(ResponseSchema):
    """One cube on the board."""

    city = fields.String()
    color = fields.String()


class OffersSchema(ResponseSchema):
    """The response of `POST /v1/offers`."""

    cubes = fields.List(fields.Nested(CubeSchema))
    complete = fields.Boolean()


@dataclass(kw_only=True, slots=True)
class TripsRequest(GameSourceRequest):
    """A destination city."""

    to: str
    include_labels: bool


class TripsRequestSchema(GameSourceSchema[TripsRequest]):
    """The body of `POST /v1/trips`."""

    openapi_name = "TripsRequest"
    request_class = TripsRequest

    position = PositionField(load_default=None)
    to = IdField(required=True)
    include_labels = fields.Boolean(load_default=False)


class TripSchema(ResponseSchema):
    """One route for one pawn, with the cards that it costs."""

    pawn = fields.Integer()
    moves = fields.List(MoveField())
    cards = fields.List(fields.String())
    labels = fields.List(fields.String())


class TripsSchema(ResponseSchema):
    """The response of `POST /v1/trips`."""

    trips = fields.List(fields.Nested(TripSchema))


class OddsRequestSchema(GameSourceSchema[GameSourceRequest]):
    """The body of `POST /v1/odds`."""

    openapi_name = "OddsRequest"
    request_class = GameSourceRequest

    position = PositionField(load_default=None)
    view = ViewField(load_default=None)


class OddsSchema(ResponseSchema):
    """The response of `POST /v1/odds`."""

    epidemic = fields.Float()
    double_epidemic = fields.Float()
    outbreak = fields.Float()
    cities = fields.Dict(fields.String(), fields.Float())
    exact = fields.Boolean()


@dataclass(kw_only=True, slots=True)
class DiagramRequest(GameSourceRequest):
    """A game to draw, optionally with the effects of one move or of several."""

    move: Move | None
    moves: list[Move] | None


class DiagramRequestSchema(GameSourceSchema[DiagramRequest]):
    """The body of `POST /v1/diagram`."""

    openapi_name = "DiagramRequest"
    request_class = DiagramRequest
    has_move_sequence = True

    position = PositionField(load_default=None)
    view = ViewField(load_default=None)
    move = MoveField(load_default=None)
    moves = fields.List(MoveField(), load_default=None)

    @validates_schema
    def validate_moves(self, data: JsonObject, **kwargs: object) -> None:
        """Raise `Impossible` if `data` has both `move` and `moves`, or either with a `view`."""
        if violations := list(iter_exclusion_violations(data, ("view", "move", "moves"))):
            raise InvalidStateError(*violations)


@dataclass(kw_only=True, slots=True)
class AdviceRequest(GameSourceRequest):
    """A game to plan for."""

    include_labels: bool


class AdviceRequestSchema(GameSourceSchema[AdviceRequest]):
    """The body of `POST /v1/advise`."""

    openapi_name = "AdviceRequest"
    request_class = AdviceRequest

    view = ViewField(load_default=None)
    include_labels = fields.Boolean(load_default=False)


class AdviceSchema(ResponseSchema):
    """The response of `POST /v1/advise`."""

    moves = fields.List(MoveField())
    text = fields.String()
    labels = fields.List(fields.String())
