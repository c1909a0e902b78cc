from itertools import combinations

import pytest

from tests.support.positions import (
    build_state,
    diff_states,
    format_events,
    get_rejection,
    list_moves,
    list_rule_ids,
    match_rule,
    play_move,
)

FOUR_RED_CARDS = "beijing manila osaka seoul"
FIVE_RED_CARDS = f"{FOUR_RED_CARDS} tokyo"


def test_cure_discards_five_same_color_cards_in_id_order_at_any_station():
    state = build_state("medic", f"dispatcher atlanta: {FIVE_RED_CARDS} lima", player=1, cubes="tokyo 2")
    outcome = play_move(state, "discover_cure", cards="tokyo osaka beijing seoul manila")
    assert diff_states(state, outcome) == {
        "diseases/red": "cured",
        "players/1/hand": ["lima"],
        "player_discard": FIVE_RED_CARDS.split(),
        "turn/actions_left": 3,
    }
    assert format_events(outcome) == [
        *(f"card_discarded 1 {card}" for card in FIVE_RED_CARDS.split()),
        "cure_discovered 1 red",
    ]
    assert set(list_rule_ids(outcome)) == {"discover-cure"}


def test_cure_requires_station():
    state = build_state(f"medic tokyo: {FIVE_RED_CARDS}")
    assert get_rejection(state, "discover_cure", cards=FIVE_RED_CARDS) == match_rule("discover-cure", "Medic", "Tokyo")
    assert list_moves(state, "discover_cure") == []


@pytest.mark.parametrize(("cards", "card_count"), [("", 0), (FOUR_RED_CARDS, 4), (f"{FIVE_RED_CARDS} taipei", 6)])
def test_cure_requires_exactly_five_cards(cards, card_count):
    state = build_state(f"medic: {FIVE_RED_CARDS} taipei")
    assert get_rejection(state, "discover_cure", cards=cards) == match_rule("discover-cure", "Medic", 5, card_count)


def test_cure_rejects_mixed_colors():
    state = build_state(f"medic: {FOUR_RED_CARDS} lima")
    assert get_rejection(state, "discover_cure", cards=f"{FOUR_RED_CARDS} lima") == match_rule(
        "discover-cure", "red", "yellow"
    )
    assert list_moves(state, "discover_cure") == []


def test_cure_rejects_event_card():
    state = build_state(f"medic: {FOUR_RED_CARDS} airlift")
    assert get_rejection(state, "discover_cure", cards=f"{FOUR_RED_CARDS} airlift") == match_rule(
        "discover-cure", "Airlift"
    )
    assert list_moves(state, "discover_cure") == []


def test_cure_rejects_teammate_card():
    state = build_state(f"medic: {FOUR_RED_CARDS}", "dispatcher: tokyo")
    assert get_rejection(state, "discover_cure", cards=FIVE_RED_CARDS) == match_rule("discover-cure", "Medic", "Tokyo")


def test_cure_rejects_duplicate_card():
    state = build_state(f"medic: {FOUR_RED_CARDS}")
    assert get_rejection(state, "discover_cure", cards=f"{FOUR_RED_CARDS} osaka") == match_rule(
        "discover-cure", "Osaka"
    )


@pytest.mark.parametrize("disease", [{"cured": "red", "cubes": "tokyo 1"}, {"eradicated": "red"}])
def test_cure_is_rejected_for_cured_disease(disease):
    state = build_state(f"medic: {FIVE_RED_CARDS}", **disease)
    assert get_rejection(state, "discover_cure", cards=FIVE_RED_CARDS) == match_rule("discover-cure", "red")
    assert list_moves(state, "discover_cure") == []


def test_cure_is_listed_for_hand_of_exactly_five_cards():
    cure = {"type": "discover_cure", "player": 0, "cards": FIVE_RED_CARDS.split()}
    assert list_moves(build_state(f"medic: {FIVE_RED_CARDS}"), "discover_cure") == [cure]


def test_cure_is_listed_for_every_sorted_five_card_combination():
    state = build_state("medic", f"dispatcher: bangkok {FIVE_RED_CARDS} lima", player=1)
    assert list_moves(state, "discover_cure") == [
        {"type": "discover_cure", "player": 1, "cards": list(cards)}
        for cards in combinations(["bangkok", *FIVE_RED_CARDS.split()], 5)
    ]
