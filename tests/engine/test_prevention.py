"""If several effects prevent a cube, the first is reported: eradicated, cured, Quarantine Specialist, Medic."""

import pytest

from tests.support.positions import build_state, format_events, play_move

BOTH_ROLE_SEATS = ("medic paris", "quarantine_specialist paris")
CURED = {"cured": "blue", "cubes": "lima 1 blue"}
HOUSE_RULE = {"house_rules": "cured_stops_infection"}


@pytest.mark.parametrize(
    ("seats", "fields", "expected_cause"),
    [
        (BOTH_ROLE_SEATS, {"eradicated": "blue"} | HOUSE_RULE, "eradicated"),
        (BOTH_ROLE_SEATS, CURED | HOUSE_RULE, "cured"),
        (BOTH_ROLE_SEATS, CURED, "quarantine_specialist"),
        (("medic paris", "quarantine_specialist tokyo"), CURED, "medic"),
    ],
)
def test_event_reports_prevention_with_highest_precedence(seats, fields, expected_cause):
    outcome = play_move(build_state(*seats, phase="infect", **fields), "infect", city="paris")
    assert format_events(outcome)[1:] == [f"cubes_prevented paris blue {expected_cause} -"]


def test_stations_and_other_roles_do_not_prevent_outbreak():
    state = build_state("scientist atlanta", "dispatcher atlanta", phase="infect", cubes="atlanta 3", cured="blue")
    outcome = play_move(state, "infect", city="atlanta")
    assert format_events(outcome)[1] == "outbreak atlanta blue 1 -"
    assert outcome.state.stations == ("atlanta",)
