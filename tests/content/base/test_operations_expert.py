import pytest

from tests.support.positions import (
    CITIES,
    build_state,
    diff_states,
    exclude_names,
    format_events,
    get_rejection,
    get_turn,
    list_moves,
    list_rule_ids,
    match_rule,
    play_move,
)

RULE = "operations-expert"


@pytest.mark.parametrize("edition", [2008, 2013])
@pytest.mark.parametrize("cards", ["", "paris"])
def test_operations_expert_builds_station_without_discarding(edition, cards):
    state = build_state(f"operations_expert paris: {cards}", edition=edition)
    assert list_moves(state, "build_station") == [{"type": "build_station", "player": 0}]
    outcome = play_move(state, "build_station")
    assert diff_states(state, outcome) == {"stations": ["atlanta", "paris"], "turn/actions_left": 3}
    assert format_events(outcome) == ["station_built paris -"]


def test_operations_expert_builds_twice_per_turn_in_different_cities():
    after_build = play_move(build_state("operations_expert paris"), "build_station")
    assert get_rejection(after_build, "build_station") == match_rule("build-station", "Paris")
    assert list_moves(after_build, "build_station") == []
    assert format_events(play_move(play_move(after_build, "drive", to="essen"), "build_station")) == [
        "station_built essen -"
    ]


def test_operations_flight_reaches_any_city_for_any_city_card():
    state = build_state("medic", "operations_expert atlanta: lima paris", player=1)
    outcome = play_move(state, "operations_flight", to="tokyo", card="lima")
    assert diff_states(state, outcome) == {
        "players/1/city": "tokyo",
        "players/1/hand": ["paris"],
        "player_discard": ["lima"],
        "turn/actions_left": 3,
        "turn/operations_flight_used": True,
    }
    assert format_events(outcome) == ["card_discarded 1 lima", "pawn_moved 1 atlanta tokyo operations_flight"]
    assert list_rule_ids(outcome) == [RULE, RULE]


def test_second_operations_flight_in_turn_is_rejected():
    state = build_state("operations_expert: lima paris", stations="atlanta tokyo")
    after_flight = play_move(state, "operations_flight", to="tokyo", card="lima")
    assert get_rejection(after_flight, "operations_flight", to="cairo", card="paris") == match_rule(
        RULE, "Operations Expert"
    )
    assert list_moves(after_flight, "operations_flight") == []


def test_operations_flight_flag_resets_only_on_new_turn():
    after_draw = play_move(
        play_move(build_state("operations_expert", operations_flight_used=True), "end_actions"),
        "draw",
        cards="lima paris",
    )
    after_infection = play_move(after_draw, "infect", city="lima")
    assert get_turn(after_infection)["operations_flight_used"] is True
    assert get_turn(play_move(after_infection, "infect", city="paris"))["operations_flight_used"] is False


def test_operations_flight_requires_station_at_origin():
    state = build_state("operations_expert paris: lima")
    assert get_rejection(state, "operations_flight", to="atlanta", card="lima") == match_rule(RULE, "Paris")
    assert list_moves(state, "operations_flight") == []


def test_operations_flight_rejects_event_card():
    state = build_state("operations_expert: airlift")
    assert get_rejection(state, "operations_flight", to="tokyo", card="airlift") == match_rule(RULE, "Airlift")


def test_operations_flight_requires_card_in_hand():
    state = build_state("operations_expert: paris", "medic: lima")
    assert get_rejection(state, "operations_flight", to="tokyo", card="lima") == match_rule(
        RULE, "Operations Expert", "Lima"
    )


def test_operations_flight_is_rejected_for_other_roles():
    state = build_state("medic: lima", "operations_expert")
    assert get_rejection(state, "operations_flight", to="tokyo", card="lima") == match_rule(RULE, "Medic")
    assert list_moves(state, "operations_flight") == []


def test_operations_flight_is_rejected_in_2008_edition():
    state = build_state("operations_expert: lima", edition=2008)
    assert get_rejection(state, "operations_flight", to="tokyo", card="lima") == match_rule(RULE, 2008)
    assert list_moves(state, "operations_flight") == []


def test_operations_flight_is_listed_for_each_city_card_and_destination():
    state = build_state("medic", "operations_expert cairo: airlift cairo lima", player=1, stations="cairo")
    assert list_moves(state, "operations_flight") == [
        {"type": "operations_flight", "player": 1, "card": card, "to": to}
        for card in ("cairo", "lima")
        for to in exclude_names(CITIES[2013], "cairo")
    ]
