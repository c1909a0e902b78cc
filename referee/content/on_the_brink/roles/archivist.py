"""The Archivist, who holds eight cards, and once per turn takes the card of his city from the discard pile."""

from collections.abc import Iterator
from typing import Final

from referee.content.on_the_brink.card_retrieval import retrieve_card, validate_card_discarded
from referee.content.on_the_brink.once_per_turn import USED_POWERS, mark_power_used, validate_power_unused
from referee.engine.share_knowledge import get_card_goal
from referee.model.citation_context import CitationContext
from referee.model.definitions import Role
from referee.model.event_log import EventLog
from referee.model.hooks import Hooks
from referee.model.move_types import MoveType
from referee.model.moves import Move, get_cached_move
from referee.model.state import GameState

_ID: Final = "archivist"


def _generate_retrieval(game: GameState, player: int, moves: list[Move]) -> None:
    if _ID not in USED_POWERS.get(game) and game.pawns[player] in game.player_discard:
        moves.append(get_cached_move("retrieve_card", player))


def _validate_retrieval(game: GameState, move: Move) -> None:
    validate_power_unused(game, move, _ID)
    validate_card_discarded(game, game.pawns[game.player], _ID)


def _retrieve_city_card(game: GameState, move: Move, log: EventLog) -> None:
    mark_power_used(game, _ID)
    retrieve_card(game, game.player, game.pawns[game.player], _ID, log)


_RETRIEVE_CARD: Final = MoveType(
    id="retrieve_card",
    group="action",
    ruling=_ID,
    description="Once per turn, the Archivist takes the card of his city from the discard pile.",
    generate=_generate_retrieval,
    validate=_validate_retrieval,
    apply=_retrieve_city_card,
    get_goal=get_card_goal,
)


def _get_cited_rulings(context: CitationContext) -> Iterator[str]:
    seat = context.game.roles.index(_ID)
    hand_size = len(context.next_game.hands[seat])
    has_gained_card = hand_size > len(context.game.hands[seat])
    is_hand_full = hand_size >= context.game.seat_roles[seat].hand_limit
    if is_hand_full and (has_gained_card or context.is_rejected_for("discard_owed", "no_discard_owed")):
        yield "archivist-hand-limit"


ARCHIVIST: Final = Role(
    _ID, "#1f4e9e", hand_limit=8, move_types=(_RETRIEVE_CARD,), hooks=Hooks(get_cited_rulings=(_get_cited_rulings,))
)
