import pytest

from tests.support.positions import (
    build_state,
    diff_states,
    format_events,
    get_hand,
    get_rejection,
    list_moves,
    list_rule_ids,
    match_rule,
    play_move,
)


def test_player_can_give_current_city_card():
    state = build_state("medic moscow: moscow paris", "scientist moscow: lima tokyo")
    outcome = play_move(state, "share_knowledge", card="moscow", giver=0, receiver=1)
    assert diff_states(state, outcome) == {
        "players/0/hand": ["paris"],
        "players/1/hand": ["lima", "moscow", "tokyo"],
        "turn/actions_left": 3,
    }
    assert format_events(outcome) == ["card_shared moscow 0 1"]
    assert list_rule_ids(outcome) == ["share-knowledge"]


def test_player_can_take_current_city_card():
    state = build_state("medic moscow", "scientist moscow: moscow")
    outcome = play_move(state, "share_knowledge", card="moscow", giver=1, receiver=0)
    assert (get_hand(outcome, 0), get_hand(outcome, 1)) == (["moscow"], [])


@pytest.mark.parametrize("edition", [2008, 2013])
@pytest.mark.parametrize(("card", "name"), [("paris", "Paris"), ("airlift", "Airlift")])
def test_sharing_other_card_is_rejected(edition, card, name):
    state = build_state("medic moscow: paris airlift", "scientist moscow", edition=edition)
    expected = match_rule("share-knowledge", "Medic", "Moscow", name)
    assert get_rejection(state, "share_knowledge", card=card, giver=0, receiver=1) == expected
    assert list_moves(state, "share_knowledge") == []


def test_share_requires_both_players_in_same_city():
    state = build_state("medic moscow: moscow", "scientist tehran")
    expected = match_rule("share-knowledge", "Medic", "Moscow", "Scientist", "Tehran")
    assert get_rejection(state, "share_knowledge", card="moscow", giver=0, receiver=1) == expected
    assert list_moves(state, "share_knowledge") == []


def test_share_requires_giver_to_hold_card():
    state = build_state("medic moscow", "scientist moscow: moscow")
    expected = match_rule("share-knowledge", "Medic", "Moscow")
    assert get_rejection(state, "share_knowledge", card="moscow", giver=0, receiver=1) == expected


def test_sharing_with_self_is_rejected():
    state = build_state("medic moscow: moscow", "scientist moscow")
    assert get_rejection(state, "share_knowledge", card="moscow", giver=0, receiver=0) == match_rule(
        "share-knowledge", "Medic"
    )


def test_share_is_listed_for_each_teammate_in_city():
    state = build_state("medic moscow", "scientist moscow: moscow", "dispatcher paris", "researcher moscow", player=1)
    assert list_moves(state, "share_knowledge") == [
        {"type": "share_knowledge", "player": 1, "card": "moscow", "giver": 1, "receiver": seat} for seat in (0, 3)
    ]


def test_teammate_card_is_listed_only_with_current_player_as_receiver():
    state = build_state("medic moscow: moscow", "scientist moscow", "dispatcher moscow", player=1)
    assert list_moves(state, "share_knowledge") == [
        {"type": "share_knowledge", "player": 1, "card": "moscow", "giver": 0, "receiver": 1}
    ]
