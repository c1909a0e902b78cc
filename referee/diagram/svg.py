"""Builders for generic SVG elements.

Elements are styled by presentation attributes and have no id, so a page can inline any number of maps, even if its
Content Security Policy forbids inline styles.
"""

from html import escape

from referee.diagram.geometry import Point, estimate_text_width


def format_point(point: Point) -> str:
    """Format `point` as a coordinate pair with at most one decimal."""
    return f"{round(point[0], 1):g} {round(point[1], 1):g}"


def render_group(position: Point, markup: str, scale: float = 1, attributes: str = "") -> str:
    """Wrap `markup` in a group that has `attributes`, is translated to `position` and is scaled by `scale`."""
    scaling = f" scale({scale:g})" if scale != 1 else ""
    separator = " " if attributes else ""
    return f'<g {attributes}{separator}transform="translate({format_point(position)}){scaling}">{markup}</g>'


def render_text(
    position: Point, text: str | int, font_size: int, attributes: str = "", max_width: float | None = None
) -> str:
    """Render `text`, escaped, at `position` with `attributes`. Reduce `font_size` if it could exceed `max_width`."""
    if max_width and (width := estimate_text_width(str(text), font_size)) > max_width:
        font_size = int(font_size * max_width / width)
    start_tag = f'<text x="{position[0]:.0f}" y="{position[1]:.0f}" font-size="{font_size}" {attributes}'
    return f"{start_tag.rstrip()}>{escape(str(text))}</text>"


def render_number(number: int, font_size: int, fill: str, y: float = 0) -> str:
    """Render `number` in bold at `font_size`, in the color `fill`, centered on (0, `y`)."""
    attributes = f'fill="{fill}" font-weight="700" text-anchor="middle"'
    return render_text((0, y + font_size * 0.36), number, font_size, attributes)
