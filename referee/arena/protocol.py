"""The interface between the arena and a bot."""

from typing import Any, Literal, NamedTuple, Protocol

from referee import State

type JsonObject = dict[str, Any]
type ForfeitCause = Literal["illegal_move", "crash", "timeout"]

FORFEIT_CAUSES: tuple[ForfeitCause, ...] = ("illegal_move", "crash", "timeout")


class MoveRequest(NamedTuple):
    """A request for the next move of the seat `player`.

    `observation` is the state without its seed or, with closed hands, the result of `referee.view` for that seat.
    """

    game_id: int
    player: int
    observation: State | JsonObject


class ForfeitError(Exception):
    """The bot loses the current game because of `cause`. The message is `reason`."""

    def __init__(self, cause: ForfeitCause, reason: str) -> None:
        super().__init__(reason)
        self.cause = cause


class BotStartError(Exception):
    """The bot cannot be imported or executed, so the match cannot be played."""


class Bot(Protocol):
    """A player that the arena can request moves from."""

    def request_moves(self, request: MoveRequest) -> object:
        """Return the unvalidated response to `request`: a move, a list of moves or None.

        Raise `ForfeitError` if the bot crashes or times out, and `BotStartError` if it cannot start.
        """

    def reset_after_forfeit(self) -> None:
        """Prepare for the next game after a forfeit."""

    def get_subprocess_cpu_seconds(self) -> float:
        """Return the total CPU time that the bot has used outside the calling process."""
