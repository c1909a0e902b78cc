"""Resilient Population: a discarded infection card is removed from the game."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Final, override

from referee.engine.preconditions import validate_cities_on_board
from referee.model.board import CITIES
from referee.model.cards import Cards, insert_card, remove_card
from referee.model.citation_context import CitationContext
from referee.model.definitions import EventCard
from referee.model.errors import RuleViolationError
from referee.model.event_log import EventLog, GameEvent
from referee.model.events import CubesPlaced
from referee.model.hooks import Hooks
from referee.model.move_types import MoveType
from referee.model.moves import Move, create_validated_move
from referee.model.parameters import INFECTION_CARD, Parameter
from referee.model.state import GameState

_ID: Final = "resilient_population"
_RULING: Final = "resilient-population"


@dataclass
class InfectionRemoved(GameEvent):
    """The infection card of `city` was removed from the game."""

    city: str

    @override
    def get_ruling(self) -> str:
        return _RULING


def _list_removable_cards(game: GameState) -> Cards:
    parameters, cards = game.ruleset.parameters, game.infection_discard
    if game.infections_done and parameters.discards_infection_cards_together:
        cards = cards[: -game.infections_done]
    return tuple([card for card in cards if card in CITIES]) if parameters.special_infection_cards else cards


def _has_moves(game: GameState) -> bool:
    return bool(_list_removable_cards(game))


@cache
def _get_removals_by_city(seat: int) -> dict[str, Move]:
    return {city: create_validated_move(_ID, seat, city=city) for city in CITIES}


def _generate_removals(game: GameState, seat: int, moves: list[Move]) -> None:
    removals = _get_removals_by_city(seat)
    moves += [removals[city] for city in _list_removable_cards(game)]


def _validate_removal(game: GameState, move: Move) -> None:
    city = move.city
    validate_cities_on_board(game, city)
    if city not in CITIES:
        raise RuleViolationError(_RULING, "resilient_needs_city", card=city)
    if city not in game.infection_discard:
        raise RuleViolationError(_RULING, "not_in_infection_discard", city=city)
    if city not in _list_removable_cards(game):
        raise RuleViolationError(_RULING, "just_turned", city=city, year=game.ruleset.board.year)


def _remove_infection_card(game: GameState, move: Move, log: EventLog) -> None:
    game.infection_discard = remove_card(game.infection_discard, move.city)
    game.infection_removed = insert_card(game.infection_removed, move.city)
    log.append(InfectionRemoved(move.city))


def _get_cited_rulings(context: CitationContext) -> Iterator[str]:
    game = context.game
    if context.move.type == _ID:
        if game.phase in ("epidemic", "intensify"):
            yield "resilient-during-epidemic"
        if game.infections_done and context.move.city in game.infection_discard[-game.infections_done :]:
            yield "resilient-just-turned"
    if any(event.city in game.infection_removed for event in context.list_events(CubesPlaced)):
        yield _RULING


RESILIENT_POPULATION: Final = EventCard(
    MoveType(
        id=_ID,
        group="event",
        ruling=_RULING,
        description="Moves a card from `infection_discard` to `infection_removed`, out of the game. In 2008 it cannot "
        "take a card that was drawn in the current infection step.",
        parameters=(Parameter("city", INFECTION_CARD),),
        examples=({"city": "lagos"},),
        has_moves=_has_moves,
        generate=_generate_removals,
        validate=_validate_removal,
        apply=_remove_infection_card,
    ),
    hooks=Hooks(get_cited_rulings=(_get_cited_rulings,)),
)
