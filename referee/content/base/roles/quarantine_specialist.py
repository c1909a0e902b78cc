"""The Quarantine Specialist, who prevents cubes in her city and its neighbors."""

from collections.abc import Iterator
from typing import Final

from referee.model.board import MAX_CUBES_PER_CITY
from referee.model.citation_context import CitationContext
from referee.model.definitions import Role
from referee.model.event_log import Cause
from referee.model.events import CubesPlaced, CubesPrevented, Epidemic
from referee.model.hooks import Hooks
from referee.model.state import GameState

_ID: Final = "quarantine_specialist"
_RULING: Final = "quarantine-specialist"
_QUARANTINE_CAUSE: Final = Cause(_ID, _RULING, "prevented_by_quarantine_specialist")


def _get_prevention_cause(game: GameState, city: str, color: str, cause: Cause) -> Cause | None:
    own_city = game.pawns[game.roles.index(_ID)]
    return _QUARANTINE_CAUSE if own_city == city or own_city in game.ruleset.neighbors[city] else None


def _get_cited_rulings(context: CitationContext) -> Iterator[str]:
    game, neighbors = context.game, context.game.ruleset.neighbors
    for event in context.list_events(CubesPrevented):
        if event.by is _QUARANTINE_CAUSE:
            if context.list_events(Epidemic) and not event.source:
                yield "quarantine-epidemic"
            elif event.source or game.get_cube_count(event.city, event.color) == MAX_CUBES_PER_CITY:
                yield "quarantine-outbreak"
            yield _RULING
    own_city = game.pawns[game.roles.index(_ID)]
    protected_cities = {own_city, *neighbors[own_city]}
    # The epidemic's card is the last discard, and Intensify shuffles it in although it placed no cube.
    if context.is_attempt("intensify") and not protected_cities.isdisjoint(game.infection_discard[-1:]):
        yield "quarantine-epidemic"
    # A cube next to the protected cities raises the question of how far the protection extends.
    if any(not protected_cities.isdisjoint(neighbors[placed.city]) for placed in context.list_events(CubesPlaced)):
        yield _RULING


QUARANTINE_SPECIALIST: Final = Role(
    _ID, "#17663f", hooks=Hooks(get_prevention_cause=(_get_prevention_cause,), get_cited_rulings=(_get_cited_rulings,))
)
