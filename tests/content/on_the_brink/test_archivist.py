import pytest

from tests.support.on_the_brink import build_state
from tests.support.positions import (
    diff_states,
    format_events,
    get_awaiting,
    get_rejection,
    get_turn,
    list_moves,
    list_rule_ids,
    match_rule,
    play_move,
)

RULE = "archivist"
SEVEN_CARDS = "bogota cairo delhi essen lagos milan osaka"


def test_archivist_retrieves_current_city_card_for_one_action():
    state = build_state("medic", "archivist paris", player=1, player_discard="lima paris tokyo")
    assert list_moves(state, "retrieve_card") == [{"type": "retrieve_card", "player": 1}]
    outcome = play_move(state, "retrieve_card")
    assert (format_events(outcome), list_rule_ids(outcome)) == (["card_retrieved 1 paris"], [RULE])
    assert diff_states(state, outcome) == {
        "players/1/hand": ["paris"],
        "player_discard": ["lima", "tokyo"],
        "turn/actions_left": 3,
        "turn/used": ["archivist"],
    }


def test_retrieve_card_requires_current_city_card_in_discard_pile():
    state = build_state("archivist paris", player_discard="lima")
    assert get_rejection(state, "retrieve_card") == match_rule(RULE, "Paris")
    assert list_moves(state, "retrieve_card") == []


def test_second_retrieve_card_in_turn_is_rejected():
    state = build_state("archivist paris", player_discard="paris essen")
    after_drive = play_move(play_move(state, "retrieve_card"), "drive", to="essen")
    assert get_rejection(after_drive, "retrieve_card") == match_rule(RULE, "Archivist", "once")
    assert list_moves(after_drive, "retrieve_card") == []


def test_archivist_ability_resets_on_next_turn():
    state = build_state("archivist", phase="infect", infections_done=1, used="archivist")
    assert get_turn(play_move(state, "infect", city="lima"))["used"] == []


def test_retrieve_card_is_rejected_for_other_roles():
    state = build_state("medic paris", "archivist paris", player_discard="paris")
    assert get_rejection(state, "retrieve_card") == match_rule(RULE, "Archivist", "Medic")
    assert list_moves(state, "retrieve_card") == []


@pytest.mark.parametrize(("phase", "expected_awaiting"), [("actions", "action"), ("infect", "infect")])
def test_archivist_can_hold_eight_cards(phase, expected_awaiting):
    state = build_state(f"archivist: {SEVEN_CARDS} lima", phase=phase)
    assert get_awaiting(state) == (expected_awaiting, 0)
    assert get_rejection(state, "discard", card="lima") == match_rule("hand-limit")


def test_archivist_with_nine_cards_must_discard_one():
    after_retrieve = play_move(
        build_state(f"archivist paris: {SEVEN_CARDS} lima", player_discard="paris"), "retrieve_card"
    )
    assert get_awaiting(after_retrieve) == ("discard", 0)
    assert get_rejection(after_retrieve, "end_actions") == match_rule("hand-limit", 9, 8)
    assert get_awaiting(play_move(after_retrieve, "discard", card="lima")) == ("action", 0)


def test_other_roles_keep_hand_limit_of_seven():
    assert get_awaiting(build_state("archivist", f"medic: {SEVEN_CARDS} lima")) == ("discard", 1)


@pytest.mark.parametrize(("extra_cards", "phase"), [("lima", "actions"), ("lima paris", "turn_end")])
def test_archivist_hand_limit_is_eight_under_house_rule(extra_cards, phase):
    state = build_state(
        f"archivist: {SEVEN_CARDS} {extra_cards}",
        phase="infect",
        infections_done=1,
        house_rules="hand_limit_after_infection",
    )
    assert get_turn(play_move(state, "infect", city="tokyo"))["phase"] == phase
