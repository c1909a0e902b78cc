"""Forecast: the top infection cards are revealed, and then put back in any order."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import permutations
from typing import Final, override

from referee.engine.invariants import list_seat_violations
from referee.engine.preconditions import validate_sender
from referee.engine.top_cards import count_top_cards, list_reachable_cards, take_top_cards, validate_top_cards
from referee.model.cards import Cards
from referee.model.citation_context import CitationContext
from referee.model.definitions import EventCard, PendingChoice
from referee.model.errors import RuleViolationError, Violation
from referee.model.event_log import EventFields, EventLog, GameEvent
from referee.model.extension_fields import ExtensionField, JsonObject
from referee.model.hooks import Hooks
from referee.model.lazy_moves import CardPermutations, MoveTemplate
from referee.model.literals import PHASES_BEFORE_DRAW
from referee.model.move_types import MoveType, RandomInput
from referee.model.moves import Move
from referee.model.parameters import INFECTION_CARD_LIST, Parameter
from referee.model.state import GameState

_ID: Final = "forecast"
_ARRANGE_ID: Final = "arrange_forecast"
FORECAST_CARD_COUNT: Final = 6


@dataclass
class ForecastRevealed(GameEvent):
    """The top infection `cards` were revealed."""

    cards: Cards

    @override
    def get_ruling(self) -> str:
        return _ID


@dataclass
class ForecastArranged(GameEvent):
    """The revealed cards were put back in `order`, starting at the top."""

    order: Cards

    @override
    def get_ruling(self) -> str:
        return _ID

    @override
    def get_message_parameters(self) -> EventFields:
        return {"cards": self.order}

    @override
    def get_revealed_cards(self) -> Cards:
        return self.order


class _ChoosingSeatField(ExtensionField):
    """The JSON field that holds `GameState.choosing_seat`."""

    @override
    def deserialize(self, game: GameState, state_json: JsonObject) -> None:
        seat = self.get_parent(state_json).get(self.name)
        game.choosing_seat = None if seat is None else int(seat)

    @override
    def serialize(self, game: GameState, state_json: JsonObject) -> None:
        self.get_parent(state_json)[self.name] = game.choosing_seat


_CHOOSING_SEAT: Final = _ChoosingSeatField(("turn", "forecast"))


def _count_cards(game: GameState) -> int:
    return count_top_cards(game, FORECAST_CARD_COUNT)


def _list_candidates(game: GameState) -> Cards:
    return list_reachable_cards(game, FORECAST_CARD_COUNT)


def _validate_forecast(game: GameState, move: Move) -> None:
    validate_top_cards(game, move, FORECAST_CARD_COUNT, is_ordered=False)


def _reveal_cards(game: GameState, move: Move, log: EventLog) -> None:
    cards = tuple(sorted(take_top_cards(game, move, FORECAST_CARD_COUNT)))
    game.infection_deck = (cards, *game.infection_deck)
    game.choosing_seat = move.player
    log.append(ForecastRevealed(cards))


@cache
def _list_index_orders(indexes: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Return the distinct permutations of `indexes`, in which copies of a card have the same index."""
    return list(dict.fromkeys(permutations(indexes)))


def _get_arrangements(game: GameState, seat: int) -> MoveTemplate:
    cards = game.infection_deck[0]
    index_orders = _list_index_orders(tuple([cards.index(card) for card in cards]))
    return MoveTemplate(_ARRANGE_ID, seat, "order", lambda: CardPermutations(cards, index_orders))


def _validate_arrangement(game: GameState, move: Move) -> None:
    if game.choosing_seat is None:
        raise RuleViolationError(_ID, "no_forecast")
    if tuple(sorted(move.order or ())) != game.infection_deck[0]:
        raise RuleViolationError(_ID, "other_forecast_cards", cards=game.infection_deck[0])
    validate_sender(game, move, game.choosing_seat, "not_your_choice")


def _arrange_cards(game: GameState, move: Move, log: EventLog) -> None:
    order = move.order or ()
    layers: list[Cards] = [(card,) for card in order]
    game.infection_deck = (*layers, *game.infection_deck[1:])
    game.choosing_seat = None
    log.append(ForecastArranged(order))


def _iter_violations(game: GameState) -> Iterator[Violation]:
    if game.choosing_seat is not None:
        path = _CHOOSING_SEAT.path
        yield from list_seat_violations(game.choosing_seat, len(game.roles), path)
        if _ID not in game.ruleset.event_cards_by_phase[game.phase]:
            yield Violation(path, "forecast_and_phase", phase=game.phase, year=game.ruleset.board.year)
        if game.infection_deck and len(game.infection_deck[0]) > FORECAST_CARD_COUNT:
            yield Violation(path, "forecast_too_large", maximum=FORECAST_CARD_COUNT, count=len(game.infection_deck[0]))


def _get_cited_rulings(context: CitationContext) -> Iterator[str]:
    game = context.game
    if context.move.type in (_ID, _ARRANGE_ID) and game.phase not in PHASES_BEFORE_DRAW and not game.result:
        yield "forecast-timing"


FORECAST_CHOICE: Final = PendingChoice(
    MoveType(
        id=_ARRANGE_ID,
        group="choice",
        ruling=_ID,
        description="The player in `turn.forecast` puts the revealed cards back, each as a layer of its own.",
        parameters=(
            Parameter("order", INFECTION_CARD_LIST, "All cards of the top layer, starting with the next to be drawn."),
        ),
        examples=({"order": ["london", "taipei", "miami", "istanbul", "cairo", "algiers"]},),
        get_template=_get_arrangements,
        validate=_validate_arrangement,
        apply=_arrange_cards,
    ),
    rejection_reason="forecast_pending",
)
FORECAST: Final = EventCard(
    MoveType(
        id=_ID,
        group="event",
        ruling=_ID,
        description="Reveals the top six infection cards, or all if there are fewer. They become the top layer, "
        "`turn.forecast` is set, and `arrange_forecast` must follow.",
        parameters=(
            Parameter(
                "cards",
                INFECTION_CARD_LIST,
                "The revealed cards, in any order. A table game must specify them, and a seeded game must not.",
                is_required=False,
            ),
        ),
        examples=({}, {"cards": ["algiers", "cairo", "istanbul", "london", "miami", "taipei"]}),
        validate=_validate_forecast,
        apply=_reveal_cards,
        random_input=RandomInput("cards", _count_cards, _list_candidates),
    ),
    extension_fields=(_CHOOSING_SEAT,),
    hooks=Hooks(list_violations=(_iter_violations,), get_cited_rulings=(_get_cited_rulings,)),
)
