"""Runs a user's Python function as a JSON lines bot, in a process that can be killed and never holds the seed.

The first line of output is `"ready"`. Any line may instead be `{"crash": reason}`.
"""

import importlib.util
import os
import sys
from operator import attrgetter
from pathlib import Path
from types import ModuleType

import orjson

import referee
from referee.arena.function_bots import FunctionBot, format_exception
from referee.arena.protocol import ForfeitError, MoveRequest


def _load_bot(reference: str) -> FunctionBot:
    """Import the function that `reference` names, as `module:function` or `file.py:function`."""
    location, _, function_name = reference.rpartition(":")
    if location.endswith(".py"):
        module = _import_file(Path(location).resolve(strict=True))
    else:
        sys.path.insert(0, os.getcwd())
        module = importlib.import_module(location)
    return FunctionBot(attrgetter(function_name)(module))


def _import_file(path: Path) -> ModuleType:
    """Import the file at `path`, with its directory and the working directory on `sys.path`."""
    directories = [str(path.parent), os.getcwd()]
    if path.stem.isidentifier() and path.stem not in sys.modules and not importlib.util.find_spec(path.stem):
        module_name = path.stem
        sys.path[:0] = directories
    else:
        # A file such as random.py must not replace or shadow the installed module of that name.
        module_name = "__arena_bot__"
        sys.path += directories
    spec = importlib.util.spec_from_file_location(module_name, path)
    assert spec
    assert spec.loader
    module = sys.modules[module_name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _handle_request(bot: FunctionBot, line: bytes) -> bytes:
    message = orjson.loads(line)
    game_id, player = message.pop("game"), message.pop("player")
    message.pop("board", None)
    observation = referee.load_state(message["state"]) if "state" in message else message
    try:
        response = bot.request_moves(MoveRequest(game_id, player, observation))
    except ForfeitError as error:
        return _serialize_crash(str(error))
    return orjson.dumps(response, default=_serialize_object, option=orjson.OPT_PASSTHROUGH_DATACLASS)


def _serialize_object(value: object) -> object:
    return referee.dump(value) if isinstance(value, referee.Move) else repr(value)


def _serialize_crash(reason: str) -> bytes:
    return orjson.dumps({"crash": reason.encode(errors="replace").decode()})


def serve_function(reference: str) -> None:
    """Import the function that `reference` names, and call it for each request until standard input ends."""
    with os.fdopen(os.dup(1), "wb", buffering=0) as responses:
        # Redirect standard output to standard error, so that the function's output is not read as a response.
        os.dup2(2, 1)
        try:
            bot = _load_bot(reference)
        except Exception as error:
            responses.write(_serialize_crash(format_exception(error)) + b"\n")
            return
        responses.write(b'"ready"\n')
        for line in sys.stdin.buffer:
            responses.write(_handle_request(bot, line) + b"\n")


if __name__ == "__main__":
    serve_function(sys.argv[1])
