"""The Generalist, who has five actions."""

from collections.abc import Iterator
from typing import Final

from referee.content.on_the_brink.once_per_turn import USED_POWERS, mark_power_used
from referee.engine.turns import add_actions
from referee.model.citation_context import CitationContext
from referee.model.definitions import Role
from referee.model.event_log import EventLog
from referee.model.hooks import Hooks
from referee.model.literals import PHASES_BEFORE_DRAW
from referee.model.state import GameState

_ID: Final = "generalist"


def _on_role_change(game: GameState, seat: int, previous_role: str, log: EventLog) -> None:
    """Grant the fifth action at most once per turn, however often the active player changes roles."""
    if seat == game.player and _ID in (previous_role, game.roles[seat]):
        if previous_role != _ID and _ID not in USED_POWERS.get(game) and game.phase in PHASES_BEFORE_DRAW:
            add_actions(game, 1)
        mark_power_used(game, _ID)


def _get_cited_rulings(context: CitationContext) -> Iterator[str]:
    game, move = context.game, context.move
    if move.pawn == game.player and move.role and _ID in (context.active_role, move.role):
        yield "new-assignment-generalist"
    is_last_action = game.actions_left == 1 and context.meets_preconditions
    is_own_action = context.active_role == _ID and context.group == "action"
    if is_own_action and (is_last_action or context.is_rejected_for("draw_comes_first")):
        yield _ID


GENERALIST: Final = Role(
    _ID,
    "#9aa3ad",
    action_count=5,
    global_hooks=Hooks(on_role_change=(_on_role_change,), get_cited_rulings=(_get_cited_rulings,)),
)
