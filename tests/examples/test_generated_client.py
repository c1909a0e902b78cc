import random

import pytest

import referee
from tests.support.generated_clients import generate_client
from tests.support.heuristic_bot import choose_move
from tests.support.server import ROOT


@pytest.fixture(scope="module")
def import_generated(tmp_path_factory):
    with generate_client(ROOT / "openapi.yaml", tmp_path_factory.mktemp("client"), "referee_client") as module:
        yield module


@pytest.fixture
def http_client(import_generated, server):
    with import_generated("client").Client(server.url, raise_on_unexpected_status=True) as client:
        yield client


def test_generated_client_plays_game_without_losing_fields(import_generated, http_client, replay_record):
    models = import_generated("models")
    request = models.GameRequest(seed="generated", rules=models.RulesChoice(epidemics=4), legal_moves=True)
    outcome = import_generated("api.setup.new_game").sync(client=http_client, body=request)
    record = {"state": outcome.state.to_dict(), "moves": []}
    log = []
    rng = random.Random(0)
    while outcome.state.result is None:
        chosen_move = referee.dump(choose_move(referee.load_state(outcome.state.to_dict()), rng))
        (move,) = [move for move in outcome.legal_moves if move.to_dict() == chosen_move]
        request = models.MoveRequest(state=outcome.state, move=move, legal_moves=True)
        outcome = import_generated("api.play.apply_move").sync(client=http_client, body=request)
        record["moves"] += [move.to_dict() for move in outcome.applied]
        log += outcome.events

    state, events = replay_record(record, "generated")
    assert outcome.state.to_dict() == referee.dump(state)
    assert [event.to_dict() for event in log] == [referee.dump(event) for event in events]
    assert isinstance(log[-1], models.GameOverEvent)


def test_generated_client_parses_rejection_as_problem(import_generated, http_client):
    models = import_generated("models")
    start = import_generated("api.setup.new_game").sync(client=http_client, body=models.GameRequest(seed="generated"))
    request = models.MoveRequest(state=start.state, move=models.DriveMove(type_="drive", to=models.City.PARIS))
    problem = import_generated("api.play.apply_move").sync(client=http_client, body=request)
    assert isinstance(problem, models.Problem)
    assert (problem.status, problem.rule) == (409, "drive")
