"""The loop that plays one game by requesting moves from bots and applying them."""

from collections.abc import Callable
from itertools import takewhile
from typing import Literal, NamedTuple

import referee
from referee import Move, State
from referee.arena.protocol import Bot, ForfeitError, MoveRequest

type BotLookup = Callable[[int], Bot]

_STEP_MOVE_TYPES = ("draw", "epidemic", "strain", "intensify", "infect", "mutate")


class GameEnding(NamedTuple):
    """How a game ended. `result` is the game's result or the cause of a forfeit, and only a forfeit has a `reason`."""

    result: str
    turn: int
    reason: str | None = None


def play_game(state: State, game_id: int, get_bot: BotLookup, closed_hands: bool) -> GameEnding:
    """Play from `state` until the game ends or a bot forfeits. Each request to a bot includes `game_id`.

    `get_bot` returns the bot for a seat. Unless `closed_hands` is true, the bot of seat 0 plays every seat.
    """
    play_decision = _play_closed_hands_decision if closed_hands else _play_open_hands_decision
    try:
        while state.result is None:
            state = play_decision(state, game_id, get_bot)
    except ForfeitError as error:
        return GameEnding(error.cause, state.turn_number, str(error))
    return GameEnding(state.result, state.turn_number)


def _play_open_hands_decision(state: State, game_id: int, get_bot: BotLookup) -> State:
    unseeded_state = referee.load_state({**referee.dump(state), "seed": None})
    request = MoveRequest(game_id, referee.status(state)["player"], unseeded_state)
    return _apply_plan(state, _parse_moves(get_bot(0).request_moves(request)), "decision")


def _play_closed_hands_decision(state: State, game_id: int, get_bot: BotLookup) -> State:
    """Request moves from each seat in order, and apply the first non-empty plan to `state`.

    Whether a seat receives a request depends only on its own view, so a request reveals no hidden information.
    """
    awaited_seat = referee.status(state)["player"]
    # The awaited seat is last, so that the other seats can play an event card before it moves.
    for seat in sorted(range(len(state.roles)), key=lambda seat: seat == awaited_seat):
        observation = referee.view(state, seat)
        legal_moves = observation["legal_moves"]
        if not legal_moves:
            plan = []
        elif seat == awaited_seat and len(legal_moves) == 1 and legal_moves[0]["type"] in _STEP_MOVE_TYPES:
            plan = _parse_moves(legal_moves, seat)
        else:
            plan = _parse_moves(get_bot(seat).request_moves(MoveRequest(game_id, seat, observation)), seat)
        if plan:
            break
    # Truncate the plan before its next step, so that every seat can play an event card before that step.
    later_moves = takewhile(lambda move: move.type not in _STEP_MOVE_TYPES, plan[1:])
    return _apply_plan(state, [*plan[:1], *later_moves], "step")


def _parse_moves(response: object, seat: int | None = None) -> list[Move]:
    """Return the moves in a bot's `response`. If `seat` is given, it overrides the `player` of each move."""
    if response is None:
        return []
    values = response if isinstance(response, list | tuple) else [response]
    return [_parse_move(value, seat) for value in values]


def _parse_move(value: object, seat: int | None) -> Move:
    if isinstance(value, Move):
        if seat in (None, value.player):
            return value
        value = referee.dump(value)
    if not isinstance(value, dict):
        raise ForfeitError("illegal_move", f"The response is not a move: {value!r:.100}")
    try:
        return referee.load_move(value if seat is None else {**value, "player": seat})
    except referee.InvalidRequest as error:
        raise ForfeitError("illegal_move", f"The response is not a move. {error}") from None


def _apply_plan(state: State, plan: list[Move], final_advance: Literal["decision", "step"]) -> State:
    """Apply the moves of `plan` to `state`, passing `final_advance` as the `advance` argument of the last one."""
    if not plan:
        raise ForfeitError("illegal_move", "The response contains no move, but the game requires one.")
    for index, move in enumerate(plan):
        try:
            state = referee.apply(state, move, final_advance if index == len(plan) - 1 else "step").state
        except referee.RefereeError as error:
            raise ForfeitError("illegal_move", f"{move!r}: {error.detail}") from None
        if state.result:
            break
    return state
