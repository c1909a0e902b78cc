"""The symbols for pieces and event marks. Each is centered on the origin, to be positioned by `render_group`."""

from math import cos, pi, sin
from typing import NamedTuple

from referee.diagram import colors
from referee.diagram.geometry import Point
from referee.diagram.svg import format_point, render_number


class DiseaseStyle(NamedTuple):
    """The colors and the path data of a disease's cubes and city markers."""

    fill: str
    stroke: str
    tint: str
    path_data: str


DISEASE_STYLES = {
    "black": DiseaseStyle("#2a2d34", "#14161a", "#d3d5da", "M-6-6H6V6H-6z"),
    "blue": DiseaseStyle("#2272dd", "#154f9f", "#cde0fa", "M0-6.7a6.7 6.7 0 1 0 .01 0z"),
    "purple": DiseaseStyle(
        "#9b3fd1", "#64208c", "#ead5f7", "M0-8 2.6-3 8-2.1 4.2 1.9 5 7.4 0 4.9-5 7.4-4.2 1.9-8-2.1-2.6-3z"
    ),
    "red": DiseaseStyle("#e02d45", "#a8172b", "#fbd3d7", "M0-7.6 7.6 0 0 7.6-7.6 0z"),
    "yellow": DiseaseStyle("#ffc61a", "#8f6a00", "#fdeeb3", "M0-8 7.6 5.6H-7.6z"),
}

_STATION_PATH = "M0-22 18-11V16H-18V-11z"
_PAWN_PATH = "M-8 12Q-9 0-3.5-4.5A5.3 5.3 0 1 1 3.5-4.5Q9 0 8 12z"
_OUTBREAK_POINTS = " ".join(
    f"{radius * sin(index * pi / 10):.1f},{radius * cos(index * pi / 10):.1f}"
    for index, radius in enumerate((18, 12.5) * 10)
)

STATION = f'<path d="{_STATION_PATH}" fill="#fff" stroke="{colors.TEXT}" stroke-width="2.4"/>'
NEW_STATION = f'<path d="{_STATION_PATH}" fill="#b9f0d6" stroke="{colors.SUCCESS}" stroke-width="4"/>'
REMOVED_STATION = (
    f'<path d="{_STATION_PATH}" fill="none" stroke="{colors.MUTED_TEXT}" stroke-width="2" stroke-dasharray="3 5"/>'
)
SHIELD = (
    f'<path d="M0-12 10-8V0Q10 8 0 13Q-10 8-10 0V-8z" fill="{colors.SUCCESS}" stroke="#fff" stroke-width="1.5"/>'
    '<path d="M-5 0H5" stroke="#fff" stroke-width="3.4"/>'
)
DRAWN_CARD_RING = (
    f'<circle r="25" fill="{colors.INFECTION_CARD}" fill-opacity=".2"'
    f' stroke="{colors.INFECTION_CARD}" stroke-width="2.5"/>'
)
EPIDEMIC_RING = f'{DRAWN_CARD_RING}<circle r="31" fill="none" stroke="{colors.INFECTION_CARD}" stroke-width="2.5"/>'
CORRECTION_RING = (
    f'<circle r="25" fill="none" stroke="{colors.INFECTION_CARD}" stroke-width="2.5" stroke-dasharray="4 6"/>'
)
PENDING_STYLE = f'fill="{colors.PANEL}" stroke="{colors.MUTED_TEXT}" stroke-width="1.5" stroke-dasharray="4 4"'


def render_city_marker(center: Point, color: str) -> str:
    """Render a city of the disease `color` at `center`. Its shape is hollow, to distinguish it from a cube."""
    style = DISEASE_STYLES[color]
    return (
        f'<g class="marker" transform="translate({format_point(center)})scale(.8)" stroke="{style.stroke}">'
        f'<circle r="15.5" fill="{style.tint}"/><path d="{style.path_data}" fill="#fff" stroke-width="3"/></g>'
    )


def render_cube(color: str) -> str:
    """Render a cube of the disease `color`."""
    style = DISEASE_STYLES[color]
    return f'<path d="{style.path_data}" fill="{style.fill}" stroke="{style.stroke}"/>'


def render_new_cube(color: str) -> str:
    """Render a highlighted cube of the disease `color`."""
    return f'<circle r="10" fill="{colors.HIGHLIGHT}" stroke="{colors.ALERT}"/>' + render_cube(color)


def render_removed_cube(color: str) -> str:
    """Render a crossed-out cube of the disease `color`."""
    style = DISEASE_STYLES[color]
    return (
        f'<path d="{style.path_data}" fill="#fff" stroke="{style.stroke}"/>'
        f'<path d="M-6-6 6 6M6-6-6 6" stroke="{colors.SUCCESS}" stroke-width="2.4"/>'
    )


def render_pawn(seat: int, fill: str, is_active: bool) -> str:
    """Render a pawn in the color `fill`, numbered `seat` + 1, with a double outline if `is_active`."""
    outline = (
        f'<path class="active" d="{_PAWN_PATH}" stroke="{colors.TEXT}" stroke-width="7"/>'
        f'<path d="{_PAWN_PATH}" stroke="#fff" stroke-width="3.6"/>'
    )
    body = f'<path d="{_PAWN_PATH}" fill="{fill}" stroke="{colors.TEXT}" stroke-width="1.1"/>'
    number_color = "#fff" if colors.is_dark(fill) else colors.TEXT
    return (outline if is_active else "") + body + render_number(seat + 1, 13, number_color, 4.5)


def render_outbreak(number: int | None) -> str:
    """Render the outbreak symbol, labelled with `number` unless that is None."""
    symbol = f'<polygon points="{_OUTBREAK_POINTS}" fill="{colors.ALERT}" stroke="#fff" stroke-width="1.2"/>'
    return symbol if number is None else symbol + render_number(number, 17, "#fff")


def render_revealed_card(deck_position: int) -> str:
    """Render an infection card that is labelled with its one-based `deck_position`."""
    return (
        f'<rect x="-11" y="-14" width="22" height="28" rx="3" fill="{colors.INFECTION_CARD}" stroke="#fff"'
        ' stroke-width="1.5"/>'
    ) + render_number(deck_position, 17, "#fff")
