"""The declaration of a move type, and the prohibitions that forbid one."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from referee.model.cards import Cards
from referee.model.errors import RuleViolationError
from referee.model.event_log import EventLog
from referee.model.extension_fields import JsonObject
from referee.model.lazy_moves import MoveTemplate
from referee.model.literals import CityCondition, MoveGroup
from referee.model.moves import Move, get_cached_move
from referee.model.parameters import SEAT, Parameter

if TYPE_CHECKING:
    from referee.model.state import GameState

type MoveGenerator = Callable[[GameState, int, list[Move]], None]
type MoveValidator = Callable[[GameState, Move], None]
type MoveEffect = Callable[[GameState, Move, EventLog], None]


@dataclass(frozen=True)
class RandomInput:
    """The cards that a move draws. A seed selects them, and a table game specifies them in `parameter`."""

    parameter: str
    count_cards: Callable[[GameState], int]
    list_candidates: Callable[[GameState], Cards]


@dataclass(frozen=True, kw_only=True)
class MoveType:
    """The single declaration of a type of move, which the engine, the OpenAPI document and the advisor all read."""

    id: str
    group: MoveGroup
    ruling: str

    description: str
    """The explanation for the OpenAPI document."""

    parameters: tuple[Parameter[Any], ...] = ()

    examples: tuple[JsonObject, ...] = ({},)
    """Example values of the parameters, for the OpenAPI document."""

    generate: MoveGenerator | None = None
    """`(game, seat, moves)`: append the legal moves to `moves`. By default there is one move without parameters.

    `seat` is the pawn to move if `is_travel`, the card's holder for an event card, and otherwise the active player.
    """

    city_condition: CityCondition | None = None
    """For an action: what must hold in the city of `seat` for `generate` to be called.

    Testing each condition once for all move types, and not in each generator, makes random games 4% faster.
    """

    get_template: Callable[[GameState, int], MoveTemplate] | None = None
    """`(game, seat)`: replace `generate` for an event card or a choice that has too many moves to create at once."""

    has_moves: Callable[[GameState], bool] | None = None
    """`(game)`: return whether an event card has any legal move. If it has none, its moves are not generated."""

    validate: MoveValidator | None = None
    """`(game, move)`: raise `RuleViolationError` if `move` is illegal. The engine has already checked its timing."""

    apply: MoveEffect
    """`(game, move, log)`: carry out the validated `move` on `game`, which is a private copy."""

    get_goal: Callable[[GameState, Move], Hashable] | None = None
    """`(game, move)`: return a key that is equal for all moves that achieve the same thing, whatever their type."""

    random_input: RandomInput | None = None

    is_travel: bool = False
    """Whether this action moves a pawn, and so applies to each pawn that the active player may move."""

    is_always_allowed: bool = False
    """Whether the move is also allowed during a pending choice and after the end of the game."""

    def list_affected_seats(self, move: Move) -> list[int]:
        """Return the seats that the parameters of `move` name, sorted."""
        seats = [parameter.get(move) for parameter in self.parameters if parameter.value_type is SEAT]
        return sorted({seat for seat in seats if seat is not None})

    def get_generator(self) -> MoveGenerator:
        """Return `generate`, or else a generator of the single move without parameters."""
        type_id = self.id

        def generate_parameterless_move(game: GameState, seat: int, moves: list[Move]) -> None:
            moves.append(get_cached_move(type_id, seat))

        return self.generate or generate_parameterless_move


@dataclass(frozen=True)
class Prohibition:
    """A ban on actions or event cards, which both rejects them and removes them from the legal moves.

    The message of `reason` may use `move`, `role` (the active player's), `year` and `other` (the `permitted_role`).
    """

    move_type_ids: tuple[str, ...]
    ruling: str
    reason: str
    # The condition under which the ban applies. By default it always applies.
    is_active: Callable[[GameState], bool] | None = None
    # For the message: the role that does have the move.
    permitted_role: str = ""

    def restrict(self, move_type: MoveType) -> MoveType:
        """Return a copy of `move_type` that is rejected and not generated while this prohibition applies."""
        generate_unrestricted = move_type.get_generator()

        def is_allowed(game: GameState) -> bool:
            return self.is_active is not None and not self.is_active(game)

        def generate_if_allowed(game: GameState, seat: int, moves: list[Move]) -> None:
            if is_allowed(game):
                generate_unrestricted(game, seat, moves)

        def has_allowed_moves(game: GameState) -> bool:
            return is_allowed(game) and (move_type.has_moves is None or move_type.has_moves(game))

        def validate_if_allowed(game: GameState, move: Move) -> None:
            if not is_allowed(game):
                role, year = game.roles[game.player], game.ruleset.board.year
                raise RuleViolationError(
                    self.ruling, self.reason, move=move.type, role=role, year=year, other=self.permitted_role
                )
            if move_type.validate is not None:
                move_type.validate(game, move)

        return replace(
            move_type, generate=generate_if_allowed, has_moves=has_allowed_moves, validate=validate_if_allowed
        )
