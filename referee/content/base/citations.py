"""The citations of the base game's rulings on special cases that belong to no single role or card."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from referee.engine.hand_limit import get_discarding_seats
from referee.engine.treat_disease import list_city_colors
from referee.model.board import CITIES, CITY_COLORS, MAX_CUBES_PER_CITY
from referee.model.cards import CARDS_PER_DRAW
from referee.model.citation_context import CitationContext
from referee.model.events import CardShared, CubesPlaced, Epidemic, EventPlayed, GameOver, InfectionDrawn, Outbreak
from referee.model.hooks import Hooks
from referee.model.literals import PHASES_BEFORE_DRAW


def _get_event_timing_rulings(context: CitationContext) -> Iterator[str]:
    game, move = context.game, context.move
    if move.type == "draw" and context.is_rejected_for("cards_unnamed") and move.cards and game.event_holders:
        yield "event-between-player-cards"
    if context.group != "event" or (context.error and context.error.rule != "event-timing"):
        return
    if get_discarding_seats(game):
        yield "event-while-discarding"
    if game.phase in ("epidemic", "intensify"):
        yield from ("event-timing-2008", "event-during-epidemic", "event-timing")
    elif game.infections_done:
        yield from ("event-between-infections", "event-timing-2008")
    elif game.phase == "between_epidemics":
        yield "event-timing"
    elif game.phase == "infect" and context.follows_intensify:
        yield "event-during-epidemic"
    elif game.phase == "draw":
        yield "event-between-player-cards"


def _get_hand_limit_rulings(context: CitationContext) -> Iterator[str]:
    game, next_game = context.game, context.next_game
    discarding_seats = get_discarding_seats(game)
    if context.is_rejected_for("no_discard_owed"):
        yield "voluntary-discard"
    if context.is_rejected_for("discard_owed"):
        seat = discarding_seats[0]
        if len([card for card in game.hands[seat] if card in CITIES]) <= game.seat_roles[seat].hand_limit:
            yield "hand-limit-what-counts"
        if game.phase in PHASES_BEFORE_DRAW:
            yield "hand-limit-after-share"
        elif game.phase == "infect":
            yield "hand-limit-timing"
    if any(event.player in discarding_seats and not event.stored for event in context.list_events(EventPlayed)):
        yield "hand-limit"
    if next_game.seats_over_limit and context.list_events(CardShared):
        yield "hand-limit-after-share"
    if next_game.seats_over_limit and next_game.epidemics_pending:
        yield "hand-limit-timing"


def _get_action_rulings(context: CitationContext) -> Iterator[str]:
    game, is_action = context.game, context.group == "action"
    if is_action and context.is_rejected_for("already_cured", "station_exists"):
        yield "pointless-actions"
    if context.is_attempt("treat") and len(list_city_colors(game, game.pawns[game.player])) > 1:
        yield "treat-several-colors"
    if is_action and context.meets_preconditions and sum([size for size, _ in game.piles]) < CARDS_PER_DRAW:
        yield "last-player-cards"


def _get_epidemic_rulings(context: CitationContext) -> Iterator[str]:
    game = context.game
    if context.is_rejected_for("intensify_comes_first") or not context.error:
        has_second_epidemic = game.epidemics_pending and (game.phase == "intensify" or context.follows_intensify)
        if has_second_epidemic or max(game.epidemics_pending, context.next_game.epidemics_pending) > 1:
            yield "double-epidemic"
    if any(event.city in game.cubes for event in context.list_events(Epidemic)):
        yield "epidemic-existing-cubes"


def _get_cube_rulings(context: CitationContext) -> Iterator[str]:
    game, placements, outbreaks = context.game, context.list_events(CubesPlaced), context.list_events(Outbreak)
    if context.next_game.result != "won":
        yield from (event.get_ruling() for event in context.list_events(GameOver))
    if any(event.color in game.cured for event in placements) or any(event.color in game.cured for event in outbreaks):
        yield "cured-still-spreads"
    spread_targets = [(event.city, event.color) for event in placements if event.source]
    spread_targets += [(event.city, event.color) for event in outbreaks if event.source]
    if max(Counter(spread_targets).values(), default=0) > 1:
        yield "chain-two-cubes"
    cube_totals = {city: sum(cube_counts.values()) for city, cube_counts in context.next_game.cubes.items()}
    has_mixed_city = any(cube_totals.get(event.city, 0) > MAX_CUBES_PER_CITY for event in placements)
    if has_mixed_city or any(CITY_COLORS[event.city] != event.color for event in outbreaks):
        yield "outbreak-colors"
    if any(event.city in game.stations for event in context.list_events(InfectionDrawn)) and outbreaks:
        yield "station-no-protection"
    if any(event.source for event in outbreaks):
        yield "chain-reaction"


CITATION_HOOKS: Final = Hooks(
    get_cited_rulings=(
        _get_cube_rulings,
        _get_epidemic_rulings,
        _get_action_rulings,
        _get_hand_limit_rulings,
        _get_event_timing_rulings,
    )
)
