"""The limits on the events and the legal moves in one response."""

import pytest

from referee.services import response_limits
from tests.support.chain_reactions import CHAIN_EVENT_COUNT, CHAIN_MOVE, CHAIN_REPLAY_MOVES, CHAIN_STATE
from tests.support.positions import build_position


def test_expand_may_list_50000_legal_moves_and_no_more(client):
    # Each Forecast lists its 720 orders, so 70 of them list 50,400.
    body = {"position": build_position("medic: forecast", seed="s"), "moves": [{"type": "forecast"}] * 70}
    assert len(client.request_json("/v1/expand", body)["results"]) == 70
    assert client.post("/v1/expand", body | {"legal_moves": True}).status_code == 413
    within_limit = body | {"legal_moves": True, "moves": body["moves"][1:]}
    assert client.flask_client.post("/v1/expand", json=within_limit).status_code == 200


@pytest.mark.parametrize(("extra_move_count", "status"), [(0, 200), (1, 413)])
def test_expand_may_list_40000_events_and_no_more(client, extra_move_count, status):
    moves = [CHAIN_MOVE] * (40_000 // CHAIN_EVENT_COUNT + extra_move_count)
    response = client.flask_client.post("/v1/expand", json={"state": CHAIN_STATE, "moves": moves, "advance": "turn"})
    assert response.status_code == status


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/v1/batch", {"requests": [{"state": CHAIN_STATE, "move": CHAIN_MOVE, "advance": "turn"}] * 3}),
        ("/v1/replay", {"position": {}, "moves": CHAIN_REPLAY_MOVES * 3}),
    ],
)
def test_event_limit_applies_to_total_of_all_moves(client, monkeypatch, path, body):
    assert client.post(path, body).status_code == 200
    monkeypatch.setattr(response_limits, "MAX_EVENT_COUNT", 2 * CHAIN_EVENT_COUNT)
    problem = client.post(path, body).json
    assert (problem["status"], problem["code"]) == (413, "too_large")
    assert "events" in problem["detail"]
