"""The player deck: its piles, and the cards that can be drawn from them."""

from referee.model.cards import Cards, Pile
from referee.model.state import GameState

type Piles = tuple[Pile, ...]


def get_player_deck_size(game: GameState) -> int:
    """Return the number of physical cards in the player deck of `game`, including its epidemics."""
    epidemic_count = game.epidemics - game.rate_marker - game.epidemics_pending
    return len(game.player_deck) - game.excluded_event_count + epidemic_count


def count_remaining_event_cards(game: GameState) -> int:
    """Return how many of the event cards listed in the player deck of `game` are physically in it."""
    return len([card for card in game.player_deck if card in game.ruleset.event_cards]) - game.excluded_event_count


def remove_top_card(piles: Piles, is_epidemic: bool) -> Piles:
    """Return `piles` without their top card, which is an epidemic if `is_epidemic`."""
    size, epidemic_count = piles[0]
    if size == 1:
        return piles[1:]
    remaining_piles = [*piles]
    remaining_piles[0] = size - 1, epidemic_count - is_epidemic
    return tuple(remaining_piles)


def list_possible_draws(piles: Piles) -> list[tuple[bool, bool]]:
    """Return each possible next draw from `piles`, as whether its first and its second card is an epidemic."""
    return [
        (is_first_epidemic, is_second_epidemic)
        for is_first_epidemic in _list_epidemic_flags(piles[0])
        for is_second_epidemic in _list_epidemic_flags(remove_top_card(piles, is_first_epidemic)[0])
    ]


def _list_epidemic_flags(pile: Pile) -> list[bool]:
    size, epidemic_count = pile
    card_counts = {False: size - epidemic_count, True: epidemic_count}
    return [is_epidemic for is_epidemic, card_count in card_counts.items() if card_count]


def list_draw_candidates(game: GameState) -> Cards:
    """Return every card that could be one of the next two player cards of `game`, sorted."""
    epidemic_flags = {is_epidemic for draw in list_possible_draws(game.piles) for is_epidemic in draw}
    cards = [*game.ruleset.parameters.list_unseen_epidemics(game)] if True in epidemic_flags else []
    if False in epidemic_flags:
        has_event_cards = count_remaining_event_cards(game) > 0
        cards += [card for card in game.player_deck if has_event_cards or card not in game.ruleset.event_cards]
    return tuple(sorted(cards))
