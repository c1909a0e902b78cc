"""The exit codes of the `referee` command."""

from enum import IntEnum


class ExitCode(IntEnum):
    """A documented exit code."""

    SUCCESS = 0
    ILLEGAL_MOVE = 1
    # Click uses the same code for usage errors.
    INVALID_INPUT = 2
    CANNOT_LISTEN = 3
    WORKER_DIED = 4
    MISSING_EXTRA = 5
