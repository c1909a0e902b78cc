"""Replays of games recorded by other implementations of the rules, compared event by event."""

import pytest

from tests.support.recorded_games import RECORDED_BRINK_GAMES, RECORDED_GAMES, assert_replay_matches


def test_ten_base_game_recordings_cover_both_editions():
    assert len(RECORDED_GAMES) == 10
    assert {game["first_state"]["rules"]["edition"] for game in RECORDED_GAMES} == {2008, 2013}


def test_eleven_recordings_use_on_the_brink():
    assert [game["first_state"]["rules"]["expansions"] for game in RECORDED_BRINK_GAMES] == [["on_the_brink"]] * 11


@pytest.mark.parametrize(
    "game", RECORDED_GAMES + RECORDED_BRINK_GAMES, ids=range(len(RECORDED_GAMES + RECORDED_BRINK_GAMES))
)
def test_recorded_game_has_same_states_legal_moves_and_events(game):
    assert_replay_matches(game)
