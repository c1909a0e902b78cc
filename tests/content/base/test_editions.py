"""The boards of the two editions. Other edition differences are tested with the rule that they affect."""

import pytest

from tests.support.positions import build_state, format_events, get_rejection, match_rule, play_move

DISPATCHER_SEAT = "dispatcher chicago: chicago airlift forecast government_grant resilient_population"


def iter_moves_with_city(city):
    yield "actions", "drive", {"to": city}
    yield "actions", "direct_flight", {"to": city}
    yield "actions", "charter_flight", {"to": city}
    yield "actions", "shuttle_flight", {"to": city}
    yield "actions", "dispatch", {"pawn": 1, "to": city}
    yield "actions", "airlift", {"pawn": 1, "to": city}
    yield "actions", "government_grant", {"city": city}
    yield "actions", "resilient_population", {"city": city}
    yield "actions", "forecast", {"cards": f"cairo essen lima osaka paris {city}"}
    yield "draw", "draw", {"cards": f"lima {city}"}
    yield "epidemic", "epidemic", {"city": city}
    yield "infect", "infect", {"city": city}
    yield "actions", "set_pawn", {"pawn": 0, "to": city}
    yield "actions", "set_cubes", {"city": city, "color": "blue", "count": 1}
    yield "actions", "swap_cards", {"deck": "player", "cards": f"lima {city}"}
    yield "actions", "swap_cards", {"deck": "infection", "cards": f"{city} lima"}


@pytest.mark.parametrize(("edition", "city", "name"), [(2013, "toronto", "Toronto"), (2008, "montreal", "Montréal")])
def test_move_with_city_of_other_edition_is_rejected(edition, city, name):
    for phase, move_type, fields in iter_moves_with_city(city):
        state = build_state(DISPATCHER_SEAT, phase=phase, edition=edition)
        assert get_rejection(state, move_type, **fields) == match_rule("editions", name, edition), move_type


def test_operations_flight_to_toronto_is_rejected_in_2013_edition():
    state = build_state("operations_expert: lima")
    assert get_rejection(state, "operations_flight", to="toronto", card="lima") == match_rule(
        "editions", "Toronto", 2013
    )


@pytest.mark.parametrize(
    ("edition", "neighbors"),
    [
        (2013, "atlanta los_angeles mexico_city montreal san_francisco"),
        (2008, "atlanta los_angeles mexico_city san_francisco toronto"),
    ],
)
def test_outbreak_infects_edition_specific_neighbors_in_id_order(edition, neighbors):
    outcome = play_move(build_state(phase="infect", cubes="chicago 3", edition=edition), "infect", city="chicago")
    assert format_events(outcome)[2:] == [
        f"cubes_placed {city} blue 1 1 outbreak chicago" for city in neighbors.split()
    ]


def test_toronto_card_counts_toward_blue_cure_in_2008_edition():
    cards = "atlanta essen paris toronto"
    outcome = play_move(build_state(f"scientist: {cards}", edition=2008), "discover_cure", cards=cards)
    assert "cure_discovered 0 blue" in format_events(outcome)
