"""The Scientist, who needs only four cards for a cure."""

from collections.abc import Iterator
from typing import Final

from referee.model.citation_context import CitationContext
from referee.model.definitions import Role
from referee.model.hooks import Hooks

_ID: Final = "scientist"


def _get_cited_rulings(context: CitationContext) -> Iterator[str]:
    if context.is_attempt("discover_cure") and context.active_role == _ID:
        yield _ID


SCIENTIST: Final = Role(_ID, "#fff", cure_card_count=4, hooks=Hooks(get_cited_rulings=(_get_cited_rulings,)))
