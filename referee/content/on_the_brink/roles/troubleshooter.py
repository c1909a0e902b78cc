"""The Troubleshooter, who keeps the card of a direct flight, and sees the next infection cards as her turn starts."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Final, override

from referee.content.on_the_brink.event_cards.commercial_travel_ban import TRAVEL_BAN
from referee.engine.movement import move_pawn
from referee.engine.preconditions import validate_active_role
from referee.engine.top_cards import count_top_cards, list_reachable_cards, take_top_cards, validate_top_cards
from referee.engine.travel import DIRECT_FLIGHT
from referee.engine.turns import validate_turn
from referee.model.cards import Cards
from referee.model.citation_context import CitationContext
from referee.model.definitions import Role
from referee.model.errors import RuleViolationError, Violation
from referee.model.event_log import EventLog, GameEvent
from referee.model.extension_fields import ValueField
from referee.model.hooks import Hooks
from referee.model.move_types import MoveType, RandomInput
from referee.model.moves import Move, get_cached_move
from referee.model.parameters import INFECTION_CARD_LIST, Parameter
from referee.model.state import GameState

_ID: Final = "troubleshooter"
MAY_PEEK: Final = ValueField[bool](("turn", "may_peek"), False, bool, ("next_move", "game_end"))


@dataclass
class CardShown(GameEvent):
    """`player` showed `card` for a direct flight, and kept it."""

    player: int
    card: str

    @override
    def get_ruling(self) -> str:
        return _ID


@dataclass
class InfectionsSeen(GameEvent):
    """The top infection `cards` were revealed, starting at the top."""

    cards: Cards

    @override
    def get_ruling(self) -> str:
        return _ID

    @override
    def get_revealed_cards(self) -> Cards:
        return self.cards


def _fly_without_discard(game: GameState, move: Move, log: EventLog) -> None:
    log.append(CardShown(game.player, move.to))
    move_pawn(game, game.player, move.pawn, move, DIRECT_FLIGHT.ruling, log)


def _on_turn_start(game: GameState, log: EventLog) -> None:
    if game.roles[game.player] == _ID:
        MAY_PEEK.set(game, True)


def _generate_peek(game: GameState, player: int, moves: list[Move]) -> None:
    if game.roles[player] == _ID and MAY_PEEK.get(game) and not game.seats_over_limit:
        moves.append(get_cached_move("peek", player))


def _validate_peek(game: GameState, move: Move) -> None:
    validate_turn(game, move, is_phase_correct=True)
    validate_active_role(game, move, _ID)
    if not MAY_PEEK.get(game):
        raise RuleViolationError(_ID, "peek_too_late")
    validate_top_cards(game, move, game.infection_rate, is_ordered=True)


def _reveal_top_cards(game: GameState, move: Move, log: EventLog) -> None:
    cards = take_top_cards(game, move, game.infection_rate)
    layers: list[Cards] = [(card,) for card in cards]
    game.infection_deck = (*layers, *game.infection_deck)
    log.append(InfectionsSeen(cards))


def _count_cards(game: GameState) -> int:
    return count_top_cards(game, game.infection_rate)


def _list_candidates(game: GameState) -> Cards:
    return list_reachable_cards(game, game.infection_rate)


_PEEK: Final = MoveType(
    id="peek",
    group="free",
    ruling=_ID,
    description="While `turn.may_peek` is set, the Troubleshooter reveals as many top infection cards as the rate, or "
    "all if there are fewer. Each becomes a layer of its own.",
    parameters=(
        Parameter(
            "cards",
            INFECTION_CARD_LIST,
            "The revealed cards, from the top. A table game must specify them, and a seeded game must not.",
            is_required=False,
        ),
    ),
    examples=({"cards": ["lagos", "paris"]},),
    generate=_generate_peek,
    validate=_validate_peek,
    apply=_reveal_top_cards,
    random_input=RandomInput("cards", _count_cards, _list_candidates),
)


def _iter_violations(game: GameState) -> Iterator[Violation]:
    # A slice, because an invalid state may have no seat at the index `player`.
    is_own_turn = game.roles[game.player : game.player + 1] == (_ID,)
    if MAY_PEEK.get(game) and not (game.phase == "actions" and is_own_turn):
        yield Violation(MAY_PEEK.path, "peek_out_of_turn")


def _get_cited_rulings(context: CitationContext) -> Iterator[str]:
    if context.is_attempt("peek") and TRAVEL_BAN.get(context.game) is not None:
        yield "troubleshooter-travel-ban"
    is_involved = _ID in (context.active_role, context.get_role(context.move.pawn))
    if context.is_attempt("direct_flight") and context.moves_other_pawn and is_involved:
        yield "troubleshooter-other-pawns"
    if context.is_attempt("direct_flight", "charter_flight") and context.active_role == _ID:
        yield _ID


TROUBLESHOOTER: Final = Role(
    _ID,
    "#33363d",
    move_types=(replace(DIRECT_FLIGHT, apply=_fly_without_discard), _PEEK),
    extension_fields=(MAY_PEEK,),
    hooks=Hooks(on_turn_start=(_on_turn_start,), get_cited_rulings=(_get_cited_rulings,)),
    global_hooks=Hooks(list_violations=(_iter_violations,)),
)
