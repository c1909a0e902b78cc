"""Borrowed Time: the active player gets two more actions."""

from collections.abc import Iterator
from typing import Final

from referee.engine.turns import add_actions
from referee.model.citation_context import CitationContext
from referee.model.definitions import EventCard
from referee.model.event_log import EventLog
from referee.model.hooks import Hooks
from referee.model.literals import PHASES_BEFORE_DRAW
from referee.model.move_types import MoveType
from referee.model.moves import Move
from referee.model.state import GameState

_ID: Final = "borrowed_time"
_EXTRA_ACTION_COUNT: Final = 2


def _add_extra_actions(game: GameState, move: Move, log: EventLog) -> None:
    add_actions(game, _EXTRA_ACTION_COUNT)


def _get_cited_rulings(context: CitationContext) -> Iterator[str]:
    if context.move.type == _ID and context.game.phase != "actions":
        yield "borrowed-time-timing"


BORROWED_TIME: Final = EventCard(
    MoveType(
        id=_ID,
        group="event",
        ruling="borrowed-time",
        description="Played before the draw. The active player gets two more actions.",
        apply=_add_extra_actions,
    ),
    allowed_phases=PHASES_BEFORE_DRAW,
    hooks=Hooks(get_cited_rulings=(_get_cited_rulings,)),
)
