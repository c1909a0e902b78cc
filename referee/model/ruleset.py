"""The rules that result from a selection of content, computed once: colors, decks, limits, phases and move types."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from referee.model.cards import Cards
from referee.model.cubes import CubeLayout
from referee.model.definitions import ContentPack, EventCard, PhaseDefinition, Role, RuleParameters
from referee.model.extension_fields import ExtensionField
from referee.model.hooks import Hooks, merge_hooks
from referee.model.literals import ResetTime
from referee.model.move_tables import collect_move_types, create_move_table, list_common_move_types
from referee.model.move_types import MoveType
from referee.model.moves import create_validated_move
from referee.model.parameters import Parameter


class RuleSelection(NamedTuple):
    """The content that a game enables. Each tuple is sorted."""

    edition: int = 2013
    house_rules: tuple[str, ...] = ()
    expansions: tuple[str, ...] = ()
    challenges: tuple[str, ...] = ()


class Step:
    """The move type that a phase waits for, and the move with which the referee takes that step automatically."""

    def __init__(self, move_type: MoveType) -> None:
        self.move_type = move_type
        self.move = create_validated_move(move_type.id)


class Ruleset:
    """The `parameters` of the base game as modified by the enabled `packs`, and all that those packs declare."""

    def __init__(
        self,
        selection: RuleSelection,
        parameters: RuleParameters,
        packs: Sequence[ContentPack],
        disabled_packs: Sequence[ContentPack],
    ) -> None:
        for pack in packs:
            if pack.modify_parameters is not None:
                parameters = pack.modify_parameters(parameters)
        self.selection = selection
        self.packs = packs
        self.disabled_packs = disabled_packs
        self.parameters = parameters
        self.board = parameters.board
        self.neighbors = parameters.board.neighbors

        self.diseases = {disease.color: disease for pack in packs for disease in pack.diseases}
        self.colors: tuple[str, ...] = tuple(sorted(self.diseases))
        self.required_cure_count = sum([disease.must_be_cured for disease in self.diseases.values()])
        self.cube_layout = CubeLayout(self.colors)

        # All roles in declaration order, and the sorted ids of those that the edition has.
        self.role_definitions = {role.id: role for pack in packs for role in pack.roles}
        self.roles: tuple[str, ...] = tuple(sorted(set(self.role_definitions).difference(parameters.absent_roles)))
        self.event_cards = {card.move_type.id: card for pack in packs for card in pack.event_cards}
        self.hand_cards: Cards = tuple(sorted((*self.neighbors, *self.event_cards)))
        self.player_cards: Cards = tuple(sorted(self.hand_cards + parameters.special_player_cards))
        self.infection_cards: Cards = tuple(sorted(self.board.cities + parameters.special_infection_cards))

        self.phases = {phase.id: phase for pack in packs for phase in pack.phases}
        self.event_cards_by_phase = {
            phase.id: frozenset([card_id for card_id, card in self.event_cards.items() if _is_allowed(card, phase)])
            for phase in self.phases.values()
        }
        roles = list(self.role_definitions.values())
        # `move_types` describes each type. To generate, validate or apply a move, use the active role's move table.
        self.move_types = collect_move_types(packs, roles)
        self.move_tables = {role.id: create_move_table(packs, roles, role) for role in roles}
        self.steps = {phase.id: Step(self.move_types[phase.step]) for phase in self.phases.values() if phase.step}

        enabled_fields = [field for pack in packs for field in _list_extension_fields(pack)]
        self.extension_fields = list({field.key: field for field in enabled_fields}.values())
        self.keys_reset_on_move = self._collect_field_keys("next_move")
        self.keys_reset_on_turn = self._collect_field_keys("next_turn")
        self.keys_reset_on_game_end = self._collect_field_keys("game_end")

        # The ids, fields and parameters that only a disabled pack declares, each with the id of that pack.
        enabled_ids = {content_id for pack in packs for content_id in _list_content_ids(pack)}
        self.disabled_content = {
            content_id: pack.id
            for pack in disabled_packs
            for content_id in _list_content_ids(pack)
            if content_id not in enabled_ids
        }
        self.disabled_ids = frozenset(self.disabled_content)
        self.disabled_fields = [
            (field, pack.id)
            for pack in disabled_packs
            for field in _list_extension_fields(pack)
            if field not in enabled_fields
        ]
        self.disabled_field_names = frozenset([field.name for field, _ in self.disabled_fields])
        self.parameters_to_check = {type_id: self._list_parameters_to_check(type_id) for type_id in self.move_types}
        self._hooks_by_roles: dict[frozenset[str], Hooks] = {}

    def _collect_field_keys(self, reset_time: ResetTime) -> frozenset[str]:
        return frozenset([field.key for field in self.extension_fields if reset_time in field.reset_times])

    def _list_parameters_to_check(self, type_id: str) -> list[tuple[Parameter[Any], str]]:
        """Return the parameters of `type_id` that can hold a disabled id, and those that only a disabled pack has.

        Each comes with the id of that pack, which is empty for an enabled parameter.
        """
        declared = {parameter.name: parameter for parameter in self.move_types[type_id].parameters}
        can_be_disabled = [parameter for parameter in declared.values() if parameter.value_type.can_name_content]
        return [(parameter, "") for parameter in can_be_disabled] + [
            (parameter, pack.id)
            for pack in self.disabled_packs
            for move_type in pack.move_types
            if move_type.id == type_id
            for parameter in move_type.parameters
            if parameter.name not in declared
        ]

    def get_hooks(self, role_ids: tuple[str, ...]) -> Hooks:
        """Return the hooks of a game with the roles `role_ids`: those of the packs, the roles, and the event cards."""
        key = frozenset(role_ids)
        if key not in self._hooks_by_roles:
            hook_sets = [pack.hooks for pack in self.packs]
            hook_sets += [role.global_hooks for role in self.role_definitions.values()]
            hook_sets += [role.hooks for role in self.role_definitions.values() if role.id in key]
            self._hooks_by_roles[key] = merge_hooks(hook_sets + [card.hooks for card in self.event_cards.values()])
        return self._hooks_by_roles[key]

    def get_roles(self, role_ids: tuple[str, ...]) -> tuple[Role, ...]:
        """Return the definition of each of `role_ids`."""
        return tuple([self.role_definitions[role_id] for role_id in role_ids])

    def find_enabling_pack(self, is_enabled: Callable[[RuleParameters], bool]) -> str | None:
        """Return the id of a disabled pack with which `is_enabled` would hold for the rule parameters, or None."""
        for pack in self.disabled_packs:
            if pack.modify_parameters is not None and is_enabled(pack.modify_parameters(self.parameters)):
                return pack.id
        return None


def _is_allowed(card: EventCard, phase: PhaseDefinition) -> bool:
    if card.allowed_phases:
        return phase.id in card.allowed_phases
    return not phase.event_rejection_reason or card.move_type.id in phase.exempt_event_cards


def _list_extension_fields(pack: ContentPack) -> list[ExtensionField]:
    role_fields = [field for role in pack.roles for field in role.extension_fields]
    card_fields = [field for card in pack.event_cards for field in card.extension_fields]
    return [*role_fields, *card_fields, *pack.extension_fields]


def _list_content_ids(pack: ContentPack) -> list[str]:
    return [
        *pack.special_cards,
        *[move_type.id for move_type in list_common_move_types(pack)],
        *[move_type.id for role in pack.roles for move_type in role.move_types],
        *[role.id for role in pack.roles],
        *[phase.id for phase in pack.phases],
        *[disease.color for disease in pack.diseases],
    ]
