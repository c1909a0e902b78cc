"""The differences between two states that are visible on a table."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Final, Literal

from referee.engine.card_invariants import list_active_cards
from referee.model.cards import EPIDEMIC, Cards, subtract_cards
from referee.model.changes import Change
from referee.model.state import GameState

# The area that holds a card and, for a hand or a role card, its seat.
type Location = tuple[str, int | None]
# The id of a status indicator, its seat and a color.
type IndicatorKey = tuple[str, int | None, str | None]

_DECK: Final[Location] = ("deck", None)
_IN_PLAY: Final[Location] = ("in_play", None)
_BOX: Final[Location] = ("box", None)


def list_changes(before: GameState, after: GameState) -> list[Change]:
    """Return one change for each piece, marker or card that differs between `before` and `after`."""
    changes = [
        *_iter_cube_changes(before, after),
        *_iter_seat_changes(before, after),
        *_iter_station_changes(before, after),
        *_iter_disease_changes(before, after),
        Change("outbreaks", before.outbreaks, after.outbreaks),
        Change("rate_marker", before.rate_marker, after.rate_marker),
        *_iter_indicator_changes(before, after),
    ]
    return [
        *[change for change in changes if change.old != change.new],
        *_iter_card_changes("player_card", before, after),
        *_iter_card_changes("infection_card", before, after),
    ]


def _count_cubes(game: GameState) -> dict[tuple[str, str], int]:
    return {
        (city, color): cube_counts
        for city, cube_count in game.cubes.items()
        for color, cube_counts in cube_count.items()
    }


def _iter_cube_changes(before: GameState, after: GameState) -> Iterator[Change]:
    old_counts, new_counts = _count_cubes(before), _count_cubes(after)
    for key in sorted(old_counts | new_counts):
        yield Change("cubes", old_counts.get(key, 0), new_counts.get(key, 0), city=key[0], color=key[1])


def _iter_seat_changes(before: GameState, after: GameState) -> Iterator[Change]:
    for seat, (old_role, new_role) in enumerate(zip_longest(before.roles, after.roles)):
        yield Change("role", old_role, new_role, player=seat)
    for seat, (old_city, new_city) in enumerate(zip_longest(before.pawns, after.pawns)):
        yield Change("pawn", old_city, new_city, player=seat)


def _iter_station_changes(before: GameState, after: GameState) -> Iterator[Change]:
    for city in sorted({*before.stations, *after.stations}):
        yield Change("station", city in before.stations, city in after.stations, city=city)


def _iter_disease_changes(before: GameState, after: GameState) -> Iterator[Change]:
    old_statuses, new_statuses = before.diseases, after.diseases
    for color in sorted(old_statuses | new_statuses):
        yield Change("disease", old_statuses.get(color, "active"), new_statuses.get(color, "active"), color=color)


def _index_indicators(game: GameState) -> tuple[dict[IndicatorKey, str], dict[IndicatorKey, int]]:
    """Return the status of each status indicator of `game`, and the numbers of cubes that the indicators hold."""
    statuses: dict[IndicatorKey, str] = {}
    cube_counts: dict[IndicatorKey, int] = {}
    for list_indicators in game.hooks.list_status_indicators:
        for indicator in list_indicators(game):
            colors: list[str | None] = [color for color, cube_count in indicator.cubes if not cube_count]
            held_cubes = {
                (indicator.id, indicator.seat, color): cube_count for color, cube_count in indicator.cubes if cube_count
            }
            cube_counts.update(held_cubes.items())
            # A stored card is reported as a card, and the cubes that a seat holds only by their numbers.
            if indicator.id not in game.stored and not (held_cubes and indicator.seat is not None):
                for marked_color in colors or [None]:
                    key = indicator.id, indicator.seat, marked_color
                    statuses.setdefault(key, "pending" if indicator.is_pending else "active")
    return statuses, cube_counts


def _iter_indicator_changes(before: GameState, after: GameState) -> Iterator[Change]:
    old_statuses, old_counts = _index_indicators(before)
    new_statuses, new_counts = _index_indicators(after)
    for key in old_statuses | new_statuses:
        yield Change("indicator", old_statuses.get(key), new_statuses.get(key), id=key[0], player=key[1], color=key[2])
    for key in old_counts | new_counts:
        old_count, new_count = old_counts.get(key, 0), new_counts.get(key, 0)
        yield Change("indicator_cubes", old_count, new_count, id=key[0], player=key[1], color=key[2])


def _locate_cards(game: GameState, is_player_deck: bool) -> dict[Location, Cards]:
    """Return the player cards of `game` if `is_player_deck`, or else its infection cards, by location."""
    areas: dict[Location, Cards] = {}
    if is_player_deck:
        areas[_DECK] = game.player_deck
        areas["discard", None] = game.player_discard
        areas["removed", None] = game.player_removed
        areas[_IN_PLAY] = tuple([card for card in list_active_cards(game) if card not in game.player_removed])
        for seat, stored_card in enumerate(game.stored):
            areas["hand", seat] = game.hands[seat]
            areas["stored", seat] = (stored_card,) if stored_card else ()
    else:
        areas[_DECK] = tuple([card for layer in game.infection_deck for card in layer])
        areas["discard", None] = game.infection_discard
        areas["removed", None] = game.infection_removed
    return areas


def _get_unlisted_location(game: GameState, card: str) -> Location:
    """Return the location of a copy of `card` that no hand or pile of `game` lists."""
    if card == EPIDEMIC:
        return _DECK
    return _IN_PLAY if card in game.ruleset.player_cards or card in game.ruleset.infection_cards else _BOX


def _iter_card_changes(
    change_type: Literal["player_card", "infection_card"], before: GameState, after: GameState
) -> Iterator[Change]:
    old_cards = _locate_cards(before, change_type == "player_card")
    new_cards = _locate_cards(after, change_type == "player_card")
    departures, arrivals = _find_unmatched_cards(old_cards, new_cards), _find_unmatched_cards(new_cards, old_cards)
    for card in sorted(departures | arrivals):
        for departure, arrival in zip_longest(departures.get(card, []), arrivals.get(card, [])):
            old_area, old_seat = departure or _get_unlisted_location(before, card)
            new_area, new_seat = arrival or _get_unlisted_location(after, card)
            yield Change(change_type, old_area, new_area, card=card, old_player=old_seat, new_player=new_seat)


def _find_unmatched_cards(
    areas: dict[Location, Cards], other_areas: dict[Location, Cards]
) -> dict[str, list[Location]]:
    """Return, by card, the locations in `areas` of the copies that `other_areas` lacks in the same location."""
    locations: dict[str, list[Location]] = {}
    for location, cards in areas.items():
        for card in subtract_cards(cards, other_areas.get(location, ())):
            locations.setdefault(card, []).append(location)
    return locations
