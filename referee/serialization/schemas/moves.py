"""Schemas of the operations that apply moves."""

from collections.abc import Callable
from dataclasses import dataclass

from marshmallow import fields

from referee.model.literals import Advance
from referee.model.moves import Move
from referee.model.state import GameState
from referee.serialization.fields import (
    DeferredNested,
    EncodedNested,
    EventsField,
    MoveField,
    PositionField,
    StateField,
)
from referee.serialization.schemas.base import GameSourceRequest, GameSourceSchema, RequestSchema, ResponseSchema
from referee.serialization.schemas.outcomes import OutcomeSchema, StatusSchema, ViolationSchema
from referee.serialization.schemas.problems import ProblemSchema


@dataclass(kw_only=True, slots=True)
class MoveRequest:
    """A move to apply to a state."""

    state: GameState
    move: Move
    advance: Advance
    legal_moves: bool
    include_labels: bool


class MoveRequestSchema(RequestSchema[MoveRequest]):
    """The body of `POST /v1/moves`."""

    openapi_name = "MoveRequest"
    request_class = MoveRequest

    state = StateField(required=True)
    move = MoveField(required=True)
    advance = fields.String(load_default="decision")
    legal_moves = fields.Boolean(load_default=False)
    include_labels = fields.Boolean(load_default=False)


@dataclass(kw_only=True, slots=True)
class BatchRequest:
    """Independent move requests. Each is loaded on demand, so that an impossible state fails only its own request."""

    request_loaders: list[Callable[[], MoveRequest]]


class BatchRequestSchema(RequestSchema[BatchRequest]):
    """The body of `POST /v1/batch`."""

    openapi_name = "BatchRequest"
    request_class = BatchRequest

    requests = fields.List(DeferredNested(MoveRequestSchema), required=True, attribute="request_loaders")


@dataclass(kw_only=True, slots=True)
class CheckRequest(GameSourceRequest):
    """A move whose legality is in question."""

    move: Move
    advance: Advance
    include_labels: bool


class CheckRequestSchema(GameSourceSchema[CheckRequest]):
    """The body of `POST /v1/check`."""

    openapi_name = "CheckRequest"
    request_class = CheckRequest

    position = PositionField(load_default=None)
    move = MoveField(required=True)
    advance = fields.String(load_default="step")
    include_labels = fields.Boolean(load_default=False)


@dataclass(kw_only=True, slots=True)
class MoveListRequest(GameSourceRequest):
    """Several moves, to apply in sequence or each to the same game."""

    moves: list[Move]
    advance: Advance
    legal_moves: bool
    include_labels: bool


class MoveListRequestSchema[Request: MoveListRequest](GameSourceSchema[Request]):
    """The fields of a `MoveListRequest`."""

    position = PositionField(load_default=None)
    moves = fields.List(MoveField(), required=True)
    advance = fields.String(load_default="step")
    legal_moves = fields.Boolean(load_default=False)
    include_labels = fields.Boolean(load_default=False)


@dataclass(kw_only=True, slots=True)
class ReplayRequest(MoveListRequest):
    """Moves to apply in sequence. With `include_states`, the response has the state after each."""

    include_states: bool


class ReplayRequestSchema(MoveListRequestSchema[ReplayRequest]):
    """The body of `POST /v1/replay`."""

    openapi_name = "ReplayRequest"
    request_class = ReplayRequest
    has_move_sequence = True

    include_states = fields.Boolean(load_default=False)


class ExpandRequestSchema(MoveListRequestSchema[MoveListRequest]):
    """The body of `POST /v1/expand`."""

    openapi_name = "ExpandRequest"
    request_class = MoveListRequest


class VerdictSchema(ResponseSchema):
    """The response of `POST /v1/check`."""

    legal = fields.Boolean()
    outcome = fields.Nested(OutcomeSchema, dump_default=None)
    violation = fields.Nested(ViolationSchema, dump_default=None)
    alternatives = fields.List(MoveField(), dump_default=())
    plan = fields.List(MoveField(), dump_default=None)
    plan_is_complete = fields.Boolean(dump_default=True)
    rulings = fields.List(fields.String())
    labels = fields.List(fields.String())
    alternative_labels = fields.List(fields.String())


class ReplayStepSchema(ResponseSchema):
    """The events of one replayed move, and optionally the state after it."""

    events = EventsField()
    state = StateField()


class RejectedMoveSchema(ResponseSchema):
    """The first illegal move of a replay."""

    index = fields.Integer()
    rule = fields.String()
    detail = fields.String()
    corrections = fields.List(MoveField())


class ReplaySchema(ResponseSchema):
    """The response of `POST /v1/replay`."""

    state = StateField()
    status = fields.Nested(StatusSchema)
    steps = fields.List(fields.Nested(ReplayStepSchema))
    refused = fields.Nested(RejectedMoveSchema, allow_none=True)
    legal_moves = fields.List(MoveField())
    labels = fields.List(fields.String())


class AttemptSchema(ResponseSchema):
    """The result of one move of a batch or an expansion: an outcome or a problem."""

    outcome = fields.Nested(OutcomeSchema)
    problem = fields.Nested(ProblemSchema)


class AttemptsSchema(ResponseSchema):
    """The response of `POST /v1/batch` and `POST /v1/expand`."""

    results = fields.List(EncodedNested(AttemptSchema))
