"""Simulate steps through the engine, in a game that neither outbreaks nor an empty cube supply can end."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Final

from referee.engine.automatic_rules import apply_automatic_rules
from referee.model.board import MAX_OUTBREAKS
from referee.model.event_log import EventLog
from referee.model.move_types import MoveType
from referee.model.moves import Move
from referee.model.state import GameState

# More outbreaks and cubes than one turn can use.
_MARGIN: Final = 1000


def copy_without_limits(game: GameState) -> GameState:
    """Return a copy of `game` without outbreak or cube limits, and without a seed, so that steps specify each card."""
    simulated = game.copy()
    simulated.seed = None
    simulated.outbreaks = -_MARGIN
    simulated.hooks = replace(game.hooks, get_reserved_cube_count=(_get_reserved_cube_count,))
    return simulated


def _get_reserved_cube_count(game: GameState, color: str) -> int:
    """Return a negative count, which enlarges the supply of `color`."""
    return -_MARGIN


def get_pending_step(game: GameState) -> MoveType:
    """Return the type of the step that the current phase of `game` waits for."""
    return game.ruleset.move_types[game.ruleset.phases[game.phase].step]


def simulate_step(game: GameState, step: Move) -> tuple[GameState, EventLog]:
    """Return the state and the events after `step`, ignoring pending discards and choices, which do not affect it."""
    simulated = game.copy()
    events: EventLog = []
    game.ruleset.move_types[step.type].apply(simulated, step, events)
    if simulated.cured:
        apply_automatic_rules(simulated, events)
    return simulated, events


def causes_outbreak(game: GameState, step: Move) -> bool:
    """Return whether `step` causes an outbreak in `game`."""
    simulated = game.copy()
    # The first outbreak then ends the game, which avoids resolving its chain reaction.
    simulated.outbreaks = MAX_OUTBREAKS - 1
    game.ruleset.move_types[step.type].apply(simulated, step, [])
    return simulated.outbreaks == MAX_OUTBREAKS


def get_context_key(game: GameState) -> Hashable:
    """Return a cache key for the parts of `game`, other than cubes and decks, that steps change and cards depend on."""
    return game.eradicated, frozenset(game.extension_values.items())
