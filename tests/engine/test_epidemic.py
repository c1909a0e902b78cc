import pytest

from tests.support.positions import (
    CITIES,
    build_state,
    diff_states,
    dump_state,
    exclude_names,
    format_events,
    get_awaiting,
    get_turn,
    play_move,
)


def test_epidemic_advances_marker_and_fills_city_from_bottom_layer():
    state = build_state(phase="epidemic", infection_deck="tokyo / cairo", infection_discard="paris")
    outcome = play_move(state, "epidemic", city="lima")
    assert diff_states(state, outcome) == {
        "rate_marker": 1,
        "turn/epidemics_pending": 0,
        "turn/phase": "intensify",
        "cubes/lima/yellow": 3,
        "infection_deck": [["tokyo"], ["cairo"], exclude_names(CITIES[2013], "tokyo cairo paris lima")],
        "infection_discard": ["paris", "lima"],
    }
    assert format_events(outcome) == ["epidemic lima yellow 2", "cubes_placed lima yellow 3 3 epidemic -"]


@pytest.mark.parametrize(("marker", "rate"), list(enumerate([2, 2, 3, 3, 4, 4])))
def test_epidemic_event_reports_new_infection_rate(marker, rate):
    state = build_state(phase="epidemic", epidemics=6, rate_marker=marker)
    assert format_events(play_move(state, "epidemic", city="lima"))[0] == f"epidemic lima yellow {rate}"


@pytest.mark.parametrize(
    ("cube_count", "expected_placements"),
    [
        (1, ["cubes_placed santiago yellow 2 3 epidemic -"]),
        (2, ["cubes_placed santiago yellow 1 3 epidemic -"]),
        (3, []),
    ],
)
def test_epidemic_in_infected_city_fills_it_and_causes_one_outbreak(cube_count, expected_placements):
    outcome = play_move(build_state(phase="epidemic", cubes=f"santiago {cube_count}"), "epidemic", city="santiago")
    assert format_events(outcome)[1:] == [
        *expected_placements,
        "outbreak santiago yellow 1 -",
        "cubes_placed lima yellow 1 1 outbreak santiago",
    ]


def test_cubes_of_another_color_cause_no_outbreak():
    outcome = play_move(build_state(phase="epidemic", cubes="algiers 3 blue"), "epidemic", city="algiers")
    assert (dump_state(outcome)["cubes"], dump_state(outcome)["outbreaks"]) == ({"algiers": {"black": 3, "blue": 3}}, 0)


def test_empty_bottom_layer_is_removed():
    remaining_cards = exclude_names(CITIES[2013], "lima")
    outcome = play_move(
        build_state(phase="epidemic", infection_deck=" ".join(remaining_cards)), "epidemic", city="lima"
    )
    assert dump_state(outcome)["infection_deck"] == [remaining_cards]


def test_intensify_moves_discards_to_new_top_layer():
    state = build_state(
        phase="intensify", infection_deck="tokyo", infection_discard="paris lima", infection_removed="cairo"
    )
    outcome = play_move(state, "intensify")
    assert diff_states(state, outcome) == {
        "infection_deck": [["lima", "paris"], *dump_state(state)["infection_deck"]],
        "infection_discard": [],
        "turn/phase": "infect",
    }
    assert format_events(outcome) == ["intensified lima,paris"]


def test_two_epidemics_resolve_sequentially_with_second_city_on_top():
    state = build_state(phase="epidemic", epidemics_pending=2, infection_discard="paris")
    after_first_epidemic = play_move(play_move(state, "epidemic", city="tokyo"), "intensify")
    assert (get_turn(after_first_epidemic)["phase"], get_turn(after_first_epidemic)["epidemics_pending"]) == (
        "between_epidemics",
        1,
    )
    after_second_epidemic = play_move(play_move(after_first_epidemic, "epidemic", city="santiago"), "intensify")
    assert (get_awaiting(after_second_epidemic), dump_state(after_second_epidemic)["rate_marker"]) == (("infect", 0), 2)
    assert dump_state(after_second_epidemic)["infection_deck"][:2] == [["santiago"], ["paris", "tokyo"]]
    assert "outbreak santiago yellow 1 -" in format_events(play_move(after_second_epidemic, "infect", city="santiago"))
