"""Boundary tests for each On the Brink state invariant."""

import pytest

import referee
from tests.support.on_the_brink import ALL_EVENT_CARDS, build_mutation_state, build_state
from tests.support.positions import CITIES, MessageMatcher, dump_state, exclude_names, list_violations

TRAVEL_BAN = "commercial_travel_ban"
TEN_CARDS = " ".join(CITIES[2013][:10])
RED_CUBES = "bangkok 3, beijing 3, jakarta 3, manila 3, osaka 3, seoul 3"
PURPLE_CUBES = "lima 3 purple, paris 3 purple, tokyo 3 purple, cairo 3 purple"
STANDARD_COLORS = "black blue red yellow"
SPREADS = ["mutation_spreads"] * 3


def build_infection_fields(infections_done, infections_left, **fields):
    return {"phase": "infect", "infections_done": infections_done, "infections_left": infections_left, **fields}


def build_mutation_fields(entries, **fields):
    return {"phase": "mutation", "mutations": entries, **fields}


def build_game_over_fields(**fields):
    return {"phase": "over", "result": "lost_cubes", **fields}


def build_case_state(fields):
    return build_mutation_state(
        *fields.get("seats", ()), **{name: value for name, value in fields.items() if name != "seats"}
    )


# Each row: valid fields, overrides that make them invalid, the violation's pointer, and terms expected in its detail.
CASES = {
    "a ban's card in a hand": ({"travel_ban": 0}, {"seats": [f"medic: {TRAVEL_BAN}"]}, "/players/0/hand", "Ban"),
    "a ban's card discarded": (
        {"travel_ban": 0, "player_removed": TRAVEL_BAN},
        {"player_removed": "", "player_discard": TRAVEL_BAN},
        "/player_discard",
        "Ban",
    ),
    "a ban's seat": ({"travel_ban": 1}, {"travel_ban": 2}, "/travel_ban", 2),
    "a mutation event in a hand": (
        {"player_discard": SPREADS[0]},
        {"player_discard": "", "seats": [f"medic: {SPREADS[0]}"]},
        "/players/0/hand",
        "Spreads",
    ),
    "a mutation event stored": ({}, {"seats": [f"contingency_planner: +{SPREADS[0]}"]}, "/players/0/stored", "Spreads"),
    "a mutation event removed": ({}, {"player_removed": SPREADS[0]}, "/player_removed", "Spreads"),
    "a mutation event twice": ({}, {"player_discard": SPREADS[:2]}, "/player_discard", "Spreads"),
    "a strain card discarded": ({"strain": ""}, {"player_discard": "rate_effect"}, "/player_discard"),
    "too few excluded event cards": (
        {"events": 2, "player_discard": "airlift forecast"},
        {"events": 1},
        "/player_deck/cards",
        12,
        11,
    ),
    "a third mutation card": (
        {"infection_deck": "mutation mutation"},
        {"infection_discard": "mutation"},
        "/infection_discard",
        2,
    ),
    "a mutation card removed": ({}, {"infection_removed": "mutation"}, "/infection_removed", "Mutation"),
    "no city in the infection deck": (
        {"infection_deck": "mutation lima", "infection_discard": exclude_names(CITIES[2013], "lima")},
        {"infection_deck": "mutation", "infection_discard": CITIES[2013]},
        "/infection_deck",
    ),
    "samples exceed the supply": (
        {"seats": ["field_operative"], "cubes": RED_CUBES, "samples": "6 red"},
        {"samples": "7 red"},
        "/cubes",
        "red",
        24,
    ),
    "lost cubes exceed the supply": (
        {"strain": "red unacceptable_loss", "cubes": f"{RED_CUBES}, tokyo 3", "cubes_lost": 3},
        {"cubes_lost": 4},
        "/cubes",
        "red",
    ),
    "thirteen purple cubes": (
        {"cubes": PURPLE_CUBES},
        {"cubes": f"{PURPLE_CUBES}, essen 1 purple"},
        "/cubes",
        "purple",
        12,
    ),
    "twelve cards": (
        {"seats": [f"medic: {TEN_CARDS} lima"]},
        {"seats": [f"medic: {TEN_CARDS} lima paris"]},
        "/players/0/hand",
        11,
        12,
    ),
    "ten actions": ({"actions_left": 9}, {"actions_left": 10}, "/turn/actions_left", 9, 10),
    "a win with purple on the board": (
        {"eradicated": STANDARD_COLORS, "phase": "over", "result": "won"},
        {"cubes": "lima 1 purple"},
        "/result",
    ),
    "no win with purple gone": ({"eradicated": STANDARD_COLORS, "cubes": "lima 1 purple"}, {"cubes": ""}, "/result"),
    "orders for the player": ({"special_orders": [1]}, {"special_orders": [0]}, "/turn/special_orders", 0),
    "orders for no seat": ({}, {"special_orders": [2]}, "/turn/special_orders", 2),
    "a peek on another's turn": ({"seats": ["troubleshooter"], "may_peek": True}, {"player": 1}, "/turn/may_peek"),
    "a peek after the actions": ({"seats": ["troubleshooter"], "may_peek": True}, {"phase": "draw"}, "/turn/may_peek"),
    "a peek without the Troubleshooter": ({}, {"may_peek": True}, "/turn/may_peek"),
    "an active color just cured": (
        {"eradicated": "red", "just_cured": "red"},
        {"just_cured": "blue"},
        "/turn/just_cured",
        "blue",
    ),
    "just cured after the draw": (
        {"eradicated": "red", "just_cured": "red", "phase": "draw"},
        {"phase": "infect"},
        "/turn/just_cured",
    ),
    "a step of five cards": (build_infection_fields(3, 1), build_infection_fields(3, 2), "/turn/infections_left", 4, 5),
    "a step of six cards": (
        build_infection_fields(4, 1, strain="", used="rate_effect"),
        build_infection_fields(4, 2),
        "/turn/infections_left",
        5,
        6,
    ),
    "cards done and none left": (build_infection_fields(0, 0), build_infection_fields(1, 0), "/turn/infections_left"),
    "cards left and none done": (build_infection_fields(1, 1), build_infection_fields(0, 1), "/turn/infections_left"),
    "cards left outside the step": ({}, {"infections_left": 1}, "/turn/infections_left", "cards to draw", 1),
    "cards done outside the step": (
        {"infections_left": 0},
        {"infections_done": 1},
        "/turn/infections_done",
        "cards drawn",
        1,
    ),
    "cards done for a mutation event": (
        build_mutation_fields(SPREADS, infections_left=0),
        {"infections_done": 1},
        "/turn/infections_done",
    ),
    "a mutation card that was not drawn": (
        build_mutation_fields("mutation", infections_done=1),
        {"infections_done": 0},
        "/turn/infections_done",
        "cards drawn",
        0,
    ),
    "a mutation in a step of five cards": (
        build_mutation_fields("mutation", infections_done=4, infections_left=0),
        {"infections_left": 1},
        "/turn/infections_left",
    ),
    "nothing to resolve": (build_mutation_fields(SPREADS), {"mutations": ""}, "/turn/mutations"),
    "a mutation outside its phase": (build_mutation_fields(SPREADS), {"phase": "infect"}, "/turn/mutations"),
    "five entries": (
        build_mutation_fields([*SPREADS, "mutation_threatens"]),
        {"mutations": SPREADS + SPREADS[:2]},
        "/turn/mutations",
        4,
    ),
    "a mutation card among events": (
        build_mutation_fields(SPREADS),
        {"mutations": ["mutation", SPREADS[0]]},
        "/turn/mutations",
    ),
    "a mutation card before an epidemic": (
        build_mutation_fields("mutation"),
        {"epidemics_pending": 1},
        "/turn/mutations",
    ),
    "a mutation event before two epidemics": (
        build_mutation_fields(SPREADS, epidemics_pending=1),
        {"epidemics_pending": 2},
        "/turn/epidemics_pending",
    ),
    "a purple strain": ({"strain": "red rate_effect"}, {"strain": "purple rate_effect"}, "/strain/color"),
    "a strain without a card": ({"strain": ""}, {"strain": "red"}, "/strain/color"),
    "a strain card twice": (
        {"strain": "red rate_effect", "phase": "epidemic", "pending": "hidden_pocket"},
        {"pending": "rate_effect"},
        "/strain/cards",
        "Rate Effect",
    ),
    "a card pending for no epidemic": ({"strain": ""}, {"pending": "rate_effect"}, "/strain/pending", 0, 1),
    "an epidemic without its card": (
        {"strain": "", "phase": "epidemic", "pending": "rate_effect"},
        {"pending": ""},
        "/strain/pending",
    ),
    "the strain step without its card": (
        {"strain": "", "phase": "strain", "epidemics_pending": 1, "pending": "rate_effect hidden_pocket"},
        {"pending": "rate_effect"},
        "/strain/pending",
        2,
        1,
    ),
    "two extra pending cards after game over": (
        build_game_over_fields(strain="", pending="rate_effect"),
        {"pending": "rate_effect hidden_pocket"},
        "/strain/pending",
    ),
    "a missing pending card after game over": (
        build_game_over_fields(strain="", pending="rate_effect", epidemics_pending=1),
        {"pending": ""},
        "/strain/pending",
    ),
    "more strain cards than epidemics": (
        {"strain": "red rate_effect", "rate_marker": 1},
        {"rate_marker": 0},
        "/strain/cards",
        1,
        0,
    ),
    "five cubes lost": (
        {"strain": "red unacceptable_loss", "cubes_lost": 4},
        {"cubes_lost": 5},
        "/strain/cubes_lost",
        4,
    ),
    "cubes lost without the card": ({"strain": "red rate_effect"}, {"cubes_lost": 1}, "/strain/cubes_lost", 0),
    "a treated city off the board": (
        {"strain": "", "treated": "montreal"},
        {"treated": "toronto"},
        "/turn/treated",
        "Toronto",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_state_is_accepted_at_boundary_and_rejected_beyond_it(case):
    valid_fields, invalid_overrides, pointer, *expected_terms = CASES[case]
    state = build_case_state(valid_fields)
    assert referee.load_state(dump_state(state)) == state
    assert (f"/position{pointer}", MessageMatcher(*expected_terms)) in [
        (error_pointer, text)
        for error_pointer, _, text in list_violations(build_case_state, valid_fields | invalid_overrides)
    ]


def test_samples_are_rejected_for_other_roles():
    data = dump_state(build_state("medic", "field_operative"))
    data["players"][0]["samples"] = {"red": 1}
    assert list_violations(referee.load_state, data) == [
        ("/players/0/samples", "samples_without_operative", MessageMatcher("Medic"))
    ]


def test_strain_card_without_strain_color_is_rejected():
    data = dump_state(build_state(strain="red rate_effect"))
    data["strain"]["color"] = None
    assert [pointer for pointer, _, _ in list_violations(referee.load_state, data)] == ["/strain/color"]


@pytest.mark.parametrize("card", ["mutation_spreads", *ALL_EVENT_CARDS[1:3]])
def test_missing_player_card_is_rejected(card):
    data = dump_state(build_mutation_state(player_discard=card)) | {"player_discard": []}
    assert [reason for _, reason, _ in list_violations(referee.load_state, data)] == ["player_card_missing"]


def test_missing_mutation_card_is_rejected():
    data = dump_state(build_mutation_state()) | {"infection_discard": ["mutation"]}
    assert list_violations(referee.load_state, data) == [
        ("/infection_deck", "infection_card_missing", MessageMatcher("Mutation"))
    ]


def test_pile_sizes_must_match_included_card_count():
    data = dump_state(build_state(events=4))
    data["rules"]["events"] = 5
    assert [pointer for pointer, _, _ in list_violations(referee.load_state, data)] == ["/player_deck/piles"]


def test_serialization_sorts_sets_drops_zeros_and_preserves_queue_order():
    sets = {"used": "generalist archivist", "special_orders": [2, 1], "treated": "tokyo lima"}
    queues = {"phase": "mutation", "mutations": "mutation_threatens mutation_intensifies"}
    seats = ("field_operative", "medic", "scientist")
    data = dump_state(
        build_mutation_state(*seats, samples="0 red, 1 blue", strain="red rate_effect hidden_pocket", **sets, **queues)
    )
    assert [data["turn"][name] for name in sets] == [["archivist", "generalist"], [1, 2], ["lima", "tokyo"]]
    assert data["turn"]["mutations"] == ["mutation_threatens", "mutation_intensifies"]
    assert (data["strain"]["cards"], data["players"][0]["samples"]) == (["hidden_pocket", "rate_effect"], {"blue": 1})
