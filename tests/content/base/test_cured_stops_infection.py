import pytest

from tests.support.positions import build_state, dump_state, format_events, play_move


def build_house_rule_state(phase, cubes):
    return build_state(phase=phase, cubes=cubes, cured="yellow", house_rules="cured_stops_infection")


@pytest.mark.parametrize("cube_count", [1, 3])
def test_infection_of_cured_color_causes_no_cube_or_outbreak(cube_count):
    outcome = play_move(build_house_rule_state("infect", f"lima {cube_count}"), "infect", city="lima")
    assert format_events(outcome) == ["infection_drawn lima yellow", "cubes_prevented lima yellow cured -"]
    assert (dump_state(outcome)["infection_discard"], dump_state(outcome)["turn"]["infections_done"]) == (["lima"], 1)


def test_uncured_color_is_infected_normally():
    outcome = play_move(build_house_rule_state("infect", "lima 1"), "infect", city="paris")
    assert format_events(outcome)[1:] == ["cubes_placed paris blue 1 1 infection -"]


def test_epidemic_and_its_outbreak_still_spread_cured_color():
    assert format_events(play_move(build_house_rule_state("epidemic", "santiago 1"), "epidemic", city="santiago"))[
        1:
    ] == [
        "cubes_placed santiago yellow 2 3 epidemic -",
        "outbreak santiago yellow 1 -",
        "cubes_placed lima yellow 1 1 outbreak santiago",
    ]


def test_other_house_rule_does_not_prevent_cured_infection():
    state = build_state(phase="infect", cubes="lima 1", cured="yellow", house_rules="hand_limit_after_infection")
    assert dump_state(play_move(state, "infect", city="lima"))["cubes"] == {"lima": {"yellow": 2}}
