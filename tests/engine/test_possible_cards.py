import pytest

from tests.support.positions import CITIES, build_state, exclude_names, get_rejection, match_rule

RULE = "possible-cards"


def build_draw_state(*piles, deck="lima paris tokyo"):
    return build_state("medic: cairo", phase="draw", deck=deck, piles=piles)


def build_forecast_state(layers):
    return build_state("medic: forecast", infection_deck=layers, infection_discard="delhi")


@pytest.mark.parametrize(("city", "name"), [("tokyo", "Tokyo"), ("cairo", "Cairo"), ("essen", "Essen")])
def test_infection_card_outside_top_layer_is_rejected(city, name):
    state = build_state(
        phase="infect", infection_deck="lima paris", infection_discard="cairo", infection_removed="essen"
    )
    assert get_rejection(state, "infect", city=city) == match_rule(RULE, name, "top", "Lima", "Paris")


def test_epidemic_city_outside_bottom_layer_is_rejected():
    state = build_state(phase="epidemic", infection_deck=" ".join(exclude_names(CITIES[2013], "lima paris")))
    assert get_rejection(state, "epidemic", city="tokyo") == match_rule(RULE, "Tokyo", "bottom", "Lima", "Paris")


@pytest.mark.parametrize(("cards", "name"), [("cairo lima", "Cairo"), ("lima airlift", "Airlift")])
def test_drawn_player_card_must_be_in_deck(cards, name):
    assert get_rejection(build_draw_state((3, 0)), "draw", cards=cards) == match_rule(
        RULE, name, "Lima", "Paris", "Tokyo"
    )


def test_one_card_cannot_be_drawn_twice():
    assert get_rejection(build_draw_state((3, 0)), "draw", cards="lima lima") == match_rule(
        RULE, "Lima", "twice", "Paris", "Tokyo"
    )


@pytest.mark.parametrize(
    ("piles", "possible_counts"),
    [
        ([(2, 0), (2, 1)], {0}),
        ([(4, 1)], {0, 1}),
        ([(3, 1), (2, 1)], {0, 1}),
        ([(5, 2)], {0, 1, 2}),
        ([(2, 1), (3, 1)], {1}),
        ([(1, 0), (3, 1)], {0, 1}),
        ([(1, 0), (1, 1), (3, 1)], {1}),
        ([(1, 1), (3, 0)], {1}),
        ([(1, 1), (4, 1)], {1, 2}),
        ([(2, 2), (3, 0)], {2}),
    ],
    ids=str,
)
def test_piles_determine_possible_epidemic_count_of_draw(piles, possible_counts):
    state = build_draw_state(*piles)
    for cards in ("lima paris", "lima epidemic", "epidemic lima", "epidemic epidemic"):
        expected = None if cards.count("epidemic") in possible_counts else match_rule(RULE)
        assert get_rejection(state, "draw", cards=cards) == expected, cards


@pytest.mark.parametrize(
    ("piles", "cards", "expected_terms"),
    [
        ([(2, 0), (2, 1)], "lima epidemic", ["does not hold", "merge the top two", "Paris"]),
        ([(3, 1), (2, 1)], "epidemic epidemic", ["does not hold", "merge the top two", "Paris"]),
        ([(2, 1), (3, 1)], "lima paris", ["must come up", "merge the top two", "Epidemic"]),
        ([(2, 2), (3, 0)], "lima epidemic", ["must come up", "merge the top two", "Epidemic"]),
        ([(3, 0)], "lima epidemic", ["go back", "Paris"]),
        ([(4, 1)], "epidemic epidemic", ["go back", "Paris"]),
    ],
)
def test_rejection_suggests_merge_piles_only_when_applicable(piles, cards, expected_terms):
    assert get_rejection(build_draw_state(*piles), "draw", cards=cards) == match_rule(RULE, *expected_terms)


def test_forecast_rejects_duplicate_card():
    state = build_forecast_state("cairo essen lima osaka paris tokyo")
    assert get_rejection(state, "forecast", cards="cairo essen lima osaka paris lima") == match_rule(
        RULE, "Lima", "twice", "Tokyo"
    )


@pytest.mark.parametrize(("city", "name"), [("miami", "Miami"), ("delhi", "Delhi")])
def test_forecast_rejects_card_from_lower_layer_or_discard_pile(city, name):
    state = build_forecast_state("cairo essen / lima osaka paris tokyo")
    assert get_rejection(state, "forecast", cards=f"cairo essen lima osaka paris {city}") == match_rule(
        RULE, name, "Tokyo"
    )


@pytest.mark.parametrize(("cards", "name"), [("essen tokyo", "Cairo"), ("cairo essen", "Tokyo")])
def test_forecast_rejects_omission_of_card_in_higher_layer(cards, name):
    state = build_forecast_state("cairo / essen tokyo / lima miami osaka paris seoul")
    expected = match_rule(RULE, f"{name} is known", "Seoul")
    assert get_rejection(state, "forecast", cards=f"{cards} lima miami osaka paris") == expected


def test_forecast_candidates_end_at_layer_that_completes_six_cards():
    state = build_forecast_state("cairo essen / lima osaka paris tokyo / miami seoul")
    rule, detail = get_rejection(state, "forecast", cards="cairo essen lima osaka paris miami")
    assert (rule, detail) == match_rule(RULE, "Miami", "Tokyo")
    assert "Seoul" not in detail
