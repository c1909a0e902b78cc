"""The input that a game is waiting for."""

from typing import NamedTuple

from referee.engine.hand_limit import get_discarding_seats
from referee.model.cards import Cards
from referee.model.move_types import MoveType
from referee.model.state import GameState


class PendingInput(NamedTuple):
    """What the game is `awaiting` from `player`. In a table game, a step needs `cards_needed` of the `candidates`."""

    awaiting: str
    player: int | None
    cards_needed: int = 0
    candidates: Cards = ()


def get_pending_input(game: GameState) -> PendingInput:
    """Return the input that `game` is waiting for."""
    if game.result:
        return PendingInput("nothing", None)
    if game.choosing_seat is not None:
        return PendingInput(game.ruleset.parameters.pending_choice.move_type.id, game.choosing_seat)
    if seats := get_discarding_seats(game):
        return PendingInput("discard", seats[0])
    if game.phase == "actions":
        return PendingInput("action", game.player)
    move_type = game.ruleset.steps[game.phase].move_type
    if (card_count := count_cards_to_specify(game, move_type)) and move_type.random_input is not None:
        return PendingInput(move_type.id, game.player, card_count, move_type.random_input.list_candidates(game))
    return PendingInput(move_type.id, game.player)


def count_cards_to_specify(game: GameState, move_type: MoveType) -> int:
    """Return how many drawn cards a move of `move_type` must specify in `game`, which is 0 in a seeded game."""
    random_input = move_type.random_input
    return random_input.count_cards(game) if game.seed is None and random_input is not None else 0
