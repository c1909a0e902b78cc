"""Creation of a bot from its name on the command line, and the bots that run in subprocesses."""

import atexit
import os
import re
import shlex
import sys
from collections.abc import Sequence
from typing import NamedTuple, override

import orjson

import referee
from referee import State
from referee.arena.bot_process import BotProcess
from referee.arena.function_bots import BUILT_IN_BOTS, FunctionBot
from referee.arena.protocol import Bot, BotStartError, ForfeitError, JsonObject, MoveRequest

_FUNCTION_REFERENCE = re.compile(r"(?P<module>[\w.]+|.+\.py):[\w.]+")


class BotTimeouts(NamedTuple):
    """The time limit for each response of a bot, and the additional time limit for its startup."""

    response_seconds: float
    startup_seconds: float


def create_bot(name: str, timeouts: BotTimeouts) -> Bot:
    """Create the bot for `name`, which is a built-in bot, a function reference or a command line.

    `timeouts` applies to all except the built-in bots. Raise `BotStartError` if `name` cannot be parsed.
    """
    if name in BUILT_IN_BOTS:
        return FunctionBot(BUILT_IN_BOTS[name])
    if _is_function_reference(name):
        return _AdapterBot(name, timeouts)
    try:
        command = shlex.split(name, posix=sys.platform != "win32")
    except ValueError as error:
        raise BotStartError(f"Cannot parse the command {name!r}: {error}.") from None
    if not command:
        raise BotStartError("A bot's name cannot be empty.")
    return _SubprocessBot(command, timeouts)


def _is_function_reference(name: str) -> bool:
    """Return whether `name` is `module:function` or `file.py:function`, and not a command that ends in one."""
    match = _FUNCTION_REFERENCE.fullmatch(name)
    return match is not None and (len(name.split()) == 1 or os.path.isfile(match["module"]))


class _SubprocessBot:
    """A command that uses the JSON lines protocol. It starts on the first request, and restarts after a forfeit."""

    def __init__(self, command: Sequence[str], timeouts: BotTimeouts) -> None:
        self._command = command
        self._timeouts = timeouts
        self._process: BotProcess | None = None
        self._cpu_offset_seconds = 0.0
        atexit.register(self._close_process)

    def request_moves(self, request: MoveRequest) -> object:
        """Send `request` to the process, starting it if necessary, and return the parsed response."""
        timeout = self._timeouts.response_seconds
        observation = request.observation
        fields = self._serialize_state(observation) if isinstance(observation, State) else observation
        message = {"game": request.game_id, "player": request.player, **fields}
        if self._process is None:
            self._process = BotProcess(self._command)
            timeout += self._handle_startup(self._process)
            rules = (fields.get("state") or fields["view"])["rules"]
            message["board"] = referee.board(rules["edition"], rules.get("expansions", ()))
        return self._send_request(self._process, orjson.dumps(message) + b"\n", timeout)

    def reset_after_forfeit(self) -> None:
        """Kill the process, because its pending output could be read as the response to the next request."""
        self._kill_process()

    def get_subprocess_cpu_seconds(self) -> float:
        """Return the CPU time of the bot's current and previous processes."""
        return self._cpu_offset_seconds + (self._process.get_cpu_seconds() if self._process else 0.0)

    def _handle_startup(self, process: BotProcess) -> float:
        """Return the seconds to add to the timeout of the first request to `process`."""
        return self._timeouts.startup_seconds

    def _serialize_state(self, state: State) -> JsonObject:
        moves = [referee.dump(move) for move in referee.legal_moves(state)]
        return {"state": referee.dump(state), "status": referee.status(state), "legal_moves": moves}

    def _send_request(self, process: BotProcess, data: bytes, timeout: float) -> object:
        try:
            return _parse_response(process.send_request(data, timeout))
        except ForfeitError:
            self._kill_process()
            raise

    def _kill_process(self) -> None:
        if process := self._process:
            self._cpu_offset_seconds = self.get_subprocess_cpu_seconds()
            self._process = None
            process.kill()

    def _close_process(self) -> None:
        if self._process:
            self._process.close()


class _AdapterBot(_SubprocessBot):
    """A user's Python function, which `referee.arena.adapter` runs in a subprocess."""

    def __init__(self, reference: str, timeouts: BotTimeouts) -> None:
        # With -P, files in the working directory cannot shadow the modules that the adapter imports.
        super().__init__([sys.executable, "-P", "-m", "referee.arena.adapter", reference], timeouts)
        self._reference = reference

    @override
    def request_moves(self, request: MoveRequest) -> object:
        response = super().request_moves(request)
        _raise_for_crash(response)
        return response

    @override
    def reset_after_forfeit(self) -> None:
        """Keep the process, because the adapter writes exactly one line for each request."""

    @override
    def _handle_startup(self, process: BotProcess) -> float:
        """Wait until `process` has imported the function, and exclude that from the CPU time. Return 0."""
        try:
            _raise_for_crash(self._send_request(process, b"", self._timeouts.startup_seconds))
        except ForfeitError as error:
            raise BotStartError(f"Cannot load {self._reference!r}. {error}") from None
        self._cpu_offset_seconds -= process.get_cpu_seconds()
        return 0.0

    @override
    def _serialize_state(self, state: State) -> JsonObject:
        return {"state": referee.dump(state)}


def _parse_response(line: bytes) -> object:
    try:
        return orjson.loads(line)
    except orjson.JSONDecodeError:
        text = line.decode(errors="replace").strip()
        raise ForfeitError("illegal_move", f"The response is not a line of JSON: {text!r:.100}") from None


def _raise_for_crash(response: object) -> None:
    if isinstance(response, dict) and "crash" in response:
        raise ForfeitError("crash", response["crash"])
