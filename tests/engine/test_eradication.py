from tests.support.positions import build_state, diff_states, dump_state, format_events, play_move

RED_CARDS = "beijing manila osaka seoul"


def test_treating_last_cube_of_cured_color_eradicates_it():
    state = build_state("scientist tokyo", cubes="tokyo 2, paris 1", cured="red blue")
    outcome = play_move(state, "treat", color="red")
    assert diff_states(state, outcome) == {"cubes/tokyo/red": 0, "diseases/red": "eradicated", "turn/actions_left": 3}
    assert format_events(outcome) == ["cubes_removed tokyo red 2 0 treat", "disease_eradicated red"]


def test_disease_with_remaining_cube_is_not_eradicated():
    state = build_state("scientist tokyo", cubes="tokyo 2, washington 1 red", cured="red")
    assert dump_state(play_move(state, "treat", color="red"))["diseases"]["red"] == "cured"


def test_removing_last_uncured_cube_does_not_eradicate():
    cleared = play_move(build_state("scientist tokyo", cubes="tokyo 1", actions_left=1), "treat", color="red")
    assert dump_state(cleared)["diseases"]["red"] == "active"
    infected = play_move(play_move(cleared, "draw", cards="lima paris"), "infect", city="tokyo")
    assert dump_state(infected)["cubes"] == {"tokyo": {"red": 1}}


def test_curing_disease_without_cubes_eradicates_it():
    outcome = play_move(build_state(f"scientist: {RED_CARDS}"), "discover_cure", cards=RED_CARDS)
    assert format_events(outcome)[-2:] == ["cure_discovered 0 red", "disease_eradicated red"]


def test_infection_card_of_eradicated_color_is_discarded_without_cubes():
    outcome = play_move(build_state(phase="infect", eradicated="red"), "infect", city="tokyo")
    assert format_events(outcome) == ["infection_drawn tokyo red", "cubes_prevented tokyo red eradicated -"]
    after = dump_state(outcome)
    assert (after["cubes"], after["infection_discard"], after["turn"]["infections_done"]) == ({}, ["tokyo"], 1)


def test_epidemic_of_eradicated_color_still_advances_marker_and_intensifies():
    outcome = play_move(build_state(phase="epidemic", eradicated="red"), "epidemic", city="tokyo", advance="turn")
    assert format_events(outcome) == [
        "epidemic tokyo red 2",
        "cubes_prevented tokyo red eradicated -",
        "intensified tokyo",
    ]
    assert (dump_state(outcome)["cubes"], dump_state(outcome)["rate_marker"]) == ({}, 1)


def test_cured_disease_still_spreads():
    state = build_state(phase="infect", cubes="osaka 3", cured="red")
    assert format_events(play_move(state, "infect", city="tokyo"))[1:] == ["cubes_placed tokyo red 1 1 infection -"]
    assert format_events(play_move(state, "infect", city="osaka"))[1] == "outbreak osaka red 1 -"
