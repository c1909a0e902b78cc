"""With `include_labels`, each listed or planned move has a sentence with its cities and its cost."""

import random
import re

import pytest

import referee
from referee.i18n import LANGUAGES, move_labels

ON_THE_BRINK = {"expansions": ["on_the_brink"]}
ALL_CONTENT = ON_THE_BRINK | {"challenges": ["mutation", "virulent_strain"]}
SIX_STATIONS = ["atlanta", "cairo", "lima", "sydney", "taipei", "tokyo"]


def get_labels(client, position, language="en", **options):
    body = {"position": position, "include_labels": True, **options}
    response = client.request_json(f"/v1/legal-moves?lang={language}", body)
    assert len(response["labels"]) == len(response["legal_moves"])
    return response["labels"]


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        ({"players": [{"role": "medic"}]}, "The Medic drives from Atlanta to Chicago."),
        (
            {"players": [{"role": "medic", "hand": ["atlanta"]}]},
            "The Medic takes a charter flight from Atlanta to Lima, discarding the Atlanta card.",
        ),
        (
            {"players": [{"role": "dispatcher", "hand": ["paris"]}, {"role": "medic", "city": "lima"}]},
            "The Dispatcher sends the Medic on a direct flight from Lima to Paris, discarding the Paris card.",
        ),
        (
            {"players": [{"role": "operations_expert", "city": "lima", "hand": ["lima"]}]},
            "The Operations Expert builds a research station in Lima.",
        ),
        (
            {"players": [{"role": "scientist", "hand": ["essen", "london", "milan", "paris"]}]},
            "The Scientist discovers the cure for the blue disease in Atlanta, "
            "discarding the Essen, London, Milan, and Paris cards.",
        ),
        (
            {"rules": ON_THE_BRINK, "players": [{"role": "troubleshooter", "hand": ["paris"]}]},
            "The Troubleshooter takes a direct flight from Atlanta to Paris.",
        ),
        (
            {"rules": ON_THE_BRINK, "players": [{"role": "medic"}, {"role": "scientist", "hand": ["special_orders"]}]},
            "The Scientist plays Special Orders so that the active player may move the Scientist during this turn.",
        ),
        (
            {
                "rules": ON_THE_BRINK,
                "players": [{"role": "medic", "hand": ["remote_treatment"]}],
                "cubes": {"lima": {"yellow": 1}, "osaka": {"red": 1}},
            },
            "The Medic plays Remote Treatment to remove a yellow cube from Lima and a red cube from Osaka.",
        ),
        ({"players": [{"role": "medic", "hand": ["one_quiet_night"]}]}, "The Medic plays One Quiet Night."),
        ({"seed": "a", "players": [{"role": "medic"}], "turn": {"phase": "draw"}}, "The Medic draws two player cards."),
    ],
)
def test_label_names_cities_and_spent_cards(client, position, expected):
    assert expected in get_labels(client, position)


def test_folded_move_has_label_without_cubes(client):
    position = {"rules": ON_THE_BRINK, "players": [{"role": "medic", "hand": ["remote_treatment"]}]}
    labels = get_labels(client, position | {"cubes": {"lima": {"yellow": 3}}}, fold=True, types=["remote_treatment"])
    assert labels == ["The Medic plays Remote Treatment."]


def test_move_type_without_template_gets_generic_label(client, monkeypatch):
    monkeypatch.setattr(move_labels, "has_template", lambda path: False)
    position = {"players": [{"role": "medic", "hand": ["government_grant"]}], "cubes": {"atlanta": {"blue": 1}}}
    labels = get_labels(client, position)
    assert "The Medic uses Treat Disease in Atlanta (blue)." in labels
    assert "The Medic plays Government Grant (Lima)." in labels


def test_plan_step_is_described_in_its_own_state(client):
    position = {"players": [{"role": "medic", "city": "atlanta", "hand": ["chicago"]}], "stations": SIX_STATIONS}
    position["cubes"] = {"montreal": {"blue": 1}}
    body = {"position": position, "move": {"type": "build_station", "relocate": "taipei"}, "include_labels": True}
    trips = client.request_json("/v1/trips", {"position": position, "to": "montreal", "include_labels": True})["trips"]
    assert trips[0]["labels"][0].startswith("The Medic drives from Atlanta to ")
    assert re.fullmatch("The Medic drives from (Chicago|Washington) to Montréal.", trips[0]["labels"][1])
    verdict = client.request_json("/v1/check", body | {"move": {"type": "drive", "to": "san_francisco"}})
    assert len(verdict["labels"]) == len(verdict["plan"]) == 2
    assert verdict["alternative_labels"] == []


def test_advised_cure_is_described_where_the_pawn_has_arrived(client):
    position = {"players": [{"role": "scientist", "city": "miami", "hand": ["essen", "london", "milan", "paris"]}]}
    state = client.request_json("/v1/positions", {"position": position})["state"]
    advice = client.request_json("/v1/advise", {"state": state, "include_labels": True})
    labels_by_type = {move["type"]: label for move, label in zip(advice["moves"], advice["labels"], strict=True)}
    assert "blue disease in Atlanta" in labels_by_type["discover_cure"]


def test_relocation_names_both_cities(client):
    position = {"players": [{"role": "medic", "city": "essen", "hand": ["essen"]}], "stations": SIX_STATIONS}
    expected = "The Medic moves the research station from Taipei to Essen, discarding the Essen card."
    assert expected in get_labels(client, position)


@pytest.mark.parametrize("route", ["games", "positions", "moves", "replay", "expand", "batch", "view", "host"])
def test_labels_accompany_legal_moves_only_on_request(client, route):
    state = client.request_json("/v1/games", {"seed": "labels"})["state"]
    move = {"type": "drive", "to": "miami"}
    body = {
        "games": {"legal_moves": True},
        "positions": {"position": {}, "legal_moves": True},
        "view": {"state": state, "player": state["turn"]["player"]},
        "host": {"state": state},
        "replay": {"state": state, "moves": [move], "legal_moves": True},
        "expand": {"state": state, "moves": [move], "legal_moves": True},
    }.get(route, {"state": state, "move": move, "legal_moves": True})

    def request_listing(request):
        response = client.request_json(f"/v1/{route}", {"requests": [request]} if route == "batch" else request)
        if route == "host":
            return response["seats"][state["turn"]["player"]]
        return response["results"][0]["outcome"] if "results" in response else response

    assert "labels" not in request_listing(body)
    listing = request_listing(body | {"include_labels": True})
    assert len(listing["labels"]) == len(listing["legal_moves"]) > 0


@pytest.mark.parametrize("language", LANGUAGES)
def test_different_moves_have_different_labels_without_ids(client, language):
    rng = random.Random(language)
    state = referee.new_game(5, rules=ALL_CONTENT | {"events": 13}, seed=language).state
    for _ in range(60):
        labels = get_labels(client, referee.dump(state), language)
        assert len(set(labels)) == len(labels)
        assert not [label for label in labels if re.search("[_{}]|None", label)]
        if not labels:
            break
        moves = referee.legal_moves(state)
        move_type = rng.choice(sorted({move.type for move in moves}))
        state = referee.apply(state, rng.choice([move for move in moves if move.type == move_type])).state
