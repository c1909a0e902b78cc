"""Points, bounding boxes, link segments and text metrics, in SVG user units."""

import re
from functools import cache
from math import dist
from typing import NamedTuple
from unicodedata import east_asian_width

from referee.diagram.layout import BELOW, CITY_LAYOUTS, MAP_WIDTH, PACIFIC_LINKS, WRAPPED_LABEL_CITIES
from referee.i18n.names import get_names

LABEL_FONT_SIZE = 16
LABEL_LINE_HEIGHT = 16
# The radius that is reserved for a city's marker and research station.
CITY_RADIUS = 17

type Point = tuple[float, float]
type Segment = tuple[Point, Point]


class BoundingBox(NamedTuple):
    """An axis-aligned rectangle."""

    left: float
    top: float
    right: float
    bottom: float

    def contains_point(self, point: Point, margin: float = 0) -> bool:
        """Return whether `point` is inside this box, extended by `margin` on every side."""
        x, y = point
        return self.left - margin < x < self.right + margin and self.top - margin < y < self.bottom + margin


class TextLine(NamedTuple):
    """A line of text and the y coordinate of its baseline."""

    text: str
    baseline: int


def build_centered_box(center: Point, half_width: float, half_height: float) -> BoundingBox:
    """Return the box that extends from `center` by `half_width` horizontally and `half_height` vertically."""
    x, y = center
    return BoundingBox(x - half_width, y - half_height, x + half_width, y + half_height)


def get_city_center(city: str) -> Point:
    """Return the coordinates of `city`."""
    return CITY_LAYOUTS[city][:2]


def list_link_segments(origin: str, destination: str) -> list[Segment]:
    """Return the segments of the link from `origin` to `destination`: two if it crosses the Pacific, otherwise one."""
    if (origin, destination) in PACIFIC_LINKS:
        left_y, right_y = PACIFIC_LINKS[origin, destination]
        return [(get_city_center(origin), (0, left_y)), ((MAP_WIDTH, right_y), get_city_center(destination))]
    if (destination, origin) in PACIFIC_LINKS:
        return [(end, start) for start, end in reversed(list_link_segments(destination, origin))]
    return [(get_city_center(origin), get_city_center(destination))]


def interpolate_point(start: Point, end: Point, fraction: float) -> Point:
    """Return the point at `fraction` of the segment from `start` to `end`."""
    return start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction


def offset_point(start: Point, end: Point, distance: float) -> Point:
    """Return the point at `distance` from `start` in the direction of `end`."""
    return interpolate_point(start, end, distance / dist(start, end))


def estimate_text_width(text: str, font_size: float) -> float:
    """Return a high estimate of the width of `text` at `font_size`. The exact width depends on the client's fonts."""
    # Widths in em of Chinese, Cyrillic and Latin characters.
    return font_size * sum(
        1 if east_asian_width(character) == "W" else 0.64 if character >= "Ѐ" else 0.58 for character in text
    )


def wrap_name(name: str) -> list[str]:
    """Split `name` after the space or hyphen that is nearest its middle, if it contains one."""
    break_indices = [match.end() for match in re.finditer("[ -]", name)]
    if not break_indices:
        return [name]
    split_index = min(break_indices, key=lambda index: abs(index - len(name) / 2))
    return [name[:split_index], name[split_index:]]


@cache
def get_label_lines(city: str, language: str) -> tuple[TextLine, ...]:
    """Return the lines of the label of `city` in `language`."""
    name = get_names(language)[city]
    lines = wrap_name(name) if city in WRAPPED_LABEL_CITIES else [name]
    _, y, label_side = CITY_LAYOUTS[city]
    if label_side == BELOW:
        first_baseline = y + CITY_RADIUS + 15
    else:
        first_baseline = y - CITY_RADIUS - 9 - LABEL_LINE_HEIGHT * (len(lines) - 1)
    return tuple(TextLine(line, first_baseline + LABEL_LINE_HEIGHT * index) for index, line in enumerate(lines))


@cache
def get_label_box(city: str, language: str) -> BoundingBox:
    """Return the estimated bounding box of the label of `city` in `language`."""
    lines = get_label_lines(city, language)
    half_width = max(estimate_text_width(line.text, LABEL_FONT_SIZE) for line in lines) / 2
    x = CITY_LAYOUTS[city].x
    return BoundingBox(x - half_width, lines[0].baseline - 12, x + half_width, lines[-1].baseline + 3)
