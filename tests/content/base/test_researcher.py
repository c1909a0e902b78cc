import pytest

from tests.support.positions import (
    build_state,
    format_events,
    get_hand,
    get_rejection,
    list_moves,
    match_rule,
    play_move,
)


@pytest.mark.parametrize("player", [0, 1])
def test_researcher_gives_any_city_card_on_either_player_turn(player):
    state = build_state("researcher: lima tokyo", "medic", player=player)
    assert format_events(play_move(state, "share_knowledge", card="tokyo", giver=0, receiver=1)) == [
        "card_shared tokyo 0 1"
    ]
    assert list_moves(state, "share_knowledge") == [
        {"type": "share_knowledge", "player": player, "card": card, "giver": 0, "receiver": 1}
        for card in ("lima", "tokyo")
    ]


@pytest.mark.parametrize("player", [0, 1])
def test_researcher_receives_only_current_city_card(player):
    state = build_state("researcher", "medic: atlanta tokyo", player=player)
    expected = match_rule("share-knowledge", "Medic", "Atlanta", "Tokyo")
    assert get_rejection(state, "share_knowledge", card="tokyo", giver=1, receiver=0) == expected
    assert [share["card"] for share in list_moves(state, "share_knowledge")] == ["atlanta"]


def test_researcher_must_be_in_receiver_city():
    state = build_state("researcher paris: tokyo", "medic essen")
    expected = match_rule("share-knowledge", "Researcher", "Paris", "Medic", "Essen")
    assert get_rejection(state, "share_knowledge", card="tokyo", giver=0, receiver=1) == expected


def test_researcher_must_hold_shared_card():
    state = build_state("researcher: lima", "medic")
    expected = match_rule("share-knowledge", "Researcher", "Tokyo")
    assert get_rejection(state, "share_knowledge", card="tokyo", giver=0, receiver=1) == expected


def test_researcher_cannot_give_event_card_in_2013_edition():
    state = build_state("researcher: airlift", "medic")
    expected = match_rule("share-knowledge", "Researcher", "Airlift")
    assert get_rejection(state, "share_knowledge", card="airlift", giver=0, receiver=1) == expected
    assert list_moves(state, "share_knowledge") == []


def test_researcher_can_give_event_card_in_2008_edition():
    state = build_state("researcher: one_quiet_night", "medic", edition=2008)
    assert [share["card"] for share in list_moves(state, "share_knowledge")] == ["one_quiet_night"]
    outcome = play_move(state, "share_knowledge", card="one_quiet_night", giver=0, receiver=1)
    assert get_hand(outcome, 1) == ["one_quiet_night"]
    assert list_moves(outcome, "one_quiet_night") == [{"type": "one_quiet_night", "player": 1}]
