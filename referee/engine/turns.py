"""The order of a turn: who may move, how the actions end, and how the turn passes on."""

from typing import Final

from referee.engine.hand_limit import validate_no_pending_discard
from referee.engine.preconditions import validate_sender
from referee.model.errors import RuleViolationError
from referee.model.event_log import EventLog
from referee.model.events import TurnStarted
from referee.model.move_types import MoveType
from referee.model.moves import Move
from referee.model.state import MAX_TURN_NUMBER, GameState


def validate_turn(game: GameState, move: Move, is_phase_correct: bool) -> None:
    """Raise unless no discard is pending, `is_phase_correct` holds, and `move` belongs to the active player."""
    if game.seats_over_limit:
        validate_no_pending_discard(game)
    if not is_phase_correct:
        step = game.ruleset.phases[game.phase].step
        reason = f"{step}_comes_first" if step else "actions_come_first"
        raise RuleViolationError("turn-order", reason, move=move.type, role=game.roles[game.player])
    if move.player != game.player:
        validate_sender(game, move, game.player, "not_your_turn")


def add_actions(game: GameState, action_count: int) -> None:
    """Give the active player `action_count` more actions. This turn's player cards must not be drawn yet."""
    game.actions_left = min(game.actions_left + action_count, game.ruleset.parameters.max_action_count)
    game.phase = "actions"


def end_turn(game: GameState, log: EventLog) -> None:
    """Start the next turn of `game`, or wait in the phase `turn_end` for a deferred discard or a pending choice."""
    game.infections_done = game.infections_left = 0
    if (game.seats_over_limit or game.choosing_seat is not None) and game.ruleset.parameters.has_turn_end_phase:
        game.phase = "turn_end"
        return
    if game.turn_number < MAX_TURN_NUMBER:
        game.turn_number += 1
    if game.extension_values:
        game.reset_fields(game.ruleset.keys_reset_on_turn)
    start_turn(game, (game.player + 1) % len(game.roles), log)


def start_turn(game: GameState, player: int, log: EventLog) -> None:
    """Make `player` the active player of `game`, with all of their actions."""
    game.player = player
    game.phase = "actions"
    game.actions_left = game.seat_roles[player].action_count
    for on_turn_start in game.hooks.on_turn_start:
        on_turn_start(game, log)
    log.append(TurnStarted(player, game.turn_number))


def _get_idle_goal(game: GameState, move: Move) -> str:
    return "idle"


def _do_nothing(game: GameState, move: Move, log: EventLog) -> None:
    pass


PASS: Final = MoveType(
    id="pass",
    group="action",
    ruling="actions",
    description="Spends one action on nothing, and logs no event. Only the 2008 edition has it.",
    apply=_do_nothing,
    get_goal=_get_idle_goal,
)


def _end_actions(game: GameState, move: Move, log: EventLog) -> None:
    # The engine spends the last action, as it does for every other.
    game.actions_left = 1


END_ACTIONS: Final = MoveType(
    id="end_actions",
    group="action",
    ruling="actions",
    description="Gives up the remaining actions, so that the phase becomes `draw`. It logs no event.",
    apply=_end_actions,
    get_goal=_get_idle_goal,
)
