import pytest

from tests.support.positions import build_state, dump_state, get_hand, get_rejection, list_moves, match_rule, play_move

FOUR_BLACK_CARDS = "algiers cairo delhi tehran"


@pytest.mark.parametrize("edition", [2008, 2013])
def test_scientist_cures_with_four_cards(edition):
    state = build_state(f"scientist: {FOUR_BLACK_CARDS}", cubes="cairo 1", edition=edition)
    assert list_moves(state, "discover_cure") == [
        {"type": "discover_cure", "player": 0, "cards": FOUR_BLACK_CARDS.split()}
    ]
    outcome = play_move(state, "discover_cure", cards=FOUR_BLACK_CARDS)
    assert (dump_state(outcome)["diseases"]["black"], get_hand(outcome)) == ("cured", [])


@pytest.mark.parametrize(("cards", "card_count"), [("algiers cairo delhi", 3), (f"{FOUR_BLACK_CARDS} moscow", 5)])
def test_scientist_cure_rejects_three_or_five_cards(cards, card_count):
    state = build_state(f"scientist: {FOUR_BLACK_CARDS} moscow")
    assert get_rejection(state, "discover_cure", cards=cards) == match_rule("discover-cure", "Scientist", 4, card_count)


def test_scientist_cure_requires_station():
    state = build_state(f"scientist cairo: {FOUR_BLACK_CARDS}")
    assert get_rejection(state, "discover_cure", cards=FOUR_BLACK_CARDS) == match_rule(
        "discover-cure", "Scientist", "Cairo"
    )


def test_scientist_ability_does_not_apply_to_teammate():
    state = build_state(f"medic: {FOUR_BLACK_CARDS}", "scientist")
    assert get_rejection(state, "discover_cure", cards=FOUR_BLACK_CARDS) == match_rule("discover-cure", "Medic", 5)
    assert list_moves(state, "discover_cure") == []
