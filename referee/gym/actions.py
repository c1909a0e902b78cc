"""The action space. Each move is encoded as a sequence of actions, and no encoding is a prefix of another."""

from referee import Move
from referee.gym.components import SEATS, Components

type Action = tuple[str, str | int | None]

_MOVEMENT_TYPES = ("drive", "direct_flight", "charter_flight", "shuttle_flight")
_STEP_MOVE_TYPES = ("draw", "epidemic", "intensify", "infect")


def list_actions(components: Components) -> tuple[Action, ...]:
    """Return every action for `components`, in index order. Trained agents depend on this order."""
    parameterless_names = (
        "continue",
        "end_actions",
        "pass",
        "build_station",
        "discover_cure",
        "one_quiet_night",
        "forecast",
    )
    city_action_names = (
        *_MOVEMENT_TYPES,
        "dispatch",
        "operations_flight",
        "government_grant",
        "resilient_population",
        "city",
    )
    return (
        *((name, None) for name in parameterless_names),
        *(("treat", color) for color in components.colors),
        *(("store_event", card) for card in components.event_cards),
        *((name, seat) for name in ("pawn", "give", "take", "airlift") for seat in SEATS),
        *((name, city) for name in city_action_names for city in components.cities),
        *((name, card) for name in ("discard", "card") for card in components.cards),
    )


def encode_move(move: Move) -> list[Action]:
    """Return the sequence of actions for `move`, which must come from `referee.legal_moves`."""
    move_type = move.type
    relocation: list[Action] = [("city", move.relocate)] if move.relocate else []
    match move_type:
        case _ if move_type in _STEP_MOVE_TYPES:
            return [("continue", None)]
        case _ if move_type in _MOVEMENT_TYPES and move.pawn == move.player:
            return [(move_type, move.to)]
        case _ if move_type in (*_MOVEMENT_TYPES, "dispatch"):
            return [("pawn", move.pawn), (move_type, move.to)]
        case "operations_flight":
            return [(move_type, move.to), ("card", move.card)]
        case "share_knowledge":
            return [("give", move.receiver) if move.giver == move.player else ("take", move.giver), ("card", move.card)]
        case "discover_cure":
            return [(move_type, None), *(("card", card) for card in move.cards or ())]
        case "airlift":
            return [(move_type, move.pawn), ("city", move.to)]
        case "arrange_forecast":
            return [("city", city) for city in move.order or ()]
        case _:
            return [(move_type, move.color or move.card or move.city or None), *relocation]
