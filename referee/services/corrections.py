"""The corrections after which a table game accepts a card that really came up.

They move only the cards that the rejected move specifies. They never guess which other card was entered wrongly.
"""

from collections.abc import Iterator
from typing import Final

from referee.engine.transitions import apply_move, validate_move
from referee.i18n.error_messages import format_rejection
from referee.model.cards import Cards, insert_card, subtract_cards
from referee.model.errors import RuleViolationError
from referee.model.moves import Move, create_validated_move
from referee.model.state import GameState
from referee.serialization.errors import IllegalMove
from referee.serialization.moves import deserialize_move
from referee.serialization.states import serialize_state

# Uneven piles cannot explain an epidemic that is further than this from its pile.
_MAX_MERGE_COUNT: Final = 3


def create_illegal_move_error(game: GameState, move: Move, error: RuleViolationError, language: str) -> IllegalMove:
    """Return the public exception, worded in `language`, for the `error` with which `game` rejected `move`."""
    return IllegalMove(format_rejection(error, language), error.rule, find_corrections(game, move, error), language)


def find_corrections(game: GameState, move: Move, error: RuleViolationError) -> list[Move]:
    """Return corrections after which `game` accepts `move`, which it rejected with `error`, or else an empty list."""
    if game.seed is None:
        for corrections in _iter_candidates(game, move, error):
            if _is_accepted_after(game, corrections, move):
                return corrections
    return []


def _is_accepted_after(game: GameState, corrections: list[Move], move: Move) -> bool:
    try:
        for correction in corrections:
            game = apply_move(game, correction, "step").game
        validate_move(game, move)
    except RuleViolationError:
        return False
    return True


def _iter_candidates(game: GameState, move: Move, error: RuleViolationError) -> Iterator[list[Move]]:
    """Yield the lists of corrections that might resolve `error`, starting with the smallest change."""
    if error.reason == "discard_not_held":
        seat = game.roles.index(str(error.message_parameters["role"]))
        yield [create_validated_move("move_card", deck="player", card=move.card, to="hand", receiver=seat)]
    elif error.rule != "possible-cards" or error.reason == "named_twice":
        return
    elif move.type == "draw":
        yield from _iter_draw_candidates(game, move.cards or ())
    elif error.reason == "not_at_bottom":
        yield [_restate_infection_deck(game, (move.city,), is_at_bottom=True)]
    elif error.reason in ("not_on_top", "forecast_leaves_out"):
        cards = move.cards or (move.city,)
        random_input = game.ruleset.move_types[move.type].random_input
        if random_input is not None:
            possible_cards = random_input.list_candidates(game)
            yield [_return_to_deck("infection", card) for card in cards if card not in possible_cards]
        yield [_restate_infection_deck(game, cards, is_at_bottom=False)]


def _iter_draw_candidates(game: GameState, cards: Cards) -> Iterator[list[Move]]:
    missing_cards = [card for card in subtract_cards(cards, game.player_deck) if card in game.ruleset.hand_cards]
    returns = [_return_to_deck("player", card) for card in missing_cards]
    for merge_count in range(_MAX_MERGE_COUNT + 1):
        yield returns + [create_validated_move("merge_piles")] * merge_count


def _return_to_deck(deck: str, card: str) -> Move:
    return create_validated_move("move_card", deck=deck, card=card, to="deck")


def _restate_infection_deck(game: GameState, cards: Cards, *, is_at_bottom: bool) -> Move:
    """Return a `restate` of `game` with the infection `cards` in the bottom layer, or else in order on the top."""
    corrected = game.copy()
    layers = list(game.infection_deck)
    for card in cards:
        # Of several copies, the one nearest to the top of the deck is moved.
        if (layer_index := next((index for index, layer in enumerate(layers) if card in layer), None)) is not None:
            layers[layer_index] = subtract_cards(layers[layer_index], [card])
        elif card in corrected.infection_discard:
            corrected.infection_discard = subtract_cards(corrected.infection_discard, [card])
        else:
            corrected.infection_removed = subtract_cards(corrected.infection_removed, [card])
    if is_at_bottom:
        layers[-1] = insert_card(layers[-1], cards[0])
    else:
        layers[:0] = [(card,) for card in cards]
    corrected.infection_deck = tuple(filter(None, layers))
    return deserialize_move({"type": "restate", "position": serialize_state(corrected)})
