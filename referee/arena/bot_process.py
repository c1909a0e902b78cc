"""A supervised subprocess that responds to each line of input with one line of output."""

import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress

import psutil

from referee.arena import supervisor
from referee.arena.protocol import BotStartError, ForfeitError

_MAX_RESPONSE_BYTES = 1024 * 1024
_EXIT_TIMEOUT_SECONDS = 2


class BotProcess:
    """A running instance of `command`. Its descendants are killed when it exits, or when the calling process does."""

    def __init__(self, command: Sequence[str]) -> None:
        self._executable = command[0]
        self._supervisor = subprocess.Popen(
            [sys.executable, "-P", supervisor.__file__, str(os.getpid()), *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # A signal to the arena's process group must not kill the supervisor before it has cleaned up.
            start_new_session=True,
        )
        assert self._supervisor.stdin
        assert self._supervisor.stdout
        self._stdin, self._stdout = self._supervisor.stdin, self._supervisor.stdout
        # Wait for the supervisor, so that its startup does not count toward the bot's timeout.
        self._stdout.readline()

    def send_request(self, data: bytes, timeout: float) -> bytes:
        """Write `data`, and return the next line of output within `timeout` seconds.

        Raise `BotStartError` if the command could not be executed. Raise `ForfeitError` after a timeout or a crash,
        after which the caller must kill the process.
        """
        lines: list[bytes] = []
        # The thread also writes, because a write blocks if the bot does not read.
        io_thread = threading.Thread(target=lambda: lines.append(self._write_and_read_line(data)), daemon=True)
        io_thread.start()
        io_thread.join(timeout)
        if not lines:
            raise ForfeitError("timeout", f"The bot did not respond within {timeout:g} s.")
        [line] = lines
        if line.startswith(supervisor.START_ERROR_PREFIX):
            reason = line.removeprefix(supervisor.START_ERROR_PREFIX).decode(errors="replace").strip()
            raise BotStartError(
                f"Cannot run {self._executable!r}: {reason}. "
                "A bot is random, advisor, module:function, file.py:function or a command."
            )
        if not line:
            with suppress(subprocess.TimeoutExpired):
                exit_code = self._supervisor.wait(_EXIT_TIMEOUT_SECONDS)
                raise ForfeitError("crash", f"The bot ended with exit code {exit_code}.")
            raise ForfeitError("crash", "The bot closed its standard input or output.")
        return line

    def _write_and_read_line(self, data: bytes) -> bytes:
        try:
            # Write without buffering: data left in the buffer of a broken pipe raises an error at finalization.
            while data:
                data = data[os.write(self._stdin.fileno(), data) :]
        except OSError:
            # If the supervisor is exiting, it may have written a start error.
            try:
                self._supervisor.wait(_EXIT_TIMEOUT_SECONDS)
            except subprocess.TimeoutExpired:
                return b""
        return self._stdout.readline(_MAX_RESPONSE_BYTES)

    def get_cpu_seconds(self) -> float:
        """Return the CPU time of the bot and its descendants, excluding the supervisor, or 0 after it has exited."""
        if self._supervisor.returncode is not None:
            return 0.0
        seconds = 0.0
        for process in supervisor.list_process_tree(self._supervisor.pid):
            with suppress(psutil.Error):
                times = process.cpu_times()
                seconds += times.children_user + times.children_system
                if process.pid != self._supervisor.pid:
                    seconds += times.user + times.system
        return seconds

    def close(self) -> None:
        """Close the bot's standard input, and kill the bot unless it exits within `_EXIT_TIMEOUT_SECONDS`."""
        with suppress(subprocess.TimeoutExpired):
            self._supervisor.communicate(timeout=_EXIT_TIMEOUT_SECONDS)
        self.kill()

    def kill(self) -> None:
        """Kill the supervisor, the bot and all of their descendants."""
        if self._supervisor.poll() is None:
            supervisor.kill_process_trees([self._supervisor.pid])
            self._supervisor.wait()
