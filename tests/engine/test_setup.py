from itertools import pairwise

import pytest

import referee
from tests.support.positions import (
    CITIES,
    PLAYER_CARDS,
    ROLES,
    MessageMatcher,
    build_new_turn,
    build_piles,
    dump_state,
    exclude_names,
    format_events,
    get_turn,
    list_violations,
    parse_cubes,
)

INFECTED = ["tokyo", "atlanta", "lima", "cairo", "paris", "osaka", "miami", "delhi", "essen"]
HANDS = ["paris airlift lima essen", "tokyo cairo seoul milan"]
# Cities in descending order of population. Lima is omitted because it ties with Chicago.
CITIES_BY_POPULATION = """
jakarta seoul delhi manila karachi new_york sao_paulo mexico_city beijing mumbai moscow los_angeles
cairo kolkata buenos_aires istanbul shanghai tokyo lagos paris chicago kinshasa chennai bogota london taipei
ho_chi_minh_city tehran bangkok hong_kong baghdad santiago san_francisco miami madrid milan riyadh khartoum
st_petersburg atlanta washington johannesburg sydney montreal algiers osaka essen"""


def set_up_table(hands=HANDS, roles=ROLES[2008], infected=INFECTED, **fields):
    players = [{"role": role, "hand": hand.split()} for role, hand in zip(roles, hands, strict=False)]
    return referee.new_table(players, infected, **fields)


def test_table_setup_copies_roles_hands_and_infection_cards():
    assert dump_state(set_up_table()) == {
        "format": 1,
        "rules": {"edition": 2013, "epidemics": 5, "house_rules": []},
        "seed": None,
        "players": [
            {"role": "dispatcher", "city": "atlanta", "hand": ["airlift", "essen", "lima", "paris"], "stored": None},
            {"role": "medic", "city": "atlanta", "hand": ["cairo", "milan", "seoul", "tokyo"], "stored": None},
        ],
        "turn": build_new_turn(number=1, player=1),
        "cubes": parse_cubes("tokyo 3, atlanta 3, lima 3, cairo 2, paris 2, osaka 2, miami 1, delhi 1, essen 1"),
        "stations": ["atlanta"],
        "diseases": {"black": "active", "blue": "active", "red": "active", "yellow": "active"},
        "outbreaks": 0,
        "rate_marker": 0,
        "quiet_night": False,
        "player_deck": {"cards": exclude_names(PLAYER_CARDS[2013], " ".join(HANDS)), "piles": build_piles((10, 1)) * 5},
        "player_discard": [],
        "player_removed": [],
        "infection_deck": [exclude_names(CITIES[2013], INFECTED)],
        "infection_discard": INFECTED,
        "infection_removed": [],
        "result": None,
    }


def test_setup_logs_nine_placements_then_first_turn():
    outcome = set_up_table()
    assert outcome.applied == ()
    assert format_events(outcome) == [
        "cubes_placed tokyo red 3 3 setup -",
        "cubes_placed atlanta blue 3 3 setup -",
        "cubes_placed lima yellow 3 3 setup -",
        "cubes_placed cairo black 2 2 setup -",
        "cubes_placed paris blue 2 2 setup -",
        "cubes_placed osaka red 2 2 setup -",
        "cubes_placed miami yellow 1 1 setup -",
        "cubes_placed delhi black 1 1 setup -",
        "cubes_placed essen blue 1 1 setup -",
        "turn_started 1 1",
    ]


def test_dealt_event_card_is_immediately_playable():
    assert "airlift" in {move.type for move in referee.legal_moves(set_up_table().state)}


@pytest.mark.parametrize(
    ("players", "hand", "epidemics", "sizes"),
    [
        (2, 4, 4, [13, 12, 12, 12]),
        (2, 4, 5, [10, 10, 10, 10, 10]),
        (2, 4, 6, [9, 9, 9, 8, 8, 8]),
        (3, 3, 4, [12, 12, 12, 12]),
        (3, 3, 5, [10, 10, 10, 10, 9]),
        (3, 3, 6, [9, 9, 8, 8, 8, 8]),
        (4, 2, 4, [13, 12, 12, 12]),
        (4, 2, 5, [10, 10, 10, 10, 10]),
        (4, 2, 6, [9, 9, 9, 8, 8, 8]),
    ],
)
def test_undealt_cards_are_split_evenly_with_larger_piles_on_top(players, hand, epidemics, sizes):
    state = dump_state(referee.new_game(players, epidemics=epidemics, seed="any"))
    assert [len(player["hand"]) for player in state["players"]] == [hand] * players
    assert state["player_deck"]["piles"] == [{"size": size, "epidemics": 1} for size in sizes]


def test_new_game_defaults_to_four_players_2013_edition_five_epidemics_and_random_seed():
    first, second = dump_state(referee.new_game()), dump_state(referee.new_game())
    assert (len(first["players"]), first["rules"]) == (4, {"edition": 2013, "epidemics": 5, "house_rules": []})
    assert first["seed"] != second["seed"]
    assert len(first["seed"]) >= 22


def test_setup_preserves_rules_and_sorts_house_rules():
    rules = {"edition": 2008, "epidemics": 6, "house_rules": ["hand_limit_after_infection", "cured_stops_infection"]}
    for outcome in (set_up_table(rules=rules), referee.new_game(rules=rules, seed="any")):
        assert dump_state(outcome)["rules"] == rules | {"house_rules": sorted(rules["house_rules"])}


def test_holder_of_most_populous_city_starts_in_2013_edition():
    for larger, smaller in pairwise(CITIES_BY_POPULATION.split()[:-2]):
        hands = [
            f"{smaller} airlift forecast",
            "government_grant osaka essen",
            f"one_quiet_night {larger} resilient_population",
        ]
        assert get_turn(set_up_table(hands))["player"] == 2, larger


def test_hand_of_only_event_cards_is_ignored_for_first_player():
    hands = ["airlift forecast", "essen government_grant", "one_quiet_night osaka", "resilient_population algiers"]
    assert get_turn(set_up_table(hands))["player"] == 3


@pytest.mark.parametrize(("first", "second"), [("chicago", "lima"), ("lima", "chicago")])
def test_tie_between_chicago_and_lima_goes_to_lower_seat(first, second):
    hands = ["essen osaka kinshasa", f"{first} algiers sydney", f"{second} atlanta milan"]
    assert get_turn(set_up_table(hands))["player"] == 1


def test_first_seat_starts_in_2008_edition():
    assert get_turn(set_up_table(rules={"edition": 2008}))["player"] == 0


@pytest.mark.parametrize("edition", [2008, 2013])
@pytest.mark.parametrize("seat", [0, 1])
def test_specified_first_player_starts(edition, seat):
    fields = {"rules": {"edition": edition}, "first_player": seat}
    for outcome in (set_up_table(**fields), referee.new_game(2, seed="any", **fields)):
        assert (get_turn(outcome)["player"], format_events(outcome)[-1]) == (seat, f"turn_started {seat} 1")


@pytest.mark.parametrize(
    ("fields", "pointer", "reason", "expected_terms"),
    [
        ({"players": 0}, "/players", "seat_count", [0]),
        ({"players": 1}, "/players", "seat_count", [1]),
        ({"players": 5}, "/players", "seat_count", [2, 4, 5]),
        ({"roles": []}, "/roles", "seat_count", [0]),
        ({"roles": [None] * 5}, "/roles", "seat_count", [5]),
        ({"players": 2, "roles": [None, None]}, "/roles", "fields_exclude", ["players", "roles"]),
        ({"roles": ["medic", None, "medic"]}, "/roles/2", "role_repeated", ["Medic"]),
        (
            {"roles": [None, "contingency_planner"], "edition": 2008},
            "/roles/1",
            "role_not_in_edition",
            ["Planner", 2008],
        ),
        ({"epidemics": 7}, "/rules/epidemics", "epidemic_count", [7]),
        ({"epidemics": 0}, "/rules/epidemics", "epidemic_count", [0]),
        ({"players": 3, "first_player": 3}, "/first_player", "no_such_seat", [3]),
    ],
)
def test_invalid_game_setup_is_rejected_with_violation(fields, pointer, reason, expected_terms):
    assert list_violations(referee.new_game, **fields) == [(pointer, reason, MessageMatcher(*expected_terms))]


@pytest.mark.parametrize(
    ("fields", "pointer", "reason", "expected_terms"),
    [
        ({"hands": HANDS[:1]}, "/players", "seat_count", [1]),
        ({"roles": ["medic", "medic"]}, "/players/1/role", "role_repeated", ["Medic"]),
        (
            {"roles": ["quarantine_specialist", "medic"], "rules": {"edition": 2008}},
            "/players/0/role",
            "role_not_in_edition",
            ["Quarantine Specialist", 2008],
        ),
        ({"rules": {"epidemics": 3}}, "/rules/epidemics", "epidemic_count", [3]),
        ({"first_player": 2}, "/first_player", "no_such_seat", [2]),
        ({"hands": [HANDS[0], "tokyo cairo seoul"]}, "/players/1/hand", "starting_hand_size", [2, 4, 3]),
        ({"hands": [HANDS[0], "tokyo cairo seoul milan osaka"]}, "/players/1/hand", "starting_hand_size", [5]),
        ({"hands": [HANDS[0], "tokyo cairo seoul lima"]}, "/players/1/hand", "player_card_repeated", ["Lima"]),
        ({"hands": [HANDS[0], "tokyo cairo seoul cairo"]}, "/players/1/hand", "player_card_repeated", ["Cairo"]),
        ({"hands": [HANDS[0], "tokyo cairo seoul epidemic"]}, "/players/1/hand", "epidemic_misplaced", ["epidemic"]),
        (
            {"hands": [HANDS[0], "tokyo cairo seoul toronto"]},
            "/players/1/hand",
            "city_not_in_edition",
            ["Toronto", 2013],
        ),
        ({"infected": INFECTED[:8]}, "/infected", "infected_count", [9, 8]),
        ({"infected": [*INFECTED, "seoul"]}, "/infected", "infected_count", [9, 10]),
        ({"infected": [*INFECTED[:8], "lima"]}, "/infected", "infection_card_repeated", ["Lima"]),
        ({"infected": [*INFECTED[:8], "toronto"]}, "/infected", "city_not_in_edition", ["Toronto", 2013]),
    ],
)
def test_invalid_table_setup_is_rejected_with_violation(fields, pointer, reason, expected_terms):
    assert list_violations(set_up_table, **fields) == [(pointer, reason, MessageMatcher(*expected_terms))]
