"""Positions with one clearly best plan, including one for each role and event card."""

import pytest

import referee
from tests.advisor.plans import apply_plan
from tests.support import on_the_brink
from tests.support.positions import CITIES, build_state, dump_state, exclude_names

BLUE = "essen london madrid milan paris"
FOUR_BLUE = "essen london madrid milan"
# Three diseases are cured and the player deck is empty, so any plan that does not win loses.
LAST_TURN = {"eradicated": "black red yellow", "deck": "", "piles": []}


def build_infection_deck(cities):
    """Return the position field for an infection deck whose top layer is `cities`."""
    return {"infection_deck": f"{cities} / {' '.join(exclude_names(CITIES[2013], cities))}"}


def list_advised_types(state):
    """Return the move types of the plan for `state`, asserting that the plan is legal."""
    plan = referee.advise(state)
    apply_plan(state, plan)
    return [move.type for move in plan]


WINNING_POSITIONS = {
    "scientist": ([f"scientist chicago: {FOUR_BLUE}", "medic"], 2, {}),
    "operations_expert": ([f"operations_expert tokyo: {BLUE}", "medic"], 2, {}),
    "researcher": ([f"medic: {FOUR_BLUE}", "researcher: paris"], 2, {}),
    "dispatcher": ([f"dispatcher tokyo: {BLUE}", "medic"], 2, {}),
    "contingency_planner": ([f"contingency_planner tokyo: {BLUE}", "medic"], 2, {"player_discard": "airlift"}),
    "archivist": ([f"archivist: {FOUR_BLUE}", "medic"], 2, {"player_discard": "atlanta"}),
    "epidemiologist": ([f"epidemiologist: {FOUR_BLUE}", "medic: paris"], 1, {}),
    "field_operative": (
        ["field_operative: essen london madrid", "medic"],
        2,
        {"samples": "2 blue", "cubes": "atlanta 2"},
    ),
    "troubleshooter": ([f"troubleshooter tokyo: atlanta {FOUR_BLUE}", "medic"], 2, {}),
    "generalist": ([f"generalist seoul: {BLUE}", "medic"], 5, {}),
    "airlift": ([f"medic cairo: {BLUE}", "scientist lima: airlift"], 1, {}),
    "government_grant": ([f"medic cairo: {BLUE}", "scientist lima: government_grant"], 1, {}),
    "borrowed_time": ([f"medic san_francisco: {BLUE}", "scientist: borrowed_time"], 1, {}),
    "new_assignment": ([f"medic: {FOUR_BLUE}", "dispatcher: new_assignment"], 1, {}),
    "re_examined_research": (
        [f"medic: {FOUR_BLUE}", "scientist: re_examined_research"],
        1,
        {"player_discard": "paris"},
    ),
    "special_orders": ([f"medic: {FOUR_BLUE}", "researcher chicago: paris special_orders"], 3, {}),
}


@pytest.mark.parametrize("content_id", WINNING_POSITIONS)
def test_advisor_finds_win_that_requires_role_or_event_card(content_id):
    seats, actions, fields = WINNING_POSITIONS[content_id]
    state = on_the_brink.build_state(*seats, actions_left=actions, events=13, **LAST_TURN, **fields)
    assert apply_plan(state, referee.advise(state)).result == "won"


def get_cubes_after_actions(state):
    """Return the cubes on the board after the plan for `state`, before its draw."""
    *actions, draw = referee.advise(state)
    assert draw.type == "draw"
    return dump_state(apply_plan(state, actions))["cubes"]


def test_advisor_treats_full_city_whose_card_is_drawn_next():
    for city, other in (("chicago", "washington"), ("washington", "chicago")):
        state = build_state(
            "medic",
            "scientist",
            actions_left=2,
            cubes="chicago 3, washington 3",
            **build_infection_deck(f"{city} lima"),
        )
        assert list(get_cubes_after_actions(state)) == [other]


def test_quarantine_specialist_moves_next_to_imminent_outbreak():
    state = build_state(
        "quarantine_specialist",
        "scientist",
        actions_left=1,
        outbreaks=7,
        cubes="bogota 3",
        **build_infection_deck("bogota tokyo"),
    )
    assert referee.advise(state)[0].to == "miami"


def test_containment_specialist_drives_through_full_cities():
    state = on_the_brink.build_state("containment_specialist", "scientist", actions_left=2, cubes="miami 3, bogota 3")
    assert get_cubes_after_actions(state) == {"miami": {"yellow": 2}, "bogota": {"yellow": 2}}


def test_mobile_hospital_treats_city_that_is_one_action_too_far():
    fields = {"outbreaks": 7, "cubes": "miami 3", **build_infection_deck("miami tokyo")}
    state = on_the_brink.build_state("scientist: mobile_hospital", "medic cairo", actions_left=1, **fields)
    assert get_cubes_after_actions(state) == {"miami": {"yellow": 2}}


@pytest.mark.parametrize("card", ["one_quiet_night", "remote_treatment", "commercial_travel_ban", "forecast"])
def test_event_card_is_played_against_last_outbreak_and_otherwise_kept(card):
    seats, fields = (
        (f"scientist: {card}", "medic"),
        {"phase": "infect", "events": 13, **build_infection_deck("cairo lima")},
    )
    assert list_advised_types(on_the_brink.build_state(*seats, outbreaks=7, cubes="cairo 3", **fields)) == [card]
    assert list_advised_types(on_the_brink.build_state(*seats, cubes="tokyo 1", **fields)) == ["infect"]


def test_forecast_puts_full_city_last():
    state = build_state(
        "medic: forecast", "scientist", cubes="cairo 3", seed="any", **build_infection_deck("cairo lima paris")
    )
    pending_state = apply_plan(state, [referee.load_move({"type": "forecast", "player": 0})])
    assert referee.advise(pending_state)[0].order[-1] == "cairo"


def test_resilient_population_removes_full_city_before_intensify():
    state = build_state(
        "medic: resilient_population", "scientist", phase="intensify", cubes="cairo 3", infection_discard="lima cairo"
    )
    assert [(move.type, move.city) for move in referee.advise(state)] == [("resilient_population", "cairo")]


def test_rapid_vaccine_deployment_is_played_after_cure():
    state = on_the_brink.build_state(
        f"scientist: {FOUR_BLUE} rapid_vaccine_deployment", "medic", actions_left=1, cubes="paris 3, milan 2"
    )
    assert get_cubes_after_actions(state) == {}


def test_troubleshooter_peeks_before_other_moves():
    assert list_advised_types(on_the_brink.build_state("troubleshooter", "medic", may_peek=True)) == ["peek"]


def test_advisor_discards_card_of_cured_color():
    state = build_state(f"medic: {FOUR_BLUE} cairo delhi tehran tokyo", "scientist", phase="infect", eradicated="red")
    assert [(move.type, move.card) for move in referee.advise(state)] == [("discard", "tokyo")]


def test_advisor_wins_by_removing_last_purple_cube():
    state = on_the_brink.build_mutation_state(
        "medic", "scientist", eradicated="black blue red yellow", cubes="chicago 2 purple"
    )
    assert apply_plan(state, referee.advise(state)).result == "won"


def test_advisor_treats_before_leaving_under_government_interference():
    state = on_the_brink.build_state(
        f"medic chicago: {BLUE}", "scientist", strain="blue government_interference", cubes="chicago 1", **LAST_TURN
    )
    assert list_advised_types(state) == ["treat", "drive", "discover_cure"]


def test_plan_has_one_step_when_two_mutation_events_are_pending():
    pending = ["mutation_spreads"] * 3 + ["mutation_threatens"]
    state = on_the_brink.build_mutation_state("medic", "scientist", phase="mutation", mutations=pending)
    assert [move.type for move in referee.legal_moves(state)] == ["mutate", "mutate"]
    assert list_advised_types(state) == ["mutate"]
