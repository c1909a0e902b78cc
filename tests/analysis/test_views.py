"""Closed hands: a view reveals no hidden card, and a sample is consistent with its view."""

import hashlib
from collections import Counter
from copy import deepcopy
from functools import cache
from random import Random

import pytest

import referee

BLUE = ["atlanta", "chicago", "essen", "london", "madrid", "milan", "paris", "washington"]
RED = ["bangkok", "beijing", "jakarta", "manila", "osaka", "seoul", "sydney", "tokyo"]


def create_players(*hands, roles=("researcher", "medic", "dispatcher")):
    return [{"role": role, "hand": hand} for role, hand in zip(roles, hands, strict=False)]


def create_short_deck_position(cards, *piles):
    deck = {"cards": cards, "piles": [{"size": size, "epidemics": epidemics} for size, epidemics in piles]}
    return {
        "players": create_players(["lima"], ["paris", "airlift"], ["atlanta"]),
        "turn": {"phase": "draw"},
        "player_deck": deck,
    }


EDGE_CASE_POSITIONS = [
    {
        "players": create_players(["lima", "forecast"], ["atlanta"], ["airlift"]),
        "turn": {"player": player},
        "rules": rules,
    }
    for player in range(3)
    for rules in ({"edition": 2008}, {"edition": 2013})
] + [
    {"players": create_players(BLUE, RED, ["airlift"])},
    {"players": create_players(["forecast"], [*RED, "airlift"], ["lima"]), "turn": {"phase": "infect"}},
    {
        "players": create_players(["resilient_population"], RED),
        "turn": {"phase": "intensify"},
        "infection_discard": ["lima"],
    },
    {
        "players": create_players(["lima"], ["cairo"]),
        "turn": {"forecast": 1},
        "infection_deck": [["lima", "cairo", "paris"]],
    },
    {"players": [{"role": "contingency_planner", "stored": "forecast"}, {"role": "medic", "hand": ["atlanta"]}]},
    {"players": create_players(["lima"], [*RED, "airlift"]), "turn": {"phase": "epidemic"}, "rules": {"edition": 2008}},
    create_short_deck_position([]),
    create_short_deck_position(["cairo"], (1, 0)),
    create_short_deck_position([], (1, 1), (1, 1)),
    create_short_deck_position(["cairo"], (2, 1)),
    create_short_deck_position(["cairo"], (2, 2), (1, 0)),
    create_short_deck_position(["cairo", "forecast"], (2, 0)),
]


@cache
def generate_states():
    """Return the edge-case states, and states sampled from random games."""
    states = [referee.new_position(position).state for position in EDGE_CASE_POSITIONS]
    rng = Random("views")
    for index in range(12):
        state = referee.new_game(2 + index % 3, edition=(2008, 2013)[index % 2], seed=index).state
        while not state.result:
            state = referee.apply(state, rng.choice(referee.legal_moves(state)), "step").state
            if rng.random() < 0.08:
                states.append(state)
    return [referee.dump(state) for state in states]


def list_state_seat_pairs():
    return [(state, seat) for state in generate_states() for seat in range(len(state["players"]))]


def redeal_hidden_cards(state, seat, rng):
    """Return `state` with every card that `seat` cannot see shuffled and dealt again."""
    state = deepcopy(state)
    hidden = [player["hand"] for other_seat, player in enumerate(state["players"]) if other_seat != seat]
    hidden.append(state["player_deck"]["cards"])
    cards = [card for pile in hidden for card in pile]
    # Half of the time, deal first the cards that enable moves, so that they are often in a hand.
    enabling_cards = {"airlift", "forecast", "resilient_population", *(player["city"] for player in state["players"])}
    rng.shuffle(cards)
    if rng.random() < 0.5:
        cards.sort(key=enabling_cards.__contains__)
    for pile in hidden:
        pile[:] = [cards.pop() for _ in pile]
    return state


def test_view_is_identical_for_states_that_differ_only_in_hidden_cards(client):
    rng = Random("redeal")
    awaiting_counts = Counter()
    for state, seat in list_state_seat_pairs():
        for seeds in ([None] * 3, ["one", "other"]):
            variants = [redeal_hidden_cards(state, seat, rng) | {"seed": seed} for seed in seeds]
            responses = [
                client.flask_client.post("/v1/view", json={"state": twin, "player": seat}) for twin in variants
            ]
            assert {(response.status_code, response.data) for response in responses} == {(200, responses[0].data)}, (
                state,
                seat,
            )
        awaiting_counts[responses[0].json["status"]["awaiting"]] += 1
    assert set(awaiting_counts) >= {"action", "discard", "arrange_forecast", "draw", "epidemic", "intensify", "infect"}


def test_view_omits_only_seed_and_other_hands(client):
    for state, seat in list_state_seat_pairs()[::3]:
        expected = deepcopy(state)
        del expected["seed"]
        unseen = expected["player_deck"].pop("cards")
        for other_seat, player in enumerate(expected["players"]):
            player["hand_size"] = len(player["hand"])
            if other_seat != seat:
                unseen += player["hand"]
                player["hand"] = None
        expected["player_deck"]["unseen"] = sorted(unseen)
        assert client.request_json("/v1/view", {"state": state, "player": seat})["view"] == expected


def test_view_lists_all_moves_of_seat_except_taking_a_card(client):
    hidden_move_count = 0
    for state, seat in list_state_seat_pairs()[:80]:
        seat_moves = [
            move
            for move in client.request_json("/v1/legal-moves", {"state": state})["legal_moves"]
            if move["player"] == seat
        ]
        expected = [move for move in seat_moves if move.get("receiver") != seat]
        assert client.request_json("/v1/view", {"state": state, "player": seat})["legal_moves"] == expected
        hidden_move_count += len(seat_moves) - len(expected)
    assert hidden_move_count


def test_any_unseen_card_is_a_candidate_for_the_draw(client):
    state = client.request_json("/v1/positions", {"position": create_short_deck_position(["cairo"], (2, 1))})["state"]
    status = client.request_json("/v1/view", {"state": state, "player": 0})["status"]
    assert status["candidates"] == ["airlift", "atlanta", "cairo", "epidemic", "paris"]


def test_sample_matches_view_and_uses_documented_labels(client):
    for index, (state, seat) in enumerate(list_state_seat_pairs()[::3]):
        seed = f"échantillon {index}"
        view = client.request_json("/v1/view", {"state": state, "player": seat})["view"]
        expected = deepcopy(state) | {"seed": seed}
        unseen = expected["player_deck"]["cards"] = list(view["player_deck"]["unseen"])
        for other_seat, player in enumerate(expected["players"]):
            if other_seat != seat:
                player["hand"] = sorted(unseen.pop(pick_index(seed, len(unseen))) for _ in player["hand"])
        outcome = client.request_json("/v1/sample", {"view": view, "seed": seed})
        assert (outcome["state"], outcome["events"], outcome["applied"]) == (expected, [], [])
        assert client.request_json("/v1/view", {"state": outcome["state"], "player": seat})["view"] == view


def pick_index(seed, card_count):
    return int.from_bytes(hashlib.sha256(f"{seed}/sample/{card_count}".encode()).digest()[:8], "big") % card_count


@pytest.fixture
def view(client):
    state = client.request_json("/v1/positions", {"position": create_short_deck_position(["cairo"], (2, 1))})["state"]
    return client.request_json("/v1/view", {"state": state, "player": 0})["view"]


def test_the_order_of_the_unseen_cards_does_not_change_a_sample(client, view):
    sample = client.request_json("/v1/sample", {"view": view, "seed": "s"})
    view["player_deck"]["unseen"].reverse()
    assert client.request_json("/v1/sample", {"view": view, "seed": "s"}) == sample


UNSEEN = ["airlift", "atlanta", "cairo", "paris"]


@pytest.mark.parametrize(
    ("path", "value", "pointer"),
    [
        (("players", 0, "hand_size"), 2, "/view/players/0/hand_size"),
        (("players", 1, "hand_size"), 5, "/view/players/1/hand_size"),
        (("players", 1, "hand_size"), 1, "/view/player_deck/piles"),
        (("player_deck", "unseen"), [*UNSEEN[:3], "lima"], "/view/player_deck/unseen"),
        (("player_deck", "unseen"), [*UNSEEN[:3], "toronto"], "/view/player_deck/unseen"),
        (("player_deck", "unseen"), [*UNSEEN[:3], "epidemic"], "/view/player_deck/unseen"),
        (("player_deck", "unseen"), [*UNSEEN[:3], "cairo"], "/view/player_deck/unseen"),
        (("cubes",), {"lima": {"yellow": 4}}, "/view/cubes/lima/yellow"),
    ],
)
def test_invalid_view_is_rejected_with_view_pointers_for_any_seed(client, view, path, value, pointer):
    parent = view
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = value
    for seed in "abcdef":
        response = client.post("/v1/sample", {"view": view, "seed": seed})
        assert response.status_code == 422, response.text
        pointers = [error["pointer"] for error in response.json["errors"]]
        assert any(actual.startswith(pointer) for actual in pointers), pointers
        assert not any(actual.startswith(("/view/players/1/hand/", "/view/players/2/hand/")) for actual in pointers)
        assert not {"/view/players/1/hand", "/view/players/2/hand"} & set(pointers)


def test_view_for_nonexistent_seat_is_rejected(client):
    response = client.post("/v1/view", {"state": generate_states()[0], "player": 7})
    assert response.status_code == 422
    assert [error["pointer"] for error in response.json["errors"]] == ["/player"]
