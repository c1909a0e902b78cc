"""The base class of the events that a move logs."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from referee.model.cards import Cards

type EventFields = dict[str, Any]
type SeatRoles = tuple[str, ...]


@dataclass(frozen=True)
class Cause:
    """The reason why cubes were placed, removed or prevented: its public id, its ruling and its message key."""

    id: str
    ruling: str
    message_key: str

    def __reduce__(self) -> tuple[Any, ...]:
        return Cause, (self.id, self.ruling, self.message_key)


class GameEvent:
    """An entry of the event log.

    Each subclass is a dataclass. Its name in snake case and its field names are the event's `type` and fields in the
    JSON API, so renaming either changes the API.
    """

    __slots__ = ()

    def get_type(self) -> str:
        """Return the event's `type` in the JSON API."""
        return _to_snake_case(type(self).__name__)

    def get_public_fields(self) -> EventFields:
        """Return the event's fields in the JSON API."""
        event: Any = self
        public_fields = {}
        for name in event.__dataclass_fields__:
            value = getattr(event, name)
            public_fields[name] = value.id if type(value) is Cause else value
        return public_fields

    def __reduce__(self) -> tuple[Any, ...]:
        event: Any = self
        return type(self), tuple([getattr(event, name) for name in event.__dataclass_fields__])

    def get_ruling(self) -> str:
        """Return the id of the ruling that best explains the event."""
        raise NotImplementedError

    def get_message_key(self) -> str:
        """Return the key of the event's message in messages.yaml."""
        return self.get_type()

    def get_message_parameters(self) -> EventFields:
        """Return the values that the event's message may refer to."""
        return self.get_public_fields()

    def get_previous_roles(self, roles: SeatRoles) -> SeatRoles:
        """Return the roles of the seats before the event, given their `roles` after it."""
        return roles

    def get_drawn_cities(self) -> Cards:
        """Return the infection cards that the event draws to place cubes. The map marks them."""
        return ()

    def get_revealed_cards(self) -> Cards:
        """Return the top infection cards that the event puts in a known order. The map numbers them."""
        return ()


type EventLog = list[GameEvent]


@cache
def _to_snake_case(class_name: str) -> str:
    return re.sub(r"\B(?=[A-Z])", "_", class_name).lower()


def pair_with_roles(log: EventLog, final_roles: SeatRoles) -> list[tuple[GameEvent, SeatRoles]]:
    """Return each event of `log` with the roles that the seats had at its time, given their `final_roles`."""
    pairs = []
    roles = final_roles
    for event in reversed(log):
        pairs.append((event, roles))
        roles = event.get_previous_roles(roles)
    return pairs[::-1]
