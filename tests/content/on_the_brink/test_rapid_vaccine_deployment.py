import random
from itertools import combinations

import pytest

import referee
from tests.support.on_the_brink import build_state, match_any_rule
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

RULE = "rapid-vaccine-deployment"
CARD = "rapid_vaccine_deployment"
BLUE_CARDS = "chicago essen london milan"
CUBES = "paris 3, essen 2, london 1, atlanta 1, chicago 1, paris 1 red"


def build_post_cure_state(cubes=CUBES, **fields):
    return build_state("scientist", f"researcher: {CARD}", cubes=cubes, cured="blue", just_cured="blue", **fields)


def build_pre_cure_state(**fields):
    return build_state(f"scientist: {BLUE_CARDS}", f"researcher: {CARD} one_quiet_night", cubes=CUBES, **fields)


def test_vaccine_removes_up_to_five_cubes_after_cure_in_city_id_order():
    state = play_move(build_pre_cure_state(), "discover_cure", cards=BLUE_CARDS)
    assert get_turn(state)["just_cured"] == "blue"
    outcome = play_move(state, CARD, cubes="paris 2, london 1, essen 2")
    assert format_events(outcome) == [
        f"event_played 1 {CARD} false",
        f"cubes_removed essen blue 2 0 {CARD}",
        f"cubes_removed london blue 1 0 {CARD}",
        f"cubes_removed paris blue 2 1 {CARD}",
    ]
    assert set(list_rule_ids(outcome)) == {RULE}
    assert (get_turn(outcome)["just_cured"], get_turn(outcome)["actions_left"]) == (None, 3)


def test_advance_decision_stops_for_vaccine_after_cure_on_last_action():
    state = build_state(f"scientist: {BLUE_CARDS} {CARD}", cubes=CUBES, actions_left=1, seed="any")
    cured = play_move(state, "discover_cure", "decision", cards=BLUE_CARDS)
    assert (get_turn(cured)["phase"], get_turn(cured)["number"]) == ("draw", 1)
    assert get_rejection(cured, CARD, cubes="paris 1") is None
    assert get_turn(play_move(state, "discover_cure", "turn", cards=BLUE_CARDS))["just_cured"] is None


@pytest.mark.parametrize(
    ("move_type", "fields"), [("drive", {"to": "miami"}), ("one_quiet_night", {}), ("end_actions", {})]
)
def test_vaccine_is_rejected_after_intervening_move(move_type, fields):
    after_move = play_move(play_move(build_pre_cure_state(), "discover_cure", cards=BLUE_CARDS), move_type, **fields)
    assert get_rejection(after_move, CARD, cubes="paris 1") == match_any_rule(RULE, "event-timing")
    assert list_moves(after_move, CARD) == []


def test_correction_preserves_just_cured():
    state = build_post_cure_state()
    assert diff_states(state, play_move(state, "set_outbreaks", count=1)) == {"outbreaks": 1}


@pytest.mark.parametrize(
    ("cubes", "expected_terms"),
    [
        ("", [0, 5]),
        ("paris 3, essen 2, london 1", [6, 5]),
        ("paris 1 red", ["blue"]),
        ("paris 1, paris 1 red", ["blue"]),
        ("essen 3", ["Essen", 2, 3]),
        ("paris 1, essen 1, atlanta 1", ["Atlanta"]),
    ],
    ids=["none", "six", "another color", "two colors", "more than there are", "an isolated city"],
)
def test_vaccine_rejects_invalid_cube_selection(cubes, expected_terms):
    assert get_rejection(build_post_cure_state(), CARD, cubes=cubes) == match_rule(RULE, *expected_terms)


def test_each_selected_city_needs_only_one_selected_neighbor():
    assert get_rejection(build_post_cure_state(), CARD, cubes="paris 1, essen 1, atlanta 1, chicago 1") is None


def test_removing_last_cube_eradicates_disease():
    assert (
        format_events(play_move(build_post_cure_state("paris 2"), CARD, cubes="paris 2"))[-1]
        == "disease_eradicated blue"
    )


def test_each_cube_selection_is_listed_once_sorted_by_city():
    choices = [
        "atlanta 1",
        *(f"essen {cube_count}" for cube_count in (1, 2, 3)),
        *(f"paris {cube_count}" for cube_count in (1, 2, 3)),
    ]
    choices += [
        f"essen {essen_count}, paris {paris_count}"
        for essen_count in (1, 2, 3)
        for paris_count in (1, 2, 3)
        if essen_count + paris_count <= 5
    ]
    moves = list_moves(build_post_cure_state("paris 3, essen 3, atlanta 1, milan 1 red"), CARD)
    assert sorted(str(legal_move["cubes"]) for legal_move in moves) == sorted(
        str(parse_cube_list(choice)) for choice in choices
    )
    assert {legal_move["player"] for legal_move in moves} == {1}


def test_selection_of_five_cities_is_listed():
    five_cubes = "essen 1, london 1, madrid 1, milan 1, paris 1"
    assert parse_cube_list(five_cubes) in [
        legal_move["cubes"] for legal_move in list_moves(build_post_cure_state(five_cubes), CARD)
    ]


@pytest.mark.parametrize("seed", range(4))
def test_listed_city_sets_are_exactly_those_without_isolated_city(seed):
    board = referee.board()["cities"]
    cities = sorted(random.Random(seed).sample(sorted(board), 14))
    linked_groups = [
        group
        for size in range(1, 6)
        for group in combinations(cities, size)
        if size == 1 or all(set(board[city]["neighbors"]) & set(group) for city in group)
    ]
    moves = list_moves(build_post_cure_state(", ".join(f"{city} 1 blue" for city in cities)), CARD)
    assert sorted(tuple(cube["city"] for cube in legal_move["cubes"]) for legal_move in moves) == sorted(linked_groups)


def test_advance_decision_ignores_vaccine_after_eradicating_cure():
    state = build_state(f"scientist: {BLUE_CARDS} {CARD}", actions_left=1, seed="any", events=1)
    assert get_turn(play_move(state, "discover_cure", "decision", cards=BLUE_CARDS))["number"] == 2
