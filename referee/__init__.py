"""An unofficial referee for the board game Pandemic. These names are public, and every submodule is private."""

lazy from referee.model.moves import Move
lazy from referee.python_api.events import Event
lazy from referee.python_api.functions import (
    advise,
    board,
    diff,
    dump,
    load_move,
    load_state,
    new_game,
    new_position,
    new_table,
    odds,
    parse_deck,
    reseed,
    sample,
    status,
    track,
    view,
)
lazy from referee.python_api.moves import apply, legal_moves
lazy from referee.python_api.values import Outcome, State
lazy from referee.serialization.errors import IllegalMove, ImpossibleState, InvalidRequest, RefereeError

__all__ = [
    "Event",
    "IllegalMove",
    "ImpossibleState",
    "InvalidRequest",
    "Move",
    "Outcome",
    "RefereeError",
    "State",
    "advise",
    "apply",
    "board",
    "diff",
    "dump",
    "legal_moves",
    "load_move",
    "load_state",
    "new_game",
    "new_position",
    "new_table",
    "odds",
    "parse_deck",
    "reseed",
    "sample",
    "status",
    "track",
    "view",
]
