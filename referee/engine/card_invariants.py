"""The invariants on cards: every card of a state is in exactly one location, and that location can hold it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain

from referee.engine.infection_deck import has_city_card
from referee.engine.player_deck import count_remaining_event_cards
from referee.model.board import CITIES
from referee.model.cards import EPIDEMIC, Cards, subtract_cards
from referee.model.errors import FieldPath, Violation
from referee.model.ruleset import Ruleset
from referee.model.state import GameState


def list_active_cards(game: GameState) -> Cards:
    """Return the lasting cards whose effects are active in `game`."""
    return tuple([card for list_cards in game.hooks.list_active_cards for card in list_cards(game)])


def list_cards_on_table(game: GameState) -> Cards:
    """Return the active cards that are in no hand or pile. One that was played from a role card is in `removed`."""
    return subtract_cards(list_active_cards(game), game.player_removed)


def iter_disabled_content_violations(ruleset: Ruleset, path: FieldPath, ids: Iterable[str]) -> Iterator[Violation]:
    """Yield a violation at `path` for each of `ids` that belongs to a pack which `ruleset` does not enable."""
    for content_id in ids:
        if content_id in ruleset.disabled_content:
            yield Violation(path, "not_in_game", name=content_id, pack=ruleset.disabled_content[content_id])


def create_misplaced_card_violation(ruleset: Ruleset, path: FieldPath, card: str) -> Violation:
    """Return the reason why `card` cannot be in the deck, hand or board location at `path`."""
    if card in CITIES:
        return Violation(path, "city_not_in_edition", card=card, year=ruleset.board.year)
    for violation in iter_disabled_content_violations(ruleset, path, [card]):
        return violation
    if card == EPIDEMIC or card in ruleset.parameters.epidemic_cards:
        return Violation(path, "epidemic_misplaced")
    return Violation(path, "card_misplaced", card=card)


def iter_player_card_violations(game: GameState) -> Iterator[Violation]:
    """Yield a violation for each player card of `game` that is missing, duplicated or misplaced."""
    ruleset = game.ruleset
    for card in game.player_removed:
        if card not in ruleset.event_cards and card not in ruleset.disabled_content:
            yield Violation(("player_removed",), "not_an_event_card", card=card)
    for card in ruleset.parameters.special_player_cards:
        for seat, hand in enumerate(game.hands):
            if card in hand:
                yield Violation(("players", seat, "hand"), "card_misplaced", card=card)
    excluded_count = game.excluded_event_count
    if excluded_count > 0 and (remaining_count := count_remaining_event_cards(game)) < 0:
        listed_count = excluded_count + remaining_count
        yield Violation(("player_deck", "cards"), "boxed_events_missing", needed=excluded_count, count=listed_count)
    discards = game.player_discard
    if EPIDEMIC in discards:
        discards = tuple([card for card in discards if card != EPIDEMIC])
    expected_cards = subtract_cards(ruleset.player_cards, list_cards_on_table(game))
    stored_cards = [card for card in game.stored if card]
    found_cards = chain(game.player_deck, *game.hands, stored_cards, discards, game.player_removed)
    if tuple(sorted(found_cards)) != expected_cards:
        locations: dict[FieldPath, Cards] = {
            ("player_deck", "cards"): game.player_deck,
            ("player_discard",): discards,
            ("player_removed",): game.player_removed,
        }
        locations.update({("players", seat, "hand"): hand for seat, hand in enumerate(game.hands)})
        locations.update({("players", seat, "stored"): (card,) for seat, card in enumerate(game.stored) if card})
        yield from _iter_card_count_violations(game, "player", expected_cards, locations)


def iter_infection_card_violations(game: GameState) -> Iterator[Violation]:
    """Yield a violation for each infection card of `game` that is missing, duplicated or misplaced."""
    if not has_city_card(game):
        yield Violation(("infection_deck",), "infection_deck_empty")
    for card in game.infection_removed:
        if card in game.ruleset.parameters.special_infection_cards:
            yield Violation(("infection_removed",), "card_misplaced", card=card)
    deck_cards = tuple(chain(*game.infection_deck))
    if tuple(sorted(deck_cards + game.infection_discard + game.infection_removed)) != game.ruleset.infection_cards:
        locations: dict[FieldPath, Cards] = {
            ("infection_deck",): deck_cards,
            ("infection_discard",): game.infection_discard,
            ("infection_removed",): game.infection_removed,
        }
        yield from _iter_card_count_violations(game, "infection", game.ruleset.infection_cards, locations)


def _iter_card_count_violations(
    game: GameState, deck: str, expected_cards: Cards, locations: dict[FieldPath, Cards]
) -> Iterator[Violation]:
    """Yield the differences between `locations` and `expected_cards`. Missing cards are reported at the first path."""
    expected_counts = Counter(expected_cards)
    found_counts: Counter[str] = Counter()
    for path, cards in locations.items():
        for card, card_count in Counter(cards).items():
            found_counts[card] += card_count
            if card in list_cards_on_table(game):
                yield Violation(path, "card_in_play", card=card)
            elif card not in expected_counts:
                yield create_misplaced_card_violation(game.ruleset, path, card)
            elif found_counts[card] > expected_counts[card]:
                reason = f"{deck}_card_repeated" if expected_counts[card] == 1 else "too_many_copies"
                yield Violation(path, reason, card=card, maximum=expected_counts[card])
    if missing_cards := tuple(expected_counts - found_counts):
        yield Violation(next(iter(locations)), f"{deck}_card_missing", cards=missing_cards)
