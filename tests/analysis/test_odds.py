"""The odds on real decks: values derived from the rules, and turns simulated from many seeds."""

from collections import Counter
from math import inf, log

import pytest

import referee

TURN_COUNT = 600
# The probability that correct odds fail one comparison. The seeds are fixed, so the result is deterministic.
FALSE_POSITIVE_RATE = 1e-6

DISCARDS = ["lima", "bogota", "cairo", "paris", "tokyo", "essen"]
HIGH_CUBE_COUNTS = {"lima": {"yellow": 3}, "bogota": {"yellow": 2}, "cairo": {"black": 3}, "paris": {"blue": 3}}
BASE = {
    "turn": {"phase": "draw"},
    "cubes": HIGH_CUBE_COUNTS
    | {city: {"red": 1} for city in ("osaka", "seoul", "manila", "sydney", "taipei", "beijing")},
    "infection_deck": [["lima", "tokyo", "essen"]],
    "infection_discard": ["bogota", "cairo", "paris"],
}


def create_deck(*piles):
    """Return a player deck of (size, epidemics) `piles`. No event card is in a hand, so nobody can play one."""
    cards = ["algiers", "baghdad", "chennai", "delhi", "istanbul", "karachi", "kolkata", "moscow", "mumbai"]
    return {
        "cards": cards[: sum(size - epidemics for size, epidemics in piles)],
        "piles": [{"size": size, "epidemics": epidemics} for size, epidemics in piles],
    }


LIKELY_EPIDEMIC = BASE | {"player_deck": create_deck((4, 1), (3, 1), (3, 1))}
YELLOW_CURED = {"diseases": {"yellow": "cured"}}
SCENARIOS = {
    "one epidemic or none": LIKELY_EPIDEMIC,
    "a draw across two piles": BASE | {"player_deck": create_deck((1, 1), (3, 1), (3, 1))},
    "merged piles at the top rate": BASE | {"rules": {"epidemics": 6}, "player_deck": create_deck((4, 2))},
    "an arranged Forecast": LIKELY_EPIDEMIC
    | {
        "infection_deck": [[city] for city in DISCARDS],
        "infection_discard": [],
        "player_deck": create_deck((3, 1), (3, 1)),
    },
    "One Quiet Night": BASE | {"quiet_night": True, "player_deck": create_deck((4, 2), (3, 1))},
    "an eradicated color": LIKELY_EPIDEMIC
    | {"cubes": HIGH_CUBE_COUNTS | {"cairo": {}}, "diseases": {"black": "eradicated"}},
    "protected cities": LIKELY_EPIDEMIC
    | YELLOW_CURED
    | {"players": [{"role": "quarantine_specialist", "city": "algiers"}, {"role": "medic", "city": "santiago"}]},
    "the house rule for cures": LIKELY_EPIDEMIC | YELLOW_CURED | {"rules": {"house_rules": ["cured_stops_infection"]}},
    "an unarranged Forecast": LIKELY_EPIDEMIC
    | {"turn": {"phase": "draw", "forecast": 0}, "infection_deck": [DISCARDS], "infection_discard": []},
}


def simulate_turn(state, seed):
    """Return the events and infected cities of one turn from `state` with `seed`."""
    state = referee.load_state(state | {"seed": str(seed)})
    moves = referee.legal_moves(state)
    # A stride coprime to 720 visits different orders of a Forecast. Otherwise there is only the draw.
    events = referee.apply(state, moves[seed * 271 % len(moves)], "turn").events
    event_types = [event.type for event in events]
    assert "turn_started" in event_types or "game_over" in event_types
    occurred = {
        event.city
        for event, event_type in zip(events, event_types, strict=True)
        if event_type in ("epidemic", "infection_drawn")
    }
    occurred |= {"epidemic", "outbreak"} & set(event_types)
    return occurred | ({"double_epidemic"} if event_types.count("epidemic") == 2 else set())


def compute_kl_divergence(frequency, probability):
    """Return the relative entropy D. By Chernoff's bound, `frequency` in n trials has probability below 2 exp(-nD)."""
    pairs = [(frequency, probability), (1 - frequency, 1 - probability)]
    return sum(observed * log(observed / expected) if expected else inf for observed, expected in pairs if observed)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_simulated_turns_agree_with_odds(client, boards, scenario):
    state = client.request_json("/v1/positions", {"position": SCENARIOS[scenario]})["state"]
    odds = client.request_json("/v1/odds", {"state": state})
    assert odds.pop("exact")
    probabilities = dict.fromkeys(boards[2013], 0) | odds.pop("cities") | odds
    outcome_counts = Counter(name for seed in range(TURN_COUNT) for name in simulate_turn(state, seed))
    for name, probability in probabilities.items():
        assert TURN_COUNT * compute_kl_divergence(outcome_counts[name] / TURN_COUNT, probability) < log(
            2 / FALSE_POSITIVE_RATE
        ), (name, outcome_counts[name], probability)


def request_odds(client, position):
    return client.request_json(
        "/v1/odds", {"state": client.request_json("/v1/positions", {"position": position})["state"]}
    )


def test_first_turn_epidemic_probability_is_two_thirteenths_with_four_players_and_four_epidemics(client):
    state = client.request_json("/v1/games", {"players": 4, "rules": {"epidemics": 4}, "seed": "odds"})["state"]
    odds = client.request_json("/v1/odds", {"state": state})
    assert (odds["epidemic"], odds["double_epidemic"]) == (2 / 13, 0)


def test_outbreak_probability_is_two_thirds_for_two_draws_from_three_cards(client):
    assert request_odds(client, BASE | {"turn": {"phase": "infect"}}) == {
        "epidemic": 0,
        "double_epidemic": 0,
        "outbreak": 2 / 3,
        "cities": dict.fromkeys(["essen", "lima", "tokyo"], 2 / 3),
        "exact": True,
    }


@pytest.mark.parametrize(
    "position",
    [
        BASE | {"player_deck": create_deck((1, 1))},
        BASE | {"turn": {"phase": "infect"}, "quiet_night": True},
        BASE | {"turn": {"phase": "over", "epidemics_pending": 1}, "result": "lost_cubes"},
    ],
    ids=["a short player deck", "a skipped step", "the end"],
)
def test_probabilities_are_zero_when_no_card_will_be_drawn(client, position):
    assert request_odds(client, position) == {
        "epidemic": 0,
        "double_epidemic": 0,
        "outbreak": 0,
        "cities": {},
        "exact": True,
    }


def test_odds_are_independent_of_seed(client):
    state = client.request_json("/v1/positions", {"position": LIKELY_EPIDEMIC})["state"]
    responses = {client.post("/v1/odds", {"state": state | {"seed": seed}}).data for seed in (None, *"abcdefgh")}
    assert len(responses) == 1
    assert b'"epidemic":0.5,' in responses.pop()
