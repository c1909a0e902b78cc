import pytest

from tests.support.positions import build_state, dump_state, format_events, play_move


@pytest.mark.parametrize(("city", "color"), [("paris", "blue"), ("algiers", "black")], ids=["her own", "a neighbor"])
@pytest.mark.parametrize("step", ["infect", "epidemic"])
@pytest.mark.parametrize("cube_count", [0, 3])
def test_quarantine_specialist_prevents_cubes_and_outbreaks_in_own_and_adjacent_cities(city, color, step, cube_count):
    state = build_state("medic", "quarantine_specialist paris", phase=step, cubes=f"{city} {cube_count}")
    outcome = play_move(state, step, city=city)
    assert format_events(outcome)[1:] == [f"cubes_prevented {city} {color} quarantine_specialist -"]
    assert (dump_state(outcome)["cubes"], dump_state(outcome)["outbreaks"]) == (dump_state(state)["cubes"], 0)


def test_city_two_links_away_is_not_protected():
    state = build_state("quarantine_specialist paris", phase="infect")
    assert format_events(play_move(state, "infect", city="cairo"))[1:] == ["cubes_placed cairo black 1 1 infection -"]


def test_prevented_epidemic_still_increases_rate_and_intensifies():
    state = build_state("quarantine_specialist paris", phase="epidemic", rate_marker=2, infection_discard="lima")
    assert format_events(play_move(state, "epidemic", city="paris", advance="turn")) == [
        "epidemic paris blue 3",
        "cubes_prevented paris blue quarantine_specialist -",
        "intensified lima,paris",
    ]


def test_protected_full_city_does_not_join_chain_reaction():
    state = build_state("quarantine_specialist manila", phase="infect", cubes="osaka 3, taipei 3")
    assert format_events(play_move(state, "infect", city="osaka"))[1:] == [
        "outbreak osaka red 1 -",
        "cubes_prevented taipei red quarantine_specialist osaka",
        "cubes_placed tokyo red 1 1 outbreak osaka",
    ]


def test_quarantine_specialist_removes_no_cubes():
    state = build_state("quarantine_specialist essen", cubes="paris 2", cured="blue")
    assert dump_state(play_move(state, "drive", to="paris"))["cubes"] == {"paris": {"blue": 2}}
