from tests.support.positions import (
    build_state,
    diff_states,
    dump_state,
    format_events,
    get_rejection,
    list_moves,
    list_rule_ids,
    match_rule,
    play_move,
)


def test_treat_removes_one_cube_for_one_action():
    state = build_state("medic", "scientist paris", player=1, cubes="paris 3")
    outcome = play_move(state, "treat", color="blue")
    assert diff_states(state, outcome) == {"cubes/paris/blue": 2, "turn/actions_left": 3}
    assert format_events(outcome) == ["cubes_removed paris blue 1 2 treat"]
    assert list_rule_ids(outcome) == ["treat-disease"]


def test_treat_accepts_any_color_present_in_city():
    state = build_state("scientist paris", cubes="paris 2, paris 1 black")
    assert dump_state(play_move(state, "treat", color="black"))["cubes"] == {"paris": {"blue": 2}}


def test_treat_removes_all_cubes_of_cured_color():
    state = build_state("scientist paris", cubes="paris 3, essen 1", cured="blue")
    assert format_events(play_move(state, "treat", color="blue")) == ["cubes_removed paris blue 3 0 treat"]


def test_cure_does_not_affect_treatment_of_other_color():
    state = build_state("scientist paris", cubes="paris 3, paris 2 black", cured="black")
    assert format_events(play_move(state, "treat", color="blue")) == ["cubes_removed paris blue 1 2 treat"]


def test_treat_requires_cube_of_color_in_current_city():
    state = build_state("scientist paris", "medic algiers", cubes="paris 3, algiers 3")
    assert get_rejection(state, "treat", color="black") == match_rule("treat-disease", "Paris", "black")


def test_treat_is_listed_for_each_color_present():
    state = build_state("medic cairo", "scientist paris", player=1, cubes="paris 3, paris 1 yellow, cairo 2")
    assert list_moves(state, "treat") == [
        {"type": "treat", "player": 1, "color": color} for color in ("blue", "yellow")
    ]
