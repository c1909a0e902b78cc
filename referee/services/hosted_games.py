"""The operations for games with closed hands. Each seat's part of a response can be forwarded to that seat."""

from referee.analysis import hosting, views
from referee.i18n.move_labels import format_labels
from referee.model.extension_fields import JsonObject
from referee.model.state import GameState
from referee.serialization.events import LocalizedEvents
from referee.serialization.schemas.hosted_games import (
    HostRequest,
    HostRequestSchema,
    HostResultSchema,
    SeatViewSchema,
    ViewRequest,
    ViewRequestSchema,
)
from referee.serialization.schemas.outcomes import build_status, build_violation
from referee.services.decorators import dumps_response, loads_body


@loads_body(ViewRequestSchema())
@dumps_response(SeatViewSchema())
def get_view(request: ViewRequest, language: str) -> JsonObject:
    """Return the view, the status and the legal moves that the seat in `request` may see."""
    return _build_seat_view(request.state, request.player, language, request.include_labels)


@loads_body(HostRequestSchema())
@dumps_response(HostResultSchema())
def host_move(request: HostRequest, language: str) -> JsonObject:
    """Apply the seat's move in `request`, if there is one, and return what each seat and a spectator may see."""
    result = hosting.HostResult(request.state, [])
    if request.player is not None and request.move is not None:
        result = hosting.apply_seat_move(request.state, request.player, request.move, tuple(request.consent))
    game = result.game

    def build_seat_update(seat: int | None) -> JsonObject:
        visible_events = [hosting.redact_event(event, game, seat) for event in result.events]
        seat_view = _build_seat_view(game, seat, language, request.include_labels)
        return seat_view | {"events": LocalizedEvents(visible_events, game.roles, language)}

    return {
        "state": game,
        "needs_consent": result.needs_consent,
        "refusal": result.violation and build_violation(result.violation, language),
        "seats": [build_seat_update(seat) for seat in range(len(game.roles))],
        "spectator": build_seat_update(None),
    }


def _build_seat_view(game: GameState, seat: int | None, language: str, include_labels: bool) -> JsonObject:
    """Return the values for `SeatViewSchema`. A `seat` of None is a spectator, who has no legal moves."""
    seat_view = views.create_view(game, seat)
    values: JsonObject = {
        "view": seat_view,
        "status": build_status(game, views.get_visible_pending_input(game, seat_view)),
    }
    if seat is not None:
        values["legal_moves"] = views.list_visible_moves(game, seat)
        if include_labels:
            values["labels"] = format_labels(game, values["legal_moves"], language)
    return values
