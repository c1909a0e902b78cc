import pytest

from tests.support.positions import (
    CITIES,
    COLOR_BY_CITY,
    build_state,
    diff_states,
    dump_state,
    exclude_names,
    format_events,
    get_awaiting,
    play_move,
)


def test_infection_discards_top_card_and_places_one_cube():
    state = build_state(phase="infect", infection_deck="lima paris", infection_discard="tokyo", cubes="lima 2")
    outcome = play_move(state, "infect", city="lima")
    assert diff_states(state, outcome) == {
        "cubes/lima/yellow": 3,
        "infection_deck": [["paris"], exclude_names(CITIES[2013], "lima paris tokyo")],
        "infection_discard": ["tokyo", "lima"],
        "turn/infections_done": 1,
    }
    assert format_events(outcome) == ["infection_drawn lima yellow", "cubes_placed lima yellow 1 3 infection -"]


@pytest.mark.parametrize("edition", [2008, 2013])
def test_infection_places_cube_of_city_color(edition):
    state = build_state(phase="infect", edition=edition)
    for city in CITIES[edition]:
        assert play_move(state, "infect", city=city).state.cubes == {city: {COLOR_BY_CITY[city]: 1}}


@pytest.mark.parametrize(("marker", "rate"), list(enumerate([2, 2, 2, 3, 3, 4, 4])))
def test_infection_step_draws_as_many_cards_as_infection_rate(marker, rate):
    state = build_state(phase="infect", epidemics=6, rate_marker=marker)
    for city in CITIES[2013][:rate]:
        assert get_awaiting(state) == ("infect", 0)
        state = play_move(state, "infect", city=city)
    assert get_awaiting(state) == ("action", 1)


def test_new_infection_rate_applies_in_turn_of_epidemic():
    outcome = play_move(build_state(phase="epidemic", rate_marker=2, seed="any"), "epidemic", advance="turn")
    assert [event.type for event in outcome.events].count("infection_drawn") == 3


def test_empty_top_layer_is_removed():
    state = build_state(phase="infect", infection_deck="lima / cairo paris")
    assert (
        dump_state(play_move(state, "infect", city="lima"))["infection_deck"] == dump_state(state)["infection_deck"][1:]
    )
