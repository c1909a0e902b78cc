"""The Containment Specialist, who on arrival removes one cube of each color that has at least two in the city."""

from collections.abc import Iterator
from typing import Final

from referee.engine.treat_disease import remove_cubes
from referee.model.citation_context import CitationContext
from referee.model.definitions import Role
from referee.model.event_log import Cause, EventLog
from referee.model.events import PawnMoved
from referee.model.hooks import Hooks
from referee.model.moves import Move
from referee.model.state import GameState

_ID: Final = "containment_specialist"
_CONTAINMENT_CAUSE: Final = Cause(_ID, "containment-specialist", "cube_contained")


def _on_arrival(game: GameState, move: Move, pawn: int, log: EventLog) -> None:
    if game.roles[pawn] == _ID:
        for color in game.ruleset.colors:
            if game.get_cube_count(move.to, color) >= 2:
                remove_cubes(game, move.to, color, 1, _CONTAINMENT_CAUSE, log)


def _get_arrival_rulings(context: CitationContext) -> Iterator[str]:
    if context.has_arrival_at_cubes(_ID):
        if any(event.pawn != event.player or context.group == "event" for event in context.list_events(PawnMoved)):
            yield "containment-moved-by-others"
        yield _CONTAINMENT_CAUSE.ruling


def _get_role_change_rulings(context: CitationContext) -> Iterator[str]:
    if context.move.role == _ID and context.next_game.get_role_city(_ID) in context.game.cubes:
        yield "containment-new-assignment"


CONTAINMENT_SPECIALIST: Final = Role(
    _ID,
    "#e6d3a8",
    hooks=Hooks(on_arrival=(_on_arrival,), get_cited_rulings=(_get_arrival_rulings,)),
    global_hooks=Hooks(get_cited_rulings=(_get_role_change_rulings,)),
)
