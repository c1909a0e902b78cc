"""The Epidemiologist, who once per turn takes any city card from a player in her city, for no action."""

from collections.abc import Iterator
from typing import Final

from referee.content.on_the_brink.once_per_turn import USED_POWERS, mark_power_used, validate_power_unused
from referee.engine.preconditions import get_valid_seat, validate_active_role, validate_card_in_hand
from referee.engine.share_knowledge import get_card_goal, transfer_card, validate_same_city
from referee.engine.turns import validate_turn
from referee.model.board import CITIES
from referee.model.citation_context import CitationContext
from referee.model.definitions import Role
from referee.model.errors import RuleViolationError
from referee.model.event_log import EventLog
from referee.model.hooks import Hooks
from referee.model.literals import PHASES_BEFORE_DRAW
from referee.model.move_types import MoveType
from referee.model.moves import Move, get_cached_move
from referee.model.parameters import CARD, SEAT, Parameter
from referee.model.state import GameState

_ID: Final = "epidemiologist"


def _generate_transfers(game: GameState, player: int, moves: list[Move]) -> None:
    if game.roles[player] != _ID or game.phase not in PHASES_BEFORE_DRAW:
        return
    if not game.seats_over_limit and _ID not in USED_POWERS.get(game):
        for giver, hand in enumerate(game.hands):
            if giver != player and game.pawns[giver] == game.pawns[player]:
                cards = [card for card in hand if card in CITIES]
                moves += [get_cached_move("receive_card", player, card=card, giver=giver) for card in cards]


def _validate_transfer(game: GameState, move: Move) -> None:
    validate_turn(game, move, is_phase_correct=True)
    validate_active_role(game, move, _ID)
    validate_power_unused(game, move, _ID)
    if game.phase not in PHASES_BEFORE_DRAW:
        raise RuleViolationError(_ID, "event_after_draw", card=move.type)
    giver = get_valid_seat(game, move.giver)
    validate_same_city(game, giver, game.player, _ID)
    if move.card not in CITIES:
        raise RuleViolationError(_ID, "share_needs_city_card", role=game.roles[giver], card=move.card)
    validate_card_in_hand(game, giver, move.card, _ID)


def _receive_card(game: GameState, move: Move, log: EventLog) -> None:
    mark_power_used(game, _ID)
    transfer_card(game, get_valid_seat(game, move.giver), game.player, move.card, _ID, log)


_RECEIVE_CARD: Final = MoveType(
    id="receive_card",
    group="free",
    ruling=_ID,
    description="Once on her turn, before the draw, the Epidemiologist takes any city card from another player in her "
    "city.",
    parameters=(Parameter("card", CARD), Parameter("giver", SEAT)),
    examples=({"card": "lima", "giver": 1},),
    generate=_generate_transfers,
    validate=_validate_transfer,
    apply=_receive_card,
    get_goal=get_card_goal,
)


def _get_cited_rulings(context: CitationContext) -> Iterator[str]:
    if context.move.type == _RECEIVE_CARD.id and (context.game.phase != "actions" or context.game.seats_over_limit):
        yield "epidemiologist-timing"


EPIDEMIOLOGIST: Final = Role(
    _ID, "#b0185f", move_types=(_RECEIVE_CARD,), hooks=Hooks(get_cited_rulings=(_get_cited_rulings,))
)
