"""The functions and values of the Python API."""

import copy
import pickle
import subprocess
import sys
from collections.abc import Sequence

import numpy as np
import pytest

import referee
from tests.support.examples import load_example

STATE = referee.load_state(load_example("outbreak")["state"])
MOVE = referee.load_move(load_example("outbreak")["move"])


def test_playing_does_not_import_flask():
    program = "import sys, referee; referee.dump(referee.new_game()); sys.exit('flask' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_import_defers_engine_and_dependencies():
    program = "import sys, referee; sys.exit(any(name in sys.modules for name in ('referee.engine', 'marshmallow')))"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_functions_return_same_json_as_routes(client):
    body = load_example("outbreak")
    outcome = referee.apply(STATE, MOVE)
    response = client.request_json("/v1/moves", body)
    assert referee.dump(outcome) == response
    assert [referee.dump(event) for event in outcome.events] == response["events"]
    assert referee.status(outcome.state) == response["status"]
    assert referee.odds(STATE) == client.request_json("/v1/odds", {"state": body["state"]})
    assert referee.board(2008) == client.request_json("/v1/board?edition=2008")
    dealt = referee.new_game(players=3, edition=2008, epidemics=6, seed="demo", legal_moves=True)
    request = {"players": 3, "rules": {"edition": 2008, "epidemics": 6}, "seed": "demo", "legal_moves": True}
    assert referee.dump(dealt) == client.request_json("/v1/games", request)


def test_event_exposes_fields_as_attributes():
    event = referee.apply(STATE, MOVE).events[1]
    assert (event.type, event.city, event.number, event.source, event.rule) == (
        "outbreak",
        "algiers",
        1,
        None,
        "outbreak",
    )
    assert "Algiers" in event.text
    assert not hasattr(event, "pawn")


@pytest.mark.parametrize(
    ("create_value", "field"),
    [
        (lambda: referee.load_state(load_example("outbreak")["state"]), "outbreaks"),
        (lambda: referee.load_move(load_example("outbreak")["move"]), "city"),
        (lambda: referee.apply(STATE, MOVE).events[0], "city"),
    ],
    ids=["state", "move", "event"],
)
def test_states_moves_and_events_are_immutable_values(create_value, field):
    value = create_value()
    assert len({value, create_value(), copy.deepcopy(value), pickle.loads(pickle.dumps(value))}) == 1
    for change in (lambda: setattr(value, field, 5), lambda: delattr(value, field)):
        with pytest.raises(AttributeError):
            change()


def test_different_states_are_unequal():
    assert referee.apply(STATE, MOVE).state != STATE


def test_modifying_returned_values_does_not_change_state():
    STATE.cubes["algiers"]["black"] = 1
    referee.dump(STATE)["players"][0]["hand"].clear()
    assert referee.dump(STATE) == load_example("outbreak")["state"]


def test_forecast_orders_are_sequence():
    state = referee.new_position({"seed": "any", "players": [{"role": "medic", "hand": ["forecast"]}]}).state
    moves = referee.legal_moves(referee.apply(state, referee.load_move({"type": "forecast"})).state)
    assert isinstance(moves, Sequence)
    assert [moves[index] for index in range(-720, 720)] == list(moves) * 2
    assert moves[5:7] == [moves[5], moves[6]]
    assert len(set(moves)) == 720


@pytest.mark.parametrize(
    ("call", "error", "expected_text"),
    [
        (lambda: referee.apply(STATE, referee.load_move({"type": "draw"})), referee.IllegalMove, "infection step"),
        (lambda: referee.new_game(players=5), referee.ImpossibleState, "not 5"),
        (lambda: referee.new_game(edition=1999), referee.InvalidRequest, "2008, 2013"),
        (lambda: referee.new_game(edition=2008, rules={}), referee.InvalidRequest, "edition"),
        (lambda: referee.load_state(referee.dump(STATE) | {"outbreaks": 9}), referee.ImpossibleState, "/outbreaks"),
        (lambda: referee.load_move({"type": "drive", "to": "moscw"}), referee.InvalidRequest, "moscow"),
        (lambda: referee.load_move({"type": "drive", "to": object()}), referee.InvalidRequest, "JSON"),
        (lambda: referee.apply(referee.dump(STATE), MOVE), referee.InvalidRequest, "load_state"),
        (lambda: referee.apply(STATE, referee.dump(MOVE)), referee.InvalidRequest, "load_move"),
        (lambda: referee.apply(STATE, MOVE, advance="all"), referee.InvalidRequest, "decision"),
        (lambda: referee.legal_moves(None), referee.InvalidRequest, "load_state"),
        (lambda: referee.dump({}), referee.InvalidRequest, "dict"),
    ],
)
def test_invalid_input_raises_referee_error_that_names_cause(call, error, expected_text):
    with pytest.raises(error, match=expected_text) as raised:
        call()
    assert isinstance(raised.value, referee.RefereeError)
    # A pool of worker processes sends an error back pickled.
    assert vars(pickle.loads(pickle.dumps(raised.value))) == vars(raised.value)


def test_expansion_values_can_be_pickled():
    position = {
        "rules": {"expansions": ["on_the_brink"], "challenges": ["mutation", "virulent_strain"]},
        "players": [{"role": "field_operative", "hand": ["remote_treatment"], "samples": {"red": 2}}],
        "cubes": {"lima": {"purple": 2}},
    }
    state = referee.new_position(position).state
    treatment = referee.legal_moves(state)[-1]
    restate = referee.load_move({"type": "restate", "position": position})
    for value in (state, treatment, restate, referee.apply(state, treatment), referee.apply(state, restate)):
        restored = pickle.loads(pickle.dumps(value))
        assert (restored, hash(restored)) == (value, hash(value))
        assert referee.dump(restored) == referee.dump(value)


def test_numpy_integers_are_accepted_as_integers():
    state = referee.new_game(np.int64(3), seed=np.uint32(7), epidemics=np.int8(6), first_player=np.intp(1)).state
    assert state == referee.new_game(3, seed=7, epidemics=6, first_player=1).state
    assert referee.reseed(state, np.int64(9)) == referee.reseed(state, 9)
    assert referee.view(state, np.int64(2)) == referee.view(state, 2)
    assert referee.board(np.int16(2008))["edition"] == 2008
    assert referee.load_move({"type": "airlift", "pawn": np.int64(1), "to": "lima"}).pawn == 1


def test_odds_of_base_game_include_exact():
    assert referee.odds(STATE)["exact"] is True
