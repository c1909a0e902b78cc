"""The eight strain cards: five continuing effects, which are hooks, and three immediate effects."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, override

from referee.content.on_the_brink.once_per_turn import USED_POWERS, mark_power_used
from referee.content.on_the_brink.strain import STRAIN, is_strain_card_active
from referee.engine.outbreaks import get_prevention_cause, infect_cities
from referee.model.board import CITY_COLORS
from referee.model.cards import Cards, insert_card, remove_card, sort_unique
from referee.model.errors import RuleViolationError
from referee.model.event_log import Cause, EventLog, GameEvent
from referee.model.extension_fields import ValueField
from referee.model.hooks import CubePlacement, CureCost, Hooks
from referee.model.state import GameState

RATE_EFFECT: Final = "rate_effect"
UNACCEPTABLE_LOSS: Final = "unacceptable_loss"
MAX_CUBES_LOST: Final = 4
_HIDDEN_POCKET: Final = "hidden_pocket"
_HIDDEN_POCKET_CAUSE: Final = Cause("strain", "hidden-pocket", "cubes_placed")
# The cities in which a cube of the strain was treated this turn.
TREATED_CITIES: Final = ValueField[Cards](("turn", "treated"), (), sort_unique)


@dataclass
class InfectionExtended(GameEvent):
    """Rate Effect added one card to the infection step."""

    @override
    def get_ruling(self) -> str:
        return "rate-effect"


@dataclass
class DiseaseReturned(GameEvent):
    """Hidden Pocket changed `color` from eradicated to cured."""

    color: str

    @override
    def get_ruling(self) -> str:
        return "hidden-pocket"


@dataclass
class CubesLost(GameEvent):
    """Unacceptable Loss removed `count` cubes of `color` from the supply."""

    color: str
    count: int

    @override
    def get_ruling(self) -> str:
        return "unacceptable-loss"


def _apply_chronic_effect(game: GameState, city: str, placements: list[CubePlacement]) -> list[CubePlacement]:
    city_color = CITY_COLORS[city]
    if is_strain_card_active(game, "chronic_effect", city_color) and not game.get_cube_count(city, city_color):
        return [(color, 2 if color == city_color else cube_count) for color, cube_count in placements]
    return placements


def _apply_complex_molecular_structure(game: GameState, color: str, cost: CureCost) -> CureCost:
    if is_strain_card_active(game, "complex_molecular_structure", color):
        return CureCost(cost.card_count + 1, "complex-molecular-structure")
    return cost


def _validate_government_interference(game: GameState, city: str) -> None:
    color = STRAIN.get(game).color
    if color is None or not is_strain_card_active(game, "government_interference", color):
        return
    if game.get_cube_count(city, color) and city not in TREATED_CITIES.get(game):
        raise RuleViolationError("government-interference", "leaving_barred", city=city, color=color)


def _record_treatment(game: GameState, city: str, color: str) -> None:
    if color == STRAIN.get(game).color:
        TREATED_CITIES.set(game, sort_unique([*TREATED_CITIES.get(game), city]))


def _apply_rate_effect(game: GameState, card: str, log: EventLog) -> None:
    color = CITY_COLORS.get(card)
    is_triggered = is_strain_card_active(game, RATE_EFFECT, color) and color not in game.eradicated
    if is_triggered and RATE_EFFECT not in USED_POWERS.get(game):
        mark_power_used(game, RATE_EFFECT)
        game.infections_left += 1
        log.append(InfectionExtended())


def _apply_slippery_slope(game: GameState, color: str, increment: int) -> int:
    return 2 if is_strain_card_active(game, "slippery_slope", color) else increment


def _apply_hidden_pocket(game: GameState, color: str, log: EventLog) -> None:
    cities = [card for card in game.infection_discard if CITY_COLORS.get(card) == color]
    if color in game.eradicated and cities:
        _undo_eradication(game, color)
        log.append(DiseaseReturned(color))
        infect_cities(game, cities, color, _HIDDEN_POCKET_CAUSE, log)


def _undo_eradication(game: GameState, color: str) -> None:
    game.eradicated = remove_card(game.eradicated, color)
    game.cured = insert_card(game.cured, color)


def is_protected_on_return(game: GameState, city: str) -> bool:
    """Return whether the color of `city` is eradicated, and Hidden Pocket would be prevented from infecting it."""
    color = CITY_COLORS[city]
    if color not in game.eradicated:
        return False
    hypothetical_game = game.copy()
    _undo_eradication(hypothetical_game, color)
    return get_prevention_cause(hypothetical_game, city, color, _HIDDEN_POCKET_CAUSE) is not None


def can_affect_odds(game: GameState, card: str, colors: Cards) -> bool:
    """Return whether `card` can change this turn's drawn cards or first outbreak, if the strain is among `colors`.

    Chronic Effect and Uncounted Populations cannot. They leave two cubes, which in this turn behave as one does.
    """
    return card == RATE_EFFECT or (card == _HIDDEN_POCKET and not set(colors).isdisjoint(game.eradicated))


def _apply_unacceptable_loss(game: GameState, color: str, log: EventLog) -> None:
    cube_count = min(MAX_CUBES_LOST, game.get_supply(color))
    STRAIN.set(game, STRAIN.get(game)._replace(cubes_lost=cube_count))
    log.append(CubesLost(color, cube_count))


def _get_lost_cube_count(game: GameState, color: str) -> int:
    strain = STRAIN.get(game)
    return strain.cubes_lost if color == strain.color else 0


def _apply_uncounted_populations(game: GameState, color: str, log: EventLog) -> None:
    cities = [city for city in game.ruleset.board.cities if game.get_cube_count(city, color) == 1]
    infect_cities(game, cities, color, Cause("strain", "uncounted-populations", "cubes_placed"), log)


# The cards in id order, each with its immediate effect, if it has one.
STRAIN_CARDS: Final[dict[str, Callable[[GameState, str, EventLog], None] | None]] = {
    "chronic_effect": None,
    "complex_molecular_structure": None,
    "government_interference": None,
    _HIDDEN_POCKET: _apply_hidden_pocket,
    RATE_EFFECT: None,
    "slippery_slope": None,
    UNACCEPTABLE_LOSS: _apply_unacceptable_loss,
    "uncounted_populations": _apply_uncounted_populations,
}
CONTINUING_EFFECTS: Final = Hooks(
    modify_cube_placements=(_apply_chronic_effect,),
    modify_cure_cost=(_apply_complex_molecular_structure,),
    validate_departure=(_validate_government_interference,),
    on_treat=(_record_treatment,),
    on_infection=(_apply_rate_effect,),
    modify_outbreak_increment=(_apply_slippery_slope,),
    get_reserved_cube_count=(_get_lost_cube_count,),
)
