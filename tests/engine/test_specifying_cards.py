import pytest

from tests.support.positions import build_state, get_rejection, match_rule

RULE = "naming-cards"
SIX_CITIES = "cairo essen lima osaka paris tokyo"
# For each move that draws cards: its phase, the fields that a table game specifies, and the card count.
DRAW_CASES = {
    "draw": ("draw", {"cards": "lima paris"}, 2),
    "epidemic": ("epidemic", {"city": "lima"}, 1),
    "infect": ("infect", {"city": "lima"}, 1),
    "forecast": ("actions", {"cards": SIX_CITIES}, 6),
}


@pytest.mark.parametrize("move_type", DRAW_CASES)
def test_table_game_requires_drawn_cards_to_be_specified(move_type):
    phase, specified_fields, card_count = DRAW_CASES[move_type]
    state = build_state("medic: forecast", phase=phase)
    assert get_rejection(state, move_type) == match_rule(RULE, card_count)
    assert get_rejection(state, move_type, **specified_fields) is None


@pytest.mark.parametrize("move_type", DRAW_CASES)
def test_seeded_game_rejects_specified_cards(move_type):
    phase, specified_fields, _ = DRAW_CASES[move_type]
    state = build_state("medic: forecast", phase=phase, seed="any")
    assert get_rejection(state, move_type, **specified_fields) == match_rule(RULE, "seed")
    assert get_rejection(state, move_type) is None


@pytest.mark.parametrize("cards", ["", "lima", "lima paris tokyo"])
def test_draw_must_specify_exactly_two_cards(cards):
    assert get_rejection(build_state(phase="draw"), "draw", cards=cards) == match_rule(RULE, 2)


@pytest.mark.parametrize("cards", ["cairo essen lima osaka paris", f"{SIX_CITIES} miami"])
def test_forecast_must_specify_exactly_six_cards(cards):
    assert get_rejection(build_state("medic: forecast"), "forecast", cards=cards) == match_rule(RULE, 6)


@pytest.mark.parametrize("seed", [None, "any"])
def test_losing_draw_rejects_specified_cards(seed):
    state = build_state(phase="draw", deck="lima", piles=[(1, 0)], seed=seed)
    assert get_rejection(state, "draw", cards="lima") == match_rule(RULE, "fewer than two")
