"""The plain-text report of a match."""

from collections.abc import Iterator, Sequence

from referee.arena.protocol import FORFEIT_CAUSES, JsonObject

_RESULT_LABELS = {
    "won": "won",
    "lost_outbreaks": "8 outbreaks",
    "lost_cubes": "out of cubes",
    "lost_cards": "out of cards",
    "illegal_move": "illegal move",
    "crash": "crash",
    "timeout": "time-out",
}
_MAX_LISTED_FORFEITS = 5


def format_report(summary: JsonObject) -> Iterator[str]:
    """Yield the lines of the report for `summary`, which is the result of `summarize_match`."""
    rules = summary["rules"]
    options = [name for field in ("expansions", "challenges", "house_rules") for name in rules.get(field, ())]
    hands = "closed hands" if summary["closed_hands"] else "open hands"
    configuration = ", ".join([f"Edition {rules['edition']}", f"{rules['epidemics']} epidemics", *options, hands])
    yield f"{configuration}, seed {summary['seed']}. In brackets: 95% intervals."
    for bot in summary["bots"]:
        yield from ("", bot["bot"], *_format_results_table(bot["rows"]), *_format_forfeits(bot["games"]))
    for comparison in summary["differences"]:
        yield from (
            "",
            f"{comparison['bot']} against {comparison['against']}, deal by deal",
            *_format_comparison_table(comparison["rows"]),
        )


def _format_results_table(rows: Sequence[JsonObject]) -> Iterator[str]:
    visible_results = [
        result for result in _RESULT_LABELS if result not in FORFEIT_CAUSES or rows[-1]["results"][result]["count"]
    ]
    return _format_table(
        rows,
        *(
            [_RESULT_LABELS[result], *(_format_proportion(row["results"][result]) for row in rows)]
            for result in visible_results
        ),
        ["CPU a game", *(f"{row['cpu_seconds']:.3f} s" for row in rows)],
    )


def _format_proportion(statistics: JsonObject) -> str:
    low, high = statistics["interval"]
    return f"{statistics['share']:.1%} ({100 * low:.1f} to {100 * high:.1f})"


def _format_comparison_table(rows: Sequence[JsonObject]) -> Iterator[str]:
    return _format_table(
        rows,
        ["only it won", *(str(row["only_bot_won"]) for row in rows)],
        ["only it lost", *(str(row["only_against_won"]) for row in rows)],
        ["wins, points", *(_format_percentage_points(row["difference"], *row["interval"]) for row in rows)],
    )


def _format_percentage_points(difference: float, low: float, high: float) -> str:
    return f"{100 * difference:+.1f} ({100 * low:+.1f} to {100 * high:+.1f})"


def _format_table(rows: Sequence[JsonObject], *metric_rows: Sequence[str]) -> Iterator[str]:
    """Yield a table with one column for each of the summary's `rows`, and `metric_rows` below its header."""
    table = [*([field, *(str(row[field]) for row in rows)] for field in ("players", "games")), *metric_rows]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for cells in table:
        yield "  " + "  ".join(map(str.ljust, cells, widths, strict=True)).rstrip()


def _format_forfeits(games: Sequence[JsonObject]) -> Iterator[str]:
    forfeits = [game for game in games if game["reason"]]
    for game in forfeits[:_MAX_LISTED_FORFEITS]:
        yield f"  {game['seed']}, turn {game['turn']}, {_RESULT_LABELS[game['result']]}: {game['reason']}"
    if len(forfeits) > _MAX_LISTED_FORFEITS:
        yield f"  and {len(forfeits) - _MAX_LISTED_FORFEITS} more, which --json lists"
