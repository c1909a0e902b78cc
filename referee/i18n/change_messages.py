"""The messages for the differences between two states, from the templates in changes.yaml."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

from referee.i18n.messages import Message, has_template
from referee.model.changes import Change

_MAX_SUMMARIZED_CHANGES = 10


def build_summary_message(changes: Sequence[Change], old_roles: Sequence[str], new_roles: Sequence[str]) -> Message:
    """Return one message for the first few `changes` between states with `old_roles` and `new_roles`."""
    messages = [build_change_message(change, old_roles, new_roles) for change in changes[:_MAX_SUMMARIZED_CHANGES]]
    if omitted_count := len(changes) - len(messages):
        messages.append(Message(("changes", "parts", "more"), {"count": omitted_count}))
    return reduce(
        lambda first, second: Message(("changes", "parts", "joined"), {"first": first, "second": second}), messages
    )


def build_change_message(change: Change, old_roles: Sequence[str], new_roles: Sequence[str]) -> Message:
    """Return the message for `change` between two states, whose seats have `old_roles` and `new_roles`."""
    key: str = change.type
    parameters: dict[str, Any] = change._asdict()
    if change.player is not None:
        roles = new_roles if change.player < len(new_roles) else old_roles
        parameters["role"] = roles[change.player]
    match change.type:
        case "role" | "pawn" if change.old is None or change.new is None:
            key += "_added" if change.old is None else "_removed"
        case "station":
            key += "_added" if change.new else "_removed"
        case "disease":
            key += f"_{change.new}"
        case "rate_marker":
            # The spaces of the track are counted from 1.
            parameters |= {"old": parameters["old"] + 1, "new": parameters["new"] + 1}
        case "indicator":
            key += f"_{change.new or 'removed'}"
            parameters["item"] = _describe_indicator(change, (parameters.get("role"), change.color))
        case "indicator_cubes":
            parameters["item"] = _describe_indicator(change, (parameters.get("role"), change.color))
        case "player_card" | "infection_card":
            parameters["old"] = _describe_location(str(change.old), change.old_player, old_roles)
            parameters["new"] = _describe_location(str(change.new), change.new_player, new_roles)
    return Message(("changes", "changes", key), parameters)


def _describe_indicator(change: Change, qualifiers: tuple[str | None, ...]) -> Message | str | None:
    """Return the name of the status indicator of `change`, followed by those of `qualifiers` that are present."""
    path = ("diagram", "status_indicators", str(change.id))
    item = Message(path) if has_template(path) else change.id
    for qualifier in filter(None, qualifiers):
        item = Message(("changes", "parts", "qualified"), {"item": item, "name": qualifier})
    return item


def _describe_location(area: str, seat: int | None, roles: Sequence[str]) -> Message:
    return Message(("changes", "locations", area), {} if seat is None else {"role": roles[seat]})
