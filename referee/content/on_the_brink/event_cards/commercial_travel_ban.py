"""Commercial Travel Ban: the infection rate is 1 until the active player's next turn."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final, override

from referee.content.on_the_brink.once_per_turn import USED_POWERS
from referee.content.on_the_brink.strain_cards import RATE_EFFECT
from referee.engine.invariants import list_seat_violations
from referee.model.cards import Cards
from referee.model.citation_context import CitationContext
from referee.model.definitions import EventCard
from referee.model.errors import Violation
from referee.model.event_log import EventLog, GameEvent
from referee.model.extension_fields import ValueField
from referee.model.hooks import Hooks, StatusIndicator
from referee.model.move_types import MoveType
from referee.model.moves import Move
from referee.model.state import GameState

_ID: Final = "commercial_travel_ban"
_RULING: Final = "commercial-travel-ban"
# The seat whose next turn ends the ban.
TRAVEL_BAN: Final = ValueField[int | None](("travel_ban",), None, int)


@dataclass
class TravelBanEnded(GameEvent):
    """Commercial Travel Ban ended."""

    @override
    def get_ruling(self) -> str:
        return _RULING


def _start_ban(game: GameState, move: Move, log: EventLog) -> None:
    TRAVEL_BAN.set(game, game.player)


def _modify_infection_rate(game: GameState, rate: int) -> int:
    return rate if TRAVEL_BAN.get(game) is None else 1


def _list_active_cards(game: GameState) -> Cards:
    return () if TRAVEL_BAN.get(game) is None else (_ID,)


def _on_turn_start(game: GameState, log: EventLog) -> None:
    if TRAVEL_BAN.get(game) == game.player:
        # A card that was played from a role card has already left the game.
        if _ID not in game.player_removed:
            game.player_discard += (_ID,)
        TRAVEL_BAN.set(game, None)
        log.append(TravelBanEnded())


def _list_status_indicators(game: GameState) -> list[StatusIndicator]:
    seat = TRAVEL_BAN.get(game)
    return [] if seat is None else [StatusIndicator(_ID, seat)]


def _list_violations(game: GameState) -> list[Violation]:
    return list_seat_violations(TRAVEL_BAN.get(game), len(game.roles), TRAVEL_BAN.path)


def _get_cited_rulings(context: CitationContext) -> Iterator[str]:
    game, is_active = context.game, TRAVEL_BAN.get(context.game) is not None
    is_infection = context.is_attempt("infect")
    if context.move.card == _ID and context.is_attempt("store_event"):
        yield "travel-ban-planner"
    # A step that began under the ban has a second card only through Rate Effect.
    finishes_earlier_step = is_active and is_infection and RATE_EFFECT not in USED_POWERS.get(game)
    if game.infections_done and (context.is_attempt(_ID) or finishes_earlier_step):
        yield "travel-ban-mid-step"
    if is_active and (context.is_attempt("epidemic", "intensify") or (is_infection and context.follows_intensify)):
        yield "travel-ban-epidemic"
    if is_active and context.move.type == "infect":
        yield _RULING


COMMERCIAL_TRAVEL_BAN: Final = EventCard(
    MoveType(
        id=_ID,
        group="event",
        ruling=_RULING,
        description="The infection rate is 1 until the active player's next turn starts. An infection step that has "
        "begun keeps its length. A card that is played from a hand is discarded only when the ban ends.",
        apply=_start_ban,
    ),
    is_lasting=True,
    extension_fields=(TRAVEL_BAN,),
    hooks=Hooks(
        modify_infection_rate=(_modify_infection_rate,),
        list_active_cards=(_list_active_cards,),
        on_turn_start=(_on_turn_start,),
        list_violations=(_list_violations,),
        list_status_indicators=(_list_status_indicators,),
        get_cited_rulings=(_get_cited_rulings,),
    ),
)
