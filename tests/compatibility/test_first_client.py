"""A client generated from the first release's openapi.yaml, against today's server."""

import random
from pathlib import Path

import pytest

import referee
from tests.support.generated_clients import generate_client

FIRST_DOCUMENT_PATH = Path(__file__).with_name("stored") / "openapi-1.0.yaml"


@pytest.fixture(scope="module")
def import_client_module(tmp_path_factory):
    with generate_client(FIRST_DOCUMENT_PATH, tmp_path_factory.mktemp("client"), "first_client") as module:
        yield module


@pytest.fixture
def call_operation(import_client_module, server):
    with import_client_module("client").Client(server.url, raise_on_unexpected_status=True) as client:
        yield lambda operation, *path, **arguments: import_client_module(f"api.{operation}").sync(
            *path, client=client, **arguments
        )


@pytest.mark.parametrize("edition", [2008, 2013])
def test_first_client_plays_game_without_losing_state_fields(import_client_module, call_operation, edition):
    models, rng = import_client_module("models"), random.Random(edition)
    state = referee.new_game(edition=edition, seed="first").state
    request = models.GameRequest.from_dict({"seed": "first", "rules": {"edition": edition}, "legal_moves": True})
    outcome = call_operation("setup.new_game", body=request)
    while outcome.state.result is None:
        move = rng.choice(outcome.legal_moves)
        state = referee.apply(state, referee.load_move(move.to_dict())).state
        outcome = call_operation(
            "play.apply_move", body=models.MoveRequest(state=outcome.state, move=move, legal_moves=True)
        )
        assert outcome.state.to_dict() == referee.dump(state)
    assert isinstance(outcome.events[-1], models.GameOverEvent)


def test_first_client_parses_base_rulings_and_replays_their_examples(import_client_module, call_operation, client):
    models = import_client_module("models")
    response = client.request_json("/v1/rules?expansions=")
    rulings = models.Rulings.from_dict(response).rules
    assert [ruling.id for ruling in rulings] == [ruling["id"] for ruling in response["rules"]]
    examples = [example for ruling in rulings for example in ruling.examples if example.expected.legal]
    assert examples
    for example in examples:
        start = call_operation("setup.new_position", body=models.PositionRequest(position=example.position))
        replay = call_operation("play.replay_moves", body=models.ReplayRequest(state=start.state, moves=example.moves))
        assert not isinstance(replay, models.Problem), example.caption


def test_first_client_searches_rulings_and_parses_board(call_operation):
    assert call_operation("rules.list_rules", q="charter flight", limit=1).rules[0].id == "charter-flight"
    assert len(call_operation("rules.get_board").to_dict()["cities"]) == 48
