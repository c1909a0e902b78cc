"""The step in which the active player draws player cards."""

from typing import Final

from referee.engine.player_deck import (
    count_remaining_event_cards,
    get_player_deck_size,
    list_draw_candidates,
    list_possible_draws,
    remove_top_card,
)
from referee.engine.preconditions import validate_cities_on_board
from referee.engine.rng import COUNTED_LABELS, pick_index, validate_specified_count
from referee.model.cards import CARDS_PER_DRAW, EPIDEMIC, Cards
from referee.model.errors import MessageParameter, RuleViolationError
from referee.model.event_log import EventLog
from referee.model.events import CardsDrawn
from referee.model.move_types import MoveType, RandomInput
from referee.model.moves import Move
from referee.model.parameters import CARD_LIST, Parameter
from referee.model.state import GameState


def _validate_draw(game: GameState, move: Move) -> None:
    cards = move.cards or ()
    if get_player_deck_size(game) < CARDS_PER_DRAW:
        if cards:
            raise RuleViolationError("naming-cards", "losing_draw_named")
        return
    validate_specified_count(game, len(cards), CARDS_PER_DRAW)
    if cards:
        _validate_cards_in_deck(game, cards)
        _find_epidemic_order(game, cards)


def _validate_cards_in_deck(game: GameState, cards: Cards) -> None:
    unseen_epidemics = game.ruleset.parameters.list_unseen_epidemics(game)
    for card in cards:
        if card not in game.player_deck and card not in unseen_epidemics:
            validate_cities_on_board(game, card)
            if card == EPIDEMIC:
                raise RuleViolationError("possible-cards", "epidemic_unnamed", cards=unseen_epidemics)
            raise _create_draw_error(game, "not_in_player_deck", card=card)
    if cards[0] == cards[1] != EPIDEMIC:
        raise _create_draw_error(game, "named_twice", card=cards[0])
    remaining_count = count_remaining_event_cards(game)
    if len([card for card in cards if card in game.ruleset.event_cards]) > remaining_count:
        raise _create_draw_error(game, "event_cards_used_up", count=remaining_count)


def _find_epidemic_order(game: GameState, cards: Cards) -> tuple[bool, bool]:
    """Return whether each of the two `cards` is an epidemic, in an order that the piles allow, or raise."""
    epidemic_cards = game.ruleset.parameters.epidemic_cards
    is_first_epidemic, is_second_epidemic = cards[0] in epidemic_cards, cards[1] in epidemic_cards
    possible_draws = list_possible_draws(game.piles)
    for order in ((is_first_epidemic, is_second_epidemic), (is_second_epidemic, is_first_epidemic)):
        if order in possible_draws:
            return order
    drawn_count = is_first_epidemic + is_second_epidemic
    if drawn_count > sum([epidemic_count for _, epidemic_count in game.piles]):
        raise _create_draw_error(game, "epidemics_used_up")
    is_too_early = drawn_count > possible_draws[0][0] + possible_draws[0][1]
    raise _create_draw_error(game, "epidemic_too_early" if is_too_early else "epidemic_overdue")


def _create_draw_error(game: GameState, reason: str, **message_parameters: MessageParameter) -> RuleViolationError:
    return RuleViolationError("possible-cards", reason, cards=list_draw_candidates(game), **message_parameters)


def _draw_cards(game: GameState, move: Move, log: EventLog) -> None:
    deck_size, seed = get_player_deck_size(game), game.seed
    if deck_size < CARDS_PER_DRAW:
        game.result = "lost_cards"
        return
    deck = [*game.player_deck]
    if seed is None:
        cards = move.cards or ()
        _remove_specified_cards(game, cards, deck)
        first, second = _receive_card(game, cards[0]), _receive_card(game, cards[1])
    else:
        first = _receive_card(game, _deal_top_card(game, seed, deck_size, deck))
        second = _receive_card(game, _deal_top_card(game, seed, deck_size - 1, deck))
    game.player_deck = tuple(deck)
    log.append(CardsDrawn(game.player, (first, second) if first < second else (second, first)))
    game.phase = "epidemic" if game.epidemics_pending else "infect"
    for after_draw in game.hooks.after_draw:
        after_draw(game)


def _remove_specified_cards(game: GameState, cards: Cards, deck: list[str]) -> None:
    for is_epidemic in _find_epidemic_order(game, cards):
        game.piles = remove_top_card(game.piles, is_epidemic)
    for card in cards:
        if card not in game.ruleset.parameters.epidemic_cards:
            deck.remove(card)


def _deal_top_card(game: GameState, seed: str, deck_size: int, deck: list[str]) -> str:
    pile_size, epidemic_count = game.piles[0]
    is_epidemic = epidemic_count > 0 and pick_index(seed, COUNTED_LABELS["pile"][deck_size], pile_size) < epidemic_count
    game.piles = remove_top_card(game.piles, is_epidemic)
    parameters = game.ruleset.parameters
    if is_epidemic:
        return parameters.deal_epidemic(game, seed)
    return parameters.deal_card(game, seed, deck, "card", "event")


def _receive_card(game: GameState, card: str) -> str:
    ruleset = game.ruleset
    if card in ruleset.neighbors or card in ruleset.event_cards:
        game.add_to_hand(game.player, card)
        return card
    if card in ruleset.parameters.epidemic_cards:
        game.epidemics_pending += 1
        if ruleset.parameters.discards_epidemic_cards:
            game.player_discard += (EPIDEMIC,)
    for on_draw in game.hooks.on_draw:
        on_draw(game, card)
    return card


def _count_drawn_cards(game: GameState) -> int:
    return CARDS_PER_DRAW if get_player_deck_size(game) >= CARDS_PER_DRAW else 0


DRAW: Final = MoveType(
    id="draw",
    group="step",
    ruling="drawing-cards",
    description="The active player draws two player cards. The next phase is `epidemic` if either is an epidemic, and "
    "otherwise `infect`. If the deck has fewer than two cards, the game is lost and no card may be specified.",
    parameters=(
        Parameter(
            "cards",
            CARD_LIST,
            "The two drawn cards, in either order. A table game must specify them, and a seeded game must not.",
            is_required=False,
        ),
    ),
    examples=({}, {"cards": ["epidemic", "seoul"]}),
    validate=_validate_draw,
    apply=_draw_cards,
    random_input=RandomInput("cards", _count_drawn_cards, list_draw_candidates),
)
