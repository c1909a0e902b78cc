"""The static layers of the map: land, links and cities. They are cached per board and language."""

from collections.abc import Sequence
from functools import cache
from html import escape
from pathlib import Path

from referee.diagram import colors, shapes
from referee.diagram.geometry import (
    LABEL_FONT_SIZE,
    TextLine,
    get_city_center,
    get_label_lines,
    list_link_segments,
    wrap_name,
)
from referee.diagram.layout import CITY_LAYOUTS, MAP_HEIGHT, MAP_WIDTH, PACIFIC_LINKS
from referee.diagram.svg import format_point
from referee.i18n.names import get_names
from referee.model.board import CITY_COLORS, Board

# SVG path data of Natural Earth's coastlines (public domain), simplified and warped to match the city coordinates.
_COASTLINES_PATH = Path(__file__).with_name("coastlines.txt")
# The radius within which a pointer event selects a city.
_HIT_RADIUS = 44


@cache
def render_background(board: Board) -> str:
    """Render the sea, the land and the links of `board`."""
    links = "".join(
        f"M{format_point(start)} {format_point(end)}"
        for city, neighbors in board.neighbors.items()
        for neighbor in neighbors
        if city < neighbor
        for start, end in list_link_segments(city, neighbor)
    )
    coastlines = "".join(_COASTLINES_PATH.read_text("ascii").splitlines())
    return (
        f'<rect width="{MAP_WIDTH}" height="{MAP_HEIGHT}" fill="{colors.SEA}"/>'
        f'<path d="{coastlines}" fill="{colors.LAND}" fill-rule="evenodd"/>'
        f'<path class="links" d="{links}" fill="none" stroke="{colors.LINK}" stroke-width="2"/>'
    )


@cache
def render_cities(board: Board, language: str) -> str:
    """Render the cities of `board` and the labels of the transpacific links, in `language`."""
    cities = "".join(_render_city(city, language) for city in board.cities)
    attributes = f'font-size="{LABEL_FONT_SIZE}" text-anchor="middle" stroke-width="3.6" paint-order="stroke"'
    return f"<g {attributes}>{cities}</g>{_render_edge_labels(language)}"


def _render_city(city: str, language: str) -> str:
    x, y, _ = CITY_LAYOUTS[city]
    # The stroke keeps the label legible where a link passes behind it.
    return (
        f'<g class="city" data-city="{city}">'
        f'<circle class="hit" cx="{x}" cy="{y}" r="{_HIT_RADIUS}" fill="transparent"/>'
        + shapes.render_city_marker(get_city_center(city), CITY_COLORS[city])
        + _render_multiline_text(x, get_label_lines(city, language), f'stroke="{colors.LAND}"')
        + "</g>"
    )


def _render_edge_labels(language: str) -> str:
    labels = "".join(
        _render_edge_label(american_city, other_city, 0, left_y, language)
        + _render_edge_label(other_city, american_city, MAP_WIDTH, right_y, language)
        for (american_city, other_city), (left_y, right_y) in PACIFIC_LINKS.items()
    )
    # Chinese fonts have no italic, and a browser would synthesize one.
    font_style = "normal" if language == "zh" else "italic"
    return f'<g font-size="14" font-style="{font_style}" fill="{colors.MUTED_TEXT}" pointer-events="none">{labels}</g>'


def _render_edge_label(origin: str, destination: str, x: int, y: int, language: str) -> str:
    """Render the name of `destination` beside (`x`, `y`), where the link from `origin` crosses the map's edge."""
    texts = wrap_name(get_names(language)[destination])
    first_baseline = y + 17 if y > CITY_LAYOUTS[origin].y else y - 7 - 15 * (len(texts) - 1)
    text_x, anchor = (x - 6, "end") if x else (6, "start")
    lines = [TextLine(text, first_baseline + 15 * index) for index, text in enumerate(texts)]
    return _render_multiline_text(text_x, lines, f'data-beyond="{destination}" text-anchor="{anchor}"')


def _render_multiline_text(x: int, lines: Sequence[TextLine], attributes: str) -> str:
    first_line, *other_lines = lines
    spans = "".join(f'<tspan x="{x}" y="{line.baseline}">{escape(line.text)}</tspan>' for line in other_lines)
    return f'<text x="{x}" y="{first_line.baseline}" {attributes}>{escape(first_line.text)}{spans}</text>'
