"""One-sentence descriptions of legal moves, from the templates in labels.yaml. None reveals a card yet to be drawn."""

from collections.abc import Iterable, Sequence
from typing import Any

from referee.engine.transitions import apply_move
from referee.i18n.event_messages import build_event_message
from referee.i18n.messages import Message, has_template
from referee.model.event_log import EventLog
from referee.model.events import CardDiscarded, CureDiscovered, PawnMoved
from referee.model.move_types import MoveType
from referee.model.moves import Cube, Move
from referee.model.parameters import SEAT
from referee.model.state import GameState


def format_labels(game: GameState, moves: Iterable[Move], language: str) -> list[str]:
    """Return a label in `language` for each of `moves`, all of which are legal in `game`."""
    return [_build_label(game, move).format(language) for move in moves]


def format_plan_labels(game: GameState, plan: Sequence[Move], language: str) -> list[str]:
    """Return a label in `language` for each move of `plan`, in the state that the moves before it make of `game`."""
    labels = []
    for index, move in enumerate(plan):
        if index:
            game = apply_move(game, plan[index - 1], "step").game
        labels.append(_build_label(game, move).format(language))
    return labels


def _build_label(game: GameState, move: Move) -> Message:
    move_type = game.ruleset.move_tables[game.roles[game.player]].move_types[move.type]
    # The log of an action shows what it costs. No other move is applied, because it could draw cards.
    log = apply_move(game, move, "step").log if move_type.group == "action" else []
    label = _describe_move(game, move_type, move, log)
    if spent_cards := tuple(event.card for event in log if isinstance(event, CardDiscarded)):
        return Message(("labels", "generic", "cost"), {"label": label, "cards": spent_cards, "count": len(spent_cards)})
    return label


def _describe_move(game: GameState, move_type: MoveType, move: Move, log: EventLog) -> Message:
    arguments = _get_arguments(game, move_type, move)
    parameters = _get_context(game, move, log) | arguments
    for key in (*(f"{move.type}_with_{name}" for name in arguments), move.type):
        if has_template(path := ("labels", "moves", key)):
            return Message(path, parameters)
    label = Message(("labels", "generic", "event" if move_type.group == "event" else "move"), parameters)
    if "travel" in parameters:
        label = parameters["travel"]
        arguments = {name: value for name, value in arguments.items() if name not in ("pawn", "to", "card")}
    if details := _list_details(arguments):
        return Message(("labels", "generic", "details"), {"label": label, "details": details})
    return label


def _get_arguments(game: GameState, move_type: MoveType, move: Move) -> dict[str, Any]:
    """Return the parameters that `move` has, with a role in place of each seat and a message for each cube."""
    arguments = {}
    for parameter in move_type.parameters:
        value = parameter.get(move)
        if value is None or value in ("", ()):
            continue
        if parameter.value_type is SEAT:
            value = game.roles[value]
        elif isinstance(value, tuple) and isinstance(value[0], Cube):
            value = tuple(Message(("labels", "generic", "cube"), cube._asdict()) for cube in value)
        arguments[parameter.name] = value
    return arguments


def _get_context(game: GameState, move: Move, log: EventLog) -> dict[str, Any]:
    """Return the template parameters that follow from `game` and from the `log` of `move`."""
    seat = dict(game.event_holders).get(move.type, game.player) if move.player is None else move.player
    context: dict[str, Any] = {
        "move": move.type,
        "player": game.roles[seat],
        "origin": game.pawns[seat if move.pawn is None else move.pawn],
    }
    for event in log:
        if isinstance(event, PawnMoved):
            context.setdefault("travel", build_event_message(event, game.roles))
        elif isinstance(event, CureDiscovered):
            context["color"] = event.color
    return context


def _list_details(arguments: dict[str, Any]) -> tuple[object, ...]:
    """Return the ids, numbers and messages in `arguments` as one flat tuple. A flag has no name to list."""
    values = [value for value in arguments.values() if not isinstance(value, bool)]
    return tuple(item for value in values for item in (value if isinstance(value, tuple) else (value,)))
