"""Seeded disputes, and an exhaustive search of a turn that prunes nothing but identical states."""

from random import Random

import referee
from referee.engine.move_generation import generate_legal_moves
from referee.engine.transitions import apply_move
from tests.support import on_the_brink
from tests.support.positions import COLOR_BY_CITY, COLORS

BOARD = referee.board()["cities"]
CITIES = sorted(BOARD)
ACTION_COSTS = {"action": 1, "free": 0, "discard": 0}


def generate_dispute(index, actions_left):
    """Return a state, and moves with goals of every type. Pawns and cards are close together, so that they interact."""
    rng = Random(f"dispute {index}")
    while True:
        try:
            return _sample_dispute(rng, on_the_brink.ALL_ROLES[index % len(on_the_brink.ALL_ROLES)], actions_left)
        except referee.ImpossibleState:
            continue


def _sample_dispute(rng, role, actions_left):
    nearby = [rng.choice(CITIES)]
    while len(nearby) < 6:
        nearby = list(dict.fromkeys([*nearby, rng.choice(BOARD[rng.choice(nearby)]["neighbors"])]))
    color = COLOR_BY_CITY[nearby[0]]
    suit = [city for city in CITIES if COLOR_BY_CITY[city] == color]
    others = rng.sample([other for other in on_the_brink.ALL_ROLES if other != role], rng.choice([1, 1, 2, 3]))
    if rng.random() < 0.4 and "researcher" not in (role, *others):
        others[0] = "researcher"
    hands = [rng.sample(suit, rng.choice([0, 1, 3, 4])), *([] for _ in others)]
    discards = []
    for card in dict.fromkeys([*nearby, *rng.sample(suit, 2), *rng.sample(CITIES, rng.choice([1, 3, 14])), "airlift"]):
        if card not in hands[0] and len(pile := rng.choice([*hands, hands[1], discards])) < 7:
            pile.append(card)
    cities = [rng.choice(nearby[:3]) for _ in hands]
    infected = sorted({*rng.sample(nearby, 3), rng.choice(CITIES)})
    fields = {
        "actions_left": actions_left,
        "stations": sorted({rng.choice(nearby), rng.choice(CITIES)}),
        "cubes": ", ".join(f"{city} {rng.randint(1, 3)}" for city in infected),
        "player_discard": discards,
        "special_orders": [1] * (rng.random() < 0.2),
        "mobile_hospital": rng.random() < 0.15,
    }
    if rng.random() < 0.3:
        fields["strain"] = f"{color} government_interference"
    if role == "field_operative":
        fields["samples"] = f"{rng.randint(1, 3)} {color}"
    seats = zip((role, *others), cities, hands, strict=True)
    state = on_the_brink.build_state(*(f"{name} {city}: {' '.join(hand)}" for name, city, hand in seats), **fields)
    moves = [
        *({"type": "drive", "pawn": pawn, "to": rng.choice(CITIES)} for pawn in (0, 0, 1)),
        {"type": "build_station"},
        {"type": "government_grant", "city": rng.choice(nearby)},
        {"type": "discover_cure", "cards": suit[:5]},
        {"type": "share_knowledge", "card": rng.choice(nearby), "giver": 1, "receiver": 0},
        {"type": "share_knowledge", "card": rng.choice(nearby), "giver": 0, "receiver": 1},
        {"type": "treat", "color": rng.choice(COLORS)},
        {"type": "take_sample", "color": color},
        {"type": "store_event", "card": "airlift"},
    ]
    return state, [referee.load_move(move) for move in moves]


def describe_goal(game, move):
    move_type = game.ruleset.move_types[move.type]
    return move_type.get_goal(game, move) if move_type.get_goal else (move.type, move.card, move.color)


def get_action_cost(game, move):
    """Return the actions that `move` costs, or None if a plan may not contain it."""
    return ACTION_COSTS.get(game.ruleset.move_types[move.type].group)


def compute_goal_costs(root):
    """Return the fewest actions that achieve each goal that can be achieved in the turn of `root`."""
    costs = {}
    root = root.copy()
    # Plans play no event card, so none needs listing.
    root.event_holders = ()
    level = [root]
    for spent in range(root.actions_left + 1):
        next_level, visited = [], set()
        for game in level:
            if (key := (game.pawns, game.hands, *_get_other_fields(game))) in visited:
                continue
            visited.add(key)
            for move in generate_legal_moves(game):
                cost = get_action_cost(game, move)
                if cost is None or move.type in ("peek", "end_actions"):
                    continue
                goal = describe_goal(game, move)
                costs[goal] = min(costs.get(goal, spent + cost), spent + cost)
                # After the last action, only the Epidemiologist can still achieve a goal.
                if spent + cost < root.actions_left or not cost or root.roles[root.player] == "epidemiologist":
                    (next_level if cost else level).append(apply_move(game, move, "step").game)
        level = next_level
    return costs


def _get_other_fields(game):
    discards, extension_values = frozenset(game.player_discard), frozenset(game.extension_values.items())
    return game.stations, game.cube_counts, game.cured, game.eradicated, game.stored, discards, extension_values
