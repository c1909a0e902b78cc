"""The Researcher, who may give any city card, and in the 2008 edition any card."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Final

from referee.model.board import CITIES
from referee.model.citation_context import CitationContext
from referee.model.definitions import Role
from referee.model.hooks import Hooks
from referee.model.state import GameState

_ID: Final = "researcher"


def _allow_city_cards(game: GameState, giver: int, cards: Collection[str]) -> Collection[str]:
    return CITIES if game.roles[giver] == _ID else cards


def _allow_event_cards(game: GameState, giver: int, cards: Collection[str]) -> Collection[str]:
    return [*cards, *game.ruleset.event_cards] if game.roles[giver] == _ID else cards


def _get_cited_rulings(context: CitationContext) -> Iterator[str]:
    if context.is_attempt("share_knowledge"):
        move = context.move
        is_giver, is_receiver = context.get_role(move.giver) == _ID, context.get_role(move.receiver) == _ID
        if move.card in context.game.ruleset.event_cards:
            yield "researcher-events"
        elif is_receiver or (is_giver and context.active_role != _ID):
            yield "researcher-direction"
        if is_giver:
            yield _ID


RESEARCHER: Final = Role(
    _ID,
    "#85552f",
    hooks=Hooks(modify_shareable_cards=(_allow_city_cards,)),
    global_hooks=Hooks(get_cited_rulings=(_get_cited_rulings,)),
)
FIRST_EDITION_RESEARCHER: Final = replace(
    RESEARCHER, hooks=Hooks(modify_shareable_cards=(_allow_city_cards, _allow_event_cards))
)
