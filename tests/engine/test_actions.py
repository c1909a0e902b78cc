import pytest

from tests.support.positions import (
    build_state,
    diff_states,
    format_events,
    get_move_types,
    get_rejection,
    get_turn,
    list_moves,
    match_rule,
    play_move,
)


def test_turn_enters_draw_phase_after_four_actions():
    state = build_state("medic")
    counters = []
    for city in ("miami", "atlanta", "miami", "atlanta"):
        state = play_move(state, "drive", to=city)
        counters.append((get_turn(state)["phase"], get_turn(state)["actions_left"]))
    assert counters == [("actions", 3), ("actions", 2), ("actions", 1), ("draw", 0)]


@pytest.mark.parametrize("edition", [2008, 2013])
@pytest.mark.parametrize("actions_left", [1, 4])
def test_end_actions_forfeits_remaining_actions_without_events(edition, actions_left):
    state = build_state(edition=edition, actions_left=actions_left)
    outcome = play_move(state, "end_actions")
    assert diff_states(state, outcome) == {"turn/phase": "draw", "turn/actions_left": 0}
    assert format_events(outcome) == []


def test_pass_costs_one_action_in_2008_edition():
    state = build_state(edition=2008, player=1)
    outcome = play_move(state, "pass")
    assert diff_states(state, outcome) == {"turn/actions_left": 3}
    assert format_events(outcome) == []
    assert list_moves(state, "pass") == [{"type": "pass", "player": 1}]


def test_pass_is_rejected_in_2013_edition():
    assert get_rejection(build_state(), "pass") == match_rule("editions", 2013)


def test_player_without_cards_can_only_drive_or_end_actions():
    state = build_state(player=1)
    assert get_move_types(state) == {"drive", "end_actions"}
    assert list_moves(state, "end_actions") == [{"type": "end_actions", "player": 1}]
