"""The parent process of one bot. It kills the bot's descendants when the bot or the arena worker exits.

Usage: `python supervisor.py WORKER_PID COMMAND...`. The bot inherits the standard streams. The supervisor first writes
an empty line. If the command cannot be executed, it then writes `START_ERROR_PREFIX` and the reason.

It runs as a script and imports nothing from the package, so that it starts quickly.
"""

import ctypes
import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress

import psutil

# A JSON line cannot contain a NUL byte.
START_ERROR_PREFIX = b"\0start error: "

_POLL_INTERVAL_SECONDS = 0.1
_SUSPEND_TIMEOUT_SECONDS = 2
# From linux/prctl.h.
_PR_SET_CHILD_SUBREAPER = 36


def kill_process_trees(pids: Iterable[int]) -> None:
    """Kill the processes in `pids`, their descendants, and the process groups that any of them leads.

    Every process is suspended before any is killed, so that none can start a child during the traversal.
    """
    suspended: set[psutil.Process] = set()
    try:
        for pid in pids:
            while pending := [process for process in list_process_tree(pid) if process not in suspended]:
                for process in pending:
                    suspended.add(process)
                    _suspend_process(process)
    finally:
        for process in suspended:
            _kill_process_group(process.pid)
            with suppress(psutil.Error):
                process.kill()


def list_process_tree(pid: int) -> list[psutil.Process]:
    """Return the process `pid` followed by its descendants, or an empty list if it does not exist."""
    try:
        root = psutil.Process(pid)
        return [root, *root.children(recursive=True)]
    except psutil.Error:
        return []


def _suspend_process(process: psutil.Process) -> None:
    deadline = time.monotonic() + _SUSPEND_TIMEOUT_SECONDS
    with suppress(psutil.Error):
        process.suspend()
        while process.status() not in (psutil.STATUS_STOPPED, psutil.STATUS_ZOMBIE) and time.monotonic() < deadline:
            time.sleep(0.001)


def _kill_process_group(leader_pid: int) -> None:
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader_pid, signal.SIGKILL)


def _is_alive(pid: int) -> bool:
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False


def _reap_orphans(bot_pid: int) -> None:
    """Reap the adopted processes that have exited. The exit status of `bot_pid` is left for `Popen` to read."""
    if sys.platform == "linux":
        while (status := os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)) and status.si_pid != bot_pid:
            os.waitpid(status.si_pid, 0)


def supervise_command(command: Sequence[str], worker_pid: int) -> int:
    """Run `command` until it or the process `worker_pid` exits, and then kill all of its descendants.

    Return the command's exit code, which is 128 plus the signal number if a signal ended it.
    """
    if sys.platform == "linux":
        # Adopt orphaned descendants, including those that have left the bot's process group.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    os.write(1, b"\n")
    try:
        bot = subprocess.Popen(command, process_group=0)
    except OSError as error:
        os.write(1, START_ERROR_PREFIX + f"{error.strerror}\n".encode())
        return 1
    # The worker can detect that the bot has closed a pipe only if the bot holds the only copy.
    os.close(0)
    os.close(1)
    while bot.poll() is None and _is_alive(worker_pid):
        _reap_orphans(bot.pid)
        with suppress(subprocess.TimeoutExpired):
            bot.wait(_POLL_INTERVAL_SECONDS)
    _kill_process_group(bot.pid)
    kill_process_trees([child.pid for child in psutil.Process().children()])
    exit_code = bot.wait()
    while orphans := psutil.Process().children():
        kill_process_trees([orphan.pid for orphan in orphans])
        psutil.wait_procs(orphans)
    return exit_code if exit_code >= 0 else 128 - exit_code


if __name__ == "__main__":
    sys.exit(supervise_command(sys.argv[2:], int(sys.argv[1])))
