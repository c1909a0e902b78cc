"""Worst-case positions for the odds: every kind of city in the bottom layer, and no strain chosen before a draw
that can bring two epidemics or the mutation events."""

from random import Random

import referee
from tests.support.brink_positions import CITIES
from tests.support.on_the_brink import EXPANSION, MUTATION_EVENTS
from tests.support.positions import COLOR_BY_CITY, COLORS


def generate_worst_case_position(index, challenges):
    """Return the worst-case state with seed `index` for `challenges`."""
    rng = Random(f"tangled {index}")
    cities = rng.sample(CITIES, len(CITIES))
    diseases = {color: rng.choice(["active", "active", "cured"]) for color in COLORS[1:]}
    diseases[COLORS[0]] = "active"
    if rng.random() < 0.3:
        diseases[rng.choice(COLORS[1:])] = "eradicated"
    cubes = {}
    for color in COLORS:
        if diseases[color] != "eradicated":
            color_cities = [city for city in rng.sample(cities, len(cities)) if COLOR_BY_CITY[city] == color]
            cube_counts = [3, 3, 2, 2, 1, 1, rng.choice([0, 0, 0, 3])]
            cubes |= {city: {color: cube_count} for city, cube_count in zip(color_cities, cube_counts, strict=False)}
    discarded, on_top = rng.choice([0, 2, 8, 20, 30]), rng.choice([0, 0, 3])
    deck, epidemics = CITIES[: rng.randint(0, 1)], 2
    if "mutation" in challenges:
        for city, cube_count in zip(rng.sample(cities, 7), [3, 2, 2, 2, 1, 1, 1], strict=True):
            cubes.setdefault(city, {})["purple"] = cube_count
        deck, epidemics = deck + rng.sample(MUTATION_EVENTS, rng.randint(1, 3)), rng.randint(1, 2)
    position = {
        "rules": {
            "expansions": [EXPANSION],
            "challenges": list(challenges),
            "epidemics": 7,
            "house_rules": ["cured_stops_infection"],
        },
        "players": [
            {"role": "quarantine_specialist", "city": rng.choice(["istanbul", "baghdad", "hong_kong", "madrid"])},
            {"role": "medic", "city": rng.choice([city for city in cities if city not in cubes])},
        ],
        "turn": {"phase": "draw"},
        "diseases": diseases,
        "cubes": cubes,
        "infection_discard": cities[:discarded],
        "infection_deck": [cities[discarded : discarded + on_top]] if on_top else [],
        "player_deck": {"cards": deck, "piles": [{"size": len(deck) + epidemics, "epidemics": epidemics}]},
    }
    return referee.new_position(position).state
