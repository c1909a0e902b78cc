"""Expansion and challenge content is absent from games that do not enable it, and is rejected in them."""

import json

import pytest

import referee
from tests.support import on_the_brink, positions
from tests.support.games import Configuration, play_game
from tests.support.on_the_brink import EXPANSION, EXPANSION_EVENT_CARDS, EXPANSION_ROLES, MUTATION_EVENTS, STRAIN_CARDS
from tests.support.positions import MessageMatcher, dump_state, get_rejection, list_violations, match_rule

OPT_IN_MESSAGE = MessageMatcher("when you set up the game")
EXPANSION_FIELDS = {
    "/players/0/samples": {},
    "/travel_ban": None,
    "/turn/used": [],
    "/turn/may_peek": False,
    "/turn/just_cured": None,
    "/turn/mobile_hospital": False,
    "/turn/special_orders": [],
    "/turn/infections_left": 0,
}
CHALLENGE_FIELDS = {
    "virulent_strain": {"/strain": {"color": None, "cards": [], "pending": [], "cubes_lost": 0}, "/turn/treated": []},
    "mutation": {"/turn/mutations": []},
}
EXPANSION_NAMES = {
    "/players/0/role": "archivist",
    "/players/0/hand": ["borrowed_time"],
    "/player_discard": ["special_orders"],
    "/player_removed": ["mobile_hospital"],
    "/rules/events": 5,
}
CHALLENGE_NAMES = {
    "virulent_strain": {"/turn/phase": "strain", "/turn/used": ["rate_effect"], "/player_discard": ["hidden_pocket"]},
    "mutation": {
        "/turn/phase": "mutation",
        "/cubes/lima": {"purple": 1},
        "/diseases/purple": "active",
        "/infection_discard": ["mutation"],
        "/player_discard": ["mutation_spreads"],
        "/players/0/samples": {"purple": 1},
        "/turn/just_cured": "purple",
    },
}
EXPANSION_MOVES = [
    *(
        {"type": move_type}
        for move_type in ("retrieve_card", "peek", "borrowed_time", "commercial_travel_ban", "mobile_hospital")
    ),
    {"type": "receive_card", "card": "lima", "giver": 1},
    {"type": "take_sample", "color": "blue"},
    {"type": "return_samples", "color": "blue", "count": 1},
    {"type": "new_assignment", "pawn": 0, "role": "medic"},
    {"type": "rapid_vaccine_deployment", "cubes": "paris 1"},
    {"type": "remote_treatment", "cubes": "paris 1"},
    {"type": "re_examined_research", "receiver": 0, "card": "lima"},
    {"type": "special_orders", "pawn": 1},
    {"type": "drive", "to": "miami", "color": "blue"},
    {"type": "discover_cure", "cards": "lima", "color": "blue"},
    {"type": "discover_cure", "cards": "lima", "samples": True},
    {"type": "discard", "card": "borrowed_time"},
    {"type": "store_event", "card": "borrowed_time"},
    {"type": "draw", "cards": "lima borrowed_time"},
    {"type": "swap_cards", "deck": "player", "cards": "lima borrowed_time"},
    {"type": "move_card", "deck": "player", "card": "borrowed_time", "to": "discard"},
]
CHALLENGE_MOVES = {
    "virulent_strain": [{"type": "strain"}, {"type": "draw", "cards": "lima rate_effect"}],
    "mutation": [
        {"type": "mutate"},
        {"type": "infect", "city": "mutation"},
        {"type": "treat", "color": "purple"},
        {"type": "set_cubes", "city": "lima", "color": "purple", "count": 1},
        {"type": "draw", "cards": "lima mutation_spreads"},
        {"type": "forecast", "cards": "mutation lima"},
        {"type": "arrange_forecast", "order": "mutation lima"},
        {"type": "remote_treatment", "cubes": "lima 2 purple"},
        {"type": "discover_cure", "cards": "lima", "color": "purple"},
    ],
}
OTHER_CHALLENGE = {"mutation": "virulent_strain", "virulent_strain": "mutation"}


def set_at_pointer(data, pointer, value):
    *path, last_key = pointer.split("/")[1:]
    container = data
    for key in path:
        container = container[int(key) if key.isdigit() else key]
    container[last_key] = value
    return data


def assert_requires_opt_in(data):
    for load in (referee.load_state, referee.new_position):
        assert OPT_IN_MESSAGE in [detail for _, _, detail in list_violations(load, data)]


def get_move_rejection(state, move):
    return get_rejection(state, move["type"], **{name: value for name, value in move.items() if name != "type"})


def test_base_game_response_has_no_expansion_field_or_name():
    fields = {pointer.split("/")[-1] for entry in (EXPANSION_FIELDS, *CHALLENGE_FIELDS.values()) for pointer in entry}
    expansion_names = {
        *EXPANSION_ROLES,
        *EXPANSION_EVENT_CARDS,
        *STRAIN_CARDS,
        *MUTATION_EVENTS,
        "purple",
        "mutation",
        EXPANSION,
    }
    steps = play_game(Configuration())
    moves = [referee.dump(move) for step in steps[::10] for move in referee.legal_moves(step.before)]
    text = json.dumps([referee.board(), moves, *(referee.dump(step.outcome) for step in steps)])
    assert [word for word in {*fields, *expansion_names, "expansions", "challenges"} if f'"{word}"' in text] == []


def test_empty_lists_are_accepted_and_dropped():
    assert dump_state(positions.build_state(expansions="", challenges="")) == dump_state(positions.build_state())
    assert dump_state(referee.new_game(seed=1, expansions=[], challenges=[])) == dump_state(referee.new_game(seed=1))


@pytest.mark.parametrize("challenges", on_the_brink.CHALLENGES, ids=str)
def test_enabled_fields_are_present_in_response_and_optional_in_request(challenges):
    fields = EXPANSION_FIELDS | {"/players/1/samples": {}}
    for challenge in challenges:
        fields |= CHALLENGE_FIELDS[challenge]
    expected = dump_state(positions.build_state())
    for pointer, value in fields.items():
        set_at_pointer(expected, pointer, value)
    data = dump_state(state := on_the_brink.build_state(challenges=challenges))
    assert (set(data), data["format"]) == (set(expected), 1)
    assert [data.get(name) for name in ("turn", "players", "travel_ban", "strain")] == [
        expected.get(name) for name in ("turn", "players", "travel_ban", "strain")
    ]
    assert data["rules"] == expected["rules"] | {"expansions": [EXPANSION], "challenges": [*challenges], "events": 4}
    assert ("purple" in data["diseases"]) == ("mutation" in challenges)
    minimal_data = {name: value for name, value in data.items() if f"/{name}" not in fields}
    minimal_data |= {name: dump_state(positions.build_state())[name] for name in ("turn", "players")}
    minimal_data["rules"] = {
        name: value for name, value in data["rules"].items() if name != "events" and (value or name != "challenges")
    }
    assert referee.load_state(minimal_data) == state


@pytest.mark.parametrize(("pointer", "value"), (EXPANSION_FIELDS | EXPANSION_NAMES).items(), ids=str)
def test_base_state_with_expansion_field_or_name_is_rejected(pointer, value):
    assert_requires_opt_in(set_at_pointer(dump_state(positions.build_state()), pointer, value))


@pytest.mark.parametrize(
    ("challenge", "pointer", "value"),
    [(name, *entry) for name in OTHER_CHALLENGE for entry in (CHALLENGE_FIELDS[name] | CHALLENGE_NAMES[name]).items()],
    ids=str,
)
def test_state_with_field_or_name_of_disabled_challenge_is_rejected(challenge, pointer, value):
    assert_requires_opt_in(set_at_pointer(dump_state(positions.build_state()), pointer, value))
    assert_requires_opt_in(
        set_at_pointer(
            dump_state(on_the_brink.build_state("field_operative", challenges=OTHER_CHALLENGE[challenge])),
            pointer,
            value,
        )
    )


@pytest.mark.parametrize(
    ("fields", "pointer"),
    [
        ({"players": 5}, "/players"),
        ({"epidemics": 7}, "/rules/epidemics"),
        ({"events": 5}, "/rules/events"),
        ({"roles": ["medic", "generalist"]}, "/roles/1"),
        ({"challenges": ["mutation"]}, "/rules/challenges"),
        ({"expansions": [EXPANSION], "edition": 2008}, "/rules/expansions"),
    ],
    ids=str,
)
def test_setup_without_required_expansion_or_edition_is_rejected(fields, pointer):
    assert [error_pointer for error_pointer, _, _ in list_violations(referee.new_game, **fields)] == [pointer]


def test_table_setup_with_expansion_card_reports_missing_opt_in():
    players = [
        {"role": "medic", "hand": ["lima", "paris", "tokyo", "borrowed_time"]},
        {"role": "scientist", "hand": ["cairo", "delhi", "essen", "milan"]},
    ]
    assert list_violations(referee.new_table, players, positions.CITIES[2013][:9]) == [
        ("/players/0/hand", "not_in_game", OPT_IN_MESSAGE)
    ]


@pytest.mark.parametrize("move", EXPANSION_MOVES, ids=lambda move: "-".join(map(str, move.values())))
def test_move_with_expansion_field_or_name_is_rejected_in_base_game(move):
    assert get_move_rejection(positions.build_state(), move) == match_rule("expansions", "when you set up the game")


@pytest.mark.parametrize(
    ("challenge", "move"), [(name, move) for name, moves in CHALLENGE_MOVES.items() for move in moves], ids=str
)
def test_move_of_disabled_challenge_is_rejected(challenge, move):
    for state in (positions.build_state(), on_the_brink.build_state(challenges=OTHER_CHALLENGE[challenge])):
        assert get_move_rejection(state, move) == match_rule("expansions", "when you set up the game")


def test_expansion_check_directly_follows_game_over_check():
    finished_state = positions.build_state(phase="over", result="lost_cards")
    assert get_rejection(finished_state, "borrowed_time") == match_rule("game-over")
    forecast_state = positions.build_state(forecast=0, infection_deck="lima")
    assert get_rejection(forecast_state, "borrowed_time", player=3) == match_rule("expansions")


def test_board_lists_expansion_roles_and_cards_only_on_request():
    base_board, expansion_board = referee.board(), referee.board(expansions=[EXPANSION])
    assert (sorted(base_board["roles"]), sorted(base_board["event_cards"])) == (
        positions.ROLES[2013],
        positions.EVENT_CARDS,
    )
    assert (sorted(expansion_board["roles"]), sorted(expansion_board["event_cards"])) == (
        on_the_brink.ALL_ROLES,
        on_the_brink.ALL_EVENT_CARDS,
    )


def test_disabled_content_returns_422_for_state_and_409_for_move(client):
    state = dump_state(positions.build_state())
    response = client.post("/v1/moves", {"state": state | {"travel_ban": None}, "move": {"type": "end_actions"}})
    assert (response.status_code, [error["pointer"] for error in response.json["errors"]]) == (
        422,
        ["/state/travel_ban"],
    )
    response = client.post("/v1/moves", {"state": state, "move": {"type": "borrowed_time"}})
    assert (response.status_code, response.json["rule"]) == (409, "expansions")
