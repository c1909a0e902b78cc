"""Bots that are Python functions called in the current process, including the built-in bots."""

import inspect
import random
import traceback
from collections.abc import Callable
from pathlib import Path

import referee
from referee import State
from referee.arena.protocol import ForfeitError, JsonObject, MoveRequest


class FunctionBot:
    """A bot that calls `function` with the observation, and with `rng` and `player` if it has those parameters."""

    def __init__(self, function: Callable[..., object]) -> None:
        self._function = function
        self._parameters = inspect.signature(function).parameters
        self._game_id: int | None = None
        self._rng = random.Random()

    def request_moves(self, request: MoveRequest) -> object:
        """Return the function's result for `request`. Any exception becomes a `ForfeitError`."""
        if request.game_id != self._game_id:
            # Reseed for each game, so that its result does not depend on which worker plays it.
            self._game_id = request.game_id
            self._rng.seed(f"{request.game_id}/{request.player}")
        optional_arguments = {"rng": self._rng, "player": request.player}
        arguments = {name: value for name, value in optional_arguments.items() if name in self._parameters}
        try:
            return self._function(request.observation, **arguments)
        except Exception as error:
            raise ForfeitError("crash", format_exception(error)) from None

    def reset_after_forfeit(self) -> None:
        """Do nothing, because a function call leaves no pending output."""

    def get_subprocess_cpu_seconds(self) -> float:
        """Return 0, because the function runs in the calling process."""
        return 0.0


def format_exception(error: Exception) -> str:
    """Return the type and message of `error`, with the file and line that raised it."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({Path(frame.filename).name}, line {frame.lineno})"


def choose_random_move(observation: State | JsonObject, rng: random.Random, player: int) -> object:
    """Choose a legal move in `observation` with `rng`. If the game is not waiting for `player`, None is a choice."""
    if isinstance(observation, State):
        return rng.choice(referee.legal_moves(observation))
    pass_choices = [] if observation["status"]["player"] == player else [None]
    return rng.choice(observation["legal_moves"] + pass_choices)


def choose_advised_moves(observation: State | JsonObject) -> object:
    """Return the advisor's plan for `observation`."""
    return referee.advise(observation if isinstance(observation, State) else observation["view"])


BUILT_IN_BOTS: dict[str, Callable[..., object]] = {"random": choose_random_move, "advisor": choose_advised_moves}
