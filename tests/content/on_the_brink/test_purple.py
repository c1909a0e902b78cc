"""The Mutation challenge's fifth disease: its cubes, its cure and the win."""

import pytest

from tests.support.on_the_brink import build_mutation_state, match_any_rule
from tests.support.positions import (
    dump_state,
    format_events,
    get_rejection,
    get_status,
    get_turn,
    list_moves,
    match_rule,
    play_move,
)

MIXED_COLOR_CARDS = ["cairo", "essen", "lima", "paris", "tokyo"]
BLUE_CARDS = "chicago essen london milan"
STANDARD_COLORS = "black blue red yellow"


def list_infection_events(*seats, city="santiago", **fields):
    return format_events(play_move(build_mutation_state(*seats, phase="infect", **fields), "infect", city=city))[1:]


def test_infecting_city_with_purple_places_own_color_then_purple():
    assert list_infection_events(cubes="santiago 1 purple") == [
        "cubes_placed santiago yellow 1 1 infection -",
        "cubes_placed santiago purple 1 2 infection -",
    ]
    assert list_infection_events(cubes="lima 1 purple") == ["cubes_placed santiago yellow 1 1 infection -"]


def test_own_color_and_purple_cause_separate_outbreaks():
    assert list_infection_events(cubes="santiago 3 purple, santiago 3") == [
        "outbreak santiago yellow 1 -",
        "cubes_placed lima yellow 1 1 outbreak santiago",
        "outbreak santiago purple 2 -",
        "cubes_placed lima purple 1 1 outbreak santiago",
    ]


def test_own_color_and_purple_are_prevented_separately():
    assert list_infection_events(cubes="santiago 1 purple", eradicated="yellow") == [
        "cubes_prevented santiago yellow eradicated -",
        "cubes_placed santiago purple 1 2 infection -",
    ]
    assert list_infection_events("quarantine_specialist lima", cubes="santiago 1 purple") == [
        f"cubes_prevented santiago {color} quarantine_specialist -" for color in ("yellow", "purple")
    ]


def test_purple_cube_is_not_placed_after_loss():
    expected_events = ["outbreak santiago yellow 8 -", "game_over lost_outbreaks"]
    assert list_infection_events(cubes="santiago 1 purple, santiago 3", outbreaks=7) == expected_events


def test_epidemic_places_no_purple():
    outcome = play_move(build_mutation_state(phase="epidemic", cubes="lima 1 purple"), "epidemic", city="lima")
    assert format_events(outcome)[1:] == ["cubes_placed lima yellow 3 3 epidemic -"]


def test_purple_supply_has_twelve_cubes():
    assert get_status(build_mutation_state())["supply"] == {
        "black": 24,
        "blue": 24,
        "purple": 12,
        "red": 24,
        "yellow": 24,
    }
    cubes = "santiago 1 purple, paris 2 purple, essen 3 purple, cairo 3 purple, tokyo 3 purple"
    assert list_infection_events(cubes=cubes)[1:] == ["game_over lost_cubes"]


def test_house_rule_prevents_cured_purple_in_infection_but_not_mutation():
    fields = {"cubes": "santiago 1 purple", "cured": "purple", "house_rules": "cured_stops_infection"}
    assert list_infection_events(**fields)[1:] == ["cubes_prevented santiago purple cured -"]
    outcome = play_move(
        build_mutation_state(phase="mutation", mutations="mutation", **fields), "mutate", city="santiago"
    )
    assert format_events(outcome)[1:] == ["cubes_placed santiago purple 1 2 mutation -"]


def test_medic_prevents_cured_purple_cube():
    state = build_mutation_state(
        "medic lima", phase="mutation", mutations="mutation", cubes="paris 1 purple", cured="purple"
    )
    assert format_events(play_move(state, "mutate", city="lima"))[1:] == ["cubes_prevented lima purple medic -"]


def test_purple_stays_active_after_last_cube_is_treated():
    outcome = play_move(build_mutation_state("scientist lima", cubes="lima 1 purple"), "treat", color="purple")
    assert (format_events(outcome), dump_state(outcome)["diseases"]["purple"]) == (
        ["cubes_removed lima purple 1 0 treat"],
        "active",
    )


@pytest.mark.parametrize(("role", "card_count"), [("medic", 5), ("scientist", 4)])
def test_purple_cure_accepts_any_colors_including_purple_infected_city(role, card_count):
    cards = MIXED_COLOR_CARDS[:card_count]
    state = build_mutation_state(f"{role}: {' '.join(cards)} airlift", cubes="lima 1 purple")
    assert list_moves(state, "discover_cure") == [
        {"type": "discover_cure", "player": 0, "cards": cards, "color": "purple"}
    ]
    outcome = play_move(state, "discover_cure", cards=cards, color="purple")
    assert (format_events(outcome)[card_count:], get_turn(outcome)["just_cured"]) == (
        ["cure_discovered 0 purple"],
        "purple",
    )
    assert get_rejection(state, "discover_cure", cards=cards[1:], color="purple") == match_rule(
        "discover-cure", card_count
    )
    assert get_rejection(state, "discover_cure", cards=[*cards[1:], "airlift"], color="purple") == match_rule(
        "discover-cure"
    )
    assert get_rejection(state, "discover_cure", cards=cards) == match_rule("discover-cure")


def test_purple_cure_requires_card_of_purple_infected_city():
    state = build_mutation_state(f"medic: {' '.join(MIXED_COLOR_CARDS)} osaka", cubes="osaka 1 purple, lima 3")
    assert get_rejection(state, "discover_cure", cards=MIXED_COLOR_CARDS, color="purple") == match_rule(
        "mutation", "purple"
    )
    assert ["osaka" in legal_move["cards"] for legal_move in list_moves(state, "discover_cure")] == [True] * 5


def test_second_purple_cure_is_rejected():
    state = build_mutation_state(f"medic: {' '.join(MIXED_COLOR_CARDS)}", cubes="lima 1 purple", cured="purple")
    assert get_rejection(state, "discover_cure", cards=MIXED_COLOR_CARDS, color="purple") == match_rule(
        "discover-cure", "purple"
    )
    assert list_moves(state, "discover_cure") == []


def test_cure_color_defaults_to_card_color_unless_purple_is_specified():
    state = build_mutation_state(f"scientist: {BLUE_CARDS}", cubes="essen 1 purple, paris 1")
    assert [legal_move.get("color") for legal_move in list_moves(state, "discover_cure")] == ["purple", None]
    for specified_fields, color in [({}, "blue"), ({"color": "blue"}, "blue"), ({"color": "purple"}, "purple")]:
        assert format_events(play_move(state, "discover_cure", cards=BLUE_CARDS, **specified_fields))[4:] == [
            f"cure_discovered 0 {color}"
        ]
    assert get_rejection(state, "discover_cure", cards=BLUE_CARDS, color="red") == match_any_rule("discover-cure")


@pytest.mark.parametrize(
    ("fields", "result"),
    [({}, "won"), ({"cubes": "lima 1 purple", "cured": "purple"}, "won"), ({"cubes": "lima 1 purple"}, None)],
    ids=["off the board", "cured", "active on the board"],
)
def test_fourth_cure_wins_only_with_purple_cured_or_off_board(fields, result):
    state = build_mutation_state(f"scientist: {BLUE_CARDS}", eradicated="black red yellow", **fields)
    outcome = play_move(state, "discover_cure", cards=BLUE_CARDS)
    assert (dump_state(outcome)["result"], get_turn(outcome)["just_cured"]) == (result, None if result else "blue")


def test_purple_cure_does_not_replace_standard_cure_for_win():
    state = build_mutation_state(f"scientist: {BLUE_CARDS}", eradicated="black red purple")
    assert dump_state(play_move(state, "discover_cure", cards=BLUE_CARDS))["result"] is None


@pytest.mark.parametrize(
    ("move_type", "fields", "phase"),
    [
        ("treat", {"color": "purple"}, "actions"),
        ("take_sample", {"color": "purple"}, "actions"),
        ("discover_cure", {"cards": MIXED_COLOR_CARDS, "color": "purple"}, "actions"),
        ("remote_treatment", {"cubes": "lima 1 purple"}, "infect"),
        ("set_cubes", {"city": "lima", "color": "purple", "count": 0}, "draw"),
    ],
)
def test_curing_or_clearing_purple_after_four_cures_wins(move_type, fields, phase):
    seat = f"field_operative lima: remote_treatment {' '.join(MIXED_COLOR_CARDS)}"
    state = build_mutation_state(seat, eradicated=STANDARD_COLORS, cubes="lima 1 purple", stations="lima", phase=phase)
    assert format_events(play_move(state, move_type, **fields))[-1] == "game_over won"
