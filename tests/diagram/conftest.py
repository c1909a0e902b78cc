from xml.etree import ElementTree

import pytest


@pytest.fixture
def render_diagram(client):
    """Return a function that renders `position` after `moves` in `language`, and parses the SVG."""

    def render_position(position, *moves, language="en"):
        body = {"position": position}
        if moves:
            body |= {"moves": moves} if len(moves) > 1 else {"move": moves[0]}
        response = client.post(f"/v1/diagram?lang={language}", body)
        assert response.status_code == 200, response.text
        return ElementTree.fromstring(response.data)

    return render_position
