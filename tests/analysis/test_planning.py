"""The `plan` of POST /v1/check: the fewest actions that achieve the goal of a rejected move."""

from collections import Counter

import pytest

import referee
from referee.analysis.planning import search_plan
from referee.engine.transitions import apply_move
from tests.analysis.exhaustive_planning import compute_goal_costs, describe_goal, generate_dispute, get_action_cost
from tests.support import on_the_brink

BLUE_CURE = {"type": "discover_cure", "cards": ["chicago", "essen", "london", "milan", "paris"]}
TO_DELHI = {"type": "drive", "to": "delhi"}
TREAT_YELLOW = {"type": "treat", "color": "yellow"}
FULL_HAND = "bangkok beijing jakarta manila osaka seoul sydney"

# The seats, the other fields of the position, the rejected move, and the move types of the plan.
CASES = {
    "take a card, then charter a teammate": (
        ["dispatcher atlanta", "medic atlanta: atlanta"],
        {},
        {"type": "charter_flight", "pawn": 1, "to": "delhi"},
        "share_knowledge charter_flight",
    ),
    "build with a teammate's card": (
        ["scientist paris", "medic paris: paris"],
        {},
        {"type": "build_station"},
        "share_knowledge build_station",
    ),
    "bring a teammate, then cure with her card": (
        ["dispatcher atlanta: chicago essen london milan", "researcher tokyo: paris"],
        {},
        BLUE_CURE,
        "dispatch share_knowledge discover_cure",
    ),
    "treat before leaving under Government Interference": (
        ["scientist atlanta"],
        {"strain": "blue government_interference", "cubes": "atlanta 2"},
        {"type": "drive", "to": "miami"},
        "treat drive",
    ),
    "retrieve a discarded card": (
        ["archivist atlanta"],
        {"player_discard": "atlanta"},
        TO_DELHI,
        "retrieve_card charter_flight",
    ),
    "build to shuttle": (
        ["operations_expert lima"],
        {"stations": "delhi"},
        TO_DELHI,
        "build_station shuttle_flight",
    ),
    "build to fly": (["operations_expert lima: paris"], {}, TO_DELHI, "build_station operations_flight"),
    "take the third sample": (
        ["field_operative atlanta: chicago essen london"],
        {"samples": "2 blue", "cubes": "atlanta 1"},
        BLUE_CURE,
        "take_sample discover_cure",
    ),
    "a forced discard costs no action": (
        [f"scientist atlanta: {FULL_HAND}", "medic atlanta: atlanta"],
        {"actions_left": 2},
        {"type": "drive", "to": "santiago"},
        "share_knowledge discard charter_flight",
    ),
    "a free move costs no action": (
        ["epidemiologist atlanta", "medic atlanta: delhi"],
        {"actions_left": 1},
        TO_DELHI,
        "receive_card direct_flight",
    ),
    "a free move follows the last action": (
        ["epidemiologist atlanta", "medic miami: delhi"],
        {"actions_left": 1},
        {"type": "receive_card", "giver": 1, "card": "delhi"},
        "drive receive_card",
    ),
    "travel to the cubes": (
        ["scientist atlanta"],
        {"actions_left": 3, "cubes": "bogota 1"},
        TREAT_YELLOW,
        "drive drive treat",
    ),
    "too few actions": (["scientist atlanta"], {"actions_left": 2, "cubes": "bogota 1"}, TREAT_YELLOW, None),
    "no event card": (
        ["scientist atlanta: borrowed_time"],
        {"actions_left": 1, "cubes": "miami 1"},
        TREAT_YELLOW,
        None,
    ),
    "a pawn that does not exist": (["dispatcher atlanta"], {}, TO_DELHI | {"pawn": 7}, None),
    "a pending Forecast": (
        ["scientist atlanta"],
        {"forecast": 0, "infection_deck": "lima paris tokyo cairo essen osaka"},
        {"type": "drive", "to": "miami"},
        "arrange_forecast drive",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_check_returns_shortest_plan(client, case):
    seats, fields, move, expected = CASES[case]
    verdict = client.request_json(
        "/v1/check", {"position": on_the_brink.build_position(*seats, **fields), "move": move}
    )
    assert (verdict["legal"], verdict["alternatives"]) == (False, [])
    assert (verdict["plan"] and " ".join(step["type"] for step in verdict["plan"])) == expected


def test_plan_collects_cards_from_two_teammates_in_nine_action_turn():
    seats = "dispatcher paris: chicago essen london", "medic madrid: paris", "scientist istanbul: milan"
    state = on_the_brink.build_state(*seats, "archivist lima", "generalist tokyo", actions_left=9, stations="milan")
    # Each card takes one move of its holder and one share; the Dispatcher drives to Milan once, and cures.
    assert len(search_plan(state._game, referee.load_move(BLUE_CURE)).moves) == 6


def test_plan_passes_card_between_teammates_in_wide_five_action_turn():
    state = on_the_brink.build_state(
        "dispatcher mumbai: algiers baghdad beijing chennai karachi riyadh tehran",
        "troubleshooter karachi",
        "quarantine_specialist delhi",
        "containment_specialist delhi: mumbai",
        actions_left=5,
    )
    move = referee.load_move({"type": "share_knowledge", "card": "mumbai", "giver": 0, "receiver": 1})
    # Two teammates come to Mumbai, and the card changes hands twice.
    assert sum(get_action_cost(state._game, step) for step in search_plan(state._game, move).moves) == 4


@pytest.mark.parametrize(
    ("actions_left", "indexes"), [(1, range(100, 200)), (2, range(200, 526)), (3, range(13, 78)), (4, range(13))]
)
def test_plan_equals_exhaustive_search(actions_left, indexes):
    cost_counts = Counter()
    for index in indexes:
        state, moves = generate_dispute(index, actions_left)
        expected_costs = compute_goal_costs(state._game)
        for move in moves:
            game, goal = state._game, describe_goal(state._game, move)
            plan, is_complete = search_plan(game, move)
            cost = plan and sum(get_action_cost(game, step) for step in plan)
            assert (cost, is_complete) == (expected_costs.get(goal), True), (index, move, plan)
            cost_counts[cost] += 1
            if plan:
                for step in plan:
                    final_goal, game = describe_goal(game, step), apply_move(game, step, "step").game
                assert final_goal == goal, (index, move, plan)
    assert cost_counts.keys() >= {None, *range(1, actions_left + 1)}
