"""The odds of On the Brink: against brute-force enumeration, and against values derived from the rules."""

import pytest

import referee
from referee.analysis.odds import compute_odds
from tests.support.brink_positions import CITIES, generate_brink_position
from tests.support.brute_force_odds import OutOfCubesError, compute_max_difference, enumerate_odds, flatten_odds
from tests.support.on_the_brink import CHALLENGES, build_mutation_state, build_state
from tests.support.worst_case_positions import generate_worst_case_position

POSITION_COUNTS = dict(zip(CHALLENGES, (30, 30, 30, 15), strict=True))


@pytest.mark.parametrize("challenges", CHALLENGES, ids="+".join)
def test_odds_equal_brute_force_enumeration(challenges):
    uncertain_count = 0
    for index in range(POSITION_COUNTS[challenges]):
        state = generate_brink_position(index, challenges, cards=(2, 5))
        try:
            expected = enumerate_odds(state)
        except OutOfCubesError:
            continue
        assert flatten_odds(compute_odds(state._game, max_width=None)._asdict()) == flatten_odds(expected), index
        uncertain_count += 0 < expected["outbreak"] < 1
    assert uncertain_count


def create_short_deck_position(*seats, infection_deck, infection_discard="", **fields):
    removed = [city for city in CITIES if city not in f"{infection_deck} {infection_discard}".split()]
    return build_state(
        *seats, infection_deck=infection_deck, infection_discard=infection_discard, infection_removed=removed, **fields
    )


NONEQUIVALENT_CARD_CASES = {
    "only the wider of two outbreaks makes yellow the strain": create_short_deck_position(
        phase="epidemic",
        strain="",
        pending="rate_effect",
        cubes="santiago 3, bogota 3, paris 3, essen 3, milan 3",
        infection_deck="paris tokyo / santiago bogota",
        infection_discard="osaka",
    ),
    "the Medic keeps Hidden Pocket out of one city, and the strain is eradicated again": create_short_deck_position(
        "medic lima",
        phase="epidemic",
        strain="yellow rate_effect",
        pending="hidden_pocket",
        eradicated="yellow",
        infection_deck="paris tokyo / lima lagos",
        infection_discard="osaka",
    ),
    "Hidden Pocket may be drawn, and opens the way for a second epidemic": create_short_deck_position(
        phase="draw",
        strain="yellow slippery_slope",
        eradicated="yellow",
        epidemics=4,
        deck="",
        piles=[(2, 2)],
        infection_deck="paris / lima lagos",
    ),
}


@pytest.mark.parametrize("case", NONEQUIVALENT_CARD_CASES)
def test_nonequivalent_cards_are_in_separate_classes(case):
    assert referee.odds(NONEQUIVALENT_CARD_CASES[case]) == enumerate_odds(NONEQUIVALENT_CARD_CASES[case]) | {
        "exact": True
    }


def test_rate_effect_draws_third_card_unless_it_is_the_strain_city():
    state = build_state(phase="infect", strain="yellow rate_effect", infection_deck="lima paris tokyo")
    assert referee.odds(state)["cities"] == {"lima": 2 / 3, "paris": 1, "tokyo": 1}


def test_travel_ban_limits_infection_step_to_one_card():
    state = build_state(phase="infect", travel_ban=0, cubes="lima 3", infection_deck="lima paris tokyo")
    assert referee.odds(state)["outbreak"] == 1 / 3


def test_mutation_card_draws_each_of_47_bottom_cities_with_equal_probability():
    odds = referee.odds(build_mutation_state(phase="infect", cubes="lima 3 purple", infection_deck="mutation paris"))
    assert (odds["outbreak"], odds["cities"]["lima"], odds["cities"]["paris"]) == (1 / 47, 1 / 47, 1)
    assert "mutation" not in odds["cities"]


def test_mutation_event_probability_ignores_excluded_event_cards():
    # Of the 13 event cards that are listed, none is really there: 48 cities and 3 mutation events are.
    state = build_mutation_state(phase="draw", events=0, rate_marker=5, quiet_night=True, infection_deck="paris")
    # Spreads draws three of the 47 bottom cards and Threatens one, and each is drawn two times in 51.
    assert referee.odds(state)["cities"]["lima"] == pytest.approx(2 / 51 * 4 / 47)


def test_odds_ignore_empty_supply_and_final_outbreak():
    board = ", ".join(f"{city} 3 purple" for city in ("lima", "paris", "tokyo", "cairo"))
    state = build_mutation_state(phase="infect", outbreaks=7, cubes=board, infection_deck="lima / essen")
    assert referee.odds(state)["cities"] == {"essen": 1, "lima": 1}


def test_worst_case_without_mutation_is_exact():
    assert referee.odds(generate_worst_case_position(0, ["virulent_strain"]))["exact"]


def test_estimate_is_marked_inexact_close_to_exact_odds_and_independent_of_seed(client):
    state = generate_worst_case_position(10, ["mutation"])
    [response] = {client.post("/v1/odds", {"state": referee.dump(state) | {"seed": seed}}).data for seed in (None, "a")}
    assert b'"exact":false' in response
    assert compute_max_difference(referee.odds(state), compute_odds(state._game, max_width=None)._asdict()) < 0.02
