"""The rows of labels below the panel, which show the status indicators that the game's content provides."""

from collections.abc import Sequence

from referee.diagram import colors, shapes
from referee.diagram.geometry import estimate_text_width
from referee.diagram.layout import MAP_WIDTH
from referee.diagram.pieces import render_seat_pawn
from referee.diagram.svg import render_group, render_text
from referee.i18n.messages import load_catalog, load_translations
from referee.i18n.names import get_names, get_translated_entries
from referee.model.event_log import GameEvent
from referee.model.hooks import StatusIndicator
from referee.model.state import GameState

_MARGIN = 24
_PADDING = 10
_ROW_HEIGHT = 38
_FONT_SIZE = 16

_STYLES_BY_CLASS = {
    "in-effect": f'fill="{colors.SEA}" stroke="{colors.BORDER}"',
    "new": f'fill="{colors.HIGHLIGHT}" stroke="{colors.ALERT}"',
    "waiting": shapes.PENDING_STYLE,
}


def list_indicators(state: GameState) -> list[StatusIndicator]:
    """Return the status indicators that the content hooks report for `state`."""
    return [*hook(state) for hook in state.hooks.list_status_indicators]


def is_indicator_translated(state: GameState, indicator: StatusIndicator, language: str) -> bool:
    """Return whether `language` has the label of `indicator` and the names of its colors and its role in `state`."""
    labels = load_translations(language, "diagram").get("status_indicators", {})
    role_ids = [] if indicator.seat is None else [state.roles[indicator.seat]]
    ids = [indicator.id, *role_ids, *dict(indicator.cubes)]
    return all(id_ in labels or id_ in get_translated_entries(language) for id_ in ids)


def describe_indicator(state: GameState, indicator: StatusIndicator, language: str) -> str:
    """Return the label of `indicator` in `language`, with its cubes and the role that its seat has in `state`."""
    names = get_names(language)
    details = [] if indicator.seat is None else [names[state.roles[indicator.seat]]]
    details += [
        f"{names[color]} ×{cube_count}" if cube_count else names[color] for color, cube_count in indicator.cubes
    ]
    if indicator.is_pending:
        details.append(load_catalog(language, "diagram")["legend"]["pending"].lower())
    return _get_label(indicator, language) + (f" ({', '.join(details)})" if details else "")


def render_indicators(state: GameState, log: Sequence[GameEvent], language: str) -> tuple[str, int]:
    """Return the markup and height of the indicators of `state` in `language`, highlighting the cards in `log`."""
    indicators = list_indicators(state)
    if not indicators:
        return "", 0
    logged_cards = {event.get_public_fields().get("card") for event in log}
    elements = []
    x, row_index = _MARGIN, 0
    for indicator in indicators:
        contents, width = _render_contents(state, indicator, language)
        if x + width > MAP_WIDTH - _MARGIN:
            x, row_index = _MARGIN, row_index + 1
        css_class = "waiting" if indicator.is_pending else "new" if indicator.id in logged_cards else "in-effect"
        frame = f'<rect y="-15" width="{width}" height="30" rx="6" {_STYLES_BY_CLASS[css_class]}/>'
        attributes = f'class="reminder {css_class}" data-reminder="{indicator.id}"'
        elements.append(render_group((x, 24 + _ROW_HEIGHT * row_index), frame + contents, attributes=attributes))
        x += width + _PADDING
    height = _ROW_HEIGHT * (row_index + 1) + _PADDING
    background = (
        f'<rect width="{MAP_WIDTH}" height="{height}" fill="{colors.PANEL}"/>'
        f'<path d="M0 0H{MAP_WIDTH}" stroke="{colors.BORDER}"/>'
    )
    return background + "".join(elements), height


def _get_label(indicator: StatusIndicator, language: str) -> str:
    """Return the text for `indicator` in `language` from diagram.yaml or names.yaml, or else its id."""
    labels: dict[str, str] = load_catalog(language, "diagram").get("status_indicators", {})
    return labels.get(indicator.id) or get_names(language).get(indicator.id, indicator.id)


def _render_contents(state: GameState, indicator: StatusIndicator, language: str) -> tuple[str, int]:
    """Return the markup and width of the pawn, label and cubes of `indicator`, from left to right."""
    markup = ""
    x = _PADDING
    if indicator.seat is not None:
        markup += render_group((x + 8, -1), render_seat_pawn(state, indicator.seat), 0.85)
        x += 22
    label = _get_label(indicator, language)
    label_width = round(estimate_text_width(label, _FONT_SIZE))
    markup += render_text((x + label_width / 2, 6), label, _FONT_SIZE, 'text-anchor="middle"')
    x += label_width
    for color, cube_count in indicator.cubes:
        markup += render_group((x + 16, 0), shapes.render_cube(color), 1.2, f'data-color="{color}"')
        x += 28
        if cube_count:
            markup += render_text((x, 6), cube_count, _FONT_SIZE, 'font-weight="700"')
            x += 11 * len(str(cube_count))
    return markup, x + _PADDING
