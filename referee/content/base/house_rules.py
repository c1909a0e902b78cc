"""Two common misreadings of the rules, for groups that choose to play them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from referee.content.base.pack import INFECT_PHASE
from referee.engine.infection import INFECTION_CAUSE
from referee.model.citation_context import CitationContext
from referee.model.definitions import ContentPack, RuleParameters
from referee.model.event_log import Cause
from referee.model.hooks import Hooks
from referee.model.state import GameState

_CURE_CAUSE: Final = Cause("cured", "cured-stops-infection", "prevented_by_cured")


def _get_prevention_cause(game: GameState, city: str, color: str, cause: Cause) -> Cause | None:
    return _CURE_CAUSE if cause is INFECTION_CAUSE and color in game.cured else None


def _get_cited_rulings(context: CitationContext) -> Iterator[str]:
    if context.game.seats_over_limit or context.next_game.seats_over_limit:
        yield "hand-limit-after-infection"


def _enable_turn_end_phase(parameters: RuleParameters) -> RuleParameters:
    return replace(parameters, has_turn_end_phase=True)


CURED_STOPS_INFECTION: Final = ContentPack(
    "cured_stops_infection", hooks=Hooks(get_prevention_cause=(_get_prevention_cause,))
)
HAND_LIMIT_AFTER_INFECTION: Final = ContentPack(
    "hand_limit_after_infection",
    modify_parameters=_enable_turn_end_phase,
    phases=(replace(INFECT_PHASE, enforces_hand_limit=False),),
    hooks=Hooks(get_cited_rulings=(_get_cited_rulings,)),
)
