"""Content for which the diagram has no code and no text."""

from xml.etree import ElementTree

import pytest

from referee.diagram import status_indicators
from referee.diagram.event_marks import EventMarks
from referee.model.events import PawnMoved
from referee.model.hooks import StatusIndicator
from tests.support.diagrams import find_elements, get_text, list_arrows


@pytest.mark.parametrize(
    ("destination", "expected"),
    [("miami", [("atlanta", "miami")]), ("osaka", [("atlanta", "osaka")]), ("atlanta", [])],
)
def test_unknown_travel_move_is_marked_if_the_pawn_changes_city(destination, expected):
    marks = EventMarks([PawnMoved(0, "atlanta", destination, "sail", 0, "sail")], [], [], "en")
    assert list_arrows(ElementTree.fromstring(f"<g>{''.join(marks.lower_layer)}</g>"), "pawn_moved") == expected


@pytest.mark.parametrize(("indicator_id", "expected"), [("airlift", "Airlift"), ("fuel", "fuel")])
def test_indicator_without_diagram_text_shows_its_name_or_id(render_diagram, monkeypatch, indicator_id, expected):
    monkeypatch.setattr(status_indicators, "list_indicators", lambda state: [StatusIndicator(indicator_id)])
    assert [get_text(label) for label in find_elements(render_diagram({}), "data-reminder")] == [expected]
