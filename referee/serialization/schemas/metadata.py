"""Schemas of the operations that describe the board and the ruleset."""

from marshmallow import fields, post_load

from referee.model.extension_fields import JsonObject
from referee.model.ruleset import Ruleset
from referee.serialization.fields import IdField
from referee.serialization.game_config import DEFAULT_EDITION, deserialize_ruleset
from referee.serialization.schemas.base import RequestSchema, ResponseSchema


class RulesetQuerySchema(RequestSchema[Ruleset]):
    """The query string of `GET /v1/ruleset`."""

    openapi_name = "getRuleset"

    edition = fields.Integer(load_default=DEFAULT_EDITION)
    expansions = fields.List(IdField())
    challenges = fields.List(IdField())

    @post_load
    def build_request(self, data: JsonObject, **kwargs: object) -> Ruleset:
        """Return the ruleset that the loaded parameters in `data` select."""
        return deserialize_ruleset(data)


class BoardQuerySchema(RulesetQuerySchema):
    """The query string of `GET /v1/board`."""

    openapi_name = "getBoard"


class NamedSchema(ResponseSchema):
    """An object that has only a translated name."""

    name = fields.String()


class CitySchema(NamedSchema):
    """One city of the board."""

    color = fields.String()
    population = fields.Integer()
    lat = fields.Float()
    lon = fields.Float()
    neighbors = fields.List(fields.String())


class BoardSchema(ResponseSchema):
    """The response of `GET /v1/board`."""

    edition = fields.Integer()
    cities = fields.Dict(fields.String(), fields.Nested(CitySchema))
    roles = fields.Dict(fields.String(), fields.Nested(NamedSchema))
    event_cards = fields.Dict(fields.String(), fields.Nested(NamedSchema))
    rate_track = fields.List(fields.Integer())
    names = fields.Dict(fields.String(), fields.String())


class ExpansionSchema(NamedSchema):
    """An expansion, with the editions that it fits and its challenges."""

    editions = fields.List(fields.Integer())
    challenges = fields.Dict(fields.String(), fields.Nested(NamedSchema))


class RulesetChoicesSchema(ResponseSchema):
    """The options from which a ruleset can be selected."""

    editions = fields.List(fields.Integer())
    house_rules = fields.List(fields.String())
    expansions = fields.Dict(fields.String(), fields.Nested(ExpansionSchema))


class RangeSchema(ResponseSchema):
    """An inclusive range of counts. The range of event cards also has the default for each seat."""

    minimum = fields.Integer(data_key="least")
    maximum = fields.Integer(data_key="most")
    per_seat = fields.Integer()


class RulesetLimitsSchema(ResponseSchema):
    """The numeric constants of a ruleset."""

    seats = fields.Nested(RangeSchema)
    epidemics = fields.Nested(RangeSchema)
    events = fields.Nested(RangeSchema, allow_none=True)
    starting_hand = fields.Dict(fields.String(), fields.Integer())
    setup_cubes = fields.List(fields.Integer())
    cubes_per_city = fields.Integer()
    stations = fields.Integer()
    losing_outbreak = fields.Integer()
    max_hand_size = fields.Integer(data_key="largest_hand")
    max_actions = fields.Integer(data_key="most_actions")
    cards_per_draw = fields.Integer()
    forecast_cards = fields.Integer()
    cubes_lost = fields.Integer()


class RoleSchema(ResponseSchema):
    """The constants of a role, dumped from the attributes of its definition."""

    action_count = fields.Integer(data_key="actions")
    hand_limit = fields.Integer()
    storage_field = fields.String(data_key="keeps", allow_none=True)
    pawn_color = fields.String()


class MoveFormSchema(ResponseSchema):
    """The group and the parameters of a move type."""

    group = fields.String(data_key="kind")
    parameters = fields.List(fields.String(), data_key="fields")
    required_parameters = fields.List(fields.String(), data_key="required")
    drawn_cards_parameter = fields.String(data_key="names", allow_none=True)


class RulesetSchema(ResponseSchema):
    """The response of `GET /v1/ruleset`."""

    choices = fields.Nested(RulesetChoicesSchema)
    colors = fields.List(fields.String())
    cubes = fields.Dict(fields.String(), fields.Integer())
    limits = fields.Nested(RulesetLimitsSchema)
    roles = fields.Dict(fields.String(), fields.Nested(RoleSchema))
    event_cards = fields.List(fields.String())
    player_cards = fields.List(fields.String())
    epidemic_cards = fields.List(fields.String())
    infection_cards = fields.List(fields.String())
    once_a_turn = fields.List(fields.String())
    phases = fields.List(fields.String())
    moves = fields.Dict(fields.String(), fields.Nested(MoveFormSchema))
