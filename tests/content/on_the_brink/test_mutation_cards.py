"""The two infection cards of the Mutation challenge, and bottom draws from a deck that contains them."""

import pytest

from tests.support.on_the_brink import build_mutation_state
from tests.support.positions import (
    CITIES,
    dump_state,
    exclude_names,
    format_events,
    get_awaiting,
    get_move_types,
    get_rejection,
    get_status,
    get_turn,
    list_moves,
    list_rule_ids,
    match_rule,
    play_move,
)

EIGHT_CARDS = "bogota cairo delhi essen lagos lima milan osaka"


def draw_mutation_card(*seats, **fields):
    return play_move(
        build_mutation_state(*seats, phase="infect", infection_deck="mutation", **fields), "infect", city="mutation"
    )


def build_state_with_deck(deck, **fields):
    """Return a Mutation state whose infection deck contains only the cards in `deck`."""
    return build_mutation_state(infection_deck=deck, infection_discard=exclude_names(CITIES[2013], deck), **fields)


def test_mutation_card_counts_as_infection_card_and_awaits_resolution():
    outcome = draw_mutation_card()
    assert (format_events(outcome), list_rule_ids(outcome)) == (["mutation_drawn"], ["mutation"])
    turn_data = get_turn(outcome)
    assert (turn_data["phase"], turn_data["mutations"]) == ("mutation", ["mutation"])
    assert (turn_data["infections_done"], turn_data["infections_left"]) == (1, 1)
    assert dump_state(outcome)["infection_discard"] == ["mutation", "mutation"]
    assert (get_awaiting(outcome), get_status(outcome)["cards_needed"]) == (("mutate", 0), 1)
    assert get_status(outcome)["candidates"] == CITIES[2013]


def test_mutation_places_one_purple_cube_in_bottom_city_and_resumes_infection():
    outcome = play_move(draw_mutation_card(), "mutate", city="lima")
    assert format_events(outcome) == ["mutated mutation lima", "cubes_placed lima purple 1 1 mutation -"]
    assert list_rule_ids(outcome) == ["mutation", "mutation"]
    assert dump_state(outcome)["infection_discard"] == ["mutation", "mutation", "lima"]
    assert (get_turn(outcome)["phase"], get_turn(outcome)["mutations"], get_turn(outcome)["infections_left"]) == (
        "infect",
        [],
        1,
    )


def test_mutation_as_last_infection_card_resolves_before_turn_ends():
    pending_outcome = draw_mutation_card(infections_done=1)
    assert (get_turn(pending_outcome)["phase"], get_turn(pending_outcome)["infections_left"]) == ("mutation", 0)
    assert format_events(play_move(pending_outcome, "mutate", city="lima"))[2:] == ["turn_started 1 2"]


@pytest.mark.parametrize(("house_rules", "phase"), [("", "actions"), ("hand_limit_after_infection", "turn_end")])
def test_turn_end_awaits_discard_after_mutation_only_under_house_rule(house_rules, phase):
    state = build_mutation_state(
        f"medic: {EIGHT_CARDS}", phase="mutation", mutations="mutation", infections_done=2, house_rules=house_rules
    )
    outcome = play_move(state, "mutate", city="lima")
    assert (get_turn(outcome)["phase"], get_awaiting(outcome)) == (phase, ("discard", 0))


@pytest.mark.parametrize(("infections_done", "extra_events"), [(0, []), (1, ["turn_started 1 2"])])
def test_mutation_card_has_no_effect_when_purple_is_eradicated(infections_done, extra_events):
    outcome = draw_mutation_card(eradicated="purple", infections_done=infections_done)
    assert (format_events(outcome), get_turn(outcome)["mutations"]) == (["mutation_drawn", *extra_events], [])


def test_pending_mutation_blocks_event_cards_and_discards():
    state = build_mutation_state(
        f"medic: {EIGHT_CARDS} resilient_population airlift",
        phase="mutation",
        mutations="mutation",
        infection_discard="lima",
    )
    assert (get_awaiting(state), get_move_types(state)) == (("mutate", 0), {"mutate"})
    assert get_rejection(state, "resilient_population", city="lima") == match_rule("event-timing", "mutation")
    assert get_rejection(state, "infect", city="paris") == match_rule("turn-order", "mutation")


def test_table_game_must_specify_city_from_bottom_layer():
    state = build_state_with_deck("paris / lima mutation tokyo", phase="mutation", mutations="mutation")
    assert get_status(state)["candidates"] == ["lima", "tokyo"]
    assert get_rejection(state, "mutate") == match_rule("naming-cards")
    assert get_rejection(state, "mutate", city="paris") == match_rule("possible-cards", "Lima", "Tokyo")


def test_drawn_mutation_card_must_be_in_top_layer():
    assert get_rejection(build_mutation_state(phase="infect"), "infect", city="mutation") == match_rule(
        "possible-cards"
    )
    assert get_status(build_state_with_deck("mutation mutation lima / paris", phase="infect"))["candidates"] == [
        "lima",
        "mutation",
    ]


@pytest.mark.parametrize(("step", "fields"), [("epidemic", {}), ("mutate", {"mutations": "mutation_threatens"})])
def test_bottom_card_comes_from_lowest_layer_with_city(step, fields):
    state = build_state_with_deck("paris / lima tokyo / mutation", phase="mutation" if fields else step, **fields)
    assert get_status(state)["candidates"] == ["lima", "tokyo"]
    assert dump_state(play_move(state, step, city="lima"))["infection_deck"] == [["paris"], ["tokyo"], ["mutation"]]


@pytest.mark.parametrize(
    ("step", "fields"), [("infect", {}), ("epidemic", {}), ("mutate", {"mutations": "mutation_spreads"})]
)
def test_drawing_last_city_reshuffles_discards_below_remaining_cards(step, fields):
    outcome = play_move(
        build_state_with_deck("lima / mutation", phase="mutation" if fields else step, **fields), step, city="lima"
    )
    assert dump_state(outcome)["infection_deck"] == [["mutation"], sorted([*CITIES[2013], "mutation"])]
    assert dump_state(outcome)["infection_discard"] == []
    assert [event.type for event in outcome.events][1:] == ["infection_reshuffled", "cubes_placed"]


def test_intensify_puts_both_mutation_cards_on_top():
    outcome = play_move(build_mutation_state(phase="intensify", infection_discard="paris"), "intensify")
    assert dump_state(outcome)["infection_deck"][0] == ["mutation", "mutation", "paris"]


def test_resilient_population_cannot_remove_mutation_card():
    state = build_mutation_state("medic: resilient_population", infection_discard="lima")
    assert [legal_move["city"] for legal_move in list_moves(state, "resilient_population")] == ["lima"]
    assert get_rejection(state, "resilient_population", city="mutation") == match_rule(
        "resilient-population", "Mutation"
    )


def test_advance_decision_ignores_resilient_population_with_only_mutation_discards():
    state = build_mutation_state("medic: resilient_population", seed="any", events=1)
    assert len(play_move(state, "end_actions", "decision").applied) > 1


def test_forecast_with_both_mutation_cards_lists_distinct_orders():
    state = build_mutation_state("medic: forecast", infection_deck="mutation mutation lima")
    after_forecast = play_move(state, "forecast", cards="mutation lima mutation cairo paris tokyo")
    orders = [tuple(legal_move["order"]) for legal_move in list_moves(after_forecast)]
    assert len(orders) == len(set(orders)) == 720 // 2
    order = ["mutation", "tokyo", "lima", "mutation", "cairo", "paris"]
    assert dump_state(play_move(after_forecast, "arrange_forecast", order=order))["infection_deck"][:6] == [
        [card] for card in order
    ]
    assert get_rejection(
        after_forecast, "arrange_forecast", order="mutation tokyo lima lima cairo paris"
    ) == match_rule("forecast")


def test_forecast_must_include_both_mutation_cards_of_top_layer():
    state = build_mutation_state("medic: forecast", infection_deck="mutation mutation lima")
    assert get_rejection(state, "forecast", cards="mutation lima essen cairo paris tokyo") == match_rule(
        "possible-cards"
    )
