"""Seeded random positions for the odds, in every phase, with few enough infection cards to enumerate every branch."""

from itertools import pairwise
from random import Random

import referee
from tests.support.positions import COLORS, PHASES

RATE_TRACK = (2, 2, 2, 3, 3, 4, 4)


def generate_small_position(index, boards):
    """Return the state with seed `index`. `boards` holds each edition's cities, as GET /v1/board returns them."""
    rng = Random(f"position {index}")
    phase = PHASES[index % len(PHASES)]
    edition = rng.choice([2008, 2013, 2013])
    cities = boards[edition]
    deck_cities = rng.sample(sorted(cities), rng.randint(1, 6))
    removed_cities = [city for city in sorted(cities) if city not in deck_cities]

    diseases = {color: rng.choice(["active", "active", "cured", "eradicated"]) for color in COLORS}
    diseases[rng.choice(COLORS)] = "active"
    protecting_roles = ["medic", "quarantine_specialist"] if edition == 2013 else ["medic"]
    players = [{"role": role, "city": "atlanta", "hand": []} for role in ("scientist", "researcher")]
    for role in protecting_roles:
        if rng.random() < 0.4:
            nearby_city = rng.choice(deck_cities)
            players.append(
                {"role": role, "city": rng.choice([nearby_city, nearby_city, *cities[nearby_city]["neighbors"]])}
            )

    house_rules = ["cured_stops_infection"] * (rng.random() < 0.4)
    if phase == "turn_end":
        house_rules.append("hand_limit_after_infection")
    if phase == "turn_end" or rng.random() < 0.1:
        players[1]["hand"] = removed_cities[:8]

    pending = {"epidemic": rng.randint(1, 2), "intensify": rng.randint(0, 1), "between_epidemics": 1}.get(phase, 0)
    sizes = [rng.randint(1, 3) for _ in range(rng.choice([0, 1, 2, 2, 2, 2]))]
    piles = [{"size": size, "epidemics": min(size, rng.choice([0, 1, 1, 2]), 3 - pending)} for size in sizes]
    deck_epidemics = sum(pile["epidemics"] for pile in piles)
    epidemics = max(rng.randint(4, 6), deck_epidemics + pending)
    turn = {"phase": phase, "epidemics_pending": pending}
    if phase == "infect":
        turn["infections_done"] = rng.randrange(RATE_TRACK[epidemics - deck_epidemics])

    boundaries = sorted({0, *(rng.randint(1, len(deck_cities)) for _ in range(rng.randint(1, 3)))})
    layers = [deck_cities[start:end] for start, end in pairwise(boundaries)]
    if rng.random() < 0.15 and (edition == 2008 or phase not in ("epidemic", "intensify")):
        turn["forecast"] = 0

    position = {
        "rules": {"edition": edition, "epidemics": epidemics, "house_rules": house_rules},
        "players": players,
        "turn": turn,
        "cubes": _generate_cubes(rng, cities, deck_cities, diseases, players),
        "diseases": diseases,
        "quiet_night": rng.random() < 0.2,
        "player_deck": {"cards": removed_cities[8 : 8 + sum(sizes) - deck_epidemics], "piles": piles},
        "infection_deck": layers,
        "infection_discard": deck_cities[boundaries[-1] :],
        "infection_removed": removed_cities,
    }
    return referee.dump(referee.new_position(position).state)


def _generate_cubes(rng, cities, deck_cities, diseases, players):
    medic_city = next((player["city"] for player in players if player["role"] == "medic"), None)
    cubes = {}
    for city in deck_cities:
        # Occasionally another color, which must not affect the odds.
        color = cities[city]["color"] if rng.random() < 0.9 else rng.choice(COLORS)
        if diseases[color] == "active" or (diseases[color] == "cured" and city != medic_city):
            cubes[city] = {color: rng.choice([0, 0, 1, 2, 3, 3])}
    for color in COLORS:
        if diseases[color] == "cured":
            cubes.setdefault(next(city for city in cities if city not in (*deck_cities, medic_city)), {})[color] = 1
    return cubes
