"""The citations of the rulings on Virulent Strain."""

from collections.abc import Iterator

from referee.content.on_the_brink.event_cards.commercial_travel_ban import TRAVEL_BAN
from referee.content.on_the_brink.once_per_turn import USED_POWERS
from referee.content.on_the_brink.strain import STRAIN, STRAIN_PHASE, is_strain_card_active
from referee.content.on_the_brink.strain_cards import RATE_EFFECT, TREATED_CITIES, InfectionExtended
from referee.model.board import CITY_COLORS
from referee.model.citation_context import CitationContext
from referee.model.events import CubesPlaced, CubesPrevented, InfectionDrawn, Outbreak, PawnMoved


def get_strain_rulings(context: CitationContext) -> Iterator[str]:
    """Yield the rulings on the challenge and its cards that apply to `context`."""
    effect_rulings = list(_get_continuing_effect_rulings(context))
    yield from effect_rulings
    if effect_rulings and STRAIN.get(context.game).color in context.game.cured:
        yield "strain-effects-last"
    yield from _get_strain_step_rulings(context)


def _get_strain_step_rulings(context: CitationContext) -> Iterator[str]:
    if context.game.phase == STRAIN_PHASE and context.group == "event":
        yield "strain-resilient-population"
    if context.is_attempt("strain"):
        if context.list_events(CubesPrevented):
            yield "strain-prevention"
        if context.has_logged_ruling("defeat-cubes"):
            yield "strain-city-order"
        if STRAIN.get(context.game).color is None:
            yield "strain-choice"


def _get_continuing_effect_rulings(context: CitationContext) -> Iterator[str]:
    game, move = context.game, context.move
    yield from _get_interference_rulings(context)
    cure_colors = [move.color or CITY_COLORS.get(card) for card in move.cards or ()]
    has_higher_cost = any(is_strain_card_active(game, "complex_molecular_structure", color) for color in cure_colors)
    if context.is_attempt("discover_cure") and has_higher_cost:
        yield "complex-molecular-structure"
    if any(is_strain_card_active(game, "slippery_slope", event.color) for event in context.list_events(Outbreak)):
        yield "slippery-slope"
    drawn_colors = [event.color for event in context.list_events(InfectionDrawn)]
    if any(is_strain_card_active(game, "chronic_effect", color) for color in drawn_colors):
        is_prevented = context.list_events(CubesPrevented) and not context.list_events(CubesPlaced)
        yield "strain-prevention" if is_prevented else "chronic-effect"
    is_extra_card = context.is_attempt("infect") and RATE_EFFECT in USED_POWERS.get(game) and game.infections_left == 1
    if (is_extra_card or context.list_events(InfectionExtended)) and TRAVEL_BAN.get(game) is not None:
        yield "rate-effect-travel-ban"
    if is_extra_card or any(is_strain_card_active(game, RATE_EFFECT, color) for color in drawn_colors):
        yield "rate-effect"


def _get_interference_rulings(context: CitationContext) -> Iterator[str]:
    game = context.game
    if context.is_rejected_for("leaving_barred"):
        if context.moves_other_pawn or context.group == "event":
            yield "government-interference-airlift"
        yield from ("government-interference", "government-interference-treated")
    leaves_treated_city = any(event.origin in TREATED_CITIES.get(game) for event in context.list_events(PawnMoved))
    if leaves_treated_city and is_strain_card_active(game, "government_interference", STRAIN.get(game).color):
        yield "government-interference"
