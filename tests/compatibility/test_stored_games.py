"""Data from each release loads in every later one. Files are added to stored/ but never edited."""

import json
from pathlib import Path

import pytest

from tests.support.recorded_games import strip_unrecorded_fields

STORED_GAMES = [
    pytest.param(json.loads(line), id=f"{path.stem}:{number}")
    for path in sorted(Path(__file__).with_name("stored").glob("*.jsonl"))
    for number, line in enumerate(path.read_text().splitlines(), 1)
]


def test_stored_games_are_found():
    assert len(STORED_GAMES) >= 14


@pytest.mark.parametrize("game", STORED_GAMES)
def test_stored_log_replays_to_same_events_and_state(client, game):
    assert client.request_json(game["route"], game["request"])["state"] == game["first_state"]
    replay = client.request_json("/v1/replay", {"state": game["first_state"], "moves": game["applied"]})
    assert (replay["refused"], replay["state"]) == (None, game["last_state"])
    logged = [strip_unrecorded_fields(event) for step in replay["steps"] for event in step["events"]]
    # An event may gain fields, but neither lose nor change one.
    assert [
        {field: actual[field] for field in expected} for actual, expected in zip(logged, game["events"], strict=True)
    ] == game["events"]


@pytest.mark.parametrize("game", STORED_GAMES)
def test_stored_state_round_trips_unchanged(client, game):
    for state in (*game["states"], game["last_state"]):
        assert client.request_json("/v1/replay", {"state": state, "moves": []})["state"] == state


@pytest.mark.parametrize("game", STORED_GAMES)
def test_stored_view_samples_to_same_state(client, game):
    assert client.request_json("/v1/sample", {"view": game["view"], "seed": "stored"})["state"] == game["sample"]
