"""How a seed selects cards. Stored games depend on every detail, including the labels, so none of it may change."""

from collections.abc import Callable
from importlib import import_module
from struct import Struct
from typing import Any, Final

from referee.model.errors import RuleViolationError
from referee.model.lookup_tables import create_lookup_table
from referee.model.state import GameState

# For short inputs, CPython's own SHA-256 has less overhead than OpenSSL's in `hashlib`. The compiled build gains 4%.
_sha256: Final[Callable[[bytes], Any]] = import_module("_sha2").sha256
_unpack_uint64: Final = Struct(">Q").unpack_from


def _format_label(prefix: str, card_count: int) -> str:
    return f"{prefix}/{card_count}"


# The labels that end in a number of cards, indexed by prefix and by that number.
COUNTED_LABELS: Final[dict[str, dict[int, str]]] = create_lookup_table(_format_label, 2)


def pick_index(seed: str, label: str, option_count: int) -> int:
    """Return the index that `seed` and `label` select among `option_count` options, which are sorted by id."""
    if option_count == 1:
        return 0
    index: int = _unpack_uint64(_sha256(f"{seed}/{label}".encode()).digest())[0] % option_count
    return index


def deal_card(seed: str, label: str, deck: list[str]) -> str:
    """Remove and return the card of the sorted `deck` that `seed`, `label` and the size of the deck select."""
    return deck.pop(pick_index(seed, COUNTED_LABELS[label][len(deck)], len(deck)))


def validate_specified_count(game: GameState, specified_count: int, drawn_count: int) -> None:
    """Raise unless a move specifies all `drawn_count` cards in a table game, and none in a seeded game."""
    if game.seed is None:
        if specified_count != drawn_count:
            raise RuleViolationError("naming-cards", "cards_unnamed", count=drawn_count)
    elif specified_count:
        raise RuleViolationError("naming-cards", "cards_named")
