"""One Quiet Night: the next infection step is skipped."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final, override

from referee.model.citation_context import CitationContext
from referee.model.definitions import EventCard
from referee.model.event_log import EventLog, GameEvent
from referee.model.events import EventPlayed
from referee.model.extension_fields import ValueField
from referee.model.hooks import Hooks, InfectionReplacement, StatusIndicator
from referee.model.move_types import MoveType
from referee.model.moves import Move
from referee.model.state import GameState

_ID: Final = "one_quiet_night"
_RULING: Final = "one-quiet-night"
QUIET_NIGHT: Final = ValueField[bool](("quiet_night",), False, bool)


@dataclass
class InfectionSkipped(GameEvent):
    """The infection step was skipped."""

    @override
    def get_ruling(self) -> str:
        return _RULING


def _schedule_skip(game: GameState, move: Move, log: EventLog) -> None:
    QUIET_NIGHT.set(game, True)


def _skip_infection(game: GameState, log: EventLog) -> None:
    QUIET_NIGHT.set(game, False)
    log.append(InfectionSkipped())


def _get_infection_replacement(game: GameState) -> InfectionReplacement | None:
    is_scheduled = game.extension_values and QUIET_NIGHT.get(game)
    return InfectionReplacement(_skip_infection, _RULING, "quiet_night_named") if is_scheduled else None


def _get_cited_rulings(context: CitationContext) -> Iterator[str]:
    game, is_played, is_scheduled = context.game, context.move.type == _ID, QUIET_NIGHT.get(context.game)
    if is_played and (is_scheduled or any(event.stored for event in context.list_events(EventPlayed))):
        yield "quiet-night-twice"
    if is_played or (is_scheduled and context.group != "event"):
        is_at_intensify = game.phase == "intensify" or (context.is_attempt("infect") and context.follows_intensify)
        if game.epidemics_pending or context.next_game.epidemics_pending or is_at_intensify:
            yield "quiet-night-epidemic"
        if game.infections_done:
            yield "quiet-night-mid-step"


def _list_status_indicators(game: GameState) -> list[StatusIndicator]:
    return [StatusIndicator(_ID)] if QUIET_NIGHT.get(game) else []


ONE_QUIET_NIGHT: Final = EventCard(
    MoveType(
        id=_ID,
        group="event",
        ruling=_RULING,
        description="Sets `quiet_night`, so that the next infection step that has not begun is skipped. Playing it "
        "again before that has no further effect.",
        apply=_schedule_skip,
    ),
    extension_fields=(QUIET_NIGHT,),
    hooks=Hooks(
        get_infection_replacement=(_get_infection_replacement,),
        list_status_indicators=(_list_status_indicators,),
        get_cited_rulings=(_get_cited_rulings,),
    ),
)
