"""The views that create games and apply moves, including the games recorded by a second implementation."""

import pytest

from tests.support.examples import load_example
from tests.support.recorded_games import RECORDED_GAMES, strip_unrecorded_fields


@pytest.mark.parametrize("game", RECORDED_GAMES, ids=range(len(RECORDED_GAMES)))
def test_recorded_game_replays_to_recorded_state(client, game):
    start = client.request_json(game["route"], game["request"] | {"legal_moves": True})
    assert (start["state"], start["applied"]) == (game["first_state"], [])
    assert len(start["legal_moves"]) == game["steps"][0]["legal_count"]
    replay = client.request_json(
        "/v1/replay", {"state": start["state"], "moves": [step["move"] for step in game["steps"]]}
    )
    assert (replay["state"], replay["refused"], replay["status"]["awaiting"]) == (game["last_state"], None, "nothing")
    logged = [[strip_unrecorded_fields(event) for event in step["events"]] for step in replay["steps"]]
    assert logged == [step["events"] for step in game["steps"]]


def test_replay_stops_at_first_illegal_move(client):
    state = client.request_json("/v1/positions", {"position": {}})["state"]
    moves = [{"type": "drive", "to": city} for city in ("miami", "tokyo", "bogota")]
    replay = client.request_json("/v1/replay", {"state": state, "moves": moves})
    assert (replay["refused"]["index"], replay["refused"]["rule"], len(replay["steps"])) == (1, "drive", 1)
    assert replay["state"]["players"][0]["city"] == "miami"


def test_move_advances_to_next_decision_by_default(client):
    state = client.request_json("/v1/positions", {"position": {"seed": "any", "turn": {"phase": "infect"}}})["state"]
    body = {"state": state, "move": {"type": "infect", "player": 0}}
    outcome = client.request_json("/v1/moves", body)
    assert outcome["applied"] == [body["move"], {"type": "infect"}]
    assert set(outcome) == {"state", "events", "applied", "status"}
    assert client.request_json("/v1/moves", body | {"advance": "step"})["applied"] == [body["move"]]
    assert client.request_json("/v1/check", body)["outcome"]["applied"] == [body["move"]]


def test_legal_moves_can_be_filtered_by_type(client):
    state = client.request_json("/v1/positions", {"position": {}})["state"]
    listed = client.request_json("/v1/legal-moves", {"state": state, "types": ["drive", "treat"]})
    assert listed["legal_moves"] == [
        {"type": "drive", "player": 0, "pawn": 0, "to": city} for city in ("chicago", "miami", "washington")
    ]
    assert listed["status"]["awaiting"] == "action"


def test_default_seed_is_random_and_integer_seed_equals_its_string(client):
    seeds = {client.request_json("/v1/games", {})["state"]["seed"] for _ in range(3)}
    assert len(seeds) == 3
    assert all(len(bytes.fromhex(seed)) * 8 >= 128 for seed in seeds)
    assert client.request_json("/v1/games", {"seed": 2**63 - 1}) == client.request_json(
        "/v1/games", {"seed": "9223372036854775807"}
    )


@pytest.mark.parametrize(("edition", "city", "roles"), [(2008, "toronto", 5), (2013, "montreal", 7)])
def test_board_has_48_cities_and_93_symmetric_links(client, edition, city, roles):
    board = client.request_json(f"/v1/board?edition={edition}")
    links = {(origin, to) for origin, details in board["cities"].items() for to in details["neighbors"]}
    assert (len(board["cities"]), len(links), len(board["roles"])) == (48, 2 * 93, roles)
    assert links == {(to, origin) for origin, to in links}
    assert board["cities"][city]["neighbors"] == ["chicago", "new_york", "washington"]
    assert board["rate_track"] == [2, 2, 2, 3, 3, 4, 4]


def test_batch_results_equal_individual_responses(client):
    legal = load_example("outbreak")
    illegal = legal | {"move": {"type": "draw"}}
    impossible = legal | {"state": legal["state"] | {"outbreaks": 9}}
    requests = [legal | {"legal_moves": True}, illegal, impossible, legal]
    individual_responses = [client.post("/v1/moves?lang=cs", body) for body in requests]
    assert [response.status_code for response in individual_responses] == [200, 409, 422, 200]
    assert client.request_json("/v1/batch?lang=cs", {"requests": requests})["results"] == [
        {"outcome" if response.status_code == 200 else "problem": response.json} for response in individual_responses
    ]


def test_batch_with_schema_error_is_rejected_entirely(client):
    legal = load_example("outbreak")
    problem = client.post("/v1/batch", {"requests": [legal, legal | {"advance": 1}]}).json
    assert (problem["status"], problem["errors"][0]["pointer"]) == (400, "/requests/1/advance")
    assert len(client.request_json("/v1/batch", {"requests": [legal] * 256})["results"]) == 256
    assert client.post("/v1/batch", {"requests": [legal] * 257}).status_code == 400


def test_response_lists_at_most_50000_legal_moves(client):
    position = {"seed": "any", "players": [{"role": "medic", "hand": ["forecast"]}]}
    state = client.request_json("/v1/positions", {"position": position})["state"]
    # Each lists the 720 orders of six cards: 69 make 49,680 and 70 make 50,400.
    request = {"state": state, "move": {"type": "forecast"}, "legal_moves": True}
    assert client.flask_client.post("/v1/batch", json={"requests": [request] * 69}).status_code == 200
    assert client.post("/v1/batch", {"requests": [request] * 70}).json["code"] == "too_large"


def test_expand_applies_each_move_to_same_state(client):
    state = client.request_json("/v1/positions", {"position": {"seed": "any"}})["state"]
    moves = [{"type": "drive", "to": "miami"}, {"type": "drive", "to": "bogota"}, {"type": "end_actions"}]
    drive, too_far, stop = client.request_json("/v1/expand", {"state": state, "moves": moves})["results"]
    assert drive == {"outcome": client.request_json("/v1/moves", {"state": state, "move": moves[0]})}
    assert too_far["problem"]["rule"] == "drive"
    assert stop["outcome"]["state"]["turn"]["phase"] == "draw"
    [whole_turn] = client.request_json("/v1/expand", {"state": state, "moves": moves[2:], "advance": "turn"})["results"]
    assert whole_turn["outcome"]["state"]["turn"]["number"] == 2
