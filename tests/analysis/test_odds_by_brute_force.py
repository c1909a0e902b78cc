"""The odds against an enumeration of every branch of the turn through the engine."""

from collections import Counter

import referee
from tests.analysis.positions import generate_small_position
from tests.support.brute_force_odds import enumerate_odds
from tests.support.positions import COLORS, PHASES

POSITION_COUNT = 700


def copy_near_defeat(state):
    """Return `state` with seven outbreaks, and the whole cube supply on cities whose cards are removed."""
    cubes = {city: dict(cube_counts) for city, cube_counts in state["cubes"].items()}
    pawns = {player["city"] for player in state["players"]}
    empty = [city for city in state["infection_removed"] if city not in cubes and city not in pawns]
    for color in COLORS:
        if state["diseases"][color] != "eradicated":
            for cube in range(24 - sum(cube_counts.get(color, 0) for cube_counts in cubes.values())):
                cubes.setdefault(empty[cube], {})[color] = 1
    return state | {"cubes": cubes, "outbreaks": 7}


def test_odds_equal_brute_force_enumeration(boards):
    uncertain_counts = Counter()
    for index in range(POSITION_COUNT):
        position = generate_small_position(index, boards)
        state = referee.load_state(position)
        expected = enumerate_odds(state)
        assert {name: referee.odds(state)[name] for name in expected} == expected, position
        uncertain_counts["double_epidemic"] += 0 < expected["double_epidemic"] < 1
        uncertain_counts[position["turn"]["phase"]] += 0 < expected["outbreak"] < 1
    cases = ["double_epidemic", *(phase for phase in PHASES if phase != "turn_end")]
    assert [case for case in cases if uncertain_counts[case] < 5] == []


def test_odds_ignore_defeat_by_outbreaks_or_cubes(boards):
    for index in range(140):
        position = generate_small_position(index, boards)
        assert referee.odds(referee.load_state(copy_near_defeat(position))) == referee.odds(
            referee.load_state(position)
        )
