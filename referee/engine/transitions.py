"""The entry point of the engine: validating a move, applying it, and taking the steps that follow."""

from dataclasses import replace

from referee.engine.automatic_rules import apply_automatic_rules
from referee.engine.corrections import apply_correction, validate_corrected_state, validate_correction_allowed
from referee.engine.event_cards import can_play_event_card, get_card_holder, spend_event_card, validate_event_card
from referee.engine.hand_limit import get_discarding_seats
from referee.engine.movement import get_moved_pawn, validate_departure
from referee.engine.pending_input import count_cards_to_specify
from referee.engine.preconditions import create_disabled_id_error, validate_enabled_parameter
from referee.engine.turns import end_turn, validate_turn
from referee.model.errors import RuleViolationError
from referee.model.event_log import EventLog
from referee.model.literals import Advance
from referee.model.move_tables import MoveTable
from referee.model.move_types import MoveType
from referee.model.moves import Move
from referee.model.state import GameState


class MoveResult:
    """The next state, the logged events, and the move followed by each step that the referee took after it."""

    __slots__ = ("applied", "game", "log")

    def __init__(self, game: GameState, log: EventLog, applied: list[Move]) -> None:
        self.game = game
        self.log = log
        self.applied = applied


def apply_move(game: GameState, move: Move, advance: Advance) -> MoveResult:
    """Apply `move` to the valid state `game` and continue as far as `advance` says, or raise `RuleViolationError`."""
    log: EventLog = []
    applied = [move]
    return MoveResult(compute_next_state(game, move, advance, log, applied), log, applied)


def compute_next_state(game: GameState, move: Move, advance: Advance, log: EventLog, applied: list[Move]) -> GameState:
    """Do the same as `apply_move`, but append the events to `log` and the automatic steps to `applied`."""
    move_type = validate_move(game, move)
    next_game = GameState().copy_from(game)
    _apply_effect(next_game, move_type, move, log)
    if move_type.group == "correction":
        validate_corrected_state(next_game)
    elif next_game.phase != "actions" and advance != "step":
        _take_automatic_steps(next_game, advance == "decision", log, applied)
    return next_game


def apply_legal_move(game: GameState, move: Move) -> GameState:
    """Return the state after `move`, without validation, a log or further steps. `move` must be legal in `game`."""
    next_game = GameState().copy_from(game)
    _apply_effect(next_game, game.ruleset.move_tables[game.roles[game.player]].move_types[move.type], move, [])
    return next_game


def validate_move(game: GameState, move: Move) -> MoveType:
    """Return the type of `move` as it applies in `game`, or raise `RuleViolationError` if the move is illegal."""
    ruleset, type_id = game.ruleset, move.type
    move_type = ruleset.move_tables[game.roles[game.player]].move_types.get(type_id)
    if move_type is None or not move_type.is_always_allowed:
        if game.result is not None:
            raise RuleViolationError("game-over", "game_won" if game.result == "won" else "game_lost")
        if move_type is None:
            raise create_disabled_id_error(ruleset, type_id)
        for parameter, disabled_pack_id in ruleset.parameters_to_check[type_id]:
            if (value := parameter.get(move)) is not None and value != "":
                validate_enabled_parameter(ruleset, move, parameter, disabled_pack_id)
        if game.choosing_seat is not None and move_type.group != "choice":
            choice, role = ruleset.parameters.pending_choice, game.roles[game.choosing_seat]
            raise RuleViolationError(choice.move_type.ruling, choice.rejection_reason, role=role)
    group = move_type.group
    if group == "action":
        validate_turn(game, move, game.phase == "actions")
    elif group == "step":
        validate_turn(game, move, ruleset.phases[game.phase].step == type_id)
    elif group == "event":
        validate_event_card(game, move_type, move)
    elif group == "correction":
        validate_correction_allowed(game, move)
    if move_type.validate is not None:
        move_type.validate(game, move)
    if move_type.is_travel and game.hooks.validate_departure:
        validate_departure(game, get_moved_pawn(game, move))
    return move_type


def _apply_effect(game: GameState, move_type: MoveType, move: Move, log: EventLog) -> None:
    group = move_type.group
    if game.extension_values and group != "correction":
        game.reset_fields(game.ruleset.keys_reset_on_move)
    if group == "action":
        move_type.apply(game, move, log)
        game.actions_left -= 1
        if not game.actions_left:
            game.phase = "draw"
    elif group == "correction":
        apply_correction(game, move_type, move, log)
    elif group == "event":
        holder = get_card_holder(game, move_type.id)
        spend_event_card(game, move_type, holder, log)
        move_type.apply(game, replace(move, player=holder) if move.player is None else move, log)
    else:
        move_type.apply(game, move, log)
    if game.cured or game.eradicated or game.result is not None:
        apply_automatic_rules(game, log)
    if game.phase == "turn_end":
        end_turn(game, log)


def _take_automatic_steps(game: GameState, stops_for_options: bool, log: EventLog, applied: list[Move]) -> None:
    """Take steps until one needs input or, if `stops_for_options`, until a player has another legal move."""
    steps = game.ruleset.steps
    table = game.ruleset.move_tables[game.roles[game.player]]
    while game.choosing_seat is None and (step := steps.get(game.phase)) is not None:
        move_type = step.move_type
        can_have_options = game.event_holders or table.free_move_generators or move_type.generate is not None
        if (
            (game.seats_over_limit and get_discarding_seats(game))
            or (stops_for_options and can_have_options and _has_options(game, table, move_type))
            or (game.seed is None and count_cards_to_specify(game, move_type))
        ):
            return
        _apply_effect(game, move_type, step.move, log)
        applied.append(step.move)


def _has_options(game: GameState, table: MoveTable, step_type: MoveType) -> bool:
    """Return whether `game` has more than one legal move in `table`, while it waits for a step of `step_type`."""
    if can_play_event_card(game, table):
        return True
    moves: list[Move] = []
    for generate in table.free_move_generators:
        generate(game, game.player, moves)
    if moves or step_type.generate is None:
        return bool(moves)
    step_type.generate(game, game.player, moves)
    return len(moves) > 1
