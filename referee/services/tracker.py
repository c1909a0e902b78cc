"""The operation that tracks an infection deck without a game state."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache

from referee.content.registry import get_ruleset
from referee.engine.invariants import list_seat_count_violations
from referee.engine.setup import DEFAULT_SEAT_COUNT
from referee.i18n.aliases import resolve_alias
from referee.i18n.tracker import format_entry_error
from referee.model.board import CITIES
from referee.model.errors import InvalidStateError
from referee.model.extension_fields import JsonObject
from referee.model.ruleset import RuleSelection
from referee.serialization.schemas.tracker import TrackerRequest, TrackerRequestSchema, TrackerResultSchema
from referee.services.decorators import dumps_response, loads_body
from referee.tracker.entries import Entry, TrackerConfig
from referee.tracker.tracker import Tracker


@loads_body(TrackerRequestSchema())
@dumps_response(TrackerResultSchema())
def track_deck(request: TrackerRequest, language: str) -> JsonObject:
    """Replay the log in `request`, and return the deck, the probabilities and the first rejected entry."""
    tracker = Tracker(_build_config(request))
    # With `cards`, names are the user's own text and not cities.
    uses_board_deck = request.cards is None
    rejected_entry = None
    if failure := tracker.apply_log(_resolve_log(request.log) if uses_board_deck else request.log):
        index, error = failure
        detail = format_entry_error(error, CITIES if uses_board_deck else (), language)
        rejected_entry = {"index": index, "detail": detail}
    epidemic_probabilities = tracker.player_deck.compute_epidemic_probabilities()
    return {
        "infection_deck": [sorted(Counter(layer).elements()) for layer in tracker.infection_deck.iter_layers()],
        "infection_discard": tracker.infection_deck.discard_pile,
        "infection_removed": sorted(tracker.infection_deck.removed_cards),
        "turn": tracker.turn,
        "infection_rate": tracker.get_infection_rate(),
        "infections_left": tracker.infections_left,
        "player_cards_left": tracker.player_deck.size,
        "turns_left": len(epidemic_probabilities),
        "piles_merged": tracker.player_deck.is_merged,
        "epidemic_by_turn": epidemic_probabilities,
        "next": tracker.compute_draw_probabilities(),
        "refused": rejected_entry,
    }


def _build_config(request: TrackerRequest) -> TrackerConfig:
    ruleset = get_ruleset(RuleSelection() if request.edition is None else RuleSelection(request.edition))
    seat_count = DEFAULT_SEAT_COUNT if request.players is None else request.players
    if violations := list(list_seat_count_violations(ruleset, seat_count, ("players",))):
        raise InvalidStateError(*violations)
    cards = request.cards or dict.fromkeys(ruleset.infection_cards, 1)
    undealt_count = len(ruleset.player_cards) - seat_count * ruleset.parameters.starting_hand_sizes[seat_count]
    player_card_count = undealt_count if request.player_cards is None else request.player_cards
    uncounted_cards = frozenset(
        request.uncounted_cards if request.cards else map(_resolve_city, request.uncounted_cards)
    )
    return TrackerConfig(
        cards, player_card_count, request.epidemics, tuple(request.rate_track), request.setup_cards, uncounted_cards
    )


def _resolve_city(name: str) -> str:
    """Return the id of the city that `name` is an alias of, or else `name`, which `add` may have introduced."""
    id_ = resolve_alias(name)
    return id_ if id_ is not None and id_ in CITIES else name


def _resolve_log(log: Iterable[Entry]) -> Iterator[Entry]:
    """Return the entries of `log` with each city's alias replaced by its id."""
    resolve_city = cache(_resolve_city)
    return (entry._replace(cards=tuple(map(resolve_city, entry.cards))) for entry in log)
