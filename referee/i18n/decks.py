"""The messages for the problems of a deck list."""

from referee.i18n.messages import load_catalog
from referee.tracker.deck_parser import definitions
from referee.tracker.deck_parser.definitions import Problem

_MAX_EXCERPT_LENGTH = 80


def format_deck_problem(problem: Problem, language: str) -> str:
    """Return the message for `problem` in `language`."""
    template: str = load_catalog(language, "decks")["problems"][problem.reason]
    return template.format(
        text=_build_excerpt(problem.text),
        other_text=_build_excerpt(problem.other_text),
        max_lines=definitions.MAX_LINE_COUNT,
        max_columns=definitions.MAX_COLUMN_COUNT,
        max_names=definitions.MAX_NAME_COUNT,
        max_name_length=definitions.MAX_NAME_LENGTH,
        max_copies=definitions.MAX_COPY_COUNT,
    )


def _build_excerpt(text: str) -> str:
    """Return the start of `text` on one line, with a replacement for each unprintable character."""
    line = " ".join(text.split())
    excerpt = "".join(character if character.isprintable() else "\ufffd" for character in line[:_MAX_EXCERPT_LENGTH])
    return excerpt if len(excerpt) == len(line) else f"{excerpt}…"
