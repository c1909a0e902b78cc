"""The requests that the arena sends during one game, and its handling of the responses."""

from types import SimpleNamespace

import pytest

import referee
from referee.arena.games import play_game
from tests.arena.sample_bots import choose_idle_move

DRIVE, END_ACTIONS, ONE_QUIET_NIGHT = (
    {"type": "drive", "to": "chicago"},
    {"type": "end_actions"},
    {"type": "one_quiet_night"},
)


def create_state(other_hand=("one_quiet_night",), seed="arena"):
    seats = [{"role": "medic", "hand": ["airlift"]}, {"role": "scientist", "hand": list(other_hand)}]
    return referee.new_position({"players": seats, "seed": seed, "rate_marker": 5}).state


def play_scripted_game(state, *responses, closed_hands=True):
    """Play `state` with a bot that returns `responses` and then forfeits. Return the ending and the requests."""
    requests, remaining_responses = [], iter(responses)

    def request_moves(request):
        requests.append(request)
        return next(remaining_responses, "not a move")

    return play_game(state, 0, lambda seat: SimpleNamespace(request_moves=request_moves), closed_hands), requests


def test_plan_is_applied_in_order():
    _, (_, second_request) = play_scripted_game(
        create_state(), [DRIVE, {"type": "drive", "to": "montreal"}], closed_hands=False
    )
    assert (second_request.observation.pawns[0], second_request.observation.actions_left) == ("montreal", 2)


@pytest.mark.parametrize(
    "response", [None, [], 7, {"type": "fly"}, [DRIVE, DRIVE], {"type": "draw", "cards": ["lima"]}]
)
def test_invalid_response_forfeits_the_game(response):
    ending, requests = play_scripted_game(create_state(), response, closed_hands=False)
    assert (ending.result, len(requests)) == ("illegal_move", 1)


def test_closed_hands_send_each_seat_its_view_with_awaited_seat_last():
    _, requests = play_scripted_game(create_state(), None)
    assert [(request.player, request.observation) for request in requests] == [
        (seat, referee.view(create_state(), seat)) for seat in (1, 0)
    ]


def test_seat_cannot_play_card_of_another_seat():
    ending, requests = play_scripted_game(create_state(), None, {**ONE_QUIET_NIGHT, "player": 1})
    assert (ending.result, len(requests)) == ("illegal_move", 2)
    assert "one_quiet_night" in ending.reason


def test_plan_is_truncated_before_step_so_other_seats_can_play_events():
    _, requests = play_scripted_game(create_state(), None, [END_ACTIONS, {"type": "draw"}], ONE_QUIET_NIGHT)
    assert [(request.player, request.observation["status"]["awaiting"]) for request in requests[2:]] == [
        (1, "draw"),
        (0, "draw"),
    ]
    assert requests[-1].observation["view"]["quiet_night"]


def test_requests_do_not_reveal_event_cards_of_other_seats():
    def list_first_turn_requests(state):
        awaited_inputs = []

        def request_moves(request):
            status, view = request.observation["status"], request.observation["view"]
            if view["turn"]["number"] > 1:
                return "not a move"
            awaited_inputs.extend([status["awaiting"]] if request.player == 0 else [])
            return choose_idle_move(request.observation["legal_moves"]) if status["player"] == request.player else None

        play_game(state, 0, lambda seat: SimpleNamespace(request_moves=request_moves), closed_hands=True)
        return awaited_inputs

    assert (
        list_first_turn_requests(create_state())
        == list_first_turn_requests(create_state(["lima"]))
        == ["action", "draw", *["infect"] * 4]
    )
