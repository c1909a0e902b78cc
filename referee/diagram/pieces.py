"""The rendering of cubes, pawns and research stations, and their layout within a city."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

from referee.diagram import shapes
from referee.diagram.geometry import BoundingBox, build_centered_box, get_city_center
from referee.diagram.layout import BELOW, CITY_LAYOUTS
from referee.diagram.svg import render_group
from referee.model.board import MAX_CUBES_PER_CITY
from referee.model.event_log import GameEvent
from referee.model.events import CubesPlaced, CubesRemoved, StationBuilt
from referee.model.state import GameState

_CUBE_RENDERERS = {
    "cube": shapes.render_cube,
    "cube new": shapes.render_new_cube,
    "removed": shapes.render_removed_cube,
}
_CUBE_SPACING = 16
# Longer rows of cubes and of pawns are scaled down to fit.
_CUBES_PER_ROW = 6
_PAWNS_PER_SIDE = 2
_PAWN_WIDTH = 19


class Piece(NamedTuple):
    """A rendered pawn or row of cubes, with its city and its bounding box."""

    city: str
    box: BoundingBox
    markup: str


class _Cube(NamedTuple):
    css_class: Literal["cube", "cube new", "removed"]
    color: str


def render_stations(state: GameState, log: Sequence[GameEvent]) -> str:
    """Render the research stations of `state`, marking those that `log` built or relocated."""
    build_events = [event for event in log if isinstance(event, StationBuilt)]
    new_stations = {event.city for event in build_events}
    stations = [
        (city, shapes.NEW_STATION, "station new") if city in new_stations else (city, shapes.STATION, "station")
        for city in state.stations
    ]
    stations += [
        (origin, shapes.REMOVED_STATION, "relocated")
        for event in build_events
        if (origin := event.relocated_from) and origin not in state.stations
    ]
    return "".join(
        render_group(get_city_center(city), symbol, attributes=f'class="{css_class}" data-at="{city}"')
        for city, symbol, css_class in stations
    )


def lay_out_pawns(state: GameState) -> list[Piece]:
    """Return the pawns of `state`, positioned alternately right and left of their city in seat order."""
    pieces = []
    for seat, city in enumerate(state.pawns):
        x, y = get_city_center(city)
        scale = round(_PAWNS_PER_SIDE / max(_PAWNS_PER_SIDE, (state.pawns.count(city) + 1) // 2), 2)
        index_on_side, is_left = divmod(state.pawns[:seat].count(city), 2)
        position = x + (-1 if is_left else 1) * (19.5 + _PAWN_WIDTH * scale * (index_on_side + 0.5)), y
        attributes = f'class="pawn" data-pawn="{seat}" data-at="{city}"'
        markup = render_group(position, render_seat_pawn(state, seat), scale, attributes)
        pieces.append(Piece(city, build_centered_box(position, 9 * scale, 13 * scale), markup))
    return pieces


def render_seat_pawn(state: GameState, seat: int) -> str:
    """Render the pawn of `seat` in the color of its role in `state`."""
    return shapes.render_pawn(seat, state.seat_roles[seat].pawn_color, is_active_seat(state, seat))


def is_active_seat(state: GameState, seat: int) -> bool:
    """Return whether the game in `state` is in progress and it is the turn of `seat`."""
    return seat == state.player and not state.result


def lay_out_cubes(state: GameState, log: Sequence[GameEvent]) -> list[Piece]:
    """Return the rows of cubes of `state`, highlighting those that `log` placed and adding those that it removed."""
    placed_counts: Counter[tuple[str, str]] = Counter()
    removed_counts: Counter[tuple[str, str]] = Counter()
    for event in log:
        if isinstance(event, CubesPlaced):
            placed_counts[event.city, event.color] += event.count
        elif isinstance(event, CubesRemoved):
            removed_counts[event.city, event.color] += event.count
    cube_counts = state.cubes
    stacks_by_city: dict[str, list[list[_Cube]]] = defaultdict(list)
    for city in sorted({*cube_counts, *(city for city, _ in removed_counts)}):
        for color in state.ruleset.colors:
            cube_count = cube_counts.get(city, {}).get(color, 0)
            new_count = min(cube_count, placed_counts[city, color])
            # A sequence of moves can remove more cubes from a city than it holds at one time.
            removed_count = min(MAX_CUBES_PER_CITY - cube_count, removed_counts[city, color])
            if cube_count or removed_count:
                stacks_by_city[city].append(
                    [_Cube("cube", color)] * (cube_count - new_count)
                    + [_Cube("cube new", color)] * new_count
                    + [_Cube("removed", color)] * removed_count
                )
    return [*_lay_out_city_cubes(city, stacks, city in state.stations) for city, stacks in stacks_by_city.items()]


def _lay_out_city_cubes(city: str, stacks: list[list[_Cube]], has_station: bool) -> list[Piece]:
    """Return the one or two rows that hold `stacks`, one per color, in `city`."""
    cube_count = sum(map(len, stacks))
    if cube_count <= _CUBES_PER_ROW:
        rows = [[*stack for stack in stacks]]
    else:
        # A stack is never split between the rows.
        splits = (
            [[*stack for stack in stacks[:index]], [*stack for stack in stacks[index:]]] for index in range(len(stacks))
        )
        rows = min(splits, key=lambda split: max(map(len, split)))
    scale = 1.2 if cube_count <= 4 else round(0.9 * _CUBES_PER_ROW / max(_CUBES_PER_ROW, *map(len, rows)), 2)
    spacing = _CUBE_SPACING * scale
    x, y, label_side = CITY_LAYOUTS[city]
    # The research station symbol extends further above the city than below it.
    clearance = 22 if has_station and label_side == BELOW else 18
    pieces = []
    for row_index, row in enumerate(rows):
        first_offset = _CUBE_SPACING * (len(row) - 1) // 2
        markup = "".join(_render_cube(cube, _CUBE_SPACING * index - first_offset) for index, cube in enumerate(row))
        position = x, y - label_side * (clearance + (row_index + 0.5) * spacing)
        box = build_centered_box(position, spacing * len(row) / 2, spacing / 2)
        pieces.append(Piece(city, box, render_group(position, markup, scale, f'class="cubes" data-at="{city}"')))
    return pieces


@cache
def _render_cube(cube: _Cube, x: int) -> str:
    symbol = _CUBE_RENDERERS[cube.css_class](cube.color)
    return render_group((x, 0), symbol, attributes=f'class="{cube.css_class} {cube.color}"')
