from tests.support.on_the_brink import reveal_strain_card
from tests.support.positions import format_events, list_rule_ids


def reveal_uncounted_populations(*seats, **fields):
    return reveal_strain_card("uncounted_populations", *seats, strain="red rate_effect", **fields)


def test_each_city_with_exactly_one_strain_cube_gets_another_in_id_order():
    outcome = reveal_uncounted_populations(cubes="tokyo 1, osaka 2, seoul 3, lima 1 red, lima 2, paris 1")
    assert format_events(outcome)[1:] == ["cubes_placed lima red 1 2 strain -", "cubes_placed tokyo red 1 2 strain -"]
    assert set(list_rule_ids(outcome)) == {"uncounted-populations"}


def test_prevention_applies_to_each_city():
    assert format_events(reveal_uncounted_populations("quarantine_specialist osaka", cubes="tokyo 1, sydney 1"))[
        1:
    ] == [
        "cubes_placed sydney red 1 2 strain -",
        "cubes_prevented tokyo red quarantine_specialist -",
    ]


def test_placement_stops_when_supply_is_exhausted():
    cubes = "bangkok 3, beijing 3, jakarta 3, manila 3, osaka 3, seoul 3, taipei 2, lima 1 red, sydney 1, tokyo 1"
    outcome = reveal_uncounted_populations("quarantine_specialist tokyo", cubes=cubes)
    assert format_events(outcome)[1:] == ["cubes_placed lima red 1 2 strain -", "game_over lost_cubes"]
