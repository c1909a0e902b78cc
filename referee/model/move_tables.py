"""The move types that apply on the turn of one role, after all replacements and prohibitions."""

from collections.abc import Collection, Iterable, Sequence
from typing import Final

from referee.model.definitions import ContentPack, Role, get_ruling_id
from referee.model.literals import CityCondition
from referee.model.lookup_tables import create_lookup_table
from referee.model.move_types import MoveGenerator, MoveType, Prohibition
from referee.model.moves import Move, get_cached_move

_STATION_CONDITIONS: Final[list[CityCondition | None]] = [None, "has_station"]
_CARD_CONDITIONS: Final[list[CityCondition | None]] = [None, "card_in_hand"]
_PAWN_CONDITIONS: Final[list[CityCondition | None]] = [None, "has_other_pawn"]


class ActionGenerators:
    """The generators of the actions among `move_types` whose city condition is among `conditions`."""

    def __init__(self, move_types: Iterable[MoveType], conditions: Collection[CityCondition | None]) -> None:
        actions = [action for action in move_types if action.group == "action" and action.city_condition in conditions]
        self.travel: list[MoveGenerator] = [action.get_generator() for action in actions if action.is_travel]
        self.stationary: list[MoveGenerator] = [
            action.generate for action in actions if not action.is_travel and action.generate is not None
        ]
        self._parameterless_ids = [action.id for action in actions if action.generate is None]
        # The actions that have no generator, indexed by player.
        self.parameterless_moves: dict[int, list[Move]] = create_lookup_table(self._list_parameterless_moves, 1)

    def _list_parameterless_moves(self, player: int) -> list[Move]:
        return [get_cached_move(type_id, player) for type_id in self._parameterless_ids]


class MoveTable:
    """The `move_types` by id with `prohibitions` applied, and the generators of the moves that remain possible."""

    def __init__(self, move_types: Iterable[MoveType], prohibitions: Sequence[Prohibition]) -> None:
        self.move_types = {move_type.id: move_type for move_type in move_types}
        forbidden_ids: set[str] = set()
        for prohibition in prohibitions:
            for type_id in self.move_types.keys() & prohibition.move_type_ids:
                self.move_types[type_id] = prohibition.restrict(self.move_types[type_id])
                if prohibition.is_active is None:
                    forbidden_ids.add(type_id)
        possible_types = [move_type for move_type in self.move_types.values() if move_type.id not in forbidden_ids]
        self.free_move_generators: list[MoveGenerator] = [
            move_type.get_generator() for move_type in possible_types if move_type.group == "free"
        ]
        # Indexed by whether the city has a station, whether its card is in hand, and whether it has another pawn.
        self.action_generators: list[list[list[ActionGenerators]]] = [
            [
                [ActionGenerators(possible_types, (None, station, card, pawn)) for pawn in _PAWN_CONDITIONS]
                for card in _CARD_CONDITIONS
            ]
            for station in _STATION_CONDITIONS
        ]


def list_common_move_types(pack: ContentPack) -> list[MoveType]:
    """Return the move types of `pack` that belong to no role."""
    return [*pack.move_types, *[card.move_type for card in pack.event_cards]]


def collect_move_types(packs: Sequence[ContentPack], roles: Iterable[Role]) -> dict[str, MoveType]:
    """Return the move types of `packs` and `roles` by id, without the replacements that apply to one role only."""
    move_types = {move_type.id: move_type for pack in packs for move_type in list_common_move_types(pack)}
    for role in roles:
        for move_type in role.move_types:
            move_types.setdefault(move_type.id, move_type)
    return move_types


def create_move_table(packs: Sequence[ContentPack], roles: Sequence[Role], active_role: Role) -> MoveTable:
    """Return the table for the turns of `active_role`, in a game with `packs` and the available `roles`."""
    permitted_ids = collect_move_types(packs, [active_role])
    prohibitions = [
        Prohibition((move_type.id,), get_ruling_id(role.id), "not_your_power", permitted_role=role.id)
        for role in roles
        for move_type in role.move_types
        if move_type.group == "action" and move_type.id not in permitted_ids
    ]
    prohibitions += active_role.prohibitions
    prohibitions += [prohibition for pack in packs for prohibition in pack.prohibitions]
    return MoveTable([*collect_move_types(packs, roles).values(), *active_role.move_types], prohibitions)
