"""Seeded random positions of On the Brink for the odds, small enough to enumerate or as large as a real game's."""

from itertools import pairwise
from random import Random

import referee
from tests.support.on_the_brink import EXPANSION, MUTATION_EVENTS, STRAIN_CARDS
from tests.support.positions import COLOR_BY_CITY, COLORS

BOARD = referee.board()["cities"]
CITIES = sorted(BOARD)


def generate_brink_position(index, challenges, cards=(2, 6)):
    """Return a valid state whose infection deck and discard pile hold a number of cities in the range `cards`."""
    rng = Random(f"brink {index} {challenges}")
    while True:
        try:
            return referee.new_position(_generate_position(rng, challenges, rng.randint(*cards))).state
        except referee.ImpossibleState:
            continue


def _generate_position(rng, challenges, size):
    # Few cards are drawn from two colors, so that several often have the strain's color.
    colors = COLORS if size > 12 else rng.sample(COLORS, 2)
    deck_cities = rng.sample([city for city in CITIES if COLOR_BY_CITY[city] in colors], size)
    diseases = {color: rng.choice(["active", "active", "cured", "eradicated"]) for color in COLORS}
    players = [{"role": role, "city": "atlanta"} for role in ("troubleshooter", "archivist")]
    players += [
        {"role": role, "city": rng.choice(deck_cities)}
        for role in ("medic", "quarantine_specialist")
        if rng.random() < 0.4
    ]
    phases = ["actions", "draw", "draw", "epidemic", "intensify", "between_epidemics", "infect"]
    phase = rng.choice(
        phases + ["strain"] * ("virulent_strain" in challenges) + ["mutation"] * 2 * ("mutation" in challenges)
    )
    min_pending, max_pending = {"epidemic": (1, 2), "between_epidemics": (1, 1)}.get(
        phase, (0, phase in ("intensify", "strain", "mutation"))
    )
    turn = {"phase": phase, "epidemics_pending": rng.randint(min_pending, max_pending)}
    if phase == "infect" and rng.random() < 0.4:
        turn |= {"infections_done": 1, "infections_left": rng.randint(1, 3)}

    shuffled = [*deck_cities]
    if "mutation" in challenges:
        diseases["purple"] = rng.choice(["active"] * 4 + ["cured", "eradicated"])
        for _ in range(2):
            shuffled.insert(rng.randint(0, len(shuffled) if size < 12 else 5), "mutation")
        if phase == "mutation":
            events = [[card] * (3 if card == "mutation_spreads" else 1) for card in rng.sample(MUTATION_EVENTS, 2)]
            turn["mutations"] = rng.choice([["mutation"], events[0], events[0] + events[1]])
    discarded = rng.randint(0, min(size // 2 + 1, 12))
    boundaries = sorted(
        {discarded, len(shuffled), *(rng.randint(discarded, len(shuffled)) for _ in range(rng.randint(0, 2)))}
    )

    player_cards = rng.sample(MUTATION_EVENTS, rng.randint(0, 3)) if "mutation" in challenges else []
    player_cards += CITIES[: rng.randint(0, 2)]
    epidemics = rng.randint(0, 2)
    position = {
        "rules": {
            "expansions": [EXPANSION],
            "challenges": list(challenges),
            "epidemics": rng.randint(4, 7),
            "house_rules": ["cured_stops_infection"] * (rng.random() < 0.2),
        },
        "players": players,
        "turn": turn,
        "cubes": _generate_cubes(rng, deck_cities, diseases),
        "diseases": diseases,
        "quiet_night": rng.random() < 0.1 and "infections_done" not in turn and phase != "mutation",
        "travel_ban": 0 if rng.random() < 0.1 else None,
        "player_deck": {
            "cards": player_cards,
            "piles": [{"size": len(player_cards) + epidemics, "epidemics": epidemics}],
        },
        "infection_deck": [shuffled[start:end] for start, end in pairwise(boundaries)],
        "infection_discard": shuffled[:discarded],
        "infection_removed": [city for city in CITIES if city not in deck_cities],
    }
    if "virulent_strain" in challenges:
        # The cards that affect the odds come first more often than the others.
        order = sorted(
            STRAIN_CARDS, key=lambda card: rng.random() ** (4 if card in ("rate_effect", "hidden_pocket") else 1)
        )
        revealed_count, pending_count = rng.choice([0, 0, 1, 2]), turn["epidemics_pending"] + (phase == "strain")
        color = rng.choice(colors) if revealed_count else None
        position["strain"] = {
            "color": color,
            "cards": order[:revealed_count],
            "pending": order[revealed_count : revealed_count + pending_count],
        }
    return position


def _generate_cubes(rng, deck_cities, diseases):
    cubes = {}
    for color, status in diseases.items():
        if status != "eradicated":
            eligible_cities = [city for city in deck_cities if COLOR_BY_CITY[city] == color or color == "purple"]
            for city in eligible_cities[: 4 if color == "purple" else 8]:
                cubes.setdefault(city, {})[color] = rng.choice([0, 0, 1, 2, 2 if color == "purple" else 3, 3])
            if status == "cured":
                cubes.setdefault(rng.choice(CITIES), {})[color] = 1
    return cubes
