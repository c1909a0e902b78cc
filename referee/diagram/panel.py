"""The panel below the map (legend, tracks, diseases and seats) and the banner with the game's result."""

from collections.abc import Mapping, Sequence

from referee.diagram import colors, shapes
from referee.diagram.geometry import estimate_text_width
from referee.diagram.layout import MAP_HEIGHT, MAP_WIDTH
from referee.diagram.pieces import is_active_seat, render_seat_pawn
from referee.diagram.status_indicators import list_indicators, render_indicators
from referee.diagram.svg import render_group, render_number, render_text
from referee.i18n.messages import Message, load_catalog, translate
from referee.i18n.names import get_names
from referee.model.board import INFECTION_RATE_TRACK, MAX_OUTBREAKS, get_infection_rate
from referee.model.event_log import GameEvent
from referee.model.state import GameState

_LEGEND_HEIGHT = 36
_SEAT_ROW_HEIGHT = 26
_DISEASE_ROW_HEIGHT = 36
# A supply of at most this many cubes is shown in the alert color.
_LOW_SUPPLY_THRESHOLD = 5

_ACTIVE_SEAT_POINTER = '<path class="pointer" d="M-4-6 5 0-4 6z"/>'
_CHECK_MARK_ATTRIBUTES = 'd="M-4 0-1 3.5 4.5-3.5" fill="none" stroke-width="2.4"'
_DISEASE_STATUS_ICONS = {
    "active": f'<circle r="9" fill="none" stroke="{colors.BORDER}" stroke-width="2"/>',
    "cured": f'<circle r="9" fill="none" stroke="{colors.SUCCESS}" stroke-width="2"/>'
    f'<path {_CHECK_MARK_ATTRIBUTES} stroke="{colors.SUCCESS}"/>',
    "eradicated": f'<circle r="10" fill="{colors.SUCCESS}"/><path {_CHECK_MARK_ATTRIBUTES} stroke="#fff"/>',
}


def render_panel(
    state: GameState, log: Sequence[GameEvent], legend_icons: Mapping[str, str], language: str
) -> tuple[str, int]:
    """Return the markup and height of the panel for `state` in `language`.

    The legend includes `legend_icons`. The status indicators of cards that occur in `log` are highlighted.
    """
    catalog = load_catalog(language, "diagram")
    disease_row_count = (len(state.diseases) + 1) // 2
    body_height = max(114, 10 + _SEAT_ROW_HEIGHT * len(state.roles), 36 + _DISEASE_ROW_HEIGHT * disease_row_count)
    height = _LEGEND_HEIGHT + body_height
    markup = (
        f'<rect width="{MAP_WIDTH}" height="{height}" fill="{colors.PANEL}"/>'
        f'<path d="M0 0H{MAP_WIDTH}M0 {_LEGEND_HEIGHT}H{MAP_WIDTH}" stroke="{colors.BORDER}"/>'
    )
    for x, title, body in (
        (24, catalog["outbreaks"], _render_track("outbreaks", range(MAX_OUTBREAKS + 1), state.outbreaks, colors.ALERT)),
        (318, catalog["infection_rate"], _render_rate_track(state, language)),
        (584, catalog["supply"], _render_diseases(state, language)),
    ):
        heading = render_text((0, 25), title, 15, f'font-weight="700" fill="{colors.MUTED_TEXT}"')
        markup += render_group((x, _LEGEND_HEIGHT), heading + body)
    markup += render_group((1020, _LEGEND_HEIGHT), _render_seats(state, body_height, language))
    markup += _render_legend(state, legend_icons, catalog["legend"])
    indicators, indicators_height = render_indicators(state, log, language)
    if indicators:
        markup += render_group((0, height), indicators)
    return render_group((0, MAP_HEIGHT), markup, attributes='class="map-panel"'), height + indicators_height


def render_result_banner(state: GameState, language: str) -> str:
    """Render the result of `state` in `language`. Return an empty string if the game is in progress."""
    if not state.result:
        return ""
    message = translate(language, "events", state.result)
    exhausted_colors = tuple(color for color in state.ruleset.colors if not state.get_supply(color))
    if state.result == "lost_cubes" and exhausted_colors:
        parameters = {"result": Message(("messages", "events", state.result)), "colors": exhausted_colors}
        message = Message(("diagram", "supply_exhausted"), parameters).format(language)
    half_width = estimate_text_width(message, 17) / 2 + 14
    fill = colors.SUCCESS if state.result == "won" else colors.ALERT
    banner = f'<rect x="{-half_width:.0f}" y="-15" width="{2 * half_width:.0f}" height="30" rx="15" fill="{fill}"/>'
    banner += render_text((0, 6), message, 17, 'fill="#fff" font-weight="700" text-anchor="middle"')
    return render_group((MAP_WIDTH / 2, MAP_HEIGHT - 18), banner, attributes=f'data-result="{state.result}"')


def _render_legend(state: GameState, event_icons: Mapping[str, str], labels: Mapping[str, str]) -> str:
    icons = {"station": render_group((0, 2), shapes.STATION, 0.6)}
    if not state.result:
        icons["active"] = render_group((0, 1), render_seat_pawn(state, state.player), 0.85)
    if any(indicator.is_pending for indicator in list_indicators(state)):
        icons["pending"] = f'<rect x="-14" y="-9" width="28" height="18" rx="4" {shapes.PENDING_STYLE}/>'
    icons.update(event_icons)
    entries = []
    x = 36.0
    for key, icon in icons.items():
        entries.append(render_group((x, _LEGEND_HEIGHT / 2), icon + render_text((21, 5), labels[key], 15)))
        x += estimate_text_width(labels[key], 15) + 48
    return render_group((0, 0), "".join(entries), min(1, round(MAP_WIDTH / x, 2)), 'class="map-key"')


def _render_rate_track(state: GameState, language: str) -> str:
    """Render the infection rate track of `state`. If a card overrides the rate, dim the marker and add that rate."""
    marker_index = min(state.rate_marker, len(INFECTION_RATE_TRACK) - 1)
    rate = state.infection_rate
    if rate == get_infection_rate(state.rate_marker):
        return _render_track("rate", INFECTION_RATE_TRACK, marker_index, colors.INFECTION_CARD)
    message = Message(("diagram", "current_rate"), {"rate": rate}).format(language)
    caption = render_text((0, 104), message, 17, f'font-weight="700" fill="{colors.INFECTION_CARD}" data-rate="{rate}"')
    return _render_track("rate", INFECTION_RATE_TRACK, marker_index, colors.LINK) + caption


def _render_track(name: str, values: Sequence[int], marker_index: int, color: str) -> str:
    spaces = []
    for index, value in enumerate(values):
        if index == marker_index:
            space = f'<circle class="current" r="16" fill="{color}"/>' + render_number(value, 20, "#fff")
        else:
            stroke = color if index < marker_index else colors.BORDER
            space = f'<circle r="12" fill="#fff" stroke="{stroke}" stroke-width="1.5"/>'
            space += render_number(value, 15, colors.MUTED_TEXT)
        spaces.append(render_group((14 + 30 * index, 66), space))
    return f'<g data-track="{name}">{"".join(spaces)}</g>'


def _render_diseases(state: GameState, language: str) -> str:
    cells = []
    for index, (color, status) in enumerate(state.diseases.items()):
        supply = state.get_supply(color)
        supply_fill = colors.ALERT if supply <= _LOW_SUPPLY_THRESHOLD else colors.TEXT
        style = f'fill="{colors.MUTED_TEXT}"' if status == "active" else f'fill="{colors.SUCCESS}" font-weight="700"'
        cell = (
            render_group((11, 0), shapes.render_cube(color), 1.4)
            + render_text((30, 7), supply, 20, f'font-weight="700" fill="{supply_fill}"')
            + render_group((71, 0), _DISEASE_STATUS_ICONS[status])
            + render_text((88, 6), get_names(language)[status], 16, style)
        )
        row_index, column_index = divmod(index, 2)
        position = 200 * column_index, 50 + _DISEASE_ROW_HEIGHT * row_index
        cells.append(render_group(position, cell, attributes=f'data-disease="{color}"'))
    return "".join(cells)


def _render_seats(state: GameState, available_height: int, language: str) -> str:
    rows = []
    top = (available_height - _SEAT_ROW_HEIGHT * (len(state.roles) - 1)) / 2
    for seat, role in enumerate(state.roles):
        pawn = render_group((9, -1), render_seat_pawn(state, seat), 0.85)
        role_name = get_names(language)[role]
        if is_active_seat(state, seat):
            row = (
                render_group((-14, 0), _ACTIVE_SEAT_POINTER)
                + f'<rect x="-4" y="-13" width="368" height="26" rx="6" fill="{colors.SEA}"/>'
                + pawn
                + render_text((28, 6), role_name, 16, 'font-weight="700"', max_width=315)
            )
        else:
            row = pawn + render_text((28, 6), role_name, 16)
        rows.append(render_group((0, top + _SEAT_ROW_HEIGHT * seat), row, attributes=f'data-seat="{seat}"'))
    return "".join(rows)
