import pytest

from tests.support.positions import build_state, get_awaiting, get_rejection, list_moves, match_rule

FIELDS_BY_RESULT = {
    "won": {"eradicated": "black blue red yellow"},
    "lost_outbreaks": {"outbreaks": 8},
    "lost_cubes": {},
    "lost_cards": {},
}


@pytest.mark.parametrize("edition", [2008, 2013])
@pytest.mark.parametrize("result", FIELDS_BY_RESULT)
def test_no_move_is_accepted_listed_or_awaited_after_game_over(edition, result):
    seat = "medic: algiers cairo delhi essen lima miami paris one_quiet_night"
    state = build_state(seat, phase="over", result=result, edition=edition, **FIELDS_BY_RESULT[result])
    expected = match_rule("game-over", "won" if result == "won" else "lost")
    assert get_rejection(state, "drive", to="miami") == expected
    assert get_rejection(state, "draw") == expected
    assert get_rejection(state, "one_quiet_night") == expected
    assert get_rejection(state, "discard", card="lima") == expected
    assert get_rejection(state, "arrange_forecast", order="lima") == expected
    assert get_rejection(state, "set_outbreaks", count=0) == expected
    assert (list_moves(state), get_awaiting(state)) == ([], ("nothing", None))
