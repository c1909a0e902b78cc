"""The arguments and options that several subcommands share."""

import click

from referee.i18n import ENGLISH, LANGUAGES, match_language


def _parse_language(context: click.Context, option: click.Parameter, tag: str) -> str:
    if language := match_language(tag):
        return language
    raise click.BadParameter(f"use one of {', '.join(LANGUAGES)}.")


file_argument = click.argument("file", type=click.File("rb"))
json_option = click.option(
    "--json", "as_json", is_flag=True, help="Print the route's response instead of a readable log."
)
language_option = click.option(
    "--lang",
    "language",
    default=ENGLISH,
    callback=_parse_language,
    envvar="REFEREE_LANG",
    show_envvar=True,
    metavar=f"[{'|'.join(LANGUAGES)}]",
    help="The language of the output.",
)
