"""The `referee arena` command."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import closing
from typing import Any, override
lazy import secrets

import click

from referee.cli.exit_codes import ExitCode
from referee.cli.terminal import print_json, print_lines
lazy from referee import RefereeError
lazy from referee.arena.bots import BotTimeouts
lazy from referee.arena.matches import Match, run_match
lazy from referee.arena.protocol import BotStartError
lazy from referee.arena.report import format_report
lazy from referee.arena.results import summarize_match
lazy from referee.arena.worker_pool import WorkerDiedError

type _CommandFunction = Callable[..., None]

_MAX_TIMEOUT_SECONDS = 86_400


class _CommaSeparatedList(click.ParamType):  # type: ignore[type-arg]
    """A parameter type for comma-separated values of `item_type`."""

    name = "list"

    def __init__(self, item_type: click.ParamType) -> None:  # type: ignore[type-arg]
        self.item_type = item_type

    @override
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> list[Any]:
        return [self.item_type.convert(item.strip(), param, ctx) for item in str(value).split(",")]


def _list_option(
    *names: str, item_type: Any = click.STRING, **settings: Any
) -> Callable[[_CommandFunction], _CommandFunction]:
    """Declare a repeatable, comma-separated option whose value is a sorted list of distinct `item_type` values."""

    def merge_lists(context: click.Context, option: click.Parameter, lists: tuple[list[Any], ...]) -> list[Any]:
        return sorted({value for values in lists for value in values})

    return click.option(*names, type=_CommaSeparatedList(item_type), multiple=True, callback=merge_lists, **settings)


def _validate_timeout(context: click.Context, option: click.Parameter, seconds: float) -> float:
    if not 0 < seconds <= _MAX_TIMEOUT_SECONDS:
        raise click.BadParameter(f"must be more than 0 seconds and at most {_MAX_TIMEOUT_SECONDS}.")
    return seconds


@click.command("arena")
@click.argument("bots", nargs=-1, required=True, metavar="BOT...")
@click.option(
    "--games", "game_count", default=100, type=click.IntRange(1, 100_000), help="Games for each bot and player count."
)
@_list_option(
    "--players",
    "player_counts",
    item_type=click.INT,
    default=["4"],
    help="Player counts. A list such as 2,3,4 also reports the mean.",
)
@click.option("--epidemics", default=5, help="Epidemic cards in the deck.")
@click.option("--edition", default=2013, help="2008 or 2013.")
@_list_option("--expansions", help="For example, on_the_brink.")
@_list_option("--challenges", help="For example, mutation,virulent_strain.")
@_list_option("--house-rules", help="For example, cured_stops_infection.")
@click.option("--seed", show_default="random", help="Games use the seeds SEED-PLAYERS-0, SEED-PLAYERS-1 and so on.")
@click.option("--closed-hands", is_flag=True, help="Give each seat a bot of its own, which sees only that seat's view.")
@click.option(
    "--workers",
    "worker_count",
    default=os.process_cpu_count,
    show_default="all available CPUs",
    type=click.IntRange(min=1),
    help="The number of games to play in parallel.",
)
@click.option("--timeout", default=10.0, callback=_validate_timeout, help="Seconds for each response of your bot.")
@click.option("--start-timeout", default=30.0, callback=_validate_timeout, help="Additional seconds for its startup.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, including the result of every game.")
def run_arena(
    bots: tuple[str, ...],
    game_count: int,
    player_counts: list[int],
    seed: str | None,
    closed_hands: bool,
    worker_count: int,
    timeout: float,
    start_timeout: float,
    as_json: bool,
    **rules: Any,
) -> None:
    """Run bots on the same seeded games, and compare each with the first.

    A BOT is random, advisor, a Python module:function or file.py:function, or a quoted command that reads and writes
    JSON lines. An illegal move, a crash or a timeout forfeits that game.
    """
    match = Match(
        bot_names=bots,
        player_counts=tuple(player_counts),
        game_count=game_count,
        seed=secrets.token_hex(8) if seed is None else seed,
        rules={name: value for name, value in rules.items() if value != []},
        closed_hands=closed_hands,
        timeouts=BotTimeouts(timeout, start_timeout),
    )
    # Handle SIGTERM like Ctrl-C, which stops the workers and the bots.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        # Validate the rules and the longest seed before any worker starts.
        for player_count in player_counts:
            match.create_initial_state(player_count, game_count - 1)
        total_game_count = game_count * len(player_counts) * len(bots)
        with (
            closing(run_match(match, worker_count)) as games,
            click.progressbar(
                games, total_game_count, show_pos=True, file=sys.stderr, hidden=not sys.stderr.isatty()
            ) as progress_bar,
        ):
            summary = summarize_match(match, progress_bar)
    except (RefereeError, BotStartError) as error:
        raise click.UsageError(str(error)) from None
    except WorkerDiedError as error:
        print_lines([f"Error: {error}"], to_stderr=True)
        sys.exit(ExitCode.WORKER_DIED)
    if as_json:
        print_json(summary)
    else:
        print_lines(format_report(summary))
