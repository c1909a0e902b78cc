"""The `referee` command with internals patched, for settings that no option exposes."""

import sys

# Preloading takes seconds, and only reduces the latency of the first search.
_SKIP_PRELOADING = "from referee.web import server; server.preload_caches = lambda: None"


def build_patched_command(patch=""):
    """Return the arguments that run the Python source `patch` and then the command, without preloading."""
    return sys.executable, "-c", f"{_SKIP_PRELOADING}\n{patch}\nfrom referee.cli import main\nmain()"
