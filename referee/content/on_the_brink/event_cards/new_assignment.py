"""New Assignment: a seat takes a role that is not in use."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final, override

from referee.content.on_the_brink.samples import get_samples
from referee.engine.preconditions import get_valid_seat
from referee.model.citation_context import CitationContext
from referee.model.definitions import EventCard
from referee.model.errors import RuleViolationError
from referee.model.event_log import EventFields, EventLog, GameEvent, SeatRoles
from referee.model.events import CardDiscarded, EventPlayed
from referee.model.hooks import Hooks
from referee.model.move_types import MoveType
from referee.model.moves import Move, get_cached_move
from referee.model.parameters import ROLE, SEAT, Parameter
from referee.model.state import GameState

_ID: Final = "new_assignment"
_RULING: Final = "new-assignment"


@dataclass
class RoleChanged(GameEvent):
    """`player` exchanged the role `was` for `role`."""

    player: int
    role: str
    was: str

    @override
    def get_ruling(self) -> str:
        return _RULING

    @override
    def get_message_parameters(self) -> EventFields:
        return {"role": self.was, "other": self.role}

    @override
    def get_previous_roles(self, roles: SeatRoles) -> SeatRoles:
        return _replace_role(roles, self.player, self.was)


def _replace_role(roles: SeatRoles, seat: int, role: str) -> SeatRoles:
    return (*roles[:seat], role, *roles[seat + 1 :])


def _generate_assignments(game: GameState, seat: int, moves: list[Move]) -> None:
    unused_roles = [role for role in game.ruleset.roles if role not in game.roles]
    for pawn in range(len(game.roles)):
        moves += [get_cached_move(_ID, seat, pawn=pawn, role=role) for role in unused_roles]


def _validate_assignment(game: GameState, move: Move) -> None:
    get_valid_seat(game, move.pawn)
    if move.role in game.roles:
        raise RuleViolationError(_RULING, "role_in_use", role=move.role)


def _assign_role(game: GameState, move: Move, log: EventLog) -> None:
    seat = get_valid_seat(game, move.pawn)
    previous_role = game.roles[seat]
    game.assign_roles(_replace_role(game.roles, seat, move.role))
    log.append(RoleChanged(seat, move.role, previous_role))
    if stored_card := game.stored[seat]:
        game.set_stored_card(seat, None)
        game.player_discard += (stored_card,)
        log.append(CardDiscarded(seat, stored_card, _RULING))
    for on_role_change in game.hooks.on_role_change:
        on_role_change(game, seat, previous_role, log)


def _get_cited_rulings(context: CitationContext) -> Iterator[str]:
    for role_change in context.list_events(RoleChanged):
        seat = role_change.player
        if context.game.stored[seat] not in (None, _ID) or get_samples(context.game, seat):
            yield "new-assignment-belongings"
        # Only the Contingency Planner's stored copy lets the card be played a second time.
        if any(event.stored for event in context.list_events(EventPlayed)):
            yield "new-assignment-old-role"


NEW_ASSIGNMENT: Final = EventCard(
    MoveType(
        id=_ID,
        group="event",
        ruling=_RULING,
        description="A seat takes a role that is not in use. It discards its stored card and returns its samples.",
        parameters=(Parameter("pawn", SEAT), Parameter("role", ROLE)),
        examples=({"pawn": 1, "role": "generalist"},),
        generate=_generate_assignments,
        validate=_validate_assignment,
        apply=_assign_role,
    ),
    hooks=Hooks(get_cited_rulings=(_get_cited_rulings,)),
)
