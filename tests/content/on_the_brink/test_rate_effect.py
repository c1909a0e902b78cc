import pytest

from tests.support.on_the_brink import build_state
from tests.support.positions import CITIES, exclude_names, format_events, get_turn, list_rule_ids, play_move


def build_infection_state(*seats, strain="red rate_effect", **fields):
    return build_state(*seats, phase="infect", strain=strain, **fields)


def test_only_first_strain_color_city_extends_infection_step():
    first = play_move(build_infection_state(), "infect", city="tokyo")
    assert format_events(first) == [
        "infection_drawn tokyo red",
        "infection_extended",
        "cubes_placed tokyo red 1 1 infection -",
    ]
    assert list_rule_ids(first)[1] == "rate-effect"
    assert (get_turn(first)["infections_left"], get_turn(first)["used"]) == (2, ["rate_effect"])
    second = play_move(first, "infect", city="osaka")
    assert (len(format_events(second)), get_turn(second)["infections_left"]) == (2, 1)
    assert format_events(play_move(second, "infect", city="seoul"))[-1] == "turn_started 1 2"


@pytest.mark.parametrize(
    ("fields", "draw_counts"),
    [({"infections_done": 1}, (2, 1)), ({"travel_ban": 0}, (1, 1)), ({"rate_marker": 5}, (1, 4))],
    ids=["as the last card", "under a ban", "at rate 4"],
)
def test_rate_effect_adds_one_card_at_any_point_of_step(fields, draw_counts):
    turn_data = get_turn(play_move(build_infection_state(**fields), "infect", city="tokyo"))
    assert (turn_data["infections_done"], turn_data["infections_left"]) == draw_counts


@pytest.mark.parametrize(
    ("city", "fields"),
    [
        ("paris", {"cubes": "paris 1 red"}),
        ("tokyo", {"eradicated": "red"}),
        ("tokyo", {"strain": "red chronic_effect"}),
    ],
    ids=["another color", "eradicated", "another card"],
)
def test_rate_effect_requires_its_card_and_city_of_uneradicated_strain(city, fields):
    turn_data = get_turn(play_move(build_infection_state(**fields), "infect", city=city))
    assert (turn_data["infections_left"], turn_data["used"]) == (1, [])


def test_rate_effect_applies_when_cube_is_prevented():
    outcome = play_move(build_infection_state("quarantine_specialist tokyo"), "infect", city="tokyo")
    assert format_events(outcome)[1:] == ["infection_extended", "cubes_prevented tokyo red quarantine_specialist -"]


def test_infection_extended_event_follows_reshuffle():
    state = build_infection_state(infection_deck="tokyo", infection_discard=exclude_names(CITIES[2013], "tokyo"))
    types = [event.type for event in play_move(state, "infect", city="tokyo").events]
    assert types == ["infection_drawn", "infection_reshuffled", "infection_extended", "cubes_placed"]


def test_bottom_card_does_not_extend_infection_step():
    state = build_infection_state(challenges="mutation", infection_deck="mutation")
    assert (
        get_turn(play_move(play_move(state, "infect", city="mutation"), "mutate", city="tokyo"))["infections_left"] == 1
    )
