"""Schemas of problem details (RFC 9457)."""

from marshmallow import fields

from referee.serialization.fields import MoveField
from referee.serialization.schemas.base import ResponseSchema


class ErrorDetailSchema(ResponseSchema):
    """One cause of a problem."""

    pointer = fields.String()
    detail = fields.String()
    reason = fields.String()


class ProblemSchema(ResponseSchema):
    """The body of an error response."""

    type = fields.String()
    title = fields.String()
    status = fields.Integer()
    detail = fields.String()
    code = fields.String()
    rule = fields.String()
    corrections = fields.List(MoveField())
    errors = fields.List(fields.Nested(ErrorDetailSchema))


class ProblemTypeSchema(ResponseSchema):
    """The response of `GET /v1/problems/{code}`."""

    code = fields.String()
    status = fields.Integer()
    title = fields.String()
    text = fields.String()
