"""The types in which an expansion, a challenge, an edition or a house rule declares how it changes the game."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, NamedTuple

from referee.model.board import Board
from referee.model.cards import Cards
from referee.model.errors import Violation
from referee.model.extension_fields import ExtensionField
from referee.model.hooks import Hooks
from referee.model.literals import Phase
from referee.model.move_types import MoveType, Prohibition

if TYPE_CHECKING:
    from referee.model.state import GameState

_NO_HOOKS: Final = Hooks()


def get_ruling_id(content_id: str) -> str:
    """Return the id of the ruling on the role, card or challenge `content_id`."""
    return content_id.replace("_", "-")


@dataclass(frozen=True)
class PendingChoice:
    """The move that `GameState.choosing_seat` must make, and the reason for which every other move is rejected."""

    move_type: MoveType
    rejection_reason: str


@dataclass(frozen=True)
class PhaseDefinition:
    """A phase of the turn, and what is legal in it."""

    id: Phase
    # The id of the step that the phase waits for, if any.
    step: str = ""
    # If set, event cards are rejected with this reason, except for `exempt_event_cards`.
    event_rejection_reason: str = ""
    exempt_event_cards: Cards = ()
    enforces_hand_limit: bool = True
    # The minimum and the maximum of `GameState.epidemics_pending`.
    pending_epidemic_range: tuple[int, int] = (0, 0)


@dataclass(frozen=True)
class Disease:
    """A disease, with its supply of cubes and the conditions of its cure."""

    color: str
    cube_count: int = 24
    # If false, having none of its cubes on the board is also enough for the win.
    must_be_cured: bool = True
    # For a disease without city cards of its own: whether the given cards cure it, and the ruling that says so.
    is_cured_by: Callable[[GameState, Cards], bool] | None = None
    cure_ruling: str = "discover-cure"


@dataclass(frozen=True)
class Role:
    """A role. Its numbers are fields, and its behavior consists of move types, prohibitions and hooks."""

    id: str
    pawn_color: str
    action_count: int = 4
    hand_limit: int = 7
    cure_card_count: int = 5
    # The JSON field of a player in which this role keeps cards or cubes.
    storage_field: str | None = None
    # An action with a new id is exclusive to the role. One with an existing id replaces that action on its turns.
    move_types: tuple[MoveType, ...] = ()
    # The actions that the role may not take.
    prohibitions: tuple[Prohibition, ...] = ()
    extension_fields: tuple[ExtensionField, ...] = ()
    # `hooks` apply while a seat has the role. `global_hooks` apply in every game that enables the role's pack.
    hooks: Hooks = _NO_HOOKS
    global_hooks: Hooks = _NO_HOOKS


@dataclass(frozen=True)
class EventCard:
    """An event card. The effect of `move_type` receives the move with the card's holder as `player`."""

    move_type: MoveType
    # If not empty, the card can be played in these phases only.
    allowed_phases: tuple[Phase, ...] = ()
    # If true, a card played from a hand stays on the table until its own hooks discard it.
    is_lasting: bool = False
    extension_fields: tuple[ExtensionField, ...] = ()
    hooks: Hooks = _NO_HOOKS


@dataclass(frozen=True)
class RuleParameters:
    """The numbers and procedures of which a game has exactly one. Each enabled pack may modify them."""

    board: Board
    # The keys are the allowed numbers of seats.
    starting_hand_sizes: dict[int, int]
    epidemic_counts: range
    # The largest hand and the most actions that a valid state can have.
    max_hand_size: int
    max_action_count: int
    # Takes the game, the seed, a sorted deck and the labels for any card and for an event card, and removes a card.
    deal_card: Callable[[GameState, str, list[str], str, str], str]
    # The ids of all epidemic cards, of those that can still be drawn, and of the one that a seed draws next.
    epidemic_cards: Cards
    list_unseen_epidemics: Callable[[GameState], Cards]
    deal_epidemic: Callable[[GameState, str], str]
    list_infection_step_violations: Callable[[GameState], Iterable[Violation]]
    pending_choice: PendingChoice
    # The rulings to cite for moving another player's pawn, and for playing a stored card.
    other_pawn_ruling: str
    stored_card_ruling: str
    # The roles that fill the missing seats of a position. They have no power without cards, so they change no ruling.
    default_roles: tuple[str, ...]
    absent_roles: tuple[str, ...] = ()
    # The default number of event cards for each seat, or None if a game always has all of them.
    event_cards_per_seat: int | None = None
    # The cards that are neither cities, event cards nor epidemics.
    special_player_cards: Cards = ()
    special_infection_cards: Cards = ()
    phase_after_epidemic: Phase = "intensify"
    has_turn_end_phase: bool = False
    discards_epidemic_cards: bool = False
    discards_infection_cards_together: bool = False
    starts_with_largest_population: bool = True


@dataclass(frozen=True)
class ContentPack:
    """A unit of content that a game can enable. Each entry replaces an earlier pack's entry with the same id."""

    id: str
    modify_parameters: Callable[[RuleParameters], RuleParameters] | None = None
    diseases: tuple[Disease, ...] = ()
    roles: tuple[Role, ...] = ()
    event_cards: tuple[EventCard, ...] = ()
    phases: tuple[PhaseDefinition, ...] = ()
    move_types: tuple[MoveType, ...] = ()
    prohibitions: tuple[Prohibition, ...] = ()
    extension_fields: tuple[ExtensionField, ...] = ()
    hooks: Hooks = _NO_HOOKS
    # The ids of the pack's cards that are not event cards.
    special_cards: Cards = ()


class Expansion(NamedTuple):
    """An expansion's own pack, the editions that it supports, and its optional challenges."""

    pack: ContentPack
    editions: tuple[int, ...]
    challenges: tuple[ContentPack, ...] = ()
