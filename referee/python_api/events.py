"""The `Event` class of the Python API."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from referee.i18n import ENGLISH
from referee.i18n.event_messages import format_event
from referee.model.event_log import GameEvent
from referee.serialization.events import get_event_fields


@dataclass(frozen=True, repr=False, eq=False)
class Event:
    """An immutable game event, with `type`, `text`, `rule` and the fields of its type as attributes."""

    _record: GameEvent
    _roles: Sequence[str]

    @property
    def text(self) -> str:
        """The event's message in English."""
        return format_event(self._record, self._roles, ENGLISH)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in (fields := get_event_fields(self._record)):
            raise AttributeError(f"This event has no field {name!r}.")
        return fields[name]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and get_event_fields(self._record) == get_event_fields(other._record)

    def __hash__(self) -> int:
        return hash(tuple(get_event_fields(self._record).values()))

    def __repr__(self) -> str:
        return f"Event({', '.join(f'{name}={value!r}' for name, value in get_event_fields(self._record).items())})"
