import pytest

import referee
from tests.support.positions import (
    build_move,
    build_position,
    build_state,
    dump_state,
    format_events,
    get_rejection,
    match_rule,
    play_move,
)

RULE = "corrections"
SEATS = ("medic paris: lima airlift", "scientist: tokyo", "dispatcher")
FIELDS = {"phase": "infect", "number": 7, "cubes": "lima 2", "stations": "paris", "edition": 2008, "epidemics": 4}
TARGET_POSITION = build_position(*SEATS, **FIELDS)


@pytest.mark.parametrize(
    "fields",
    [{}, {"phase": "epidemic"}, {"forecast": 0, "infection_deck": "lima"}, {"phase": "over", "result": "lost_cubes"}],
    ids=["at any time", "in an epidemic", "in a Forecast", "after the end"],
)
def test_restate_replaces_state_without_advancing(fields):
    outcome = play_move(
        build_state(outbreaks=3, quiet_night=True, **fields), "restate", "turn", position=TARGET_POSITION
    )
    assert (outcome.state, format_events(outcome)) == (build_state(*SEATS, **FIELDS), ["corrected restate"])
    assert len(outcome.applied) == 1


def test_restate_accepts_complete_state_of_finished_game():
    finished_state = build_state(phase="over", result="lost_outbreaks", outbreaks=8)
    outcome = play_move(build_state(), "restate", position=dump_state(finished_state))
    assert (outcome.state, format_events(outcome)) == (finished_state, ["corrected restate"])


def test_restate_accepts_even_piles():
    seats = ("medic: lima paris tokyo essen", "scientist: cairo milan osaka airlift")
    outcome = play_move(build_state(), "restate", position=build_position(*seats), even_piles=True)
    assert [pile["size"] for pile in dump_state(outcome)["player_deck"]["piles"]] == [10] * 5
    assert (
        len(dump_state(play_move(build_state(), "restate", position=build_position(*seats)))["player_deck"]["piles"])
        == 1
    )


@pytest.mark.parametrize(
    ("invalid_position", "expected_terms"),
    [
        (build_position("medic: lima", "scientist: lima"), ["Lima"]),
        (build_position(cured="red"), ["red"]),
        (build_position(challenges="mutation"), ["On the Brink", "Choose that expansion"]),
        (build_position(seed="any"), ["seed"]),
    ],
    ids=["a card twice", "a cure without cubes", "inconsistent rules", "a seed"],
)
def test_restate_rejects_invalid_position_with_cause(invalid_position, expected_terms):
    assert get_rejection(build_state(), "restate", position=invalid_position) == match_rule(RULE, *expected_terms)


def test_restate_is_rejected_in_seeded_game():
    assert get_rejection(build_state(seed="any"), "restate", position=TARGET_POSITION) == match_rule(RULE)


def test_restate_round_trips_through_applied_moves():
    applied_moves = referee.dump(play_move(build_state(), "restate", position=TARGET_POSITION, even_piles=False))[
        "applied"
    ]
    assert applied_moves == [{"type": "restate", "position": TARGET_POSITION, "even_piles": False}]
    assert referee.load_move(applied_moves[0]) == build_move("restate", position=TARGET_POSITION, even_piles=False)
