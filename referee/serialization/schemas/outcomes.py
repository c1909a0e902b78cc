"""The objects that many responses share: a status, an outcome and a rule violation."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from marshmallow import fields

from referee.engine.move_generation import generate_legal_moves
from referee.engine.pending_input import PendingInput, get_pending_input
from referee.engine.transitions import MoveResult
from referee.i18n.error_messages import format_rejection
from referee.i18n.move_labels import format_labels
from referee.model.board import MAX_STATIONS
from referee.model.errors import RuleViolationError
from referee.model.extension_fields import JsonObject
from referee.model.moves import Move
from referee.model.state import GameState
from referee.serialization.events import LocalizedEvents
from referee.serialization.fields import EventsField, MoveField, StateField
from referee.serialization.schemas.base import ResponseSchema


class StatusSchema(ResponseSchema):
    """The input that a game is waiting for, with the infection rate and the supplies."""

    awaiting = fields.String()
    player = fields.Integer(allow_none=True)
    cards_needed = fields.Integer()
    candidates = fields.List(fields.String())
    infection_rate = fields.Integer()
    supply = fields.Dict()
    stations_left = fields.Integer()


def build_status(game: GameState, pending_input: PendingInput | None = None) -> JsonObject:
    """Return the values for `StatusSchema`. `pending_input` replaces that of `game`, to hide closed hands."""
    awaiting, player, cards_needed, candidates = pending_input or get_pending_input(game)
    return {
        "awaiting": awaiting,
        "player": player,
        "cards_needed": cards_needed,
        "candidates": candidates,
        "infection_rate": game.infection_rate,
        "supply": {color: game.get_supply(color) for color in game.ruleset.colors},
        "stations_left": MAX_STATIONS - len(game.stations),
    }


class OutcomeSchema(ResponseSchema):
    """The result of a move or a setup."""

    state = StateField()
    events = EventsField()
    applied = fields.List(MoveField())
    status = fields.Nested(StatusSchema)
    legal_moves = fields.List(MoveField())
    labels = fields.List(fields.String())


class OutcomeValues(TypedDict):
    """The values that `OutcomeSchema` dumps."""

    state: GameState
    events: LocalizedEvents
    applied: list[Move]
    status: JsonObject
    legal_moves: NotRequired[Sequence[Move]]
    labels: NotRequired[list[str]]


def build_outcome(
    result: MoveResult, language: str, include_legal_moves: bool = False, include_labels: bool = False
) -> OutcomeValues:
    """Return the outcome of `result`, with event messages in `language` and, if requested, the next legal moves.

    With `include_labels`, those moves also have labels.
    """
    game = result.game
    outcome: OutcomeValues = {
        "state": game,
        "events": LocalizedEvents(result.log, game.roles, language),
        "applied": result.applied,
        "status": build_status(game),
    }
    if include_legal_moves:
        outcome["legal_moves"] = generate_legal_moves(game)
        if include_labels:
            outcome["labels"] = format_labels(game, outcome["legal_moves"], language)
    return outcome


_OUTCOME_SCHEMA = OutcomeSchema()
_OUTCOME_SCHEMA_WITHOUT_MOVES = OutcomeSchema(exclude=["legal_moves", "labels"])


def serialize_outcome(
    result: MoveResult, language: str, include_legal_moves: bool = False, include_labels: bool = False
) -> JsonObject:
    """Return the JSON of `build_outcome(result, language, include_legal_moves, include_labels)`."""
    schema = _OUTCOME_SCHEMA if include_legal_moves else _OUTCOME_SCHEMA_WITHOUT_MOVES
    data: JsonObject = schema.dump(build_outcome(result, language, include_legal_moves, include_labels))
    return data


class ViolationSchema(ResponseSchema):
    """The ruling that a move violates, with a message."""

    rule = fields.String()
    detail = fields.String()
    corrections = fields.List(MoveField())


def build_violation(error: RuleViolationError, language: str, corrections: Sequence[Move] = ()) -> JsonObject:
    """Return the values for `ViolationSchema`, with the message of `error` in `language` and any `corrections`."""
    violation: JsonObject = {"rule": error.rule, "detail": format_rejection(error, language)}
    if corrections:
        violation["corrections"] = corrections
    return violation
