"""The reason for a plan: its most important effect. The sentence for each reason is in advice.yaml."""

from typing import Final

from referee.advisor.evaluation import Evaluator
from referee.advisor.profiles import get_role_profile
from referee.model.board import CITY_COLORS, MAX_CUBES_PER_CITY
from referee.model.moves import Move
from referee.model.state import GameState

# One chain of outbreaks could exhaust a supply of this size.
_LOW_SUPPLY_CUBES: Final = 6
# The move types that have a sentence of their own, without parameters.
_SELF_EXPLANATORY_TYPES: Final = ("one_quiet_night", "commercial_travel_ban", "forecast", "arrange_forecast", "peek")


class Reason:
    """The `key` of a sentence in advice.yaml, and the ids that fill its placeholders."""

    def __init__(self, key: str, **message_parameters: str) -> None:
        self.key = key
        self.message_parameters = message_parameters


def explain_plan(evaluator: Evaluator, moves: list[Move], end: GameState) -> Reason:
    """Return the reason for `moves`, which lead from the root state of `evaluator` to `end`."""
    start = evaluator.context.root
    if end.result == "won":
        return Reason("win")
    if not moves:
        return _explain_empty_plan(evaluator)
    return (
        _explain_cure(start, end)
        or _explain_collected_card(start, end)
        or _explain_removed_cubes(evaluator, start, end)
        or _explain_cure_progress(evaluator, start, end)
        or _explain_card_play(evaluator, moves, end)
        or _explain_pawn_move(start, end)
        or (Reason("discard", card=moves[0].card) if moves[0].type == "discard" else Reason("hands"))
    )


def _explain_empty_plan(evaluator: Evaluator) -> Reason:
    context = evaluator.context
    if not context.is_advised(context.player) or context.find_blocking_seat(context.root) is not None:
        return Reason("wait")
    return Reason("stay" if context.root.actions_left else "go_on")


def _explain_cure(start: GameState, end: GameState) -> Reason | None:
    for color in end.ruleset.colors:
        if end.has_cure(color) and not start.has_cure(color):
            return Reason("cure", role=end.roles[start.player], color=color)
    for color in end.eradicated:
        if color not in start.eradicated:
            return Reason("eradicate", color=color)
    return None


def _explain_collected_card(start: GameState, end: GameState) -> Reason | None:
    for seat, hand in enumerate(end.hands):
        for card in hand:
            if card in CITY_COLORS and card not in start.hands[seat] and not end.has_cure(CITY_COLORS[card]):
                return Reason("collect", role=end.roles[seat], card=card, color=CITY_COLORS[card])
    return None


def _explain_removed_cubes(evaluator: Evaluator, start: GameState, end: GameState) -> Reason | None:
    """Name the city with the most cubes among those that lose some. The likeliest to be infected breaks a tie."""
    infections = evaluator.diseases.infections
    stacks = [
        (cube_count, infections.now[city] + infections.soon[city], city, color)
        for city, cube_counts in start.cubes.items()
        for color, cube_count in cube_counts.items()
        if end.get_cube_count(city, color) < cube_count
    ]
    if not stacks:
        return None
    cube_count, _, city, color = max(stacks)
    key = "treat"
    if cube_count == MAX_CUBES_PER_CITY:
        key = "outbreak"
    elif start.get_supply(color) <= _LOW_SUPPLY_CUBES and end.get_supply(color) > start.get_supply(color):
        key = "supply"
    return Reason(key, city=city, color=color)


def _explain_cure_progress(evaluator: Evaluator, start: GameState, end: GameState) -> Reason | None:
    """Name a pawn that approaches a research station with a complete set, or that arrives to share a card."""
    for collectors in evaluator.assess_hands(end).collectors_by_color:
        leader = collectors[0]
        distance_before = evaluator.get_network(start).station_distances[start.pawns[leader.seat]]
        distance_after = evaluator.get_network(end).station_distances[end.pawns[leader.seat]]
        if not leader.missing_count and distance_after < distance_before:
            return Reason("to_station", role=end.roles[leader.seat], color=leader.color)
        for sharable in leader.sharable_cards:
            for seat in [leader.seat, sharable.giver]:
                if end.pawns[seat] == sharable.card and start.pawns[seat] != sharable.card:
                    return Reason("meeting", role=end.roles[seat], city=sharable.card, color=leader.color)
    return None


def _explain_card_play(evaluator: Evaluator, moves: list[Move], end: GameState) -> Reason | None:
    """Name an event card that meets the hand limit, a new station or role, or a move type that has its own sentence."""
    start = evaluator.context.root
    if evaluator.context.find_blocking_seat(start) is not None and moves[0].type in start.ruleset.event_cards:
        return Reason("make_room", card=moves[0].type)
    for city in end.stations:
        if city not in start.stations:
            return Reason("station", city=city)
    for role in end.roles:
        if role not in start.roles:
            return Reason("new_assignment", role=role)
    for move in moves:
        if move.type == "resilient_population":
            return Reason(move.type, city=move.city)
        if move.type == "store_event":
            return Reason(move.type, card=move.card)
        if move.type == "return_samples":
            return Reason("supply", color=move.color)
        if move.type in _SELF_EXPLANATORY_TYPES:
            return Reason(move.type)
    return None


def _explain_pawn_move(start: GameState, end: GameState) -> Reason | None:
    for seat, role in enumerate(end.roles):
        if end.pawns[seat] != start.pawns[seat]:
            key = "guard" if get_role_profile(role).protects_neighbors else "placed"
            return Reason(key, role=role, city=end.pawns[seat])
    return None
