"""The powers that work once per turn, each identified by the id of its role or card."""

from collections.abc import Iterator
from typing import Final

from referee.engine.card_invariants import iter_disabled_content_violations
from referee.model.cards import Cards, sort_unique
from referee.model.definitions import get_ruling_id
from referee.model.errors import RuleViolationError, Violation
from referee.model.extension_fields import ValueField
from referee.model.moves import Move
from referee.model.state import GameState

USED_POWERS: Final = ValueField[Cards](("turn", "used"), (), sort_unique)


def mark_power_used(game: GameState, power_id: str) -> None:
    """Record that the role or card `power_id` has been used this turn."""
    USED_POWERS.set(game, sort_unique([*USED_POWERS.get(game), power_id]))


def validate_power_unused(game: GameState, move: Move, role: str) -> None:
    """Raise if the power of `role`, which `move` uses, has already been used this turn."""
    if role in USED_POWERS.get(game):
        raise RuleViolationError(get_ruling_id(role), "power_used", role=role, move=move.type)


def iter_used_power_violations(game: GameState) -> Iterator[Violation]:
    """Yield a violation for each used power of `game` that belongs to a disabled pack."""
    return iter_disabled_content_violations(game.ruleset, USED_POWERS.path, USED_POWERS.get(game))
