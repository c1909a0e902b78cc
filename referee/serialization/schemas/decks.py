"""Schemas of the deck list parser."""

from collections.abc import Sequence
from dataclasses import dataclass

from marshmallow import fields

from referee.serialization.schemas.base import RequestSchema, ResponseSchema


@dataclass(kw_only=True, slots=True)
class ParseDeckRequest:
    """A deck list, and the choices that resolve its ambiguities."""

    text: str
    name_column: int | None
    count_column: int | None
    skip_lines: Sequence[int]


class ParseDeckRequestSchema(RequestSchema[ParseDeckRequest]):
    """The body of `POST /v1/decks/parse`."""

    openapi_name = "ParseDeckRequest"
    request_class = ParseDeckRequest

    text = fields.String(required=True)
    name_column = fields.Integer(load_default=None)
    count_column = fields.Integer(load_default=None)
    skip_lines = fields.List(fields.Integer(), load_default=())


class DeckProblemSchema(ResponseSchema):
    """A line that is ambiguous or invalid."""

    line = fields.Integer()
    detail = fields.String()


class ParsedDeckSchema(ResponseSchema):
    """The response of `POST /v1/decks/parse`."""

    cards = fields.Dict(fields.String(), fields.Integer())
    columns = fields.List(fields.String())
    skipped_lines = fields.List(fields.Integer())
    problems = fields.List(fields.Nested(DeckProblemSchema))
