"""Schemas of the operations for games with closed hands."""

from collections.abc import Sequence
from dataclasses import dataclass

from marshmallow import fields, validates_schema

from referee.engine.invariants import list_seat_violations
from referee.model.errors import InvalidStateError, Violation
from referee.model.extension_fields import JsonObject
from referee.model.moves import Move
from referee.model.state import GameState
from referee.serialization.fields import EventsField, MoveField, StateField, ViewField
from referee.serialization.schemas.base import RequestSchema, ResponseSchema
from referee.serialization.schemas.outcomes import StatusSchema, ViolationSchema


@dataclass(kw_only=True, slots=True)
class ViewRequest:
    """A state and the seat that is to see it."""

    state: GameState
    player: int
    include_labels: bool


class ViewRequestSchema(RequestSchema[ViewRequest]):
    """The body of `POST /v1/view`."""

    openapi_name = "ViewRequest"
    request_class = ViewRequest

    state = StateField(required=True)
    player = fields.Integer(required=True)
    include_labels = fields.Boolean(load_default=False)


@dataclass(kw_only=True, slots=True)
class HostRequest:
    """A state, optionally with a move, the seat that sent it, and the seats that consent to it."""

    state: GameState
    player: int | None
    move: Move | None
    consent: Sequence[int]
    include_labels: bool


class HostRequestSchema(RequestSchema[HostRequest]):
    """The body of `POST /v1/host`."""

    openapi_name = "HostRequest"
    request_class = HostRequest

    state = StateField(required=True)
    player = fields.Integer(load_default=None)
    move = MoveField(load_default=None)
    consent = fields.List(fields.Integer(), load_default=())
    include_labels = fields.Boolean(load_default=False)

    @validates_schema
    def validate_seats(self, data: JsonObject, **kwargs: object) -> None:
        """Raise `Impossible` if `data` refers to a seat that the game lacks, or has a `move` without a `player`."""
        seat_count = len(data["state"].roles)
        violations = list(list_seat_violations(data["player"], seat_count, ("player",)))
        for index, seat in enumerate(data["consent"]):
            violations += list_seat_violations(seat, seat_count, ("consent", index))
        if data["move"] is not None and data["player"] is None:
            violations.append(Violation(("player",), "move_without_sender"))
        if violations:
            raise InvalidStateError(*violations)


class SeatViewSchema(ResponseSchema):
    """The response of `POST /v1/view`."""

    view = ViewField()
    status = fields.Nested(StatusSchema)
    legal_moves = fields.List(MoveField())
    labels = fields.List(fields.String())


class HostedSeatSchema(SeatViewSchema):
    """Everything that one seat may be sent after a move."""

    events = EventsField()


class HostResultSchema(ResponseSchema):
    """The response of `POST /v1/host`."""

    state = StateField()
    needs_consent = fields.List(fields.Integer())
    refusal = fields.Nested(ViolationSchema, exclude=["corrections"], allow_none=True)
    seats = fields.List(fields.Nested(HostedSeatSchema))
    spectator = fields.Nested(HostedSeatSchema, exclude=["legal_moves", "labels"])
