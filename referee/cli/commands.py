"""The subcommands of `referee`. Imports are lazy, so that each subcommand loads only the modules that it uses."""

import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib.machinery import ExtensionFileLoader
from importlib.util import find_spec
from typing import IO, Any
lazy import asyncio

import click

from referee.cli.arena import run_arena
from referee.cli.decks import parse_deck_file
from referee.cli.exit_codes import ExitCode
from referee.cli.options import file_argument, json_option, language_option
from referee.cli.terminal import EscapingGroup, print_json, print_lines
lazy from referee.cli import reports
lazy from referee.i18n.messages import translate
lazy from referee.mcp_server.server import serve_stdio
lazy from referee.model.extension_fields import JsonObject
lazy from referee.serialization.errors import IllegalMove, InputError, RefereeError
lazy from referee.serialization.parsing import MAX_BODY_BYTES, parse_json
lazy from referee.serialization.problem_details import serialize_problem
lazy from referee.services import analysis, differences, moves, rulings
lazy from referee.web import server
lazy from referee.web.app import create_app

_MAX_DEFAULT_WORKERS = 4


def _get_build_type() -> str:
    """Return whether the engine is "compiled" or "pure Python", without importing it."""
    spec = find_spec("referee.engine.transitions")
    assert spec
    return "compiled" if isinstance(spec.loader, ExtensionFileLoader) else "pure Python"


@click.group(cls=EscapingGroup, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(package_name="pandemic-referee", message=f"referee, version %(version)s ({_get_build_type()})")
def main() -> None:
    """An unofficial referee for the board game Pandemic.

    A FILE contains the request body of the corresponding route, or a deck list, and - is standard input. The exit code
    is 1 for an illegal move and 2 for invalid input.
    """
    # Print a question mark for a character that the output encoding lacks, instead of raising an error.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


@main.command("serve")
@click.option("--host", default="127.0.0.1", envvar="REFEREE_HOST", show_envvar=True, help="The address to listen on.")
@click.option(
    "--port",
    default=8000,
    type=click.IntRange(0, 65535),
    envvar=["REFEREE_PORT", "PORT"],
    show_envvar=True,
    help="The port; 0 selects a free one.",
)
@click.option(
    "--workers",
    "worker_count",
    default=min(os.process_cpu_count() or 1, _MAX_DEFAULT_WORKERS),
    type=click.IntRange(min=1),
    envvar=["REFEREE_WORKERS", "WEB_CONCURRENCY"],
    show_envvar=True,
    help="The number of worker processes.",
)
@click.option(
    "--access-log", is_flag=True, envvar="REFEREE_ACCESS_LOG", show_envvar=True, help="Print a line for each request."
)
def run_server(host: str, port: int, worker_count: int, access_log: bool) -> None:
    """Serve the API and the web page."""
    url_host = f"[{host}]" if ":" in host else host
    try:
        listener = server.create_listener(host, port)
    except (OSError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (")[0]
        print_lines([f"Cannot listen on {url_host}:{port}: {cause}. Choose another --port or --host."], to_stderr=True)
        sys.exit(ExitCode.CANNOT_LISTEN)
    print_lines([f"The referee is listening on http://{url_host}:{listener.getsockname()[1]}"], to_stderr=True)
    server.run_server(create_app(), listener, worker_count, access_log)


@main.command("mcp")
def run_mcp_server() -> None:
    """Serve assistants by the Model Context Protocol, over standard input and output."""
    if find_spec("mcp") is None:
        message = "`referee mcp` needs the extra `mcp`. In the project's directory, run: pip install '.[mcp]'"
        print_lines([message], to_stderr=True)
        sys.exit(ExitCode.MISSING_EXTRA)
    asyncio.run(serve_stdio())


@main.command("move")
@file_argument
@json_option
@language_option
def apply_move(file: IO[bytes], as_json: bool, language: str) -> None:
    """Apply a move, as POST /v1/moves does."""
    with _exit_on_error(as_json, language):
        body = _read_body(file)
    with _exit_on_error(as_json, language, body):
        _print_response(moves.process_move(body, language), reports.format_move_result, as_json, language)


@main.command("replay")
@file_argument
@json_option
@language_option
def replay_moves(file: IO[bytes], as_json: bool, language: str) -> None:
    """Replay a list of moves, as POST /v1/replay does. Moves are numbered from 0."""
    with _exit_on_error(as_json, language):
        response = moves.replay_moves(_read_body(file), language)
    _print_response(response, reports.format_replay, as_json, language)
    sys.exit(ExitCode.ILLEGAL_MOVE if response["refused"] else ExitCode.SUCCESS)


@main.command("check")
@file_argument
@json_option
@language_option
def check_move(file: IO[bytes], as_json: bool, language: str) -> None:
    """Check whether a move is legal in a state or a position, as POST /v1/check does."""
    with _exit_on_error(as_json, language):
        body = _read_body(file)
        response = moves.check_move(body, language)
    _print_response(response, partial(reports.format_verdict, edition=_get_edition(body)), as_json, language)
    sys.exit(ExitCode.SUCCESS if response["legal"] else ExitCode.ILLEGAL_MOVE)


@main.command("diff")
@file_argument
@click.argument("after_file", type=click.File("rb"), required=False)
@json_option
@language_option
def compare_states(file: IO[bytes], after_file: IO[bytes] | None, as_json: bool, language: str) -> None:
    """List the differences between two states, as POST /v1/diff does. With AFTER_FILE, each file holds one state."""
    with _exit_on_error(as_json, language):
        body = _read_body(file)
        if after_file is not None:
            body = {"before": body, "after": _read_body(after_file)}
        _print_response(differences.compare_states(body, language), reports.format_changes, as_json, language)


@main.command("rule")
@click.argument("question", nargs=-1, required=True)
@click.option("--edition", type=int, help="Only the rulings of this edition, with their authority in it: 2008 or 2013.")
@click.option("--limit", default=3, help="The maximum number of rulings to print.")
@json_option
@language_option
def search_rulings(question: tuple[str, ...], edition: int | None, limit: int, as_json: bool, language: str) -> None:
    """Answer a question from the rulings, including those of the expansions, or list the closest ones."""
    # Undecodable bytes in an argument become lone surrogates, which JSON cannot encode.
    text = " ".join(question).encode(errors="replace").decode()
    if not text.strip():
        raise click.BadParameter("it must not be blank.", param_hint="QUESTION")
    query = {"q": text, "limit": str(limit), "include_examples": "true" if as_json else "false"}
    if edition is not None:
        query["edition"] = str(edition)
    with _exit_on_error(as_json, language):
        _print_response(rulings.list_rulings(query, language), reports.format_search_results, as_json, language)


@main.command("diagram")
@file_argument
@click.option("-o", "--output", type=click.File("wb"), default="-", help="The output SVG file.")
@language_option
def render_diagram(file: IO[bytes], output: IO[bytes], language: str) -> None:
    """Render a state or a position, and the effects of a move, as POST /v1/diagram does."""
    with _exit_on_error(as_json=False, language=language):
        svg = analysis.render_diagram(_read_body(file), language)
    output.write(svg.encode())


main.add_command(run_arena)
main.add_command(parse_deck_file)


def _read_body(file: IO[bytes]) -> Any:
    return parse_json(file.read(MAX_BODY_BYTES + 1))


def _get_edition(body: JsonObject) -> int | None:
    game = body.get("state") or body.get("position") or {}
    edition: int | None = game.get("rules", {}).get("edition")
    return edition


def _print_response(
    response: JsonObject, formatter: Callable[[JsonObject, str], Iterator[str]], as_json: bool, language: str
) -> None:
    if as_json:
        print_json(response)
    else:
        print_lines(formatter(response, language))


@contextmanager
def _exit_on_error(as_json: bool, language: str, body: JsonObject | None = None) -> Iterator[None]:
    """Print a `RefereeError` in `language` and exit. The request `body` selects the edition of a cited ruling."""
    try:
        yield
    except RefereeError as error:
        problem = serialize_problem(error)
        if as_json:
            print_json(problem)
        elif isinstance(error, IllegalMove):
            heading = translate(language, "verdicts", "illegal")
            print_lines(reports.format_violation(heading, problem, language, _get_edition(body or {})), to_stderr=True)
        elif isinstance(error, InputError):
            lines = (f"  {cause['pointer'] or '/'!r}: {cause['detail']}" for cause in error.errors)
            print_lines([f"{problem['title']}:", *lines], to_stderr=True)
        else:
            print_lines([error.detail], to_stderr=True)
        sys.exit(ExitCode.ILLEGAL_MOVE if isinstance(error, IllegalMove) else ExitCode.INVALID_INPUT)
