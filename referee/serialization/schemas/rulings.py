"""Schemas of the operations that list, search and read rulings."""

from dataclasses import dataclass

from marshmallow import fields

from referee.serialization.fields import IdField
from referee.serialization.schemas.base import RequestSchema, ResponseSchema


@dataclass(kw_only=True, slots=True)
class RulingQuery:
    """The edition that the ruling's `authority` refers to, or None for the default."""

    edition: int | None


class RulingQuerySchema(RequestSchema[RulingQuery]):
    """The query string of `GET /v1/rules/{id}`."""

    openapi_name = "getRule"
    request_class = RulingQuery

    edition = fields.Integer(load_default=None)


@dataclass(kw_only=True, slots=True)
class RulingsQuery:
    """A question to search for, which may be empty, and filters. None means no filter."""

    question: str
    edition: int | None
    expansions: list[str] | None
    limit: int | None
    include_examples: bool


class RulingsQuerySchema(RequestSchema[RulingsQuery]):
    """The query string of `GET /v1/rules`."""

    openapi_name = "listRules"
    request_class = RulingsQuery

    question = fields.String(data_key="q", load_default="", post_load=str.strip)
    edition = fields.Integer(load_default=None)
    expansions = fields.List(IdField(), load_default=None)
    limit = fields.Integer(load_default=None)
    include_examples = fields.Boolean(load_default=True)


class RulingSchema(ResponseSchema):
    """The response of `GET /v1/rules/{id}`."""

    id = fields.String()
    title = fields.String()
    answer = fields.String()
    text = fields.String()
    editions = fields.List(fields.Integer())
    authority = fields.String()
    source = fields.String()
    expansion = fields.String(allow_none=True)
    examples = fields.List(fields.Dict())


class UnsupportedProductSchema(ResponseSchema):
    """A notice that the question is about a product that the referee does not cover."""

    product = fields.String()
    text = fields.String()


class RulingsSchema(ResponseSchema):
    """The response of `GET /v1/rules`."""

    rules = fields.List(fields.Nested(RulingSchema))
    confident = fields.Boolean()
    outside = fields.Nested(UnsupportedProductSchema, allow_none=True)
