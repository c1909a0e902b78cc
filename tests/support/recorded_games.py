"""Complete games recorded by other implementations of the rules."""

import json
from pathlib import Path

import referee

SETUP_FUNCTIONS_BY_ROUTE = {
    "/v1/games": referee.new_game,
    "/v1/tables": referee.new_table,
    "/v1/positions": referee.new_position,
}


def _load_recordings(file_name):
    return [json.loads(line) for line in (Path(__file__).parents[1] / "data" / file_name).read_text().splitlines()]


RECORDED_GAMES = _load_recordings("games.jsonl")
RECORDED_BRINK_GAMES = _load_recordings("on-the-brink-games.jsonl")


def strip_unrecorded_fields(event):
    """Return `event` in the recorded format: without `text`, `rule`, or the `player` of a `pawn_moved` event."""
    omitted_fields = ("text", "rule", "player") if event["type"] == "pawn_moved" else ("text", "rule")
    return {field: value for field, value in event.items() if field not in omitted_fields}


def assert_replay_matches(game):
    """Assert that replaying `game` reproduces its recorded states, legal move counts and events."""
    state = SETUP_FUNCTIONS_BY_ROUTE[game["route"]](**game["request"]).state
    assert referee.dump(state) == game["first_state"]
    for index, step in enumerate(game["steps"]):
        assert len(referee.legal_moves(state)) == step["legal_count"], (index, step)
        outcome = referee.apply(state, referee.load_move(step["move"]), advance="step")
        events = [strip_unrecorded_fields(referee.dump(event)) for event in outcome.events]
        assert events == step["events"], (index, step, events)
        state = outcome.state
    assert referee.dump(state) == game["last_state"]
