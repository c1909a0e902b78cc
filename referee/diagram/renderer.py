"""The SVG document: its layers from bottom to top, and its accessible title and description."""

from collections import defaultdict
from collections.abc import Sequence
from html import escape

from referee.diagram import colors
from referee.diagram.board import render_background, render_cities
from referee.diagram.event_marks import EventMarks, list_corrected_cities, list_markable_events
from referee.diagram.layout import MAP_HEIGHT, MAP_WIDTH
from referee.diagram.panel import render_panel, render_result_banner
from referee.diagram.pieces import lay_out_cubes, lay_out_pawns, render_stations
from referee.diagram.status_indicators import describe_indicator, is_indicator_translated, list_indicators
from referee.i18n import ENGLISH
from referee.i18n.event_messages import format_event
from referee.i18n.messages import Message
from referee.model.event_log import GameEvent, pair_with_roles
from referee.model.state import GameState

_FONT_FAMILY = "Helvetica,Arial,'Liberation Sans',sans-serif"


def render_svg(state: GameState, log: Sequence[GameEvent], language: str, before: GameState | None = None) -> str:
    """Render `state` as an SVG map in `language`, marking the events of `log`, which led to it from `before`."""
    board = state.ruleset.board
    marked_events = list_markable_events(log)
    pieces = lay_out_cubes(state, marked_events) + lay_out_pawns(state)
    marks = EventMarks(marked_events, list_corrected_cities(before or state, state, marked_events), pieces, language)
    panel, panel_height = render_panel(state, marked_events, marks.legend_icons, language)
    title = Message(("diagram", "title"), {"number": state.turn_number}).format(language)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="pandemic-map" role="img" lang="{language}"'
        f' viewBox="0 0 {MAP_WIDTH} {MAP_HEIGHT + panel_height}" font-family="{_FONT_FAMILY}" fill="{colors.TEXT}"'
        ' stroke-linejoin="round" stroke-linecap="round">'
        f"<title>{escape(title)}</title><desc>{escape(_build_description(state, log, language))}</desc>"
        + _render_inert_layer(render_background(board), *marks.lower_layer, render_stations(state, marked_events))
        + render_cities(board, language)
        + _render_inert_layer(
            *(piece.markup for piece in pieces), *marks.upper_layer, panel, render_result_banner(state, language)
        )
        + "</svg>\n"
    )


def _render_inert_layer(*elements: str) -> str:
    """Group `elements` so that pointer events pass through them to the cities."""
    return f'<g pointer-events="none">{"".join(elements)}</g>'


def _build_description(state: GameState, log: Sequence[GameEvent], language: str) -> str:
    """Describe the events of `log` and then `state` in `language`, for screen readers."""
    messages = [format_event(event, roles, language) for event, roles in pair_with_roles([*log], state.roles)]

    def add_message(key: str, **parameters: object) -> None:
        messages.append(Message(("diagram", "description", key), parameters).format(language))

    add_message("tracks", count=state.outbreaks, rate=state.infection_rate)
    for role, city in zip(state.roles, state.pawns, strict=True):
        add_message("pawn", role=role, city=city)
    add_message("stations", cities=state.stations)
    cities_by_stack: dict[tuple[str, int], list[str]] = defaultdict(list)
    for city, cube_counts in state.cubes.items():
        for stack in cube_counts.items():
            cities_by_stack[stack].append(city)
    for (color, cube_count), cities in sorted(cities_by_stack.items()):
        add_message("cubes", color=color, count=cube_count, cities=tuple(cities))
    for color, status in state.diseases.items():
        if status != "active":
            add_message("disease", color=color, status=status)
    for indicator in list_indicators(state):
        indicator_language = language if is_indicator_translated(state, indicator, language) else ENGLISH
        parameters = {"indicator": describe_indicator(state, indicator, indicator_language)}
        messages.append(Message(("diagram", "description", "status_indicator"), parameters).format(indicator_language))
    return " ".join(messages)
