"""On the Brink's worst-case requests: the most pawns, actions and cube selections."""

from itertools import combinations, cycle, islice
from time import process_time

import referee
from tests.benchmarks.worst_case_advice import build_crowded_state
from tests.support import on_the_brink
from tests.support.worst_case_positions import generate_worst_case_position

BOARD = referee.board()["cities"]
CHALLENGES = "mutation virulent_strain"
COLORS = ("black", "blue", "red", "yellow")
CARDS = "atlanta chicago essen london madrid milan paris"
CITIES_BY_DEGREE = sorted(BOARD, key=lambda city: -len(BOARD[city]["neighbors"]))
CURE = {"type": "discover_cure", "cards": CARDS.split()[:5]}
FULL_HANDS = (
    "cairo chicago delhi hong_kong istanbul madrid santiago",
    "atlanta essen london milan paris lima bogota",
    "tokyo osaka seoul beijing manila sydney taipei",
    "moscow tehran mumbai riyadh karachi algiers baghdad",
    "lagos miami khartoum kinshasa sao_paulo jakarta bangkok",
)
# Illegal moves for which /v1/check searches for a plan.
PLANNING_GOALS = {
    "a stored event": {"type": "store_event", "card": "airlift"},
    "a purple cure": {"type": "discover_cure", "color": "purple", "cards": ["lima"]},
    "a red cure": {"type": "discover_cure", "cards": ["tokyo"]},
    "a blue cure": {"type": "discover_cure", "cards": ["paris"]},
    "another pawn's drive": {"type": "drive", "pawn": 1, "to": "johannesburg"},
    "a Government Grant": {"type": "government_grant", "city": "new_york"},
}


def _list_nonadjacent_cities():
    """Return 24 cities, starting with a greedy selection of cities that are not adjacent."""
    cities = []
    for city in reversed(CITIES_BY_DEGREE):
        if not set(BOARD[city]["neighbors"]) & set(cities):
            cities.append(city)
    return [*cities, *(city for city in reversed(CITIES_BY_DEGREE) if city not in cities)][:24]


def _build_cube_choice_state(blue_cities, other_colors=(), **fields):
    """Build a state with both cube-choosing cards in hand, and single cubes so that all choices differ."""
    cubes = [f"{city} 1 blue" for city in blue_cities]
    cubes += [
        f"{city} 1 {color}" for color in other_colors for city in CITIES_BY_DEGREE[: 12 if color == "purple" else 24]
    ]
    seats = f"generalist atlanta: {CARDS}", "researcher atlanta: remote_treatment rapid_vaccine_deployment"
    return referee.dump(on_the_brink.build_mutation_state(*seats, cubes=", ".join(cubes), **fields))


def _apply_cure(state):
    return referee.dump(referee.apply(referee.load_state(state), referee.load_move(CURE), "step").state)


def _build_movement_state(role):
    """Build a state with nine actions, a full hand, six stations, and Special Orders for distant pawns."""
    others = ("medic", "containment_specialist", "archivist", "researcher")
    seats = [
        f"{other_role} {city}" for other_role, city in zip(others, ("lima", "moscow", "osaka", "lagos"), strict=True)
    ]
    position = on_the_brink.build_position(
        f"{role} santiago: cairo chicago delhi hong_kong istanbul madrid santiago",
        *seats,
        challenges=CHALLENGES,
        actions_left=9,
        stations="santiago lima moscow osaka lagos atlanta",
        cubes=", ".join(f"{city} 1 {color}" for color in COLORS for city in CITIES_BY_DEGREE[:24]),
    )
    position["turn"] |= {"special_orders": [1, 2, 3, 4], "mobile_hospital": True}
    return referee.dump(referee.new_position(position).state)


def _build_gathered_pawns_state(role, action_count):
    """Build a state with five pawns and five full hands in one city, so that many cards can be shared."""
    roles = (role, "researcher", "containment_specialist", "medic", "scientist")
    cubes = [f"{city} 2 {COLORS[index // 12]}" for index, city in enumerate(CITIES_BY_DEGREE)]
    state = on_the_brink.build_state(
        *(f"{seat_role} santiago: {hand}" for seat_role, hand in zip(roles, FULL_HANDS, strict=True)),
        challenges=CHALLENGES,
        actions_left=action_count,
        stations="santiago lima moscow osaka lagos atlanta",
        cubes=", ".join([*cubes, "cairo 1 purple"]),
        special_orders=[1, 2, 3, 4],
        mobile_hospital=True,
    )
    return referee.dump(state)


def _iter_planning_bodies():
    for role in ("dispatcher", "operations_expert", "epidemiologist", "archivist"):
        states = {
            f"five pawns together, {action_count} actions": _build_gathered_pawns_state(role, action_count)
            for action_count in (9, 4)
        }
        if role != "archivist":
            states["distant pawns, 9 actions"] = _build_movement_state(role)
        for description, state in states.items():
            yield "trips", f"the {role}, {description}", {"state": state, "to": "johannesburg"}
            for goal, move in PLANNING_GOALS.items():
                yield "check", f"{goal} for the {role}, {description}", {"state": state, "move": move}


def _build_restates(move_count, **fields):
    """Build `move_count` restate moves with different roles, so that no cached value is reused."""
    rules = {"expansions": [on_the_brink.EXPANSION], "challenges": CHALLENGES.split()}
    fields |= {"rules": rules, "player_discard": [*CARDS.split(), "lima", "osaka", "cairo"]}
    role_combinations = islice(cycle(combinations(on_the_brink.ALL_ROLES, 5)), move_count)
    positions = [fields | {"players": [{"role": role} for role in roles]} for roles in role_combinations]
    return [{"type": "restate", "position": position, "even_piles": True} for position in positions]


def _iter_movement_bodies():
    for role in ("dispatcher", "operations_expert", "troubleshooter"):
        state = _build_movement_state(role)
        yield "trips", f"the {role} moves five pawns", {"state": state, "to": "johannesburg"}
        # No action stores a card that was never discarded, so the search is exhaustive.
        unreachable_move = {"type": "store_event", "card": "airlift"}
        yield "check", f"an unreachable move for the {role}", {"state": state, "move": unreachable_move}


def _iter_cube_choice_bodies():
    before = _build_cube_choice_state(CITIES_BY_DEGREE[:24], ("black", "purple", "red", "yellow"))
    after, nonadjacent = _apply_cure(before), _build_cube_choice_state(_list_nonadjacent_cities())
    vaccine = {"type": "rapid_vaccine_deployment", "cubes": []}
    cure_request = {"move": CURE, "advance": "step", "legal_moves": True}
    yield "legal-moves", "108 cubes to choose from", {"state": after}
    yield "legal-moves", "108 cubes to choose from, with labels", {"state": after, "include_labels": True}
    yield "view", "108 cubes to choose from", {"state": after, "player": 1, "include_labels": True}
    yield "host", "108 cubes to choose from", {"state": before, "player": 0, "move": CURE, "include_labels": True}
    yield "moves", "108 cubes to choose from", {"state": before, **cure_request}
    yield "offers", "the first of five cubes", {"state": after, "move": vaccine}
    yield (
        "check",
        "alternatives among 108 cubes",
        {"state": after, "move": vaccine | {"cubes": [{"city": "lima", "color": "red"}]}},
    )
    for name, state in (("108 cubes", before), ("24 cubes far apart", nonadjacent)):
        outcome = referee.apply(referee.load_state(state), referee.load_move(CURE), "step")
        max_move_count = 50_000 // len(referee.legal_moves(outcome.state))
        cures = {"state": state, "moves": [CURE] * min(max_move_count, 1024), "advance": "step", "legal_moves": True}
        yield "expand", f"50,000 legal moves with {name}", cures
        yield (
            "batch",
            f"50,000 legal moves with {name}",
            {"requests": [{"state": state, **cure_request}] * min(max_move_count, 256)},
        )


def _find_slowest_odds_state():
    def measure_seconds(state):
        started = process_time()
        referee.odds(state)
        return process_time() - started

    return max(
        (generate_worst_case_position(number, on_the_brink.CHALLENGES[-1]) for number in range(20)), key=measure_seconds
    )


def iter_expansion_bodies():
    """Yield (route, name, body) for each worst case that needs On the Brink."""
    table = referee.dump(on_the_brink.build_state("medic atlanta", "scientist atlanta", challenges=CHALLENGES))
    full = referee.dump(build_crowded_state("dispatcher", 9))
    yield from _iter_movement_bodies()
    yield from _iter_planning_bodies()
    yield from _iter_cube_choice_bodies()
    yield "legal-moves", "13 event cards", {"state": full}
    yield "host", "13 event cards", {"state": full}
    yield "replay", "2,000 restates", {"state": table, "moves": _build_restates(2000)}
    yield (
        "replay",
        "2,000 restates with states",
        {"state": table, "moves": _build_restates(2000), "include_states": True},
    )
    yield "diff", "an empty and a crowded board", {"before": table, "after": full}
    yield "expand", "1,024 restates", {"state": table, "moves": _build_restates(1024)}
    yield "odds", "the slowest of 20 with both challenges", {"state": referee.dump(_find_slowest_odds_state())}
    yield "diagram", "64 restates", {"state": table, "moves": _build_restates(64, cubes=full["cubes"])}
