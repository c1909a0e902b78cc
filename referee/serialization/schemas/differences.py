"""Schemas of the operation that compares two states."""

from dataclasses import dataclass

from marshmallow import fields, post_dump

from referee.model.extension_fields import JsonObject
from referee.model.state import GameState
from referee.serialization.fields import StateField
from referee.serialization.schemas.base import RequestSchema, ResponseSchema


@dataclass(kw_only=True, slots=True)
class DiffRequest:
    """Two states to compare."""

    before: GameState
    after: GameState


class DiffRequestSchema(RequestSchema[DiffRequest]):
    """The body of `POST /v1/diff`."""

    openapi_name = "DiffRequest"
    request_class = DiffRequest

    before = StateField(required=True)
    after = StateField(required=True)


class ChangeSchema(ResponseSchema):
    """One difference between two states."""

    type = fields.String()
    id = fields.String()
    city = fields.String()
    card = fields.String()
    player = fields.Integer()
    color = fields.String()
    old = fields.Raw(data_key="from")
    new = fields.Raw(data_key="to")
    old_player = fields.Integer(data_key="from_player")
    new_player = fields.Integer(data_key="to_player")
    text = fields.String()

    @post_dump
    def omit_absent_ids(self, data: JsonObject, **kwargs: object) -> JsonObject:
        """Return `data` without the ids that do not apply to its type."""
        return {key: value for key, value in data.items() if value is not None or key in ("from", "to")}


class DiffSchema(ResponseSchema):
    """The response of `POST /v1/diff`."""

    changes = fields.List(fields.Nested(ChangeSchema))
