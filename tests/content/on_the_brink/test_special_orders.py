from collections import Counter

import pytest

from tests.support.on_the_brink import build_state, match_any_rule
from tests.support.positions import (
    diff_states,
    format_events,
    get_rejection,
    get_turn,
    list_moves,
    match_rule,
    play_move,
)

RULE = "special-orders"
CARD = "special_orders"


def build_special_orders_state(player="scientist: essen paris", **fields):
    return build_state(player, "researcher essen: lima", "medic lima", special_orders=[1], **fields)


def test_special_orders_targets_any_pawn_except_current_player():
    state = build_state(f"medic: {CARD}", "scientist", "researcher", player=1)
    assert list_moves(state, CARD) == [{"type": CARD, "player": 0, "pawn": pawn} for pawn in (0, 2)]
    assert get_turn(play_move(state, CARD, pawn=0))["special_orders"] == [0]
    assert get_rejection(state, CARD, pawn=1) == match_rule(RULE, "Scientist")
    assert get_rejection(state, CARD, pawn=3) == match_rule("whose-move", 3)


@pytest.mark.parametrize(("pawn", "pawns"), [(1, [1, 2]), (2, [2])])
def test_second_special_orders_adds_pawn_to_set(pawn, pawns):
    state = build_state(f"medic: {CARD}", "scientist", "researcher", special_orders=[2])
    assert get_turn(play_move(state, CARD, pawn=pawn))["special_orders"] == pawns


@pytest.mark.parametrize(
    ("move_type", "discarded_card"),
    [("drive", ""), ("direct_flight", "paris"), ("charter_flight", "essen"), ("shuttle_flight", "")],
)
def test_player_moves_target_pawn_by_standard_movement_using_own_hand(move_type, discarded_card):
    state = build_special_orders_state(stations="essen paris")
    assert {"type": move_type, "player": 0, "pawn": 1, "to": "paris"} in list_moves(state, move_type)
    outcome = play_move(state, move_type, pawn=1, to="paris")
    assert format_events(outcome) == [f"card_discarded 0 {discarded_card}"] * bool(discarded_card) + [
        f"pawn_moved 1 essen paris {move_type}"
    ]
    assert (outcome.events[-1].player, get_turn(outcome)["actions_left"]) == (0, 3)


def test_target_pawn_cards_cannot_pay_for_flight():
    assert get_rejection(build_special_orders_state(), "direct_flight", pawn=1, to="lima") == match_rule(
        "direct-flight"
    )


def test_player_can_move_only_own_and_target_pawns():
    state = build_special_orders_state()
    assert {legal_move["pawn"] for legal_move in list_moves(state, "drive")} == {0, 1}
    assert diff_states(state, play_move(state, "drive", to="miami")) == {
        "players/0/city": "miami",
        "turn/actions_left": 3,
    }
    assert get_rejection(state, "drive", pawn=2, to="bogota") == match_any_rule(RULE, "dispatcher")


def test_special_orders_does_not_grant_dispatch():
    assert get_rejection(build_special_orders_state(), "dispatch", pawn=1, to="lima") == match_rule("dispatcher")


def test_operations_expert_can_fly_ordered_pawn_from_its_station():
    state = build_special_orders_state("operations_expert paris: osaka tokyo", stations="essen paris")
    outcome = play_move(state, "operations_flight", pawn=1, to="sydney", card="osaka")
    assert format_events(outcome) == ["card_discarded 0 osaka", "pawn_moved 1 essen sydney operations_flight"]
    assert outcome.state.pawns[:2] == ("paris", "sydney")
    # The limit of one flight per turn covers both pawns.
    assert list_moves(outcome, "operations_flight") == []
    assert get_rejection(outcome, "operations_flight", to="cairo", card="tokyo") == match_rule("operations-expert")


def test_operations_flight_lists_pawn_only_for_ordered_pawn():
    state = build_special_orders_state("operations_expert paris: tokyo", stations="essen paris")
    assert Counter(move.get("pawn") for move in list_moves(state, "operations_flight")) == {None: 47, 1: 47}


def test_operations_flight_needs_station_under_moved_pawn():
    state = build_special_orders_state("operations_expert paris: tokyo", stations="paris")
    assert len(list_moves(state, "operations_flight")) == 47
    flight = {"to": "sydney", "card": "tokyo"}
    assert get_rejection(state, "operations_flight", pawn=1, **flight) == match_rule("operations-expert", "Essen")


def test_operations_flight_of_pawn_without_orders_is_rejected():
    state = build_state("operations_expert paris: tokyo", "researcher essen", stations="essen paris")
    assert get_rejection(state, "operations_flight", pawn=1, to="sydney", card="tokyo") == match_rule("dispatcher")


def test_special_orders_adds_no_moves_for_dispatcher():
    seats = ("dispatcher: paris", "researcher essen")
    assert list_moves(build_state(*seats, special_orders=[1])) == list_moves(build_state(*seats))


def test_special_orders_expires_at_end_of_turn():
    assert (
        get_turn(play_move(build_special_orders_state(phase="infect", infections_done=1), "infect", city="lima"))[
            "special_orders"
        ]
        == []
    )
