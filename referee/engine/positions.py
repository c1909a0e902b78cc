"""Completing a position: filling in the fields that were omitted, without changing those that were given."""

from collections.abc import Collection
from itertools import chain

from referee.engine.card_invariants import list_cards_on_table
from referee.engine.invariants import validate_state
from referee.engine.player_deck import count_remaining_event_cards
from referee.engine.setup import GameConfig, count_excluded_events, create_setup_piles
from referee.model.board import START_CITY
from referee.model.cards import EPIDEMIC, Pile, subtract_cards
from referee.model.errors import FieldPath, InvalidStateError, Violation
from referee.model.state import GameState


def complete_position(game: GameState, given_paths: Collection[FieldPath], even_piles: bool) -> GameState:
    """Complete and return `game`, in which only the fields at `given_paths` differ from an empty game.

    With `even_piles`, the piles of the player deck are what remains of an even split at set-up.
    """
    piles_path = ("player_deck", "piles")
    has_cards, has_piles = ("player_deck", "cards") in given_paths, piles_path in given_paths
    if has_piles and even_piles:
        raise InvalidStateError(Violation(piles_path, "fields_exclude", first="piles", second="even_piles"))
    if has_cards and not has_piles:
        raise InvalidStateError(Violation(piles_path, "cards_without_piles"))
    _fill_seats(game)
    _fill_counters(game, given_paths)
    for on_position_completion in game.hooks.on_position_completion:
        on_position_completion(game, given_paths)
    if game.infections_done and ("turn", "infections_left") not in given_paths:
        game.infections_left = max(game.infection_rate - game.infections_done, int(game.phase == "infect"))
    _fill_infection_cards(game)
    _fill_player_cards(game, has_cards)
    if ("rules", "events") not in given_paths:
        _fill_excluded_event_count(game, has_cards)
    if not has_piles:
        _fill_piles(game, even_piles)
    return validate_state(game)


def _fill_seats(game: GameState) -> None:
    parameters = game.ruleset.parameters
    for role in parameters.default_roles:
        if len(game.roles) < min(parameters.starting_hand_sizes) and role not in game.roles:
            game.pawns += (START_CITY,)
            game.hands += ((),)
            game.stored += (None,)
            game.assign_roles((*game.roles, role))


def _fill_counters(game: GameState, given_paths: Collection[FieldPath]) -> None:
    if ("turn", "actions_left") not in given_paths and game.phase == "actions":
        # State validation rejects an active player who has no seat.
        game.actions_left = game.seat_roles[game.player % len(game.roles)].action_count
    if ("turn", "epidemics_pending") not in given_paths:
        game.epidemics_pending = game.ruleset.phases[game.phase].pending_epidemic_range[0]
    if ("player_deck", "piles") in given_paths and ("rate_marker",) not in given_paths:
        deck_epidemic_count = sum([epidemic_count for _, epidemic_count in game.piles])
        game.rate_marker = max(0, game.epidemics - deck_epidemic_count - game.epidemics_pending)


def _fill_infection_cards(game: GameState) -> None:
    given_cards = [*chain(*game.infection_deck), *game.infection_discard, *game.infection_removed]
    if cities := subtract_cards(game.ruleset.board.cities, given_cards):
        game.infection_deck += (cities,)
    special_cards = subtract_cards(game.ruleset.parameters.special_infection_cards, given_cards)
    game.infection_discard = special_cards + game.infection_discard


def _fill_player_cards(game: GameState, has_cards: bool) -> None:
    held_cards = [*chain(*game.hands), *[card for card in game.stored if card], *list_cards_on_table(game)]
    given_cards = [*held_cards, *game.player_deck, *game.player_discard, *game.player_removed]
    omitted_cards = subtract_cards(game.ruleset.player_cards, given_cards)
    if has_cards:
        game.player_discard = omitted_cards + game.player_discard
    else:
        game.player_deck = omitted_cards
    parameters = game.ruleset.parameters
    if parameters.discards_epidemic_cards:
        drawn_count = min(game.rate_marker + game.epidemics_pending, max(parameters.epidemic_counts))
        game.player_discard = (EPIDEMIC,) * (drawn_count - game.player_discard.count(EPIDEMIC)) + game.player_discard


def _fill_excluded_event_count(game: GameState, has_cards: bool) -> None:
    """Exclude no event card from a deck that was given. Otherwise exclude the default number, or all that remain."""
    game.excluded_event_count = 0
    if not has_cards:
        default_count = count_excluded_events(GameConfig(game.ruleset, game.epidemics, None), len(game.roles))
        game.excluded_event_count = min(default_count, count_remaining_event_cards(game))


def _fill_piles(game: GameState, even_piles: bool) -> None:
    epidemic_count = max(0, game.epidemics - game.rate_marker - game.epidemics_pending)
    deck_size = max(0, len(game.player_deck) - game.excluded_event_count) + epidemic_count
    game.piles = ((deck_size, epidemic_count),) if deck_size else ()
    if even_piles:
        # The split at set-up is undefined for an invalid state, such as one with six seats.
        validate_state(game)
        game.piles = _get_remaining_setup_piles(game, deck_size, epidemic_count)


def _get_remaining_setup_piles(game: GameState, deck_size: int, epidemic_count: int) -> tuple[Pile, ...]:
    """Return the bottom `deck_size` cards of the split at set-up. Only the top pile can lack its epidemic."""
    sizes: list[int] = []
    for full_size, _ in reversed(create_setup_piles(game)):
        if sum(sizes) < deck_size:
            sizes.insert(0, min(full_size, deck_size - sum(sizes)))
    if sum(sizes) < deck_size:
        raise InvalidStateError(
            Violation(("player_deck",), "even_piles_too_many_cards", size=deck_size, maximum=sum(sizes))
        )
    if epidemic_count not in (len(sizes), len(sizes) - 1):
        raise InvalidStateError(
            Violation(("rate_marker",), "even_piles_epidemics", size=deck_size, piles=len(sizes), count=epidemic_count)
        )
    return tuple([(size, int(index > 0 or epidemic_count == len(sizes))) for index, size in enumerate(sizes)])
