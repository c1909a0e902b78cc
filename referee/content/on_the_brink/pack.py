"""The changes that On the Brink makes to every game that enables it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final, override

from referee.content.on_the_brink.citations import get_expansion_rulings
from referee.content.on_the_brink.event_cards.borrowed_time import BORROWED_TIME
from referee.content.on_the_brink.event_cards.commercial_travel_ban import COMMERCIAL_TRAVEL_BAN
from referee.content.on_the_brink.event_cards.mobile_hospital import DRIVE_WITH_HOSPITAL, MOBILE_HOSPITAL
from referee.content.on_the_brink.event_cards.new_assignment import NEW_ASSIGNMENT
from referee.content.on_the_brink.event_cards.rapid_vaccine_deployment import RAPID_VACCINE_DEPLOYMENT
from referee.content.on_the_brink.event_cards.re_examined_research import RE_EXAMINED_RESEARCH
from referee.content.on_the_brink.event_cards.remote_treatment import REMOTE_TREATMENT
from referee.content.on_the_brink.event_cards.special_orders import SPECIAL_ORDERS
from referee.content.on_the_brink.mutation import MUTATION, is_infection_interrupted
from referee.content.on_the_brink.once_per_turn import USED_POWERS, iter_used_power_violations
from referee.content.on_the_brink.roles.archivist import ARCHIVIST
from referee.content.on_the_brink.roles.containment_specialist import CONTAINMENT_SPECIALIST
from referee.content.on_the_brink.roles.epidemiologist import EPIDEMIOLOGIST
from referee.content.on_the_brink.roles.field_operative import DISCOVER_CURE_WITH_SAMPLES, FIELD_OPERATIVE
from referee.content.on_the_brink.roles.generalist import GENERALIST
from referee.content.on_the_brink.roles.troubleshooter import TROUBLESHOOTER
from referee.content.on_the_brink.strain_cards import RATE_EFFECT
from referee.content.on_the_brink.virulent_strain import VIRULENT_STRAIN
from referee.engine.invariants import list_counter_violations
from referee.engine.rng import COUNTED_LABELS, deal_card, pick_index
from referee.model.board import INFECTION_RATE_TRACK
from referee.model.definitions import ContentPack, Expansion, RuleParameters
from referee.model.errors import Violation
from referee.model.extension_fields import ExtensionField, JsonObject
from referee.model.hooks import Hooks
from referee.model.state import GameState


def _deal_player_card(game: GameState, seed: str, deck: list[str], label: str, event_label: str) -> str:
    """Deal from `deck`, which also lists the excluded event cards, so that an event card may be any listed one."""
    physical_count = len(deck) - game.excluded_event_count
    index = pick_index(seed, COUNTED_LABELS[label][physical_count], physical_count)
    event_cards = game.ruleset.event_cards
    other_cards = [card for card in deck if card not in event_cards]
    if index < len(other_cards):
        card = other_cards[index]
    else:
        card = deal_card(seed, event_label, [card for card in deck if card in event_cards])
    deck.remove(card)
    return card


def _iter_infection_step_violations(game: GameState) -> Iterator[Violation]:
    done_count, left_count, path = game.infections_done, game.infections_left, ("turn", "infections_left")
    max_count = max(INFECTION_RATE_TRACK) + (RATE_EFFECT in USED_POWERS.get(game))
    if game.phase != "infect" and not is_infection_interrupted(game):
        yield from list_counter_violations(game, "infections_done", done_count, 0, 0)
        yield from list_counter_violations(game, "infections_left", left_count, 0, 0)
    elif done_count + left_count > max_count:
        yield Violation(path, "infection_step_too_long", count=done_count + left_count, maximum=max_count)
    elif game.phase != "infect":
        yield from list_counter_violations(game, "infections_done", done_count, 1, max_count)
    elif bool(done_count) != bool(left_count):
        yield Violation(path, "infections_half_counted")


class _InfectionsLeftField(ExtensionField):
    """`infections_left`, which the JSON must hold, because the rate can change while a step keeps its length."""

    @override
    def deserialize(self, game: GameState, state_json: JsonObject) -> None:
        game.infections_left = int(self.get_parent(state_json).get(self.name, 0))

    @override
    def serialize(self, game: GameState, state_json: JsonObject) -> None:
        self.get_parent(state_json)[self.name] = game.infections_left


def _modify_parameters(parameters: RuleParameters) -> RuleParameters:
    return replace(
        parameters,
        starting_hand_sizes={**parameters.starting_hand_sizes, 5: 2},
        epidemic_counts=range(4, 8),
        max_hand_size=11,
        max_action_count=9,
        event_cards_per_seat=2,
        deal_card=_deal_player_card,
        list_infection_step_violations=_iter_infection_step_violations,
    )


ON_THE_BRINK: Final = ContentPack(
    "on_the_brink",
    modify_parameters=_modify_parameters,
    roles=(ARCHIVIST, CONTAINMENT_SPECIALIST, EPIDEMIOLOGIST, FIELD_OPERATIVE, GENERALIST, TROUBLESHOOTER),
    event_cards=(
        BORROWED_TIME,
        COMMERCIAL_TRAVEL_BAN,
        MOBILE_HOSPITAL,
        NEW_ASSIGNMENT,
        RAPID_VACCINE_DEPLOYMENT,
        RE_EXAMINED_RESEARCH,
        REMOTE_TREATMENT,
        SPECIAL_ORDERS,
    ),
    move_types=(DRIVE_WITH_HOSPITAL, DISCOVER_CURE_WITH_SAMPLES),
    extension_fields=(USED_POWERS, _InfectionsLeftField(("turn", "infections_left"))),
    hooks=Hooks(list_violations=(iter_used_power_violations,), get_cited_rulings=(get_expansion_rulings,)),
)
EXPANSION: Final = Expansion(ON_THE_BRINK, editions=(2013,), challenges=(MUTATION, VIRULENT_STRAIN))
