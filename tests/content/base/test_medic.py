import pytest

from tests.support.positions import build_state, dump_state, format_events, play_move

BLUE_CARDS = "chicago essen london milan"

parametrize_editions = pytest.mark.parametrize("edition", [2008, 2013])


@parametrize_editions
def test_medic_treats_every_cube_of_one_color_without_cure(edition):
    state = build_state("medic paris", cubes="paris 3, paris 2 black", edition=edition)
    assert format_events(play_move(state, "treat", color="blue")) == ["cubes_removed paris blue 3 0 treat"]


@parametrize_editions
def test_medic_removes_cured_cubes_on_arrival_without_action(edition):
    state = build_state("medic essen", cubes="paris 2, paris 1 black, lima 1 blue", cured="blue", edition=edition)
    outcome = play_move(state, "drive", to="paris")
    assert format_events(outcome) == ["pawn_moved 0 essen paris drive", "cubes_removed paris blue 2 0 medic"]
    assert dump_state(outcome)["cubes"] == {"paris": {"black": 1}, "lima": {"blue": 1}}
    assert dump_state(outcome)["turn"]["actions_left"] == 3


def test_other_roles_do_not_remove_cured_cubes_on_arrival():
    state = build_state("scientist essen", "medic", cubes="paris 2", cured="blue")
    assert format_events(play_move(state, "drive", to="paris")) == ["pawn_moved 0 essen paris drive"]


def test_medic_removes_cured_cubes_when_dispatched():
    state = build_state("dispatcher paris", "medic", cubes="paris 2, essen 1", cured="blue")
    assert format_events(play_move(state, "dispatch", pawn=1, to="paris"))[1:] == ["cubes_removed paris blue 2 0 medic"]


def test_teammate_cure_removes_cubes_in_medic_city_and_can_eradicate():
    state = build_state(f"scientist: {BLUE_CARDS}", "medic paris", cubes="paris 3")
    assert format_events(play_move(state, "discover_cure", cards=BLUE_CARDS))[4:] == [
        "cure_discovered 0 blue",
        "cubes_removed paris blue 3 0 medic",
        "disease_eradicated blue",
    ]


def test_medic_removal_and_eradication_follow_color_id_order():
    state = build_state(
        "medic essen", cubes="paris 1 yellow, paris 2, paris 3 black, lima 1", cured="yellow blue black"
    )
    assert format_events(play_move(state, "drive", to="paris"))[1:] == [
        "cubes_removed paris black 3 0 medic",
        "disease_eradicated black",
        "cubes_removed paris blue 2 0 medic",
        "disease_eradicated blue",
        "cubes_removed paris yellow 1 0 medic",
    ]


@parametrize_editions
@pytest.mark.parametrize("step", ["infect", "epidemic"])
def test_medic_prevents_cured_cubes_from_infection_and_epidemic(edition, step):
    state = build_state("scientist", "medic paris", phase=step, cubes="lima 1 blue", cured="blue", edition=edition)
    assert format_events(play_move(state, step, city="paris"))[1:] == ["cubes_prevented paris blue medic -"]


def test_medic_prevents_cured_outbreak_cube_only_in_own_city():
    state = build_state("medic taipei", phase="infect", cubes="osaka 3", cured="red")
    assert format_events(play_move(state, "infect", city="osaka"))[1:] == [
        "outbreak osaka red 1 -",
        "cubes_prevented taipei red medic osaka",
        "cubes_placed tokyo red 1 1 outbreak osaka",
    ]


def test_medic_does_not_prevent_uncured_cubes():
    state = build_state("medic paris", phase="infect", cubes="tokyo 1", cured="red")
    assert format_events(play_move(state, "infect", city="paris"))[1:] == ["cubes_placed paris blue 1 1 infection -"]
