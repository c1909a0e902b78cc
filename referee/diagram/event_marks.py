"""The rings, symbols and arrows that mark the events of a log on the map."""

from collections.abc import Sequence
from typing import Literal

from referee.diagram import arrows, colors, shapes
from referee.diagram.arrows import DASHED, DOTTED, SOLID
from referee.diagram.geometry import CITY_RADIUS, BoundingBox, build_centered_box, get_city_center, get_label_box
from referee.diagram.pieces import Piece
from referee.diagram.svg import render_group
from referee.model import events
from referee.model.board import CITIES
from referee.model.cards import Cards
from referee.model.event_log import GameEvent
from referee.model.state import GameState

# A mark's `data-mark` attribute, and its key in the `legend` section of diagram.yaml.
type MarkType = Literal[
    "card_turned", "card_seen", "epidemic", "outbreak", "chain", "cube_sent", "prevented", "pawn_moved", "corrected"
]


def _render_legend_arrow(color: str, line_style: str) -> str:
    return arrows.render_shaft("M-14 0H2", color, line_style) + arrows.render_head((16, 0), (0, 0), color)


_LEGEND_ICONS: dict[MarkType, str] = {
    "card_turned": render_group((0, 0), shapes.DRAWN_CARD_RING, 0.45),
    "card_seen": render_group((0, 0), shapes.render_revealed_card(1), 0.8),
    "epidemic": render_group((0, 0), shapes.EPIDEMIC_RING, 0.4),
    "outbreak": render_group((0, 0), shapes.render_outbreak(None), 0.7),
    "chain": _render_legend_arrow(colors.ALERT, DASHED),
    "cube_sent": _render_legend_arrow(colors.ALERT, SOLID),
    "prevented": shapes.SHIELD,
    "pawn_moved": _render_legend_arrow(colors.TEXT, DOTTED),
    "corrected": render_group((0, 0), shapes.CORRECTION_RING, 0.45),
}


class EventMarks:
    """The markup for the marks of `log` and of `corrected_cities`.

    Arrowheads avoid `pieces` and the city labels, whose size depends on `language`.
    """

    def __init__(
        self, log: Sequence[GameEvent], corrected_cities: Sequence[str], pieces: Sequence[Piece], language: str
    ) -> None:
        self._pieces = pieces
        self._language = language
        # The elements below and above the cities. A repeated mark is stored once.
        self.lower_layer: list[str] = []
        self.upper_layer: list[str] = []
        # An icon for each symbol in use, by its key in the `legend` section of diagram.yaml.
        self.legend_icons: dict[str, str] = {}
        for event in log:
            self._add_event(event)
        for deck_position, card in enumerate(_get_known_deck_order(log), 1):
            if card in CITIES:
                self._add_symbol(self.upper_layer, "card_seen", card, shapes.render_revealed_card(deck_position))
        for city in corrected_cities:
            self._add_symbol(self.lower_layer, "corrected", city, shapes.CORRECTION_RING)
        self.lower_layer = [*dict.fromkeys(self.lower_layer)]
        self.upper_layer = [*dict.fromkeys(self.upper_layer)]

    def _add_event(self, event: GameEvent) -> None:
        for city in event.get_drawn_cities():
            self._add_symbol(self.lower_layer, "card_turned", city, shapes.DRAWN_CARD_RING)
        match event:
            case events.Epidemic(city):
                self._add_symbol(self.lower_layer, "epidemic", city, shapes.EPIDEMIC_RING)
            case events.Outbreak(city, _, number, source):
                self._add_symbol(self.upper_layer, "outbreak", city, shapes.render_outbreak(number))
                if source:
                    self._add_link_arrow("chain", source, city, colors.ALERT, DASHED)
            case events.CubesPlaced(city, color, source=source):
                if source:
                    self._add_link_arrow("cube_sent", source, city, colors.ALERT, SOLID)
                self.legend_icons["cube_placed"] = shapes.render_new_cube(color)
            case events.CubesPrevented(city, source=None):
                self._add_symbol(self.upper_layer, "prevented", city, render_group((0, 0), shapes.SHIELD, 1.2))
            case events.CubesPrevented(city, source=str(source)):
                self._add_link_arrow("prevented", source, city, colors.SUCCESS, SOLID)
            case events.CubesRemoved(_, color):
                self.legend_icons["cube_removed"] = render_group((0, 0), shapes.render_removed_cube(color), 1.2)
            case events.PawnMoved(_, origin, destination, "drive"):
                self._add_link_arrow("pawn_moved", origin, destination, colors.TEXT, DOTTED)
            case events.PawnMoved(_, origin, destination) if origin != destination:
                arrow = arrows.render_flight_arrow(origin, destination, self._list_obstacles(origin, destination))
                self._add_arrow("pawn_moved", origin, destination, arrow)
            case events.StationBuilt(_, relocated_from):
                self.legend_icons["station_built"] = render_group((0, 2), shapes.NEW_STATION, 0.6)
                if relocated_from:
                    self.legend_icons["station_removed"] = render_group((0, 2), shapes.REMOVED_STATION, 0.6)

    def _add_symbol(self, layer: list[str], mark_type: MarkType, city: str, symbol: str) -> None:
        attributes = f'data-mark="{mark_type}" data-at="{city}"'
        layer.append(render_group(get_city_center(city), symbol, attributes=attributes))
        self.legend_icons[mark_type] = _LEGEND_ICONS[mark_type]

    def _add_arrow(self, mark_type: MarkType, origin: str, destination: str, arrow: str) -> None:
        self.lower_layer.append(f'<g data-mark="{mark_type}" data-from="{origin}" data-to="{destination}">{arrow}</g>')
        self.legend_icons[mark_type] = _LEGEND_ICONS[mark_type]

    def _add_link_arrow(self, mark_type: MarkType, origin: str, destination: str, color: str, line_style: str) -> None:
        obstacles = self._list_obstacles(origin, destination)
        is_blocked = mark_type == "prevented"
        arrow = arrows.render_link_arrow(origin, destination, color, line_style, obstacles, is_blocked=is_blocked)
        self._add_arrow(mark_type, origin, destination, arrow)

    def _list_obstacles(self, *cities: str) -> list[BoundingBox]:
        """Return the bounding boxes of the pieces, markers and labels of `cities`."""
        return [
            *(piece.box for piece in self._pieces if piece.city in cities),
            *(build_centered_box(get_city_center(city), CITY_RADIUS, CITY_RADIUS) for city in cities),
            *(get_label_box(city, self._language) for city in cities),
        ]


def list_markable_events(log: Sequence[GameEvent]) -> Sequence[GameEvent]:
    """Return the events of `log` from its last `restate` onward, or all of them if it has none.

    A `restate` replaces the whole state, so earlier events may refer to cities, colors, seats or a deck order that no
    longer exist.
    """
    return log[max((index for index, event in enumerate(log) if _is_restate(event)), default=0) :]


def list_corrected_cities(initial_state: GameState, final_state: GameState, log: Sequence[GameEvent]) -> list[str]:
    """Return the cities that the corrections in `log` specify.

    After a `restate`, include each city whose pieces differ between `initial_state` and `final_state`.
    """
    moves = [event.move for event in log if isinstance(event, events.Corrected)]
    corrected = {*(move.city, move.to, move.card, *(move.cards or ())) for move in moves}
    if any(map(_is_restate, log)):
        corrected.update(city for city, _ in _collect_pieces(initial_state) ^ _collect_pieces(final_state))
    return [city for city in final_state.ruleset.board.cities if city in corrected]


def _is_restate(event: GameEvent) -> bool:
    return isinstance(event, events.Corrected) and event.move.position is not None


def _get_known_deck_order(log: Sequence[GameEvent]) -> Cards:
    """Return the top infection cards that `log` last revealed, or none if an infection card was drawn afterward."""
    order: Cards = ()
    for event in log:
        if event.get_drawn_cities() or isinstance(event, events.Epidemic):
            order = ()
        else:
            order = event.get_revealed_cards() or order
    return order


def _collect_pieces(state: GameState) -> set[tuple[str, object]]:
    """Return a (city, piece) pair for each stack of cubes, pawn and research station in `state`."""
    return {
        *((city, stack) for city, cube_counts in state.cubes.items() for stack in cube_counts.items()),
        *((city, seat) for seat, city in enumerate(state.pawns)),
        *((city, "station") for city in state.stations),
    }
