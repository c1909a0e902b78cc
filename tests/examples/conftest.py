import pytest

import referee


@pytest.fixture
def replay_record():
    """Return a function that replays a bot's `record` from `seed` and returns the final state and all events."""

    def replay(record, seed):
        state = referee.new_game(4, epidemics=4, seed=seed).state
        assert referee.load_state(record["state"]) == state
        events = []
        for move in record["moves"]:
            outcome = referee.apply(state, referee.load_move(move), "step")
            state = outcome.state
            events += outcome.events
        assert state.result in ("won", "lost_outbreaks", "lost_cubes", "lost_cards")
        return state, events

    return replay
