"""The operation that compares two states."""

from referee.engine.differences import list_changes
from referee.i18n.change_messages import build_change_message
from referee.model.extension_fields import JsonObject
from referee.serialization.schemas.differences import DiffRequest, DiffRequestSchema, DiffSchema
from referee.services.decorators import dumps_response, loads_body


@loads_body(DiffRequestSchema())
@dumps_response(DiffSchema())
def compare_states(request: DiffRequest, language: str) -> JsonObject:
    """Return the visible differences between the two states in `request`, each with its message in `language`."""
    before, after = request.before, request.after
    return {
        "changes": [
            change._asdict() | {"text": build_change_message(change, before.roles, after.roles).format(language)}
            for change in list_changes(before, after)
        ]
    }
