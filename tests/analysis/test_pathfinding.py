"""POST /v1/trips: the routes to a city."""

import referee
from referee.analysis.pathfinding import MAX_TIED_ROUTES
from tests.support import on_the_brink
from tests.support.positions import build_state


def request_routes(client, state, city):
    response = client.request_json("/v1/trips", {"state": referee.dump(state), "to": city})
    return [
        (route["pawn"], ", ".join(f"{move['type']} {move['to']}" for move in route["moves"]), route["cards"])
        for route in response["trips"]
    ]


def test_route_without_cards_precedes_shorter_route_with_card(client):
    assert request_routes(client, build_state("scientist atlanta: bogota"), "bogota") == [
        (0, "drive miami, drive bogota", []),
        (0, "direct_flight bogota", ["bogota"]),
    ]


def test_route_that_costs_card_and_saves_no_action_is_omitted(client):
    assert request_routes(client, build_state("scientist atlanta: miami"), "miami") == [(0, "drive miami", [])]


def test_route_longer_than_remaining_actions_is_omitted(client):
    assert request_routes(client, build_state("scientist atlanta", actions_left=1), "bogota") == []


def test_dispatcher_gets_routes_for_other_pawns(client):
    state = build_state("dispatcher bogota", "medic santiago", actions_left=1)
    assert request_routes(client, state, "lima") == [(0, "drive lima", []), (1, "drive lima", [])]


def test_troubleshooter_direct_flight_costs_no_card(client):
    state = on_the_brink.build_state("troubleshooter atlanta: bogota")
    assert request_routes(client, state, "bogota") == [(0, "direct_flight bogota", [])]


def test_routes_with_different_effects_on_cubes_are_all_listed(client):
    expected = [(0, "drive atlanta, drive washington", []), (0, "drive montreal, drive washington", [])]
    containing = on_the_brink.build_state("containment_specialist chicago", cubes="atlanta 2, montreal 2")
    clearing = build_state("medic chicago", cubes="montreal 1, paris 1", cured="blue")
    assert sorted(request_routes(client, containing, "washington")) == expected
    assert sorted(request_routes(client, clearing, "washington")) == expected


def test_routes_with_same_effect_on_cubes_are_listed_once(client):
    state = on_the_brink.build_state("containment_specialist chicago", cubes="atlanta 1, montreal 1")
    assert len(request_routes(client, state, "washington")) == 1


def test_number_of_tied_routes_is_limited(client):
    # Five shortest routes lead from Madrid to Delhi, and every city on them loses a cube.
    cities = "algiers paris milan istanbul cairo baghdad moscow tehran riyadh karachi"
    cubes = ", ".join(f"{city} 2" for city in cities.split())
    state = on_the_brink.build_state("containment_specialist madrid", cubes=cubes, actions_left=6)
    assert len(request_routes(client, state, "delhi")) == MAX_TIED_ROUTES
