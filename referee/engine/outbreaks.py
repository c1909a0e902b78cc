"""Placing cubes: prevention, the supply, outbreaks and chain reactions."""

from typing import Final

from referee.model.board import MAX_CUBES_PER_CITY, MAX_OUTBREAKS
from referee.model.event_log import Cause, EventLog
from referee.model.events import CubesPlaced, CubesPrevented, Outbreak
from referee.model.state import GameState

_ERADICATION_CAUSE: Final = Cause("eradicated", "eradicated-cards", "prevented_by_eradicated")
_OUTBREAK_CAUSE: Final = Cause("outbreak", "outbreak", "cube_spread")


def get_prevention_cause(game: GameState, city: str, color: str, cause: Cause) -> Cause | None:
    """Return what prevents `cause` from placing cubes of `color` in `city`, or None."""
    if color in game.eradicated:
        return _ERADICATION_CAUSE
    for get_cause in game.hooks.get_prevention_cause:
        if (prevention := get_cause(game, city, color, cause)) is not None:
            return prevention
    return None


def infect_city(game: GameState, city: str, color: str, cube_count: int, cause: Cause, log: EventLog) -> None:
    """Add `cube_count` cubes of `color` to `city` for `cause`. If they do not all fit, the city has one outbreak."""
    if (prevention := get_prevention_cause(game, city, color, cause)) is not None:
        log.append(CubesPrevented(city, color, prevention, None))
        return
    capacity = MAX_CUBES_PER_CITY - game.cube_counts[game.ruleset.cube_layout.cube_indexes[city][color]]
    if capacity:
        _place_cubes(game, city, color, cube_count if cube_count <= capacity else capacity, cause, None, log)
    if cube_count > capacity and game.result is None:
        _resolve_outbreak(game, city, color, log)


def infect_cities(game: GameState, cities: list[str], color: str, cause: Cause, log: EventLog) -> None:
    """Add one cube of `color` to each of `cities` for `cause`, in id order, until the game is lost."""
    for city in sorted(cities):
        if game.result is None:
            infect_city(game, city, color, 1, cause, log)


def _resolve_outbreak(game: GameState, first_city: str, color: str, log: EventLog) -> None:
    increment = 1
    for modify_increment in game.hooks.modify_outbreak_increment:
        increment = modify_increment(game, color, increment)
    # A city stays in the queue after its outbreak, which keeps it from having a second one.
    queue = [first_city]
    sources: dict[str, str] = {}
    cube_indexes = game.ruleset.cube_layout.cube_indexes
    is_preventable = color in game.eradicated or bool(game.hooks.get_prevention_cause)
    for city in queue:
        game.outbreaks = min(game.outbreaks + increment, MAX_OUTBREAKS)
        log.append(Outbreak(city, color, game.outbreaks, sources.get(city)))
        if game.outbreaks == MAX_OUTBREAKS:
            game.result = "lost_outbreaks"
            return
        for neighbor in game.ruleset.neighbors[city]:
            if neighbor in queue:
                continue
            if is_preventable and (prevention := get_prevention_cause(game, neighbor, color, _OUTBREAK_CAUSE)):
                log.append(CubesPrevented(neighbor, color, prevention, city))
            elif game.cube_counts[cube_indexes[neighbor][color]] == MAX_CUBES_PER_CITY:
                queue.append(neighbor)
                sources[neighbor] = city
            else:
                _place_cubes(game, neighbor, color, 1, _OUTBREAK_CAUSE, city, log)
                if game.result is not None:
                    return


def _place_cubes(
    game: GameState, city: str, color: str, cube_count: int, cause: Cause, source: str | None, log: EventLog
) -> None:
    """Place `cube_count` cubes, which fit in `city`. If the supply has fewer, place those and lose the game."""
    supply = game.get_supply(color)
    placed_count = cube_count if cube_count <= supply else supply
    if placed_count:
        log.append(CubesPlaced(city, color, placed_count, game.add_cubes(city, color, placed_count), cause, source))
    if placed_count < cube_count:
        game.result = "lost_cubes"
