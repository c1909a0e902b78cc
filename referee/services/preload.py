"""Eager loading of the data and modules that are otherwise loaded on first use."""

from contextlib import suppress

from referee.i18n import LANGUAGES
from referee.serialization.errors import InvalidRequest
from referee.services import moves, rulings


def preload_caches() -> None:
    """Fill the caches. A server calls this before it forks its workers, so that no first request is slow."""
    for language in LANGUAGES:
        rulings.list_rulings({"q": "outbreak"}, language)
        moves.check_move({"position": {}, "move": {"type": "drive", "to": "lima"}}, language)
    # An invalid request loads the alias table and jsonschema.
    for service in (moves.process_move, moves.apply_batch):
        with suppress(InvalidRequest):
            service({"move": {"type": "none"}}, LANGUAGES[0])
