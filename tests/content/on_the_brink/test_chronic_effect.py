import pytest

from tests.support.on_the_brink import build_state
from tests.support.positions import format_events, play_move

STRAIN = "red chronic_effect"


def list_infection_events(city, strain=STRAIN, **fields):
    return format_events(play_move(build_state(phase="infect", strain=strain, **fields), "infect", city=city))[1:]


@pytest.mark.parametrize(
    ("city", "cubes", "expected_placement"),
    [
        ("tokyo", "", "tokyo red 2 2"),
        ("tokyo", "tokyo 2 blue", "tokyo red 2 2"),
        ("tokyo", "tokyo 1", "tokyo red 1 2"),
        ("paris", "", "paris blue 1 1"),
    ],
)
def test_strain_color_city_without_strain_cubes_gets_two_cubes(city, cubes, expected_placement):
    assert list_infection_events(city, cubes=cubes) == [f"cubes_placed {expected_placement} infection -"]


def test_city_gets_one_cube_without_chronic_effect():
    assert list_infection_events("tokyo", "red slippery_slope") == ["cubes_placed tokyo red 1 1 infection -"]


def test_outbreak_still_places_one_cube_per_neighbor():
    assert list_infection_events("osaka", cubes="osaka 3")[1:] == [
        "cubes_placed taipei red 1 1 outbreak osaka",
        "cubes_placed tokyo red 1 1 outbreak osaka",
    ]


def test_purple_infection_still_places_one_cube():
    assert list_infection_events("tokyo", cubes="tokyo 1 purple", challenges="mutation") == [
        "cubes_placed tokyo red 2 2 infection -",
        "cubes_placed tokyo purple 1 2 infection -",
    ]


def test_chronic_effect_loses_game_with_one_cube_in_supply():
    cubes = "bangkok 3, beijing 3, jakarta 3, manila 3, osaka 3, seoul 3, taipei 3, sydney 2"
    assert list_infection_events("tokyo", cubes=cubes) == [
        "cubes_placed tokyo red 1 1 infection -",
        "game_over lost_cubes",
    ]
