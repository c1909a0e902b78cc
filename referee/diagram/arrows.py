"""Straight arrows along links and curved arrows for flights."""

from collections.abc import Sequence
from math import atan2, degrees, dist

from referee.diagram import colors, shapes
from referee.diagram.geometry import (
    BoundingBox,
    Point,
    get_city_center,
    interpolate_point,
    list_link_segments,
    offset_point,
)
from referee.diagram.layout import MAP_HEIGHT
from referee.diagram.svg import format_point, render_group

# The distance between the points at which an arrow's path is tested for obstacles.
_SAMPLE_SPACING = 3
_HEAD_LENGTH = 12

SOLID = 'stroke-width="4.5"'
DASHED = 'stroke-width="4.5" stroke-dasharray="6 8"'
DOTTED = 'stroke-width="4" stroke-dasharray="0.1 7.5"'


def render_head(tip: Point, base: Point, color: str) -> str:
    """Render an arrowhead in `color` that ends at `tip` and points away from `base`."""
    angle = degrees(atan2(tip[1] - base[1], tip[0] - base[0]))
    return (
        f'<path class="head" transform="translate({format_point(tip)}) rotate({angle:.0f})"'
        f' d="M0 0-16 8.5-13 0-16-8.5z" fill="{color}" stroke="#fff"/>'
    )


def render_shaft(path_data: str, color: str, line_style: str) -> str:
    """Render the line of an arrow along `path_data`, in `color` and `line_style`."""
    return f'<path d="{path_data}" fill="none" stroke="{color}" {line_style}/>'


def render_link_arrow(
    origin: str, destination: str, color: str, line_style: str, obstacles: Sequence[BoundingBox], *, is_blocked: bool
) -> str:
    """Render an arrow in `color` and `line_style` along the link from `origin` to `destination`.

    The arrow ends outside `obstacles`, with a shield instead of a head if `is_blocked`.
    """
    *edge_segments, (start, end) = list_link_segments(origin, destination)
    elements = []
    for city_center, edge_point in edge_segments:
        path_data = f"M{format_point(city_center)} {format_point(offset_point(edge_point, city_center, _HEAD_LENGTH))}"
        elements += [render_shaft(path_data, color, line_style), render_head(edge_point, city_center, color)]
    points = [offset_point(end, start, distance) for distance in range(0, int(dist(start, end)), _SAMPLE_SPACING)]
    tip, base = _find_head_position(points, obstacles)
    elements.append(render_shaft(f"M{format_point(start)} {format_point(base)}", color, line_style))
    if is_blocked:
        elements.append(render_group(offset_point(tip, base, 9), shapes.SHIELD))
    else:
        elements.append(render_head(tip, base, color))
    return "".join(elements)


def render_flight_arrow(origin: str, destination: str, obstacles: Sequence[BoundingBox]) -> str:
    """Render an arrow from `origin` to a different `destination` that ends outside `obstacles`.

    The arrow is a quadratic Bézier curve, to distinguish it from a link.
    """
    start, end = get_city_center(origin), get_city_center(destination)
    length = dist(start, end)
    curvature = min(0.3, 130 / length) * (1 if end[0] > start[0] else -1)
    control_x = (start[0] + end[0]) / 2 + (end[1] - start[1]) * curvature
    control_y = (start[1] + end[1]) / 2 - (end[0] - start[0]) * curvature
    control = control_x, min(max(control_y, 0), MAP_HEIGHT)

    def evaluate_curve(fraction: float) -> Point:
        first, second = interpolate_point(start, control, fraction), interpolate_point(control, end, fraction)
        return interpolate_point(first, second, fraction)

    sample_count = int(length / _SAMPLE_SPACING)
    points = [evaluate_curve(1 - index / sample_count) for index in range(sample_count)]
    tip, base = _find_head_position(points, obstacles)
    shaft_control = interpolate_point(start, control, 1 - points.index(base) / sample_count)
    path_data = f"M{format_point(start)}Q{format_point(shaft_control)} {format_point(base)}"
    return render_shaft(path_data, colors.TEXT, DOTTED) + render_head(tip, base, colors.TEXT)


def _find_head_position(points: list[Point], obstacles: Sequence[BoundingBox]) -> tuple[Point, Point]:
    """Return the tip and base of an arrowhead on `points`, which run from the arrow's end to its start.

    Use the first run of points that is outside `obstacles`, or the middle of the path if there is none.
    """
    head_span = _HEAD_LENGTH // _SAMPLE_SPACING
    unobstructed_count = 0
    for index, point in enumerate(points):
        unobstructed_count = 0 if any(box.contains_point(point, 3) for box in obstacles) else unobstructed_count + 1
        if unobstructed_count > head_span:
            return points[index - head_span], point
    middle_index = len(points) // 2
    return points[middle_index - head_span // 2], points[middle_index + head_span // 2]
