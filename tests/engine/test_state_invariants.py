"""Each state violation, with its pointer and reason, and the boundary values that are still valid."""

import pytest

import referee
from referee.i18n.names import get_names
from tests.support.positions import (
    CITIES,
    PLAYER_CARDS,
    ROLES,
    MessageMatcher,
    build_piles,
    build_state,
    dump_state,
    exclude_names,
    list_violations,
)

NINE_CARDS = "algiers cairo delhi essen lima miami osaka paris tokyo"
SIX_CITIES = "cairo essen lima osaka paris tokyo"
ALL_RED_CUBES = "bangkok 3, beijing 3, jakarta 3, manila 3, osaka 3, seoul 3, taipei 3, tokyo 3"
ALL_COLORS = "black blue red yellow"
HOUSE_RULE = {"house_rules": "hand_limit_after_infection"}


def build_case(pointer, reason, expected_terms, *seats, **fields):
    return pytest.param(
        seats, fields, (f"/position{pointer}", reason, MessageMatcher(*expected_terms)), id=f"{reason} at {pointer}"
    )


INVALID_STATE_CASES = [
    build_case("/rules/epidemics", "epidemic_count", [4, 6, 3], epidemics=3),
    build_case("/rules/epidemics", "epidemic_count", [7], epidemics=7),
    build_case("/players", "seat_count", [2, 4, 5], *ROLES[2008]),
    build_case("/players/2/role", "role_repeated", ["Medic"], "medic", "scientist", "medic"),
    build_case(
        "/players/1/role", "role_not_in_edition", ["Planner", 2008], "medic", "contingency_planner", edition=2008
    ),
    build_case("/players/0/role", "role_not_in_edition", ["Specialist", 2008], "quarantine_specialist", edition=2008),
    build_case("/players/1/city", "city_not_in_edition", ["Toronto", 2013], "medic", "scientist toronto"),
    build_case("/players/0/city", "city_not_in_edition", ["Montréal", 2008], "medic montreal", edition=2008),
    build_case("/players/1/hand", "city_not_in_edition", ["Toronto", 2013], "medic", "scientist: toronto"),
    build_case("/stations", "city_not_in_edition", ["Toronto", 2013], stations="toronto"),
    build_case("/cubes/toronto", "city_not_in_edition", ["Toronto", 2013], cubes="toronto 1 yellow"),
    build_case("/infection_deck", "city_not_in_edition", ["Toronto", 2013], infection_deck="toronto"),
    build_case(
        "/infection_discard", "city_not_in_edition", ["Montréal", 2008], infection_discard="montreal", edition=2008
    ),
    build_case("/players/1/hand", "hand_too_large", ["Scientist", 10, 9], "medic", f"scientist: {NINE_CARDS} seoul"),
    build_case("/players/1/stored", "stored_without_planner", ["Scientist"], "medic", "scientist: +airlift"),
    build_case("/players/0/stored", "not_an_event_card", ["Lima"], "contingency_planner: +lima"),
    build_case("/player_removed", "not_an_event_card", ["Lima"], player_removed="lima"),
    build_case("/players/0/hand", "epidemic_misplaced", ["epidemic"], "medic: epidemic"),
    build_case("/player_deck/cards", "epidemic_misplaced", ["epidemic"], deck="epidemic", piles=[(1, 0)]),
    build_case("/players/0/hand", "player_card_repeated", ["Lima"], "medic: lima lima"),
    build_case("/players/1/hand", "player_card_repeated", ["Lima"], "medic: lima", "scientist: lima"),
    build_case("/players/0/stored", "player_card_repeated", ["Airlift"], "contingency_planner: airlift +airlift"),
    build_case("/player_deck/cards", "player_card_repeated", ["Lima"], deck="lima lima", piles=[(2, 0)]),
    build_case(
        "/player_discard", "player_card_repeated", ["Lima"], player_discard="lima lima", edition=2008, rate_marker=2
    ),
    build_case("/player_removed", "player_card_repeated", ["Airlift"], player_removed="airlift airlift"),
    build_case("/infection_deck", "infection_card_repeated", ["Lima"], infection_deck="lima / lima"),
    build_case(
        "/infection_discard", "infection_card_repeated", ["Lima"], infection_deck="lima", infection_discard="lima"
    ),
    build_case("/infection_removed", "infection_card_repeated", ["Lima"], infection_removed="lima lima"),
    build_case("/infection_deck", "infection_deck_empty", [], infection_discard=CITIES[2013], forecast=0),
    build_case("/player_deck/piles", "pile_overfull", [1, 2], deck="lima", piles=[(1, 2), (2, 0)]),
    build_case("/player_deck/piles", "pile_overfull", [0, 1], deck="lima", piles=[(0, 1), (2, 0)]),
    build_case("/player_deck/piles", "pile_sizes", [7, 1, 3], deck="lima", piles=[(3, 1), (4, 2)]),
    build_case("/player_deck/piles", "pile_sizes", [1, 2, 0], deck="lima paris", piles=[(1, 0)]),
    build_case("/rate_marker", "epidemics_unaccounted", [3, 1, 2, 5], piles=[(56, 3)], phase="epidemic", rate_marker=2),
    build_case("/rate_marker", "epidemics_unaccounted", [2, 0, 1, 5], piles=[(55, 2)], rate_marker=1),
    build_case("/rate_marker", "epidemics_unaccounted", [7], rate_marker=7, phase="infect"),
    build_case("/player_discard", "discarded_epidemics", [0, 1, 2013], player_discard="epidemic", rate_marker=1),
    build_case(
        "/player_discard",
        "discarded_epidemics",
        [1, 2, 2008],
        player_discard="epidemic epidemic",
        rate_marker=1,
        edition=2008,
    ),
    build_case("/stations", "station_count", [6, 0], stations=""),
    build_case("/stations", "station_count", [6, 7], stations=f"{SIX_CITIES} miami"),
    build_case("/stations", "station_repeated", ["Lima"], stations="cairo lima paris lima"),
    build_case("/cubes/lima/red", "too_many_in_city", ["Lima", "red", 3], cubes="lima 4 red, lima 3"),
    build_case("/cubes", "too_many_on_board", ["red", 24], cubes=f"{ALL_RED_CUBES}, lima 1 red"),
    build_case("/diseases/red", "eradicated_with_cubes", ["red"], eradicated="red", cubes="lima 1 red"),
    build_case("/diseases/red", "cured_without_cubes", ["red"], cured="red", cubes="tokyo 1 blue"),
    build_case(
        "/cubes/lima/red", "cured_cubes_with_medic", ["Lima", "red"], "medic lima", cured="red", cubes="lima 1 red"
    ),
    build_case("/result", "result_and_phase", [], phase="over"),
    build_case("/result", "result_and_phase", [], result="lost_cubes"),
    build_case("/result", "result_and_cures", [], phase="over", result="won", eradicated="black blue red"),
    build_case("/result", "result_and_cures", [], phase="over", result="lost_cards", eradicated=ALL_COLORS),
    build_case("/result", "result_and_outbreaks", [8], phase="over", result="lost_outbreaks", outbreaks=7),
    build_case("/result", "result_and_outbreaks", [8], phase="over", result="lost_cubes", outbreaks=8),
    build_case("/outbreaks", "too_many_outbreaks", [8, 9], outbreaks=9),
    build_case("/turn/number", "turn_number", [1000, 0], number=0),
    build_case("/turn/number", "turn_number", [1000, 1001], number=1001),
    build_case("/turn/player", "no_such_seat", [2], player=2),
    build_case("/turn/player", "no_such_seat", [7, 2], player=7),
    build_case("/turn/forecast", "no_such_seat", [2], forecast=2, infection_deck=SIX_CITIES),
    build_case(
        "/turn/actions_left", "counter_and_phase", ["Actions", "actions left", "1\N{EN DASH}4", 5], actions_left=5
    ),
    build_case("/turn/actions_left", "counter_and_phase", ["Draw", "be 0, not 2"], phase="draw", actions_left=2),
    build_case("/turn/forecast", "forecast_too_large", [6, 7], forecast=0, infection_deck=f"{SIX_CITIES} miami"),
    build_case(
        "/turn/forecast",
        "forecast_and_phase",
        ["Epidemic", 2013],
        forecast=0,
        infection_deck=SIX_CITIES,
        phase="epidemic",
    ),
    build_case(
        "/turn/forecast", "forecast_and_phase", ["Intensify"], forecast=0, infection_deck=SIX_CITIES, phase="intensify"
    ),
    build_case(
        "/turn/forecast",
        "forecast_and_phase",
        ["Game Over"],
        forecast=0,
        infection_deck=SIX_CITIES,
        phase="over",
        result="lost_cards",
        edition=2008,
    ),
    build_case("/turn/phase", "turn_end_without_house_rule", [], f"medic: {NINE_CARDS}", phase="turn_end"),
    build_case("/turn/phase", "turn_end_with_nothing_owed", [], phase="turn_end", **HOUSE_RULE),
]


@pytest.mark.parametrize(("seats", "fields", "expected_violation"), INVALID_STATE_CASES)
def test_invalid_state_is_rejected_with_single_violation(seats, fields, expected_violation):
    assert list_violations(build_state, *seats, **fields) == [expected_violation]


@pytest.mark.parametrize(
    ("seats", "fields"),
    [
        (ROLES[2008][:4], {"player": 3, "number": 1000, "epidemics": 4, "outbreaks": 7}),
        ([f"medic: {NINE_CARDS}"], {"stations": SIX_CITIES, "cubes": ALL_RED_CUBES, "epidemics": 6}),
        (["medic lima"], {"cubes": "lima 3, lima 3 red, lima 3 blue, cairo 1", "cured": "black"}),
        (["medic toronto: toronto"], {"edition": 2008, "stations": "toronto", "cubes": "toronto 1"}),
        ([], {"forecast": 1, "infection_deck": SIX_CITIES, "phase": "epidemic", "edition": 2008}),
        ([], {"forecast": 1, "infection_deck": "lima", "phase": "turn_end", **HOUSE_RULE}),
        (
            [],
            {
                "phase": "over",
                "result": "won",
                "cured": "black blue",
                "eradicated": "red yellow",
                "cubes": "cairo 1, paris 1",
            },
        ),
        ([], {"phase": "over", "result": "lost_outbreaks", "outbreaks": 8}),
    ],
)
def test_state_at_limits_is_valid_even_if_unreachable(seats, fields):
    assert list_violations(build_state, *seats, **fields) == []


@pytest.mark.parametrize(
    ("phase", "fields", "allowed"),
    [
        ("actions", {}, {"actions_left": [1, 2, 3, 4]}),
        ("draw", {}, {}),
        ("epidemic", {}, {"epidemics_pending": [1, 2]}),
        ("intensify", {}, {"epidemics_pending": [0, 1]}),
        ("between_epidemics", {}, {"epidemics_pending": [1]}),
        ("infect", {"rate_marker": 0}, {"infections_done": [0, 1]}),
        ("infect", {"rate_marker": 3}, {"infections_done": [0, 1, 2]}),
        ("infect", {"rate_marker": 6}, {"infections_done": [0, 1, 2, 3]}),
        ("turn_end", HOUSE_RULE, {}),
        ("over", {"result": "lost_cubes"}, {"epidemics_pending": [0, 1, 2]}),
    ],
)
def test_turn_counters_must_match_phase(phase, fields, allowed):
    descriptions = {
        "actions_left": "actions left",
        "epidemics_pending": "pending epidemics",
        "infections_done": "infection cards drawn",
    }
    for counter, description in descriptions.items():
        for counter_value in range(6):
            violations = list_violations(
                build_state, f"medic: {NINE_CARDS}", phase=phase, epidemics=6, **fields, **{counter: counter_value}
            )
            expected_violation = (
                f"/position/turn/{counter}",
                "counter_and_phase",
                MessageMatcher(description, get_names("en")[phase], counter_value),
            )
            assert (
                (violations == []) if counter_value in allowed.get(counter, [0]) else (expected_violation in violations)
            ), (
                counter,
                counter_value,
            )


def list_load_violations(edition=2013, **overrides):
    return list_violations(referee.load_state, dump_state(build_state(edition=edition, rate_marker=1)) | overrides)


def test_state_with_one_seat_is_rejected():
    assert list_load_violations(players=[{"role": "medic", "city": "lima", "hand": []}]) == [
        ("/players", "seat_count", MessageMatcher(1))
    ]


def test_missing_player_card_is_rejected():
    deck = {"cards": exclude_names(PLAYER_CARDS[2013], "airlift lima"), "piles": build_piles((55, 4))}
    assert list_load_violations(player_deck=deck) == [
        ("/player_deck/cards", "player_card_missing", MessageMatcher("Airlift", "Lima"))
    ]


@pytest.mark.parametrize("pile_name", ["player_discard", "player_removed"])
def test_player_card_both_in_and_outside_deck_is_rejected(pile_name):
    assert list_load_violations(**{pile_name: ["airlift"]}) == [
        (f"/{pile_name}", "player_card_repeated", MessageMatcher("Airlift"))
    ]


def test_infection_card_in_deck_is_duplicate_when_all_48_are_discarded():
    violations = list_load_violations(infection_deck=[["lima"]], infection_discard=CITIES[2013])
    assert violations == [("/infection_discard", "infection_card_repeated", MessageMatcher("Lima"))]


def test_missing_infection_card_is_rejected():
    violations = list_load_violations(infection_deck=[exclude_names(CITIES[2013], "lima")])
    assert violations == [("/infection_deck", "infection_card_missing", MessageMatcher("Lima"))]


def test_drawn_epidemic_missing_from_discard_pile_is_rejected_in_2008_edition():
    assert list_load_violations(2008, player_discard=[]) == [
        ("/player_discard", "discarded_epidemics", MessageMatcher(1, 0, 2008))
    ]


@pytest.mark.parametrize("cube_count", [256, 259, 1_000_000])
def test_large_cube_count_does_not_overflow_to_valid_value(cube_count):
    assert ("/cubes/lima/red", "too_many_in_city", MessageMatcher("Lima")) in list_load_violations(
        cubes={"lima": {"red": cube_count}}
    )


def test_violation_pointer_preserves_request_keys():
    violations = list_load_violations(cubes={"São Paulo": {"YELLOW": 4}})
    assert violations == [("/cubes/São Paulo/YELLOW", "too_many_in_city", MessageMatcher("São Paulo"))]


def test_all_violations_are_reported():
    violations = list_load_violations(stations=[], outbreaks=9, cubes={"lima": {"red": 4}}, infection_removed=["paris"])
    assert sorted(reason for _, reason, _ in violations) == [
        "infection_card_repeated",
        "station_count",
        "too_many_in_city",
        "too_many_outbreaks",
    ]


def test_state_loads_with_unsorted_lists_empty_entries_and_omitted_nulls():
    state = build_state("medic: lima paris", stations="atlanta tokyo", cubes="lima 1", infection_removed="cairo essen")
    state_data = dump_state(state)
    for unordered in (
        state_data["players"][0]["hand"],
        state_data["stations"],
        state_data["player_deck"]["cards"],
        state_data["infection_deck"][0],
        state_data["infection_removed"],
    ):
        unordered.reverse()
    state_data["cubes"] = {"lima": {"yellow": 1, "red": 0}, "paris": {}}
    state_data["infection_deck"] = [[], *state_data["infection_deck"], []]
    state_data["player_deck"]["piles"].insert(0, {"size": 0, "epidemics": 0})
    del state_data["seed"], state_data["result"], state_data["turn"]["forecast"], state_data["players"][0]["stored"]
    assert dump_state(referee.load_state(state_data)) == dump_state(state)
