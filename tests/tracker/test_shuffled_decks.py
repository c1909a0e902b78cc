"""The tracker accepts every card of a simulated deck, and its probabilities equal an exhaustive enumeration."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import permutations, product
from random import Random

import pytest

import referee
from tests.tracker.simulation import SimulatedGame, create_random_config

GAME_COUNT = 200


def enumerate_epidemic_distributions(pile_sizes, drawn):
    """Return each remaining draw's distribution of epidemic counts, by enumerating their possible indexes."""
    candidate_indexes, start = [], 0
    for size in pile_sizes:
        pile = range(start, start := start + size)
        drawn_indexes = [index for index in pile if index < len(drawn) and drawn[index]]
        candidate_indexes.append(drawn_indexes or [index for index in pile if index >= len(drawn)])
    probabilities = []
    for first_index in range(len(drawn), start - 1, 2):
        overlapping_piles = [pile for pile in candidate_indexes if first_index in pile or first_index + 1 in pile]
        epidemic_counts = Counter(
            sum(index in (first_index, first_index + 1) for index in outcome) for outcome in product(*overlapping_piles)
        )
        probabilities.append(
            {
                epidemic_count: Fraction(weight, epidemic_counts.total())
                for epidemic_count, weight in epidemic_counts.items()
            }
        )
    return probabilities


@cache
def compute_marked_probability(deck, discard, epidemics, infections):
    """Return the probability of drawing a marked card. Each layer of `deck`, and `discard`, is (marked, others)."""
    deck = tuple(layer for layer in deck if sum(layer))
    if not deck:
        deck, discard = (discard,), (0, 0)
    if not epidemics + infections:
        return 0
    marked, others = deck[-1 if epidemics else 0]
    if not others:
        return 1
    remaining_layer, discard = (marked, others - 1), (discard[0], discard[1] + 1)
    if epidemics:
        later_probability = compute_marked_probability(
            (discard, *deck[:-1], remaining_layer), (0, 0), epidemics - 1, infections
        )
    else:
        later_probability = compute_marked_probability((remaining_layer, *deck[1:]), discard, 0, infections - 1)
    return Fraction(marked + others * later_probability, marked + others)


def compute_expected_probabilities(response, scenarios):
    groups = [*response["infection_deck"], response["infection_discard"]]
    probabilities = {}
    for name in {card for group in groups for card in group}:
        *deck, discard = ((group.count(name), len(group) - group.count(name)) for group in groups)
        probabilities[name] = sum(
            probability * compute_marked_probability(tuple(deck), discard, *steps) for probability, *steps in scenarios
        )
    return {name: float(probability) for name, probability in probabilities.items() if probability}


def assert_matches_snapshot(response, snapshot, game):
    assert response["refused"] is None
    actual_cards = iter(snapshot.deck)
    assert response["infection_deck"] == [
        sorted(next(actual_cards) for _ in layer) for layer in response["infection_deck"]
    ]
    assert not list(actual_cards)
    assert (response["infection_discard"], response["infection_removed"]) == (snapshot.discard, snapshot.removed)
    assert (response["turn"], response["infections_left"]) == (snapshot.turn, snapshot.infections_left)
    assert response["infection_rate"] == game.get_rate(snapshot.marker)
    assert response["player_cards_left"] == sum(game.pile_sizes) - len(snapshot.drawn)
    assert response["turns_left"] == response["player_cards_left"] // 2


@pytest.mark.parametrize("first_index", range(0, GAME_COUNT, 50))
def test_tracker_matches_simulated_decks_with_exact_odds(first_index):
    coverage = Counter()
    for number in range(first_index, first_index + 50):
        game = SimulatedGame(config := create_random_config(number), number)
        final_response = referee.track(**config, log=game.log)
        assert (final_response["refused"], final_response["piles_merged"], final_response["turns_left"]) == (
            None,
            False,
            0,
        )
        coverage.update(entry["type"] for entry in game.log)
        for snapshot in Random(number).sample(game.snapshots, min(8, len(game.snapshots))):
            response = referee.track(**config, log=game.log[: snapshot.entry_count])
            assert_matches_snapshot(response, snapshot, game)
            draws = enumerate_epidemic_distributions(game.pile_sizes, snapshot.drawn)
            assert response["epidemic_by_turn"] == [float(1 - draw.get(0, 0)) for draw in draws]
            if snapshot.turn and not snapshot.has_drawn:
                scenarios = [
                    (probability, epidemic_count, game.get_rate(snapshot.marker + epidemic_count))
                    for epidemic_count, probability in draws[0].items()
                ]
                coverage["double epidemic possible"] += 2 in draws[0]
            else:
                scenarios = [(1, 0, snapshot.infections_left)]
            coverage["deck exhausted"] += snapshot.infections_left > len(snapshot.deck)
            assert response["next"] == compute_expected_probabilities(response, scenarios)
    assert len(+coverage) == 9, coverage


def test_misplaced_epidemics_cause_no_rejection():
    merged_count = 0
    for number in range(60):
        game = SimulatedGame(config := create_random_config(number), number, misplace_epidemics=True)
        response = referee.track(**config, log=game.log[: game.snapshots[-1].entry_count])
        assert_matches_snapshot(response, game.snapshots[-1], game)
        merged_count += response["piles_merged"]
    assert merged_count > 30


def list_deck_orders(layers):
    return [[card for layer in outcome for card in layer] for outcome in product(*map(permutations, layers))]


def enumerate_drawn_names(deck, discard, epidemics, infections, uncounted=()):
    """Return the probability of each set of drawn names, over every shuffle in the rest of the turn."""
    if not epidemics + infections:
        return {frozenset(): Fraction(1)}
    card, deck = (deck[-1], deck[:-1]) if epidemics else (deck[0], deck[1:])
    discard = [*discard, card]
    is_counted = not epidemics and card not in uncounted
    next_states = [([*top, *deck], []) for top in permutations(discard)] if epidemics or not deck else [(deck, discard)]
    probabilities = Counter()
    for next_state in next_states:
        for names, probability in enumerate_drawn_names(
            *next_state, max(epidemics - 1, 0), infections - is_counted, uncounted
        ).items():
            probabilities[names | {card}] += probability / len(next_states)
    return probabilities


@pytest.mark.parametrize(
    ("discarded", "uncounted"),
    [("a", ""), ("b", ""), ("aa", ""), ("abc", ""), ("a", "b"), ("ba", "b"), ("abc", "b"), ("aab", "c"), ("b", "c")],
)
def test_small_deck_odds_equal_enumeration_of_every_order(discarded, uncounted):
    log = ({"type": "infect", "card": card} for card in discarded)
    response = referee.track(
        cards={"a": 2, "b": 1, "c": 1},
        player_cards=4,
        epidemics=2,
        rate_track=[1, 2, 3],
        setup_cards=sum(card not in uncounted for card in discarded) - 1,
        uncounted_cards=list(uncounted),
        log=list(log),
    )
    # The piles had three cards each, so the next card is an epidemic, and the one after it is one time in three.
    expected = Counter()
    for epidemics, probability in ((1, Fraction(2, 3)), (2, Fraction(1, 3))):
        for deck in (decks := list_deck_orders(response["infection_deck"])):
            for names, conditional_probability in enumerate_drawn_names(
                deck, list(discarded), epidemics, 1 + epidemics, uncounted
            ).items():
                expected.update(dict.fromkeys(names, probability * conditional_probability / len(decks)))
    assert response["next"] == {name: float(probability) for name, probability in expected.items()}


@pytest.mark.parametrize("rate", [1, 2, 3])
@pytest.mark.parametrize("discarded", ["", "u", "b", "ub", "ubc"])
def test_uncounted_copies_have_exact_odds_across_a_refill(discarded, rate):
    response = referee.track(
        cards={"u": 2, "a": 1, "b": 1, "c": 1},
        uncounted_cards=["u"],
        player_cards=0,
        epidemics=1,
        rate_track=[rate],
        setup_cards=0,
        log=[{"type": "extra", "card": card, "from": "top"} for card in discarded],
    )
    # One player card is too few for a draw, so there is no epidemic.
    expected = Counter()
    for deck in (decks := list_deck_orders(response["infection_deck"])):
        for names, probability in enumerate_drawn_names(deck, list(discarded), 0, rate, "u").items():
            expected.update(dict.fromkeys(names, probability / len(decks)))
    assert response["next"] == {name: float(probability) for name, probability in expected.items()}
