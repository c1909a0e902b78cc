"""The base game according to its 2013 rulebook. Every other pack declares how it differs from this one."""

from typing import Final, override

from referee.content.base.citations import CITATION_HOOKS
from referee.content.base.event_cards.airlift import AIRLIFT
from referee.content.base.event_cards.forecast import FORECAST, FORECAST_CHOICE
from referee.content.base.event_cards.government_grant import GOVERNMENT_GRANT
from referee.content.base.event_cards.one_quiet_night import ONE_QUIET_NIGHT
from referee.content.base.event_cards.resilient_population import RESILIENT_POPULATION
from referee.content.base.roles.contingency_planner import CONTINGENCY_PLANNER
from referee.content.base.roles.dispatcher import DISPATCHER
from referee.content.base.roles.medic import MEDIC
from referee.content.base.roles.operations_expert import OPERATIONS_EXPERT
from referee.content.base.roles.quarantine_specialist import QUARANTINE_SPECIALIST
from referee.content.base.roles.researcher import RESEARCHER
from referee.content.base.roles.scientist import SCIENTIST
from referee.engine.card_corrections import MERGE_PILES, MOVE_CARD, SWAP_CARDS
from referee.engine.corrections import RESTATE, SET_CUBES, SET_OUTBREAKS, SET_PAWN, SET_STATION
from referee.engine.discover_cure import DISCOVER_CURE
from referee.engine.draw_phase import DRAW
from referee.engine.hand_limit import DISCARD
from referee.engine.infection import INFECT, INTENSIFY, RESOLVE_EPIDEMIC
from referee.engine.invariants import list_counter_violations
from referee.engine.rng import deal_card
from referee.engine.share_knowledge import SHARE_KNOWLEDGE
from referee.engine.stations import BUILD_STATION
from referee.engine.travel import CHARTER_FLIGHT, DIRECT_FLIGHT, DRIVE, SHUTTLE_FLIGHT
from referee.engine.treat_disease import TREAT
from referee.engine.turns import END_ACTIONS, PASS
from referee.model.board import Board
from referee.model.cards import EPIDEMIC, Cards
from referee.model.definitions import ContentPack, Disease, PhaseDefinition, RuleParameters
from referee.model.errors import Violation
from referee.model.extension_fields import ExtensionField, JsonObject
from referee.model.state import GameState

BASE_COLORS: Final = ("black", "blue", "red", "yellow")
EPIDEMIC_PHASE: Final = PhaseDefinition(
    "epidemic",
    step="epidemic",
    event_rejection_reason="event_in_epidemic",
    enforces_hand_limit=False,
    pending_epidemic_range=(1, 2),
)
INTENSIFY_PHASE: Final = PhaseDefinition(
    "intensify",
    step="intensify",
    event_rejection_reason="event_before_intensify",
    exempt_event_cards=(RESILIENT_POPULATION.move_type.id,),
    enforces_hand_limit=False,
    pending_epidemic_range=(0, 1),
)
INFECT_PHASE: Final = PhaseDefinition("infect", step="infect")


def _deal_player_card(game: GameState, seed: str, deck: list[str], label: str, event_label: str) -> str:
    return deal_card(seed, label, deck)


def _list_unseen_epidemics(game: GameState) -> Cards:
    return (EPIDEMIC,)


def _deal_epidemic(game: GameState, seed: str) -> str:
    return EPIDEMIC


def _list_infection_step_violations(game: GameState) -> list[Violation]:
    max_count = game.infection_rate - 1 if game.phase == "infect" else 0
    return list_counter_violations(game, "infections_done", game.infections_done, 0, max_count)


class _DerivedInfectionsLeftField(ExtensionField):
    """`infections_left`, which the JSON omits, because nothing in the base game changes the rate during a step."""

    @override
    def deserialize(self, game: GameState, state_json: JsonObject) -> None:
        game.infections_left = game.infection_rate - game.infections_done if game.infections_done else 0

    @override
    def serialize(self, game: GameState, state_json: JsonObject) -> None:
        pass


BASE_PARAMETERS: Final = RuleParameters(
    board=Board(2013, absent_city="toronto", renamed_cities={}),
    starting_hand_sizes={2: 4, 3: 3, 4: 2},
    epidemic_counts=range(4, 7),
    max_hand_size=9,
    max_action_count=4,
    deal_card=_deal_player_card,
    epidemic_cards=(EPIDEMIC,),
    list_unseen_epidemics=_list_unseen_epidemics,
    deal_epidemic=_deal_epidemic,
    list_infection_step_violations=_list_infection_step_violations,
    pending_choice=FORECAST_CHOICE,
    other_pawn_ruling="dispatcher",
    stored_card_ruling="planner-reuse",
    default_roles=(SCIENTIST.id, RESEARCHER.id),
)

BASE_GAME: Final = ContentPack(
    "base",
    diseases=tuple([Disease(color) for color in BASE_COLORS]),
    # The Quarantine Specialist precedes the Medic, so the log names her where both prevent a cube.
    roles=(CONTINGENCY_PLANNER, DISPATCHER, OPERATIONS_EXPERT, QUARANTINE_SPECIALIST, MEDIC, RESEARCHER, SCIENTIST),
    event_cards=(AIRLIFT, FORECAST, GOVERNMENT_GRANT, ONE_QUIET_NIGHT, RESILIENT_POPULATION),
    phases=(
        PhaseDefinition("actions"),
        PhaseDefinition("draw", step="draw"),
        EPIDEMIC_PHASE,
        INTENSIFY_PHASE,
        PhaseDefinition("between_epidemics", step="epidemic", enforces_hand_limit=False, pending_epidemic_range=(1, 1)),
        INFECT_PHASE,
        PhaseDefinition("turn_end"),
        PhaseDefinition(
            "over", event_rejection_reason="game_lost", enforces_hand_limit=False, pending_epidemic_range=(0, 2)
        ),
    ),
    move_types=(
        *(DRIVE, DIRECT_FLIGHT, CHARTER_FLIGHT, SHUTTLE_FLIGHT),
        *(BUILD_STATION, TREAT, SHARE_KNOWLEDGE, DISCOVER_CURE, PASS, END_ACTIONS),
        DISCARD,
        *(DRAW, RESOLVE_EPIDEMIC, INTENSIFY, INFECT),
        *(SET_CUBES, SET_PAWN, SET_OUTBREAKS, SWAP_CARDS, MERGE_PILES, SET_STATION, MOVE_CARD, RESTATE),
        FORECAST_CHOICE.move_type,
    ),
    extension_fields=(_DerivedInfectionsLeftField(("turn", "infections_left")),),
    hooks=CITATION_HOOKS,
    special_cards=(EPIDEMIC,),
)
