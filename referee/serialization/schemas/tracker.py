"""Schemas of the infection deck tracker. Card names may be the user's own text, so they are plain strings."""

from collections.abc import Sequence
from dataclasses import dataclass

from marshmallow import fields, post_load, validates_schema

from referee.engine.setup import DEFAULT_EPIDEMIC_COUNT, SETUP_CUBE_COUNTS
from referee.model.board import INFECTION_RATE_TRACK
from referee.model.errors import InvalidStateError
from referee.model.extension_fields import JsonObject
from referee.serialization.fields import IdField
from referee.serialization.schemas.base import InputSchema, RequestSchema, ResponseSchema, iter_exclusion_violations
from referee.tracker.entries import Entry


class TrackerEntrySchema(InputSchema):
    """One entry of the tracker's log, of any type."""

    type = IdField(required=True)
    card = fields.String()
    order = fields.List(fields.String(), load_default=())
    deck_end = fields.String(data_key="from", load_default="top")
    anyway = fields.Boolean(load_default=False)

    @post_load
    def build_entry(self, data: JsonObject, **kwargs: object) -> Entry:
        """Return the entry for the loaded fields in `data`."""
        cards = (data["card"],) if "card" in data else tuple(data["order"])
        return Entry(data["type"], cards, data["deck_end"] == "bottom", data["anyway"])


@dataclass(kw_only=True, slots=True)
class TrackerRequest:
    """The setup of an infection deck, and the log to replay on it."""

    edition: int | None
    cards: dict[str, int] | None
    players: int | None
    player_cards: int | None
    epidemics: int
    rate_track: Sequence[int]
    setup_cards: int
    uncounted_cards: Sequence[str]
    log: Sequence[Entry]


class TrackerRequestSchema(RequestSchema[TrackerRequest]):
    """The body of `POST /v1/tracker`."""

    openapi_name = "TrackerRequest"
    request_class = TrackerRequest

    edition = fields.Integer(load_default=None)
    cards = fields.Dict(fields.String(), fields.Integer(), load_default=None)
    players = fields.Integer(load_default=None)
    player_cards = fields.Integer(load_default=None)
    epidemics = fields.Integer(load_default=DEFAULT_EPIDEMIC_COUNT)
    rate_track = fields.List(fields.Integer(), load_default=INFECTION_RATE_TRACK)
    setup_cards = fields.Integer(load_default=len(SETUP_CUBE_COUNTS))
    uncounted_cards = fields.List(fields.String(), load_default=())
    log = fields.List(fields.Nested(TrackerEntrySchema), load_default=())

    @validates_schema
    def validate_decks(self, data: JsonObject, **kwargs: object) -> None:
        """Raise `Impossible` if `data` describes either deck in two ways."""
        violations = [
            *iter_exclusion_violations(data, ("edition", "cards")),
            *iter_exclusion_violations(data, ("players", "player_cards")),
        ]
        if violations:
            raise InvalidStateError(*violations)


class RejectedEntrySchema(ResponseSchema):
    """The first log entry that contradicts the deck."""

    index = fields.Integer()
    detail = fields.String()


class TrackerResultSchema(ResponseSchema):
    """The response of `POST /v1/tracker`."""

    infection_deck = fields.List(fields.List(fields.String()))
    infection_discard = fields.List(fields.String())
    infection_removed = fields.List(fields.String())
    turn = fields.Integer()
    infection_rate = fields.Integer()
    infections_left = fields.Integer()
    player_cards_left = fields.Integer()
    turns_left = fields.Integer()
    piles_merged = fields.Boolean()
    epidemic_by_turn = fields.List(fields.Float())
    next = fields.Dict(fields.String(), fields.Float())
    refused = fields.Nested(RejectedEntrySchema, allow_none=True)
