"""The `referee` command."""

from referee.cli.commands import main

__all__ = ["main"]
