"""Serialization of game events."""

from collections.abc import Sequence
from dataclasses import dataclass

from referee.i18n.event_messages import format_event
from referee.model.event_log import EventLog, GameEvent
from referee.model.extension_fields import JsonObject


@dataclass(slots=True)
class LocalizedEvents:
    """An event log with what its messages need: the seats' roles after the last event, and the language."""

    log: EventLog
    final_roles: tuple[str, ...]
    language: str


def get_event_fields(event: GameEvent) -> JsonObject:
    """Return the JSON fields of `event`, except `text`."""
    return {"type": event.get_type(), **event.get_public_fields(), "rule": event.get_ruling()}


def serialize_event(event: GameEvent, roles: Sequence[str], language: str) -> JsonObject:
    """Return the JSON of `event`, with its `text` in `language`. `roles` are the seats' roles when it occurred."""
    data = get_event_fields(event)
    data["text"] = format_event(event, roles, language)
    return data
