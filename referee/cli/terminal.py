"""Output that is safe for a terminal: control characters in users' text are printed as escape sequences."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, override
lazy import json

import click
lazy import orjson

# Control characters, format characters (such as bidirectional overrides), surrogates, line and paragraph separators.
_ESCAPED_CATEGORIES = frozenset({"Cc", "Cf", "Cs", "Zl", "Zp"})


class BoldLine(str):
    """A line that `print_lines` prints in bold if the output is a terminal."""

    __slots__ = ()


def escape_control_characters(text: str) -> str:
    """Return `text` with each control character replaced by its JSON escape sequence."""
    escapes = {
        ord(character): json.dumps(character)[1:-1]
        for character in set(text)
        if unicodedata.category(character) in _ESCAPED_CATEGORIES
    }
    return text.translate(escapes)


def print_lines(lines: Iterable[str], *, to_stderr: bool = False) -> None:
    """Print `lines` with their control characters escaped, to standard error if `to_stderr` is true."""
    click.echo("\n".join(map(_render_line, lines)), err=to_stderr)


def _render_line(line: str) -> str:
    escaped_line = escape_control_characters(line)
    return click.style(escaped_line, bold=True) if isinstance(line, BoldLine) else escaped_line


def print_json(value: object) -> None:
    """Print `value` as one line of UTF-8 JSON, with its control characters escaped."""
    click.echo(escape_control_characters(orjson.dumps(value).decode()).encode())


class EscapingGroup(click.Group):
    """A command group that escapes control characters in Click's error messages, which quote the arguments."""

    @override
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _escape_click_errors():
            return super().parse_args(ctx, args)

    @override
    def invoke(self, ctx: click.Context) -> Any:
        with _escape_click_errors():
            return super().invoke(ctx)


@contextmanager
def _escape_click_errors() -> Iterator[None]:
    try:
        yield
    except click.ClickException as error:
        # The message of NoArgsIsHelpError is the help text, whose line breaks must be kept.
        if not isinstance(error, click.exceptions.NoArgsIsHelpError):
            error.message = escape_control_characters(error.message)  # type: ignore[misc]
        raise
