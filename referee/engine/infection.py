"""The steps that draw infection cards: an epidemic, its Intensify, and the infection step."""

from typing import Final

from referee.engine.infection_deck import (
    INFECTION_CARD_PARAMETER,
    draw_bottom_card,
    draw_top_card,
    list_bottom_cities,
    list_top_candidates,
    refill_infection_deck,
    take_infection_discards,
    validate_bottom_card,
    validate_top_card,
)
from referee.engine.outbreaks import infect_city
from referee.engine.turns import end_turn
from referee.model.board import CITY_COLORS, MAX_CUBES_PER_CITY, get_infection_rate
from referee.model.errors import RuleViolationError
from referee.model.event_log import Cause, EventLog
from referee.model.events import Epidemic, InfectionDrawn, Intensified
from referee.model.hooks import CubePlacement, InfectionReplacement
from referee.model.move_types import MoveType, RandomInput
from referee.model.moves import Move
from referee.model.state import GameState

EPIDEMIC_CAUSE: Final = Cause("epidemic", "epidemic", "cubes_placed")
INFECTION_CAUSE: Final = Cause("infection", "infection", "cubes_placed")


def _resolve_epidemic(game: GameState, move: Move, log: EventLog) -> None:
    game.rate_marker += 1
    game.epidemics_pending -= 1
    city = draw_bottom_card(game, move, f"epidemic/{game.rate_marker}")
    log.append(Epidemic(city, CITY_COLORS[city], get_infection_rate(game.rate_marker)))
    refill_infection_deck(game, log)
    game.phase = game.ruleset.parameters.phase_after_epidemic
    infect_city(game, city, CITY_COLORS[city], MAX_CUBES_PER_CITY, EPIDEMIC_CAUSE, log)


def _count_epidemic_cards(game: GameState) -> int:
    return 1


RESOLVE_EPIDEMIC: Final = MoveType(
    id="epidemic",
    group="step",
    ruling="epidemic",
    description="Advances `rate_marker`, lowers `epidemics_pending`, and draws and discards a card from the bottom "
    "layer of the infection deck. Its city is filled to 3 cubes of its color, and has one outbreak if it already had "
    "any. The next phase is `intensify`.",
    parameters=(INFECTION_CARD_PARAMETER,),
    examples=({}, {"city": "sao_paulo"}),
    validate=validate_bottom_card,
    apply=_resolve_epidemic,
    random_input=RandomInput("city", _count_epidemic_cards, list_bottom_cities),
)


def _intensify(game: GameState, move: Move, log: EventLog) -> None:
    if layer := take_infection_discards(game):
        game.infection_deck = (layer, *game.infection_deck)
    log.append(Intensified(layer))
    resume_infection(game)


def resume_infection(game: GameState) -> None:
    """Set the phase of `game` to the next pending epidemic, or else to the infection step."""
    game.phase = "between_epidemics" if game.epidemics_pending else "infect"


INTENSIFY: Final = MoveType(
    id="intensify",
    group="step",
    ruling="intensify",
    description="Shuffles the infection discard pile, even an empty one, and makes it the top layer of the deck. The "
    "next phase is `between_epidemics` if another epidemic is pending, and otherwise `infect`.",
    apply=_intensify,
)


def get_infection_replacement(game: GameState) -> InfectionReplacement | None:
    """Return the effect that replaces the next infection step of `game`. A step that has begun is always finished."""
    if not game.infections_done:
        for get_replacement in game.hooks.get_infection_replacement:
            if (replacement := get_replacement(game)) is not None:
                return replacement
    return None


def count_remaining_infections(game: GameState) -> int:
    """Return how many cards the current infection step of `game`, or else the next one, has yet to draw."""
    return game.infections_left if game.infections_done else game.infection_rate


def _validate_infection(game: GameState, move: Move) -> None:
    if game.seed is not None and not move.city:
        return
    replacement = get_infection_replacement(game)
    if replacement is None:
        validate_top_card(game, move)
    elif move.city:
        raise RuleViolationError(replacement.ruling, replacement.rejection_reason)


def _infect(game: GameState, move: Move, log: EventLog) -> None:
    if not game.infections_done:
        if (replacement := get_infection_replacement(game)) is not None:
            replacement.apply(game, log)
            end_turn(game, log)
            return
        game.infections_left = game.infection_rate
    game.infections_left -= 1
    game.infections_done += 1
    card = draw_top_card(game, move)
    color = CITY_COLORS.get(card)
    if color is not None:
        log.append(InfectionDrawn(card, color))
        refill_infection_deck(game, log)
    for on_infection in game.hooks.on_infection:
        on_infection(game, card, log)
    if color is not None:
        placements: list[CubePlacement] = [(color, 1)]
        for modify_placements in game.hooks.modify_cube_placements:
            placements = modify_placements(game, card, placements)
        for placed_color, cube_count in placements:
            if game.result is None:
                infect_city(game, card, placed_color, cube_count, INFECTION_CAUSE, log)
    if not game.infections_left:
        end_infection_if_done(game, log)


def end_infection_if_done(game: GameState, log: EventLog) -> None:
    """End the turn of `game` if the infection step has drawn and resolved its last card."""
    if not game.infections_left and game.phase == "infect" and game.result is None:
        end_turn(game, log)


def _count_infection_cards(game: GameState) -> int:
    return 1 if get_infection_replacement(game) is None else 0


INFECT: Final = MoveType(
    id="infect",
    group="step",
    ruling="infection",
    description="Draws and discards one card from the top layer of the infection deck. Its city gets a cube or has an "
    "outbreak. After as many cards as the infection rate, the next turn starts. If `quiet_night` is set and "
    "`infections_done` is 0, the whole infection step is skipped, no card may be specified, and the flag is cleared.",
    parameters=(INFECTION_CARD_PARAMETER,),
    examples=({}, {"city": "algiers"}),
    validate=_validate_infection,
    apply=_infect,
    random_input=RandomInput("city", _count_infection_cards, list_top_candidates),
)
