"""Custom card names that look identical but differ in their code points."""

import pytest

import referee

COMPOSED = "S\u00e3o Paulo"
DECOMPOSED = "Sa\u0303o Paulo"
NO_BREAK = "S\u00e3o\u00a0Paulo"
VARIANTS = [DECOMPOSED, NO_BREAK, " S\u00e3o  Paulo", "S\u00e3o Paulo\u200b"]


def track_entry(cards, **entry):
    return referee.track(cards={"Lima": 1} | dict.fromkeys(cards, 1), log=[entry])


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("entry_type", ["infect", "remove", "add"])
def test_variant_is_the_same_card(entry_type, variant):
    response = track_entry([COMPOSED], type=entry_type, card=variant)
    assert response["refused"] is None
    assert response == track_entry([COMPOSED], type=entry_type, card=COMPOSED)


def test_forecast_matches_variant_and_responds_with_the_decks_name():
    response = track_entry([DECOMPOSED], type="forecast", order=[COMPOSED, "Lima"])
    assert response["infection_deck"] == [[DECOMPOSED], ["Lima"]]


def test_variant_matches_card_added_to_a_board_deck():
    log = [{"type": "add", "card": "Hollow Men"}, {"type": "remove", "card": "Hollow\u00a0Men"}]
    assert referee.track(log=log)["infection_removed"] == ["Hollow Men"]


@pytest.mark.parametrize("card", [COMPOSED, DECOMPOSED])
def test_exact_match_wins(card):
    assert track_entry([COMPOSED, DECOMPOSED], type="infect", card=card)["infection_discard"] == [card]


@pytest.mark.parametrize(("card", "infections_left"), [(COMPOSED, 9), (DECOMPOSED, 8)])
def test_exact_match_wins_in_uncounted_cards(card, infections_left):
    log = [{"type": "infect", "card": card}]
    response = referee.track(cards={COMPOSED: 1, DECOMPOSED: 1}, uncounted_cards=[COMPOSED], log=log)
    assert response["infections_left"] == infections_left


def test_ambiguous_name_is_rejected_with_its_matches():
    detail = track_entry([COMPOSED, DECOMPOSED], type="infect", card=NO_BREAK)["refused"]["detail"]
    assert "matches several cards" in detail
    assert detail.endswith(f"The possible cards are {DECOMPOSED} and {COMPOSED}.")


def test_adding_an_ambiguous_name_creates_a_new_card():
    assert track_entry([COMPOSED, DECOMPOSED], type="add", card=NO_BREAK)["infection_discard"] == [NO_BREAK]
