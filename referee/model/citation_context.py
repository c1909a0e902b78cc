"""A move together with its verdict, from which content packs select the rulings to cite."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from referee.model.errors import RuleViolationError
from referee.model.event_log import EventLog, GameEvent
from referee.model.events import PawnMoved
from referee.model.literals import MoveGroup
from referee.model.moves import Move

if TYPE_CHECKING:
    from referee.model.state import GameState

# These rulings reject a move for its timing or its sender, before its parameters are examined.
_PRECONDITION_RULINGS: Final = (
    "event-cards",
    "event-timing",
    "expansions",
    "game-over",
    "hand-limit",
    "turn-order",
    "whose-move",
)


@dataclass(frozen=True)
class CitationContext:
    """The states before and after a single move, with its log. If `error` is set, `next_game` is `game`."""

    game: GameState
    move: Move
    next_game: GameState
    log: EventLog
    error: RuleViolationError | None

    @property
    def active_role(self) -> str:
        """The role of the active player."""
        return self.game.roles[self.game.player]

    @property
    def group(self) -> MoveGroup | None:
        """The group of the move, or None if its type belongs to a disabled pack."""
        move_type = self.game.ruleset.move_types.get(self.move.type)
        return move_type.group if move_type else None

    @property
    def meets_preconditions(self) -> bool:
        """Whether the move was accepted, or was rejected for its parameters and not for its timing or sender."""
        return self.error is None or self.error.rule not in _PRECONDITION_RULINGS

    @property
    def moves_other_pawn(self) -> bool:
        """Whether the move meets its preconditions and moves a pawn other than the active player's."""
        return self.meets_preconditions and bool(self.move.to) and self.move.pawn not in (None, self.game.player)

    @property
    def follows_intensify(self) -> bool:
        """Whether no infection card has been drawn since the last Intensify step."""
        game = self.game
        return game.phase in ("between_epidemics", "infect") and game.rate_marker > 0 and not game.infection_discard

    def get_role(self, seat: int | None) -> str:
        """Return the role of `seat`, or an empty string if there is no such seat."""
        return self.game.roles[seat] if seat is not None and 0 <= seat < len(self.game.roles) else ""

    def is_attempt(self, *move_type_ids: str) -> bool:
        """Return whether the move has one of `move_type_ids` and meets its preconditions."""
        return self.move.type in move_type_ids and self.meets_preconditions

    def is_rejected_for(self, *reasons: str) -> bool:
        """Return whether the move was rejected for one of `reasons`."""
        return self.error is not None and self.error.reason in reasons

    def list_events[Event: GameEvent](self, event_class: type[Event]) -> list[Event]:
        """Return the logged events that are instances of `event_class`."""
        return [event for event in self.log if isinstance(event, event_class)]

    def has_logged_ruling(self, ruling: str) -> bool:
        """Return whether a logged event cites `ruling`."""
        return any(event.get_ruling() == ruling for event in self.log)

    def has_arrival_at_cubes(self, role: str) -> bool:
        """Return whether the pawn of `role` arrives in a city that has cubes."""
        arrivals = self.list_events(PawnMoved)
        return any(self.get_role(event.pawn) == role and event.to in self.game.cubes for event in arrivals)
