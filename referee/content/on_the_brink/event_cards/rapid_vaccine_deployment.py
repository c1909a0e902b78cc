"""Rapid Vaccine Deployment: directly after a cure, up to five of its cubes are removed from connected cities."""

from collections.abc import Iterator
from itertools import product
from typing import Final

from referee.content.on_the_brink.cube_selection import (
    CUBES_PARAMETER,
    count_board_cubes,
    get_cubes_goal,
    remove_selected_cubes,
    validate_selected_cubes,
)
from referee.engine.card_invariants import iter_disabled_content_violations
from referee.engine.preconditions import validate_cities_on_board
from referee.model.citation_context import CitationContext
from referee.model.definitions import EventCard
from referee.model.errors import RuleViolationError, Violation
from referee.model.event_log import Cause, EventLog
from referee.model.extension_fields import ValueField
from referee.model.hooks import Hooks
from referee.model.lazy_moves import MoveTemplate
from referee.model.literals import PHASES_BEFORE_DRAW
from referee.model.move_types import MoveType
from referee.model.moves import Cube, Move
from referee.model.state import GameState

_ID: Final = "rapid_vaccine_deployment"
_RULING: Final = "rapid-vaccine-deployment"
_REMOVAL_CAUSE: Final = Cause(_ID, _RULING, "cubes_treated")
_MAX_CUBE_COUNT: Final = 5
JUST_CURED: Final = ValueField[str | None](("turn", "just_cured"), None, str, ("next_move", "game_end"))


def _on_cure(game: GameState, move: Move, color: str, log: EventLog) -> None:
    JUST_CURED.set(game, color)


def _has_moves(game: GameState) -> bool:
    color = JUST_CURED.get(game)
    return color is not None and game.get_total_cube_count(color) > 0


def _get_template(game: GameState, seat: int) -> MoveTemplate:
    return MoveTemplate(_ID, seat, "cubes", lambda: _list_selections(game))


def _list_selections(game: GameState) -> list[tuple[Cube, ...]]:
    cube_counts = {
        cube: cube_count for cube, cube_count in count_board_cubes(game).items() if cube.color == JUST_CURED.get(game)
    }
    cubes_by_city = {cube.city: cube for cube in cube_counts}
    selections: list[tuple[Cube, ...]] = []
    for cities in _list_city_groups(game, frozenset(cubes_by_city)):
        cubes = [cubes_by_city[city] for city in cities]
        for removed_counts in product(*[range(1, cube_counts[cube] + 1) for cube in cubes]):
            if sum(removed_counts) <= _MAX_CUBE_COUNT:
                pairs = zip(cubes, removed_counts, strict=True)
                selections.append(tuple([cube for cube, cube_count in pairs for _ in range(cube_count)]))
    return selections


def _list_city_groups(game: GameState, cities: frozenset[str]) -> list[list[str]]:
    """Return each subset of `cities` that has no isolated city, by size and then in id order.

    Each is a smaller subset plus either a neighbor or a connected pair, which avoids testing 55,000 combinations.
    """
    neighbors = {city: cities.intersection(game.ruleset.neighbors[city]) for city in cities}
    pairs = {frozenset([city, neighbor]) for city in cities for neighbor in neighbors[city]}
    groups_by_size = {1: {frozenset([city]) for city in cities}, 2: pairs}
    for size in range(3, _MAX_CUBE_COUNT + 1):
        smaller_groups = groups_by_size[size - 1]
        groups = {group | {other} for group in smaller_groups for city in group for other in neighbors[city] - group}
        if size >= 4:
            groups |= {group | pair for group in groups_by_size[size - 2] for pair in pairs if group.isdisjoint(pair)}
        groups_by_size[size] = groups
    return [group for groups in groups_by_size.values() for group in sorted([sorted(subset) for subset in groups])]


def _validate_deployment(game: GameState, move: Move) -> None:
    color, cubes = JUST_CURED.get(game), move.cubes or ()
    if color is None:
        raise RuleViolationError(_RULING, "vaccine_without_cure")
    if not 1 <= len(cubes) <= _MAX_CUBE_COUNT:
        raise RuleViolationError(_RULING, "vaccine_cube_count", maximum=_MAX_CUBE_COUNT, count=len(cubes))
    if any(cube.color != color for cube in cubes):
        raise RuleViolationError(_RULING, "vaccine_other_color", color=color)
    cities = {cube.city for cube in cubes}
    validate_cities_on_board(game, *sorted(cities))
    for city in sorted(cities):
        if len(cities) > 1 and cities.isdisjoint(game.ruleset.neighbors[city]):
            raise RuleViolationError(_RULING, "vaccine_city_apart", city=city)
    validate_selected_cubes(game, move, _RULING)


def _remove_cubes(game: GameState, move: Move, log: EventLog) -> None:
    remove_selected_cubes(game, move, _REMOVAL_CAUSE, log)


def _iter_violations(game: GameState) -> Iterator[Violation]:
    if (color := JUST_CURED.get(game)) is not None:
        yield from iter_disabled_content_violations(game.ruleset, JUST_CURED.path, [color])
        if game.phase not in PHASES_BEFORE_DRAW or not game.has_cure(color):
            yield Violation(JUST_CURED.path, "not_just_cured", color=color)


def _get_cited_rulings(context: CitationContext) -> Iterator[str]:
    if context.is_rejected_for("vaccine_without_cure") or (context.is_attempt(_ID) and context.game.phase != "actions"):
        yield "rapid-vaccine-timing"


RAPID_VACCINE_DEPLOYMENT: Final = EventCard(
    MoveType(
        id=_ID,
        group="event",
        ruling=_RULING,
        description="While `turn.just_cured` is set, removes 1 to 5 cubes of that color. If they come from several "
        "cities, each of those must be connected to another of them.",
        parameters=(CUBES_PARAMETER,),
        examples=({"cubes": [{"city": "paris", "color": "blue"}]},),
        has_moves=_has_moves,
        get_template=_get_template,
        validate=_validate_deployment,
        apply=_remove_cubes,
        get_goal=get_cubes_goal,
    ),
    extension_fields=(JUST_CURED,),
    hooks=Hooks(on_cure=(_on_cure,), list_violations=(_iter_violations,), get_cited_rulings=(_get_cited_rulings,)),
)
