"""How each edition differs from the base game."""

from dataclasses import replace
from typing import Final

from referee.content.base.pack import EPIDEMIC_PHASE, INTENSIFY_PHASE
from referee.content.base.roles.contingency_planner import CONTINGENCY_PLANNER
from referee.content.base.roles.quarantine_specialist import QUARANTINE_SPECIALIST
from referee.content.base.roles.researcher import FIRST_EDITION_RESEARCHER
from referee.model.board import Board
from referee.model.definitions import ContentPack, RuleParameters
from referee.model.move_types import Prohibition

_FIRST_EDITION_BOARD: Final = Board(2008, absent_city="montreal", renamed_cities={"montreal": "toronto"})


def _modify_parameters(parameters: RuleParameters) -> RuleParameters:
    return replace(
        parameters,
        board=_FIRST_EDITION_BOARD,
        absent_roles=(CONTINGENCY_PLANNER.id, QUARANTINE_SPECIALIST.id),
        discards_epidemic_cards=True,
        discards_infection_cards_together=True,
        starts_with_largest_population=False,
    )


FIRST_EDITION: Final = ContentPack(
    "2008",
    modify_parameters=_modify_parameters,
    roles=(FIRST_EDITION_RESEARCHER,),
    phases=(replace(EPIDEMIC_PHASE, event_rejection_reason=""), replace(INTENSIFY_PHASE, event_rejection_reason="")),
    prohibitions=(Prohibition(("operations_flight",), "operations-expert", "no_operations_flight"),),
)
SECOND_EDITION: Final = ContentPack("2013", prohibitions=(Prohibition(("pass",), "editions", "no_pass"),))
