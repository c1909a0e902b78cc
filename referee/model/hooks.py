"""The extension points at which content packs change the engine's behavior.

The prefix of a hook gives its contract: `on_*` and `after_*` react, `modify_*` returns a changed value, `validate_*`
raises `RuleViolationError`, and `get_*` and `list_*` answer a query. The functions of a hook run in declaration order.
"""

from collections.abc import Callable, Collection, Hashable, Iterable
from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, NamedTuple

from referee.model.cards import Cards
from referee.model.citation_context import CitationContext
from referee.model.errors import FieldPath, Violation
from referee.model.event_log import Cause, EventLog
from referee.model.moves import Move

if TYPE_CHECKING:
    from referee.model.state import GameState

# A color, and the number of its cubes that an infection card adds to its city.
type CubePlacement = tuple[str, int]


class CureCost(NamedTuple):
    """The number of cards that a cure requires, and the ruling that last changed that number."""

    card_count: int
    ruling: str


class InfectionReplacement(NamedTuple):
    """An effect that replaces the infection step. A move that specifies a card is rejected with `rejection_reason`."""

    apply: Callable[[GameState, EventLog], None]
    ruling: str
    rejection_reason: str


class StatusIndicator(NamedTuple):
    """An item that the map shows beside the board: an active card, a marker, or cubes that are set aside."""

    # An id that has a name, or a key in the pack's diagram.yaml.
    id: str
    seat: int | None = None
    # The colors that the item concerns, each with the number of cubes that it holds.
    cubes: tuple[tuple[str, int], ...] = ()
    # Whether the item has yet to take effect.
    is_pending: bool = False


@dataclass(frozen=True)
class Hooks:
    """The functions that a pack, a role or an event card attaches to each extension point."""

    list_escorted_pawns: tuple[Callable[[GameState], Iterable[int]], ...] = ()
    """`(game)`: return the seats whose pawns the active player may move as their own."""

    validate_departure: tuple[Callable[[GameState, str], None], ...] = ()
    """`(game, city)`: raise if no pawn may leave `city`. Such moves are then also not listed."""

    on_arrival: tuple[Callable[[GameState, Move, int, EventLog], None], ...] = ()
    """`(game, move, pawn, log)`: react after `move` has brought `pawn` to its city."""

    modify_treated_cube_count: tuple[Callable[[GameState, int], int], ...] = ()
    """`(game, count)`: return the maximum number of cubes that the active player's Treat Disease removes."""

    on_treat: tuple[Callable[[GameState, str, str], None], ...] = ()
    """`(game, city, color)`: react after cubes of `color` were treated in `city`."""

    modify_shareable_cards: tuple[Callable[[GameState, int, Collection[str]], Collection[str]], ...] = ()
    """`(game, giver, cards)`: return the cards that the seat `giver` may give with Share Knowledge."""

    modify_cure_cost: tuple[Callable[[GameState, str, CureCost], CureCost], ...] = ()
    """`(game, color, cost)`: return the cost of curing `color`, which is at least the role's `cure_card_count`."""

    on_cure: tuple[Callable[[GameState, Move, str, EventLog], None], ...] = ()
    """`(game, move, color, log)`: react after the cards are discarded and before `color` becomes cured."""

    after_move_with_cure: tuple[Callable[[GameState, str, EventLog], None], ...] = ()
    """`(game, color, log)`: react after every move, once for each cured `color`, before eradication is checked."""

    get_reserved_cube_count: tuple[Callable[[GameState, str], int], ...] = ()
    """`(game, color)`: return how many cubes of `color` are neither on the board nor in the supply."""

    on_draw: tuple[Callable[[GameState, str], None], ...] = ()
    """`(game, card)`: react to a drawn player `card` that does not join a hand."""

    after_draw: tuple[Callable[[GameState], None], ...] = ()
    """`(game)`: react after both player cards are drawn and the next phase is set."""

    modify_infection_rate: tuple[Callable[[GameState, int], int], ...] = ()
    """`(game, rate)`: return the infection rate."""

    get_infection_replacement: tuple[Callable[[GameState], InfectionReplacement | None], ...] = ()
    """`(game)`: return the effect that replaces the next infection step, or None."""

    on_infection: tuple[Callable[[GameState, str, EventLog], None], ...] = ()
    """`(game, card, log)`: react after the infection step draws `card` and before it places cubes."""

    modify_cube_placements: tuple[Callable[[GameState, str, list[CubePlacement]], list[CubePlacement]], ...] = ()
    """`(game, city, placements)`: return the cubes that the infection card of `city` places, in order."""

    get_prevention_cause: tuple[Callable[[GameState, str, str, Cause], Cause | None], ...] = ()
    """`(game, city, color, cause)`: return what prevents `cause` from placing `color` in `city`, or None."""

    modify_outbreak_increment: tuple[Callable[[GameState, str, int], int], ...] = ()
    """`(game, color, increment)`: return how many spaces an outbreak of `color` moves the outbreak marker."""

    get_card_traits: tuple[Callable[[GameState, str], Hashable], ...] = ()
    """`(game, card)`: return a key that is equal for epidemic or infection cards that the odds may treat alike."""

    on_turn_start: tuple[Callable[[GameState, EventLog], None], ...] = ()
    """`(game, log)`: react after the turn passes to `game.player` and before that is logged."""

    on_role_change: tuple[Callable[[GameState, int, str, EventLog], None], ...] = ()
    """`(game, seat, previous_role, log)`: react after `seat` has exchanged `previous_role` for its current role."""

    list_active_cards: tuple[Callable[[GameState], Cards], ...] = ()
    """`(game)`: return the lasting player cards whose effects are active."""

    list_status_indicators: tuple[Callable[[GameState], list[StatusIndicator]], ...] = ()
    """`(game)`: return the items that the map shows beside the board. Every seat sees them."""

    on_position_completion: tuple[Callable[[GameState, Collection[FieldPath]], None], ...] = ()
    """`(game, given_paths)`: fill in the fields of a position that are not among `given_paths`."""

    list_violations: tuple[Callable[[GameState], Iterable[Violation]], ...] = ()
    """`(game)`: return the reasons why `game` is invalid."""

    get_cited_rulings: tuple[Callable[[CitationContext], Iterable[str]], ...] = ()
    """`(context)`: return the rulings on special cases that apply to a move, the most specific first."""


def merge_hooks(hook_sets: list[Hooks]) -> Hooks:
    """Return one `Hooks` that has the functions of all `hook_sets`, in order."""
    names = [hook_field.name for hook_field in fields(Hooks)]
    return Hooks(**{name: tuple([hook for hooks in hook_sets for hook in getattr(hooks, name)]) for name in names})
