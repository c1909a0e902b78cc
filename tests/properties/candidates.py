"""Generators of candidate moves, mostly illegal, in the canonical form that `legal_moves` uses."""

from functools import cache
from itertools import combinations, combinations_with_replacement, product

import referee
from tests.support.games import STEP_MOVE_TYPES
from tests.support.on_the_brink import ALL_EVENT_CARDS, ALL_ROLES, MUTATION_EVENTS, STRAIN_CARDS
from tests.support.positions import COLOR_BY_CITY, COLORS, build_move, dump_state

# Both editions' cities, and one seat more than a game can have.
ALL_CITIES = sorted(COLOR_BY_CITY)
ALL_CARDS = [*ALL_CITIES, *ALL_EVENT_CARDS, "epidemic", *STRAIN_CARDS, *MUTATION_EVENTS]
ALL_COLORS = [*COLORS, "purple"]
SEATS = range(6)
MOVEMENT_TYPES = ["drive", "direct_flight", "charter_flight", "shuttle_flight", "dispatch", "airlift"]
PARAMETERLESS_TYPES = [
    "build_station",
    "pass",
    "end_actions",
    "one_quiet_night",
    "forecast",
    *("retrieve_card", "peek", "borrowed_time", "commercial_travel_ban", "mobile_hospital"),
    *STEP_MOVE_TYPES,
]

_build_cached_move = cache(build_move)


def list_candidate_moves(state):
    """Return moves of every type except corrections, with all or all relevant field values for `state`."""
    data = dump_state(state)
    player = data["turn"]["player"]
    held_cards = [card for seat in data["players"] for card in seat["hand"]]
    seat_by_card = {
        card: seat for seat, entry in enumerate(data["players"]) for card in [*entry["hand"], entry["stored"]]
    }
    hand = data["players"][player]["hand"]
    current_city = data["players"][player]["city"]
    seats = SEATS[: len(data["players"]) + 1]
    relocations = [{}, *({"relocate": city} for city in [*data["stations"][:2], "lima"])]
    top_cards = data["infection_deck"][0][:6]
    cure_card_sets = [cards for size in (3, 4, 5, 6) for cards in combinations(hand[:8], size)]

    def iter_combinations(move_type, **choices):
        for values in product(*choices.values()):
            yield move_type, {"player": seat_by_card.get(move_type, player), **dict(zip(choices, values, strict=True))}

    def iter_base_candidates():
        for move_type in PARAMETERLESS_TYPES:
            yield from iter_combinations(move_type, player=seats)
        for move_type in MOVEMENT_TYPES:
            yield from iter_combinations(move_type, pawn=seats, to=ALL_CITIES)
        yield from iter_combinations("operations_flight", card=[*hand[:2], "lima", "airlift"], to=ALL_CITIES)
        yield from iter_combinations("operations_flight", card=ALL_CARDS, to=["lima"])
        yield from iter_combinations("build_station", relocate=ALL_CITIES)
        yield from iter_combinations("treat", color=ALL_COLORS, player=seats)
        yield from iter_combinations(
            "share_knowledge", card=[*held_cards, current_city, "epidemic"], giver=seats, receiver=seats
        )
        yield from iter_combinations("discover_cure", cards=cure_card_sets)
        yield from iter_combinations("store_event", card=ALL_CARDS)
        yield from iter_combinations("resilient_population", city=[*ALL_CITIES, "mutation"])
        yield from iter_combinations("discard", card=[*held_cards, *ALL_EVENT_CARDS, "lima", "epidemic"], player=seats)
        orders = [top_cards, top_cards[::-1], top_cards[1:], [*top_cards[1:], "lima"], [*top_cards, top_cards[0]]]
        yield from iter_combinations("arrange_forecast", order=map(tuple, orders), player=seats)
        for relocation in relocations:
            yield from (
                (move_type, fields | relocation)
                for move_type, fields in iter_combinations("government_grant", city=ALL_CITIES)
            )

    def iter_expansion_candidates():
        yield from iter_combinations("drive", pawn=seats, to=data["cubes"], color=ALL_COLORS)
        yield from iter_combinations("discover_cure", cards=cure_card_sets, color=["purple"])
        yield from iter_combinations("discover_cure", cards=cure_card_sets, samples=[True])
        yield from iter_combinations("discover_cure", cards=cure_card_sets, color=["purple"], samples=[True])
        yield from iter_combinations("receive_card", card=[*held_cards, "lima"], giver=seats)
        yield from iter_combinations("take_sample", color=ALL_COLORS)
        yield from iter_combinations("return_samples", color=ALL_COLORS, count=range(4), player=seats)
        yield from iter_combinations("new_assignment", pawn=seats, role=ALL_ROLES)
        yield from iter_combinations(
            "re_examined_research", receiver=seats, card=[*data["player_discard"][-8:], "lima"]
        )
        yield from iter_combinations("special_orders", pawn=seats)
        yield from iter_combinations("remote_treatment", cubes=_iter_cube_selections(data, data["diseases"], 3))
        yield from iter_combinations(
            "rapid_vaccine_deployment", cubes=_iter_cube_selections(data, [data["turn"]["just_cured"] or "red"], 6)
        )

    expansion_candidates = iter_expansion_candidates() if "expansions" in data["rules"] else ()
    return [
        _build_cached_move(move_type, **fields)
        for move_type, fields in (*iter_base_candidates(), *expansion_candidates)
    ]


def _iter_cube_selections(data, colors, max_count):
    """Yield selections of up to `max_count` cubes from the first four stacks of `colors`, ignoring stack sizes."""
    stacks = [
        (city, color) for city in sorted(data["cubes"]) for color in sorted(data["cubes"][city]) if color in colors
    ]
    for size in range(max_count + 1):
        for cubes in combinations_with_replacement(stacks[:4], size):
            yield ", ".join(f"{city} {cubes.count((city, color))} {color}" for city, color in sorted(set(cubes)))


def iter_mutated_moves(state, rng):
    """Yield variants of one legal move of each type in `state`, each with one field randomly replaced."""
    moves = list(referee.legal_moves(state))
    if moves and moves[0].type == "arrange_forecast":
        moves = [rng.choice(moves)]
    for legal_move in {option.type: option for option in rng.sample(moves, len(moves))}.values():
        fields = referee.dump(legal_move)
        for name in sorted(set(fields) - {"type", "samples"}):
            yield referee.load_move(fields | {name: _choose_replacement(name, fields[name], rng)})


def _choose_replacement(name, value, rng):
    if isinstance(value, int):
        return rng.choice(SEATS)
    if name == "cards":
        return sorted([*value[1:], rng.choice(ALL_CARDS)])
    if name == "order":
        return [*value[1:], rng.choice(ALL_CITIES)]
    if name == "cubes":
        cubes = [
            *value[rng.randint(0, 1) :],
            {"city": rng.choice([value[0]["city"], rng.choice(ALL_CITIES)]), "color": value[0]["color"]},
        ]
        return sorted(cubes, key=lambda cube: (cube["city"], cube["color"]))
    return rng.choice({"color": ALL_COLORS, "card": ALL_CARDS, "role": ALL_ROLES}.get(name, ALL_CITIES))


def choose_correction(state, rng):
    """Return a random correction for `state`, which may be illegal."""
    data = dump_state(state)
    player = rng.choice(data["players"])
    cards = [*player["hand"], *rng.sample(ALL_EVENT_CARDS, 4), *data["player_discard"][-2:], *rng.sample(ALL_CARDS, 3)]
    city = rng.choice([player["city"], *data["cubes"]])
    deck, to = rng.choice(["player", "infection"]), rng.choice(["hand", "discard", "deck", "removed"])
    receiver = {"receiver": rng.choice(SEATS)} if to == "hand" else {}
    return rng.choice(
        [
            build_move("set_cubes", city=city, color=rng.choice(ALL_COLORS), count=rng.randint(0, 4)),
            build_move("set_pawn", pawn=rng.choice(SEATS), to=city),
            build_move("set_outbreaks", count=rng.randint(0, 9)),
            build_move("swap_cards", deck=deck, cards=rng.sample(cards, 2)),
            build_move("merge_piles"),
            build_move("set_station", city=rng.choice([city, *data["stations"]]), present=rng.random() < 0.5),
            build_move("move_card", deck=deck, card=rng.choice(cards), to=to, **receiver),
            build_move("restate", position={name: data[name] for name in data if rng.random() < 0.9}),
        ]
    )
