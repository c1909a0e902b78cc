import pytest

import referee
from tests.support.positions import (
    CITIES,
    PLAYER_CARDS,
    MessageMatcher,
    build_new_turn,
    build_piles,
    build_state,
    dump_state,
    exclude_names,
    get_turn,
    list_moves,
    list_violations,
)

CARDS = PLAYER_CARDS[2013]


def test_empty_position_defaults_to_empty_board_at_turn_one():
    outcome = referee.new_position({})
    assert (outcome.events, outcome.applied) == ((), ())
    assert dump_state(outcome) == {
        "format": 1,
        "rules": {"edition": 2013, "epidemics": 5, "house_rules": []},
        "seed": None,
        "players": [
            {"role": role, "city": "atlanta", "hand": [], "stored": None} for role in ("scientist", "researcher")
        ],
        "turn": build_new_turn(number=1, player=0),
        "cubes": {},
        "stations": ["atlanta"],
        "diseases": {"black": "active", "blue": "active", "red": "active", "yellow": "active"},
        "outbreaks": 0,
        "rate_marker": 0,
        "quiet_night": False,
        "player_deck": {"cards": CARDS, "piles": build_piles((58, 5))},
        "player_discard": [],
        "player_removed": [],
        "infection_deck": [CITIES[2013]],
        "infection_discard": [],
        "infection_removed": [],
        "result": None,
    }


@pytest.mark.parametrize("edition", [2008, 2013])
def test_complete_state_is_unchanged_as_position(edition):
    state = referee.new_game(edition=edition, seed="any").state
    assert referee.new_position(dump_state(state)).state == state


@pytest.mark.parametrize(
    ("specified_roles", "expected_roles"),
    [
        ("medic", "medic scientist"),
        ("scientist", "scientist researcher"),
        ("researcher", "researcher scientist"),
        ("medic dispatcher", "medic dispatcher"),
    ],
)
def test_missing_seats_default_to_unused_scientist_then_researcher(specified_roles, expected_roles):
    assert [
        player["role"] for player in dump_state(build_state(*specified_roles.split()))["players"]
    ] == expected_roles.split()


def test_default_seat_leaves_specified_seat_unchanged():
    state = build_state("contingency_planner paris: lima +one_quiet_night")
    assert dump_state(state)["players"] == [
        {"role": "contingency_planner", "city": "paris", "hand": ["lima"], "stored": "one_quiet_night"},
        {"role": "scientist", "city": "atlanta", "hand": [], "stored": None},
    ]
    assert list_moves(state, "one_quiet_night") == [{"type": "one_quiet_night", "player": 0}]


def test_seat_without_role_is_rejected():
    with pytest.raises(referee.InvalidRequest, match="role"):
        referee.new_position({"players": [{"city": "paris"}]})


@pytest.mark.parametrize(
    ("phase", "actions", "pending"),
    [
        ("actions", 4, 0),
        ("draw", 0, 0),
        ("epidemic", 0, 1),
        ("intensify", 0, 0),
        ("between_epidemics", 0, 1),
        ("infect", 0, 0),
    ],
)
def test_counters_default_to_phase_minimum_except_four_actions(phase, actions, pending):
    turn_data = get_turn(build_state(phase=phase, rate_marker=3))
    assert (turn_data["actions_left"], turn_data["epidemics_pending"], turn_data["infections_done"]) == (
        actions,
        pending,
        0,
    )


def test_unspecified_infection_cards_form_bottom_layer():
    state = build_state(infection_deck="tokyo lima / paris", infection_discard="essen", infection_removed="cairo")
    remaining_cards = exclude_names(CITIES[2013], "tokyo lima paris essen cairo")
    assert dump_state(state)["infection_deck"] == [["lima", "tokyo"], ["paris"], remaining_cards]


def test_unspecified_player_cards_form_one_pile_with_remaining_epidemics():
    state = build_state(
        "contingency_planner: lima +airlift",
        player_discard="paris",
        player_removed="forecast",
        phase="epidemic",
        epidemics=6,
        epidemics_pending=2,
        rate_marker=1,
    )
    assert dump_state(state)["player_deck"] == {
        "cards": exclude_names(CARDS, "lima airlift paris forecast"),
        "piles": build_piles((52, 3)),
    }


@pytest.mark.parametrize(("marker", "expected_piles"), [(5, []), (4, [(1, 1)])])
def test_deck_holds_only_remaining_epidemics_when_all_cards_are_discarded(marker, expected_piles):
    assert dump_state(build_state(player_discard=CARDS, rate_marker=marker))["player_deck"] == {
        "cards": [],
        "piles": build_piles(*expected_piles),
    }


def test_unspecified_cards_go_below_discards_in_id_order_when_deck_is_specified():
    state = build_state("medic: cairo", deck="lima paris", piles=[(2, 0)], player_discard="tokyo algiers")
    assert dump_state(state)["player_discard"] == [
        *exclude_names(CARDS, "cairo lima paris tokyo algiers"),
        "tokyo",
        "algiers",
    ]


@pytest.mark.parametrize(("phase", "marker"), [("actions", 3), ("epidemic", 2)])
def test_rate_marker_is_derived_from_specified_piles(phase, marker):
    state = dump_state(build_state(phase=phase, piles=[(5, 1), (50, 1)]))
    assert (state["rate_marker"], state["player_deck"]) == (
        marker,
        {"cards": CARDS, "piles": build_piles((5, 1), (50, 1))},
    )


def test_rate_marker_is_zero_when_piles_hold_every_epidemic():
    assert dump_state(build_state(piles=[(58, 5)]))["rate_marker"] == 0


def test_missing_epidemics_go_to_bottom_of_discard_pile_in_2008_edition():
    state = build_state(edition=2008, phase="epidemic", deck="lima", piles=[(3, 2)], player_discard="tokyo epidemic")
    remaining_cards = exclude_names(PLAYER_CARDS[2008], "lima tokyo")
    assert dump_state(state)["player_discard"] == ["epidemic", "epidemic", *remaining_cards, "tokyo", "epidemic"]


def test_discard_pile_can_hold_six_epidemics_in_2008_edition():
    assert dump_state(build_state(edition=2008, epidemics=6, rate_marker=6))["player_discard"] == ["epidemic"] * 6


@pytest.mark.parametrize(
    ("fields", "pointer", "reason"),
    [
        ({"cured": "red"}, "/diseases/red", "cured_without_cubes"),
        ({"phase": "over"}, "/result", "result_and_phase"),
        ({"result": "lost_cards"}, "/result", "result_and_phase"),
        ({"outbreaks": 8}, "/result", "result_and_outbreaks"),
        ({"eradicated": "black blue red yellow"}, "/result", "result_and_cures"),
        ({"phase": "draw", "actions_left": 4}, "/turn/actions_left", "counter_and_phase"),
        ({"phase": "epidemic", "epidemics_pending": 0}, "/turn/epidemics_pending", "counter_and_phase"),
        ({"piles": [(55, 2)], "rate_marker": 0}, "/rate_marker", "epidemics_unaccounted"),
        ({"piles": [(59, 6)]}, "/rate_marker", "epidemics_unaccounted"),
        ({"rate_marker": 6}, "/rate_marker", "epidemics_unaccounted"),
        ({"piles": [(10, 1)]}, "/player_deck/piles", "pile_sizes"),
        ({"stations": ""}, "/stations", "station_count"),
        ({"infection_discard": CITIES[2013]}, "/infection_deck", "infection_deck_empty"),
        ({"deck": "lima"}, "/player_deck/piles", "cards_without_piles"),
    ],
)
def test_invalid_specified_values_are_rejected_rather_than_adjusted(fields, pointer, reason):
    assert list_violations(build_state, **fields) == [(f"/position{pointer}", reason, MessageMatcher())]


def build_mid_game_state(discard_count, *seats, **fields):
    """Return a state with even piles in which `discard_count` city and event cards are already discarded."""
    return build_state(
        *seats, player_discard=PLAYER_CARDS[fields.get("edition", 2013)][:discard_count], even_piles=True, **fields
    )


@pytest.mark.parametrize(
    ("discard_count", "fields", "expected"),
    [
        (8, {}, [(10, 1)] * 5),
        (8, {"epidemics": 6}, [(9, 1)] * 3 + [(8, 1)] * 3),
        (12, {}, [(6, 1)] + [(10, 1)] * 4),
        (11, {"rate_marker": 1}, [(6, 0)] + [(10, 1)] * 4),
        (11, {"phase": "epidemic"}, [(6, 0)] + [(10, 1)] * 4),
        (17, {"rate_marker": 1}, [(10, 1)] * 4),
        (17, {}, [(1, 1)] + [(10, 1)] * 4),
        (25, {"epidemics": 6, "rate_marker": 2, "edition": 2008}, [(8, 1)] * 4),
        (50, {"rate_marker": 4}, [(4, 1)]),
        (50, {"rate_marker": 5}, [(3, 0)]),
        (53, {"rate_marker": 5}, []),
    ],
    ids=str,
)
def test_even_piles_are_remainder_of_setup_split_from_bottom(discard_count, fields, expected):
    assert dump_state(build_mid_game_state(discard_count, **fields))["player_deck"]["piles"] == build_piles(*expected)


def test_even_piles_depend_on_player_count():
    state = build_mid_game_state(9, "medic", "scientist", "dispatcher")
    assert dump_state(state)["player_deck"]["piles"] == build_piles((10, 1)) * 4 + build_piles((9, 1))


@pytest.mark.parametrize(
    ("discard_count", "fields", "pointer", "reason", "expected_terms"),
    [
        (11, {"rate_marker": 2}, "/rate_marker", "even_piles_epidemics", [45, 5, 3]),
        (30, {"rate_marker": 1}, "/rate_marker", "even_piles_epidemics", [27, 3, 4]),
        (7, {}, "/player_deck", "even_piles_too_many_cards", [51, 50]),
        (8, {"piles": [(50, 5)]}, "/player_deck/piles", "fields_exclude", ["piles", "even_piles"]),
        (8, {"epidemics": 0}, "/rules/epidemics", "epidemic_count", [0]),
    ],
)
def test_even_piles_rejects_inconsistent_counts_or_explicit_piles(
    discard_count, fields, pointer, reason, expected_terms
):
    assert list_violations(build_mid_game_state, discard_count, **fields) == [
        (f"/position{pointer}", reason, MessageMatcher(*expected_terms))
    ]


def test_even_piles_rejects_five_seats():
    seats = "medic", "scientist", "dispatcher", "researcher", "operations_expert"
    assert list_violations(build_mid_game_state, 10, *seats) == [("/position/players", "seat_count", MessageMatcher(5))]
