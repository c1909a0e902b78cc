"""Games with closed hands: the view that one seat has of a state, and sampling a state that matches a view."""

from itertools import chain, compress
from typing import NamedTuple

from referee.engine.invariants import list_seat_violations, validate_state
from referee.engine.move_generation import generate_legal_moves
from referee.engine.pending_input import PendingInput, get_pending_input
from referee.engine.player_deck import list_draw_candidates
from referee.model.cards import subtract_cards
from referee.model.errors import InvalidStateError, Violation
from referee.model.lazy_moves import LazyMoveList, split_moves
from referee.model.moves import Move
from referee.model.state import GameState

_UNSEEN_CARDS_PATH = ("player_deck", "unseen")


class View(NamedTuple):
    """The part of a state that one seat may know. `hand_sizes` and `hidden` are indexed by seat.

    `known` is not a valid state: it has no seed, and its player deck also contains the cards of the hidden hands.
    """

    known_state: GameState
    hand_sizes: tuple[int, ...]
    is_hidden: tuple[bool, ...]


def create_view(game: GameState, seat: int | None) -> View:
    """Return the view that `seat` has of `game`, or a spectator's view if `seat` is None."""
    if violations := list(list_seat_violations(seat, len(game.roles), ("player",))):
        raise InvalidStateError(*violations)
    is_hidden = tuple(hand_seat != seat for hand_seat in range(len(game.roles)))
    known_state = game.copy()
    known_state.seed = None
    known_state.player_deck = tuple(sorted(chain(game.player_deck, *compress(game.hands, is_hidden))))
    known_state.hands = tuple(hand if hand_seat == seat else () for hand_seat, hand in enumerate(game.hands))
    known_state.update_hand_indexes()
    return View(known_state, tuple(map(len, game.hands)), is_hidden)


def list_visible_moves(game: GameState, seat: int) -> list[Move]:
    """Return the legal moves of `seat`, except those that take a card from another hand and would reveal it."""
    moves, templates = split_moves(generate_legal_moves(game))
    seat_moves = [move for move in moves if move.player == seat and move.giver in (None, seat)]
    return list(LazyMoveList(seat_moves, [template for template in templates if template.player == seat]))


def get_visible_pending_input(game: GameState, view: View) -> PendingInput:
    """Return the input that `game` awaits, with the candidates for a draw taken from the unseen cards of `view`."""
    pending_input = get_pending_input(game)
    if pending_input.awaiting == "draw" and pending_input.cards_needed:
        return pending_input._replace(candidates=list_draw_candidates(view.known_state))
    return pending_input


def sample_state(view: View, seed: str) -> GameState:
    """Return a state with `seed` that matches `view`, dealing the hidden hands from the unseen cards in seat order."""
    game = view.known_state.copy()
    game.seed = seed
    parameters = game.ruleset.parameters
    unseen_cards = list(subtract_cards(game.player_deck, parameters.special_player_cards))
    hands = []
    for seat, (hand, size, is_hidden) in enumerate(zip(game.hands, view.hand_sizes, view.is_hidden, strict=True)):
        path = ("players", seat, "hand_size")
        if is_hidden:
            if size > (max_size := max(0, len(unseen_cards) - game.excluded_event_count)):
                raise InvalidStateError(Violation(path, "too_few_unseen", count=size, maximum=max_size))
            cards = [parameters.deal_card(game, seed, unseen_cards, "sample", "sample_event") for _ in range(size)]
            hand = tuple(sorted(cards))
            game.player_deck = subtract_cards(game.player_deck, hand)
        elif size != len(hand):
            raise InvalidStateError(Violation(path, "hand_size_differs", size=size, count=len(hand)))
        hands.append(hand)
    game.hands = tuple(hands)
    game.update_hand_indexes()
    try:
        return validate_state(game)
    except InvalidStateError as error:
        raise InvalidStateError(*(_map_violation_to_view(view, violation) for violation in error.violations)) from None


def _map_violation_to_view(view: View, violation: Violation) -> Violation:
    """Return `violation` with its path in the sampled state replaced by the corresponding path in `view`."""
    match violation.path:
        case ("players", int(seat), "hand") if view.is_hidden[seat]:
            is_size_violation = violation.reason == "hand_too_large"
            return violation.with_path(("players", seat, "hand_size") if is_size_violation else _UNSEEN_CARDS_PATH)
        case ("player_deck", "cards"):
            return violation.with_path(_UNSEEN_CARDS_PATH)
    return violation
