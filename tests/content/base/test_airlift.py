import pytest

from tests.support.positions import (
    CITIES,
    build_state,
    diff_states,
    exclude_names,
    format_events,
    list_moves,
    play_move,
)


@pytest.mark.parametrize(("pawn", "origin"), [(0, "paris"), (1, "lima")])
def test_airlift_moves_any_pawn_to_any_other_city(pawn, origin):
    state = build_state("medic paris", "scientist lima: airlift")
    outcome = play_move(state, "airlift", pawn=pawn, to="tokyo")
    assert diff_states(state, outcome) == {
        f"players/{pawn}/city": "tokyo",
        "players/1/hand": [],
        "player_discard": ["airlift"],
    }
    assert format_events(outcome) == ["event_played 1 airlift false", f"pawn_moved {pawn} {origin} tokyo airlift"]


@pytest.mark.parametrize("edition", [2008, 2013])
def test_airlift_is_listed_for_every_pawn_and_destination(edition):
    assert list_moves(build_state("medic paris", "scientist lima: airlift", edition=edition), "airlift") == [
        {"type": "airlift", "player": 1, "pawn": pawn, "to": to}
        for pawn, origin in enumerate(["paris", "lima"])
        for to in exclude_names(CITIES[edition], origin)
    ]
