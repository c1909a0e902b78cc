import pytest

from tests.support.on_the_brink import build_state
from tests.support.positions import (
    diff_states,
    format_events,
    get_rejection,
    get_turn,
    list_moves,
    list_rule_ids,
    match_rule,
    parse_cube_list,
    play_move,
)

RULE = "remote-treatment"
CARD = "remote_treatment"


def build_holder_state(cubes, **fields):
    return build_state("scientist", f"researcher: {CARD}", cubes=cubes, **fields)


def test_remote_treatment_removes_any_two_cubes_in_id_order():
    outcome = play_move(build_holder_state("tokyo 3, lima 1"), CARD, cubes="tokyo 1, lima 1")
    assert format_events(outcome)[1:] == [
        f"cubes_removed lima yellow 1 0 {CARD}",
        f"cubes_removed tokyo red 1 2 {CARD}",
    ]
    assert set(list_rule_ids(outcome)) == {RULE}
    assert format_events(play_move(build_holder_state("tokyo 1, tokyo 1 black"), CARD, cubes="tokyo 1, tokyo 1 black"))[
        1:
    ] == [
        f"cubes_removed tokyo black 1 0 {CARD}",
        f"cubes_removed tokyo red 1 0 {CARD}",
    ]


def test_two_cubes_of_one_stack_produce_one_event_regardless_of_cure():
    state = build_holder_state("tokyo 3", cured="red")
    outcome = play_move(state, CARD, cubes="tokyo 2")
    assert format_events(outcome)[1:] == [f"cubes_removed tokyo red 2 1 {CARD}"]
    assert diff_states(state, outcome) == {"cubes/tokyo/red": 1, "players/1/hand": [], "player_discard": [CARD]}


def test_remote_treatment_accepts_only_cube_on_board_and_can_eradicate():
    state = build_holder_state("tokyo 1", cured="red")
    assert list_moves(state, CARD) == [{"type": CARD, "player": 1, "cubes": parse_cube_list("tokyo 1")}]
    assert format_events(play_move(state, CARD, cubes="tokyo 1"))[1:] == [
        f"cubes_removed tokyo red 1 0 {CARD}",
        "disease_eradicated red",
    ]


@pytest.mark.parametrize(
    ("cubes", "expected_terms"),
    [
        ("", [2, 0]),
        ("tokyo 1", [2, 1]),
        ("tokyo 3", [2, 3]),
        ("lima 2", ["Lima", "yellow", 1, 2]),
        ("tokyo 1, paris 1", ["Paris"]),
    ],
    ids=["none", "one", "three", "more than there are", "one that is not there"],
)
def test_remote_treatment_rejects_invalid_cube_selection(cubes, expected_terms):
    assert get_rejection(build_holder_state("tokyo 3, lima 1"), CARD, cubes=cubes) == match_rule(RULE, *expected_terms)


def test_city_of_other_edition_is_rejected():
    assert get_rejection(build_holder_state("tokyo 3"), CARD, cubes="tokyo 1, toronto 1") == match_rule(
        "editions", "Toronto"
    )


@pytest.mark.parametrize("cubes", ["", "tokyo 1"])
def test_remote_treatment_is_rejected_on_empty_board(cubes):
    assert get_rejection(build_holder_state(""), CARD, cubes=cubes) == match_rule(RULE, "none")
    assert list_moves(build_holder_state(""), CARD) == []


def test_each_pair_is_listed_once_sorted_by_city_then_color():
    pairs = ["lima 1, tokyo 1 black", "lima 1, tokyo 1", "tokyo 1 black, tokyo 1", "tokyo 2"]
    moves = list_moves(build_holder_state("tokyo 2, tokyo 1 black, lima 1"), CARD)
    assert [legal_move["cubes"] for legal_move in moves] == [parse_cube_list(pair) for pair in pairs]


@pytest.mark.parametrize(("cubes", "stops"), [("lima 1", True), ("", False)])
def test_advance_decision_stops_only_with_cube_on_board(cubes, stops):
    outcome = play_move(build_holder_state(cubes, seed="any"), "end_actions", "decision")
    assert (get_turn(outcome)["phase"] == "draw") is stops
