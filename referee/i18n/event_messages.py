"""The messages for game events."""

from collections.abc import Sequence
from typing import Any

from referee.i18n.change_messages import build_summary_message
from referee.i18n.messages import Message, MessagePath, format_template
from referee.model.event_log import GameEvent
from referee.model.events import Corrected

# Each event parameter that holds a seat, with the placeholder that receives that seat's role.
_SEAT_PLACEHOLDERS = (
    ("player", "role"),
    ("pawn", "role"),
    ("giver", "role"),
    ("receiver", "other"),
    ("mover", "mover"),
)


def build_event_message(event: GameEvent, roles: Sequence[str]) -> Message:
    """Return the message for `event`. `roles` are the seats' roles when it occurred."""
    return Message(*_get_path_and_parameters(event, roles))


def format_event(event: GameEvent, roles: Sequence[str], language: str) -> str:
    """Return the message for `event` in `language`. `roles` are the seats' roles when it occurred."""
    return format_template(language, *_get_path_and_parameters(event, roles))


def _get_path_and_parameters(event: GameEvent, roles: Sequence[str]) -> tuple[MessagePath, dict[str, Any]]:
    if isinstance(event, Corrected) and event.changes:
        summary = build_summary_message(event.changes, event.previous_roles, roles)
        return ("messages", "events", "corrected"), {"changes": summary}
    parameters = event.get_message_parameters()
    for name, placeholder in _SEAT_PLACEHOLDERS:
        if name in parameters:
            parameters[placeholder] = roles[parameters[name]]
    return ("messages", "events", event.get_message_key()), parameters
