"""The three player cards of the Mutation challenge."""

import pytest

from tests.support.on_the_brink import MUTATION_EVENTS, build_mutation_state, match_any_rule
from tests.support.positions import (
    dump_state,
    format_events,
    get_hand,
    get_rejection,
    get_status,
    get_turn,
    list_moves,
    list_rule_ids,
    match_rule,
    play_move,
)

INTENSIFIES, SPREADS, THREATENS = MUTATION_EVENTS


def draw_cards(cards, **fields):
    state = build_mutation_state(phase="draw", deck=["lima", *MUTATION_EVENTS], piles=[(5, 1)], **fields)
    return play_move(state, "draw", cards=cards)


def build_mutation_phase_state(entries, *seats, **fields):
    return build_mutation_state(*seats, phase="mutation", mutations=entries, **fields)


@pytest.mark.parametrize(("card", "entry_count"), [(INTENSIFIES, 1), (SPREADS, 3), (THREATENS, 1)])
def test_mutation_event_is_discarded_and_queued_when_drawn(card, entry_count):
    outcome = draw_cards([card, "lima"])
    assert format_events(outcome) == [f"cards_drawn 0 lima,{card}"]
    assert (get_hand(outcome), dump_state(outcome)["player_discard"][-1]) == (["lima"], card)
    assert (get_turn(outcome)["phase"], get_turn(outcome)["mutations"]) == ("mutation", [card] * entry_count)


def test_two_mutation_events_are_queued_in_specified_order():
    assert get_turn(draw_cards([THREATENS, SPREADS]))["mutations"] == [THREATENS, SPREADS, SPREADS, SPREADS]
    assert get_turn(draw_cards([SPREADS, INTENSIFIES]))["mutations"] == [SPREADS, SPREADS, SPREADS, INTENSIFIES]


@pytest.mark.parametrize(("other_card", "phase"), [("lima", "infect"), ("epidemic", "epidemic")])
def test_mutation_event_is_only_discarded_when_purple_is_eradicated(other_card, phase):
    outcome = draw_cards([SPREADS, other_card], eradicated="purple")
    assert (get_turn(outcome)["phase"], get_turn(outcome)["mutations"]) == (phase, [])
    assert dump_state(outcome)["player_discard"][-1] == SPREADS


def test_mutation_event_resolves_before_epidemic_of_same_draw():
    state = draw_cards(["epidemic", THREATENS])
    assert (get_turn(state)["phase"], get_turn(state)["epidemics_pending"]) == ("mutation", 1)
    assert get_turn(play_move(state, "mutate", city="lima"))["phase"] == "between_epidemics"


def test_mutation_spreads_infects_three_bottom_cities_before_infection_step():
    state, phases = draw_cards([SPREADS, "lima"]), []
    for city in ("paris", "cairo", "tokyo"):
        state = play_move(state, "mutate", city=city)
        assert format_events(state) == [f"mutated {SPREADS} {city}", f"cubes_placed {city} purple 1 1 mutation -"]
        phases.append(get_turn(state)["phase"])
    assert phases == ["mutation", "mutation", "infect"]
    assert dump_state(state)["infection_discard"][2:] == ["paris", "cairo", "tokyo"]
    assert (get_turn(state)["infections_done"], get_turn(state)["player"]) == (0, 0)


def test_mutation_threatens_places_three_cubes_in_bottom_city():
    outcome = play_move(build_mutation_phase_state(THREATENS), "mutate", city="lima")
    assert format_events(outcome) == [f"mutated {THREATENS} lima", "cubes_placed lima purple 3 3 mutation -"]
    assert (list_rule_ids(outcome)[0], dump_state(outcome)["rate_marker"]) == ("mutation-threatens", 0)


def test_mutation_threatens_causes_one_outbreak_in_city_with_purple():
    assert format_events(
        play_move(build_mutation_phase_state(THREATENS, cubes="santiago 2 purple"), "mutate", city="santiago")
    )[1:] == [
        "cubes_placed santiago purple 1 3 mutation -",
        "outbreak santiago purple 1 -",
        "cubes_placed lima purple 1 1 outbreak santiago",
    ]


def test_mutation_intensifies_adds_cube_to_cities_with_exactly_two():
    cubes = "tokyo 2 purple, cairo 2 purple, paris 1 purple, essen 3 purple, lima 2 purple, miami 2"
    state = build_mutation_phase_state(INTENSIFIES, "quarantine_specialist santiago", cubes=cubes)
    assert (get_status(state)["cards_needed"], get_status(state)["candidates"]) == (0, [])
    outcome = play_move(state, "mutate")
    assert format_events(outcome) == [
        f"mutated {INTENSIFIES} -",
        "cubes_placed cairo purple 1 3 mutation -",
        "cubes_prevented lima purple quarantine_specialist -",
        "cubes_placed tokyo purple 1 3 mutation -",
    ]
    assert dump_state(outcome)["infection_deck"] == dump_state(state)["infection_deck"]
    assert get_rejection(state, "mutate", city="lima") == match_rule("naming-cards")


def test_advance_applies_mutation_intensifies_and_stops_for_card_in_table_game():
    state = build_mutation_state(phase="draw", deck=MUTATION_EVENTS, piles=[(3, 0)])
    assert get_turn(play_move(state, "draw", "turn", cards=[INTENSIFIES, THREATENS]))["mutations"] == [THREATENS]


def test_loss_clears_pending_mutations():
    outcome = play_move(
        build_mutation_phase_state([SPREADS] * 3, cubes="lima 3 purple", outbreaks=7), "mutate", city="lima"
    )
    assert (dump_state(outcome)["result"], get_turn(outcome)["mutations"]) == ("lost_outbreaks", [])


def test_planner_cannot_store_mutation_event():
    state = build_mutation_state("contingency_planner", player_discard=SPREADS)
    assert get_rejection(state, "store_event", card=SPREADS) == match_any_rule("contingency-planner", "mutation")
    assert list_moves(state, "store_event") == []
