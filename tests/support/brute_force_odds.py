"""Odds by brute force: enumerate every branch of the turn through the engine."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import permutations, product

import referee
from tests.support.on_the_brink import MUTATION_EVENTS, STRAIN_CARDS
from tests.support.positions import COLOR_BY_CITY, COLORS

PROBABILITY_NAMES = ("epidemic", "double_epidemic", "outbreak")
CITY_DRAW_EVENTS = ("epidemic", "infection_drawn", "mutated")


class OutOfCubesError(Exception):
    """A branch of an expansion's game ran out of cubes, which ends_turn the game but which the odds ignore."""


@cache
def load_move(move_type, **fields):
    return referee.load_move({"type": move_type, **fields})


def weigh_next_moves(state):
    """Return each move that can follow in `state` if nobody acts, with its relative probability."""
    status = referee.status(state)
    awaiting = status["awaiting"]
    if awaiting == "action":
        return {load_move("end_actions"): 1}
    if awaiting == "discard":
        return {next(legal for legal in referee.legal_moves(state) if legal.type == "discard"): 1}
    if awaiting == "arrange_forecast":
        return Counter(referee.legal_moves(state))
    if not status["cards_needed"]:
        return {load_move(awaiting): 1}
    if awaiting == "draw":
        return _weigh_draws(referee.dump(state))
    if awaiting == "strain":
        return {load_move("strain", color=color): 1 for color in status["candidates"]}
    is_doubled = awaiting == "infect" and "mutation" in status["candidates"]
    cards = referee.dump(state)["infection_deck"][0] if is_doubled else status["candidates"]
    return Counter(load_move(awaiting, city=card) for card in cards)


def _weigh_draws(data):
    """Weigh each draw from the state `data`, whose event cards must all be excluded. Cities are interchangeable."""
    deck = data["player_deck"]
    piles = [[True] * pile["epidemics"] + [False] * (pile["size"] - pile["epidemics"]) for pile in deck["piles"]]
    epidemic_counts = Counter(sum(sum(orders, ())[:2]) for orders in product(*map(permutations, piles)))
    cities = [card for card in deck["cards"] if card in COLOR_BY_CITY]
    others = [
        card if card in MUTATION_EVENTS else None for card in deck["cards"] if card in (*cities, *MUTATION_EVENTS)
    ]
    epidemics = ["epidemic"] * 2
    if strain := data.get("strain"):
        epidemics = [card for card in STRAIN_CARDS if card not in strain["cards"] + strain["pending"]]
    weights = Counter()
    for epidemic_count, weight in epidemic_counts.items():
        pairs = [
            first + second
            for first in permutations(epidemics, epidemic_count)
            for second in permutations(others, 2 - epidemic_count)
        ]
        for pair in pairs:
            unused_cities = iter(cities)
            weights[load_move("draw", cards=tuple(card or next(unused_cities) for card in pair))] += Fraction(
                weight, len(pairs)
            )
    return weights


def _apply_without_loss(state, step):
    """Return the outcome of `step`, which would lose the game in `state`, with the outbreak count reset."""
    data = referee.dump(state)
    if "expansions" not in data["rules"]:
        # After the first outbreak, the cubes no longer affect the odds.
        data |= {"cubes": {}, "diseases": dict.fromkeys(COLORS, "active")}
    outcome = referee.apply(referee.load_state(data | {"outbreaks": 0}), step, "step")
    if outcome.state.result:
        raise OutOfCubesError
    return outcome


def _compute_probabilities(state, cache):
    """Return the probability of each event and city in the rest of the turn of `state`, memoized in `cache`."""
    if state in cache:
        return cache[state]
    total, moves = Counter(), weigh_next_moves(state)
    for step, weight in moves.items():
        outcome = referee.apply(state, step, "step")
        occurred = {event.type for event in outcome.events} & {"outbreak", "epidemic"}
        occurred |= {event.city for event in outcome.events if event.type in CITY_DRAW_EVENTS} - {None}
        if outcome.state.result in ("lost_outbreaks", "lost_cubes"):
            outcome = _apply_without_loss(state, step)
        ends_turn = any(event.type in ("turn_started", "infection_reshuffled", "game_over") for event in outcome.events)
        later = {} if ends_turn else _compute_probabilities(outcome.state, cache)
        probabilities = later | dict.fromkeys(occurred, 1)
        if "epidemic" in occurred:
            probabilities["double_epidemic"] = later.get("epidemic", 0)
        for name, probability in probabilities.items():
            total[name] += probability * Fraction(weight) / sum(moves.values())
    cache[state] = dict(total)
    return cache[state]


def enumerate_odds(state):
    """Return the odds of `state` by enumeration, in the form of the /v1/odds response."""
    total = _compute_probabilities(state, {})
    odds = {name: float(total.pop(name, 0)) for name in PROBABILITY_NAMES}
    return odds | {"cities": {city: float(probability) for city, probability in total.items()}}


def flatten_odds(odds):
    """Return all the probabilities in `odds` as one dictionary."""
    return {name: odds[name] for name in PROBABILITY_NAMES} | odds["cities"]


def compute_max_difference(odds, expected):
    """Return the largest absolute difference between a probability in `odds` and in `expected`."""
    actual_values, expected_values = flatten_odds(odds), flatten_odds(expected)
    return max(
        abs(actual_values.get(name, 0) - expected_values.get(name, 0)) for name in actual_values | expected_values
    )
