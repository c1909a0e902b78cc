from itertools import permutations

import pytest

import referee
from tests.support.positions import (
    CITIES,
    build_state,
    diff_states,
    dump_state,
    exclude_names,
    format_events,
    get_awaiting,
    get_rejection,
    list_moves,
    match_rule,
    play_move,
)

SIX_CITIES = "cairo essen lima osaka paris tokyo"
CITY_NAMES = ("Cairo", "Essen", "Lima", "Osaka", "Paris", "Tokyo")
REMAINING_CITIES = exclude_names(CITIES[2013], SIX_CITIES)
HOLDER_SEAT = "scientist: forecast"


def build_pending_forecast(cards=SIX_CITIES, **fields):
    return build_state("medic: airlift", "scientist", forecast=1, infection_deck=cards, **fields)


def test_forecast_cards_become_top_layer_and_await_arrangement():
    state = build_state("medic", HOLDER_SEAT)
    assert list_moves(state, "forecast") == [{"type": "forecast", "player": 1}]
    outcome = play_move(state, "forecast", cards="tokyo lima cairo paris essen osaka")
    assert diff_states(state, outcome) == {
        "infection_deck": [SIX_CITIES.split(), REMAINING_CITIES],
        "turn/forecast": 1,
        "players/1/hand": [],
        "player_discard": ["forecast"],
    }
    assert format_events(outcome) == [
        "event_played 1 forecast false",
        "forecast_revealed cairo,essen,lima,osaka,paris,tokyo",
    ]
    assert get_awaiting(outcome) == ("arrange_forecast", 1)


@pytest.mark.parametrize(
    ("layers", "remaining_layers"),
    [
        ("tokyo / lima paris / cairo essen osaka", []),
        ("tokyo lima / cairo essen osaka paris miami / delhi", [["miami"], ["delhi"]]),
        ("tokyo lima cairo essen osaka / paris miami delhi", [["delhi", "miami"]]),
        (f"{SIX_CITIES} / miami", [["miami"]]),
    ],
)
def test_forecast_takes_whole_layers_then_part_of_next(layers, remaining_layers):
    state = build_state(HOLDER_SEAT, infection_deck=layers)
    after = dump_state(play_move(state, "forecast", cards=SIX_CITIES))["infection_deck"]
    assert after == [SIX_CITIES.split(), *remaining_layers, dump_state(state)["infection_deck"][-1]]


@pytest.mark.parametrize(("seed", "specified_fields"), [(None, {"cards": "paris lima cairo"}), ("any", {})])
def test_forecast_reveals_all_cards_of_deck_smaller_than_six(seed, specified_fields):
    discards = exclude_names(CITIES[2013], "cairo lima paris")
    state = build_state(HOLDER_SEAT, infection_deck="paris / cairo lima", infection_discard=discards, seed=seed)
    outcome = play_move(state, "forecast", **specified_fields)
    assert (dump_state(outcome)["infection_deck"], dump_state(outcome)["infection_discard"]) == (
        [["cairo", "lima", "paris"]],
        discards,
    )


def test_arrange_forecast_creates_one_layer_per_card_in_draw_order():
    state, order = build_pending_forecast(), ["paris", "cairo", "tokyo", "lima", "osaka", "essen"]
    outcome = play_move(state, "arrange_forecast", order=order)
    assert diff_states(state, outcome) == {
        "infection_deck": [*([city] for city in order), REMAINING_CITIES],
        "turn/forecast": None,
    }
    assert format_events(outcome) == [f"forecast_arranged {','.join(order)}"]


def test_seat_zero_can_arrange_forecast():
    state = build_state(forecast=0, player=1, infection_deck="lima", phase="draw", seed="any")
    assert get_awaiting(state) == ("arrange_forecast", 0)
    assert get_rejection(state, "draw") == match_rule("forecast", "Scientist")
    assert list_moves(state) == [{"type": "arrange_forecast", "player": 0, "order": ["lima"]}]


@pytest.mark.parametrize(
    "order",
    [
        "",
        "cairo essen lima osaka paris",
        "cairo essen lima osaka paris miami",
        "cairo cairo lima osaka paris tokyo",
        f"{SIX_CITIES} lima",
    ],
)
def test_arrange_forecast_requires_permutation_of_revealed_cards(order):
    assert get_rejection(build_pending_forecast(), "arrange_forecast", order=order) == match_rule(
        "forecast", *CITY_NAMES
    )


def test_arrange_forecast_is_rejected_without_pending_forecast():
    assert get_rejection(build_state(infection_deck=SIX_CITIES), "arrange_forecast", order=SIX_CITIES) == match_rule(
        "forecast", "Forecast"
    )


@pytest.mark.parametrize(
    ("move_type", "fields"),
    [("end_actions", {}), ("airlift", {"pawn": 0, "to": "lima"}), ("set_outbreaks", {"count": 1})],
)
def test_other_moves_are_rejected_while_forecast_is_pending(move_type, fields):
    assert get_rejection(build_pending_forecast(), move_type, **fields) == match_rule("forecast", "Scientist")


def test_forecast_order_is_preserved_below_intensified_cards():
    after_arrangement = play_move(
        build_pending_forecast("lima paris", phase="draw"), "arrange_forecast", order="paris lima"
    )
    after = play_move(
        play_move(play_move(after_arrangement, "draw", cards="epidemic cairo"), "epidemic", city="tokyo"), "intensify"
    )
    assert dump_state(after)["infection_deck"][:3] == [["tokyo"], ["paris"], ["lima"]]


def test_only_permutations_are_listed_while_forecast_is_pending():
    assert list_moves(build_pending_forecast("cairo lima paris tokyo")) == [
        {"type": "arrange_forecast", "player": 1, "order": list(order)}
        for order in permutations(["cairo", "lima", "paris", "tokyo"])
    ]


def test_forecast_move_list_supports_sequence_protocol():
    moves = referee.legal_moves(build_pending_forecast())
    as_list = list(moves)
    assert len(moves) == len(set(as_list)) == 720
    assert [moves[index] for index in range(0, 720, 7)] == as_list[::7]
    assert (moves[-1], moves[3:5]) == (as_list[-1], as_list[3:5])
    assert moves == as_list == referee.legal_moves(build_pending_forecast())
    assert moves != referee.legal_moves(build_pending_forecast("lima"))
    assert moves != 720
    with pytest.raises(IndexError):
        moves[720]
