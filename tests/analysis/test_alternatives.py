"""POST /v1/check: the verdict on a move, and the legal moves to the same goal."""

from random import Random

import pytest

import referee

BLUE = ["chicago", "essen", "london", "milan", "paris"]


def create_position(role="medic", hand=(), other_hand=(), **fields):
    players = [{"role": role, "hand": list(hand)}, {"role": "scientist", "city": "lima", "hand": list(other_hand)}]
    return {"players": players, **fields}


CASES = {
    "every other move to the city": (
        create_position(hand=["atlanta", "paris"], other_hand=["airlift"], stations=["atlanta", "paris"]),
        {"type": "drive", "to": "paris"},
        "drive",
        [
            {"type": "direct_flight", "player": 0, "pawn": 0, "to": "paris"},
            {"type": "charter_flight", "player": 0, "pawn": 0, "to": "paris"},
            {"type": "shuttle_flight", "player": 0, "pawn": 0, "to": "paris"},
            {"type": "airlift", "player": 1, "pawn": 0, "to": "paris"},
        ],
    ),
    "only moves of the same pawn": (
        create_position("dispatcher"),
        {"type": "drive", "pawn": 1, "to": "atlanta"},
        "drive",
        [{"type": "dispatch", "player": 0, "pawn": 1, "to": "atlanta"}],
    ),
    "a grant for a station without its card": (
        create_position(other_hand=["government_grant"], stations=["lima"]),
        {"type": "build_station"},
        "build-station",
        [{"type": "government_grant", "player": 1, "city": "atlanta"}],
    ),
    "the cure with the right cards": (
        create_position(hand=[*BLUE, "tokyo"]),
        {"type": "discover_cure", "cards": [*BLUE[:4], "tokyo"]},
        "discover-cure",
        [{"type": "discover_cure", "player": 0, "cards": BLUE}],
    ),
    "ending the actions for a pass": (
        create_position(),
        {"type": "pass"},
        "editions",
        [{"type": "end_actions", "player": 0}],
    ),
    "the same move by the right player": (
        create_position(other_hand=["one_quiet_night"]),
        {"type": "one_quiet_night", "player": 0},
        "whose-move",
        [{"type": "one_quiet_night", "player": 1}],
    ),
    "nothing for a city out of reach": (create_position(), {"type": "drive", "to": "tokyo"}, "drive", []),
    "no other color for a missing cube": (
        create_position(cubes={"atlanta": {"blue": 1}}),
        {"type": "treat", "color": "red"},
        "treat-disease",
        [],
    ),
    "nothing after the end": (
        create_position(turn={"phase": "over"}, result="lost_cubes"),
        {"type": "drive", "to": "miami"},
        "game-over",
        [],
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_illegal_move_returns_rule_and_alternatives_with_same_goal(client, case):
    position, move, rule, expected = CASES[case]
    verdict = client.request_json("/v1/check", {"position": position, "move": move})
    assert (verdict["legal"], verdict["outcome"], verdict["violation"]["rule"]) == (False, None, rule)
    assert sorted(verdict["alternatives"], key=lambda alternative: alternative["type"]) == sorted(
        expected, key=lambda alternative: alternative["type"]
    )


def test_verdict_matches_moves_route_and_alternatives_are_legal(client):
    rng = Random("check")
    state = referee.new_game(roles=["dispatcher", "operations_expert", "researcher"], seed="check").state
    earlier_moves, verdicts, alternative_count = [], set(), 0
    while not state.result:
        moves = referee.legal_moves(state)
        earlier_moves += rng.choices(moves, k=3)
        for move in rng.sample(earlier_moves, 3):
            request = {"state": referee.dump(state), "move": referee.dump(move)}
            verdict = client.request_json("/v1/check", request)
            response = client.post("/v1/moves", request | {"advance": "step"})
            if response.status_code == 200:
                assert (verdict["legal"], verdict["outcome"], verdict["violation"]) == (True, response.json, None)
            else:
                assert (verdict["legal"], verdict["outcome"]) == (False, None)
                assert verdict["violation"] == {"rule": response.json["rule"], "detail": response.json["detail"]}
            assert all(referee.load_move(alternative) in moves for alternative in verdict["alternatives"])
            verdicts.add(verdict["legal"])
            alternative_count += len(verdict["alternatives"])
        state = referee.apply(state, rng.choice(moves), "step").state
    assert verdicts == {True, False}
    assert alternative_count


def test_check_rejects_state_together_with_position(client):
    state = client.request_json("/v1/positions", {"position": {}})["state"]
    response = client.post("/v1/check", {"state": state, "position": {}, "move": {"type": "end_actions"}})
    assert (response.status_code, response.json["code"]) == (422, "impossible_state")
