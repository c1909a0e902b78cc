import pytest

from tests.support.positions import (
    CITIES,
    build_state,
    diff_states,
    exclude_names,
    format_events,
    get_rejection,
    list_moves,
    match_rule,
    play_move,
)


def list_pawn_destinations(state, move_type):
    moves = list_moves(state, move_type)
    assert {move["player"] for move in moves} == {state.player}
    return [(move["pawn"], move["to"]) for move in moves]


def test_dispatcher_drives_teammate_pawn_for_one_action():
    state = build_state("dispatcher", "medic santiago")
    outcome = play_move(state, "drive", pawn=1, to="lima")
    assert diff_states(state, outcome) == {"players/1/city": "lima", "turn/actions_left": 3}
    assert format_events(outcome) == ["pawn_moved 1 santiago lima drive"]


def test_dispatcher_drive_requires_link_from_moved_pawn():
    state = build_state("dispatcher atlanta", "medic santiago")
    assert get_rejection(state, "drive", pawn=1, to="miami") == match_rule("drive", "Santiago", "Miami")


def test_dispatcher_pays_for_teammate_direct_flight():
    state = build_state("dispatcher: tokyo", "medic paris")
    assert format_events(play_move(state, "direct_flight", pawn=1, to="tokyo")) == [
        "card_discarded 0 tokyo",
        "pawn_moved 1 paris tokyo direct_flight",
    ]


def test_teammate_charter_flight_costs_card_of_moved_pawn_city():
    assert format_events(
        play_move(build_state("dispatcher: paris", "medic paris"), "charter_flight", pawn=1, to="tokyo")
    ) == [
        "card_discarded 0 paris",
        "pawn_moved 1 paris tokyo charter_flight",
    ]
    state = build_state("dispatcher atlanta: atlanta", "medic paris")
    assert get_rejection(state, "charter_flight", pawn=1, to="tokyo") == match_rule(
        "charter-flight", "Dispatcher", "Paris"
    )


def test_teammate_shuttle_flight_requires_station_only_at_moved_pawn():
    state = build_state("dispatcher lima", "medic atlanta", stations="atlanta tokyo")
    assert format_events(play_move(state, "shuttle_flight", pawn=1, to="tokyo")) == [
        "pawn_moved 1 atlanta tokyo shuttle_flight"
    ]
    state = build_state("dispatcher atlanta", "medic lima", stations="atlanta tokyo")
    assert get_rejection(state, "shuttle_flight", pawn=1, to="tokyo") == match_rule("shuttle-flight", "Lima")


@pytest.mark.parametrize(("pawn", "origin"), [(0, "lima"), (1, "paris")])
def test_dispatch_moves_any_pawn_to_occupied_city_without_card(pawn, origin):
    state = build_state("dispatcher lima: tokyo", "medic paris", "scientist tokyo")
    outcome = play_move(state, "dispatch", pawn=pawn, to="tokyo")
    assert diff_states(state, outcome) == {f"players/{pawn}/city": "tokyo", "turn/actions_left": 3}
    assert format_events(outcome) == [f"pawn_moved {pawn} {origin} tokyo dispatch"]


def test_dispatch_to_unoccupied_city_is_rejected():
    assert get_rejection(build_state("dispatcher", "medic"), "dispatch", pawn=1, to="tokyo") == match_rule(
        "dispatcher", "Tokyo"
    )


def test_dispatch_is_rejected_for_other_roles():
    state = build_state("medic", "dispatcher tokyo")
    assert get_rejection(state, "dispatch", pawn=0, to="tokyo") == match_rule("dispatcher", "Medic")
    assert list_moves(state, "dispatch") == []


@pytest.mark.parametrize("move_type", ["drive", "direct_flight", "charter_flight", "shuttle_flight"])
def test_other_roles_cannot_move_teammate_pawn(move_type):
    state = build_state("medic: atlanta miami", "scientist", "dispatcher", stations="atlanta miami")
    assert get_rejection(state, move_type, pawn=1, to="miami") == match_rule("dispatcher", "Medic", "Scientist")
    assert {pawn for pawn, _ in list_pawn_destinations(state, move_type)} == {0}


def test_dispatcher_cannot_use_operations_flight():
    state = build_state("dispatcher: lima", "operations_expert: paris")
    assert get_rejection(state, "operations_flight", to="tokyo", card="lima") == match_rule(
        "operations-expert", "Dispatcher"
    )
    assert list_moves(state, "operations_flight") == []


def test_dispatcher_moves_are_listed_for_every_pawn_using_own_hand():
    state = build_state("medic santiago: paris", "dispatcher osaka: santiago", player=1, stations="atlanta santiago")
    assert list_pawn_destinations(state, "drive") == [(0, "lima"), (1, "taipei"), (1, "tokyo")]
    assert list_pawn_destinations(state, "direct_flight") == [(1, "santiago")]
    assert list_pawn_destinations(state, "charter_flight") == [
        (0, city) for city in exclude_names(CITIES[2013], "santiago")
    ]
    assert list_pawn_destinations(state, "shuttle_flight") == [(0, "atlanta")]


def test_dispatch_is_listed_once_per_pawn_and_destination():
    state = build_state("medic lima", "dispatcher paris", "scientist paris", player=1)
    assert list_pawn_destinations(state, "dispatch") == [(0, "paris"), (1, "lima"), (2, "lima")]
