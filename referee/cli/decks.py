"""The subcommand `referee deck`. It counts lines and columns from 1, as editors and spreadsheets do."""

import io
import sys
from typing import IO

import click

from referee.cli.exit_codes import ExitCode
from referee.cli.options import file_argument, json_option, language_option
from referee.cli.terminal import print_json, print_lines
from referee.tracker.deck_parser.definitions import MAX_COLUMN_COUNT, MAX_LINE_COUNT, MAX_TEXT_LENGTH
lazy from referee.services import decks

_COLUMN_NUMBER = click.IntRange(1, MAX_COLUMN_COUNT)


@click.command("deck")
@file_argument
@click.option("--name-column", type=_COLUMN_NUMBER, help="The column of the names, counted from 1.")
@click.option("--count-column", type=_COLUMN_NUMBER, help="The column of the counts, counted from 1.")
@click.option(
    "--skip-line",
    "skipped_line_numbers",
    type=click.IntRange(1, MAX_LINE_COUNT),
    multiple=True,
    help="A line to ignore, counted from 1. It may be repeated.",
)
@click.option("--encoding", default="utf-8", help="The file's text encoding.")
@json_option
@language_option
def parse_deck_file(
    file: IO[bytes],
    *,
    name_column: int | None,
    count_column: int | None,
    skipped_line_numbers: tuple[int, ...],
    encoding: str,
    as_json: bool,
    language: str,
) -> None:
    """Parse the deck list in FILE, as POST /v1/decks/parse does, and print the tracker's cards."""
    columns = {"name_column": name_column, "count_column": count_column}
    body = {
        "text": _read_text(file, encoding),
        "skip_lines": [number - 1 for number in set(skipped_line_numbers)],
        **{field: number - 1 for field, number in columns.items() if number is not None},
    }
    response = decks.parse_deck(body, language)
    if as_json:
        print_json(response)
    elif problems := response["problems"]:
        print_lines((f"{problem['line'] + 1}: {problem['detail']}" for problem in problems), to_stderr=True)
    else:
        print_json(response["cards"])
    sys.exit(ExitCode.INVALID_INPUT if response["problems"] else ExitCode.SUCCESS)


def _read_text(file: IO[bytes], encoding: str) -> str:
    """Return the content of `file`, or raise `click.UsageError` if it is too long or is not in `encoding`."""
    try:
        text = io.TextIOWrapper(file, encoding=encoding).read(MAX_TEXT_LENGTH + 1)
    except LookupError:
        raise click.BadParameter(f"{encoding!r} is not a text encoding.", param_hint="--encoding") from None
    except UnicodeError:
        raise click.UsageError(
            f"FILE is not {encoding} text. Save it as CSV UTF-8, or give its --encoding, such as cp1252 or utf-16."
        ) from None
    if len(text) > MAX_TEXT_LENGTH:
        raise click.UsageError(f"FILE is longer than {MAX_TEXT_LENGTH:,} characters.")
    return text
