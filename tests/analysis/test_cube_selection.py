"""POST /v1/offers lists exactly the cubes that extend a selection toward a legal move."""

import pytest

BRINK = {"expansions": ["on_the_brink"]}
# Essen, Paris and Madrid are a chain. Chicago touches none of them.
CUBES = {"essen": {"blue": 1}, "paris": {"blue": 2}, "madrid": {"blue": 1}, "chicago": {"blue": 1}, "lima": {"red": 1}}


def create_position(card):
    return {
        "rules": BRINK,
        "players": [{"role": "scientist", "hand": [card]}],
        "turn": {"just_cured": "blue"},
        "diseases": {"blue": "cured"},
        "cubes": CUBES,
    }


def request_offers(client, card, cities):
    cubes = [{"city": city, "color": next(iter(CUBES[city]))} for city in cities.split()]
    response = client.request_json(
        "/v1/offers", {"position": create_position(card), "move": {"type": card, "cubes": cubes}}
    )
    return " ".join(cube["city"] for cube in response["cubes"]), response["complete"]


@pytest.mark.parametrize(
    ("chosen", "offered", "complete"),
    [
        ("", "chicago essen lima madrid paris", False),
        ("lima", "chicago essen madrid paris", False),
        ("paris", "chicago essen lima madrid paris", False),
        ("paris lima", "", True),
        ("lima lima", "", False),
    ],
)
def test_remote_treatment_offers_any_two_cubes(client, chosen, offered, complete):
    assert request_offers(client, "remote_treatment", chosen) == (offered, complete)


@pytest.mark.parametrize(
    ("chosen", "offered", "complete"),
    [
        ("", "chicago essen madrid paris", False),
        ("chicago", "", True),
        ("essen", "madrid paris", True),
        ("essen madrid", "paris", False),
        ("essen madrid paris paris", "", True),
    ],
)
def test_rapid_vaccine_deployment_offers_cured_color_in_linked_cities(client, chosen, offered, complete):
    assert request_offers(client, "rapid_vaccine_deployment", chosen) == (offered, complete)


def test_unheld_card_has_no_offers(client):
    request = {"position": create_position("airlift"), "move": {"type": "remote_treatment", "cubes": []}}
    assert client.request_json("/v1/offers", request) == {"cubes": [], "complete": False}


def test_folded_legal_moves_list_card_once(client):
    request = {"position": create_position("remote_treatment"), "types": ["remote_treatment"]}
    # Two of the five stacks, or both of Paris's cubes.
    assert len(client.request_json("/v1/legal-moves", request)["legal_moves"]) == 10 + 1
    folded = client.request_json("/v1/legal-moves", request | {"fold": True})["legal_moves"]
    assert folded == [{"type": "remote_treatment", "player": 0, "cubes": []}]
