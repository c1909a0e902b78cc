"""Corrections: the form that sets the Table's game to what the physical board shows."""

from itertools import accumulate

import pytest

from tests.page.driver import HANDS, build_saved_game
from tests.page.editing import copy_board
from tests.page.tapping import Tapper
from tests.support.positions import build_piles
from tests.support.table_simulation import get_board, post_json, post_successfully, simulate_game

# An omitted move leaves a station, a hand, a cure, cubes or the turn wrong.
OMITTED_TYPES = ("build_station", "share_knowledge", "discover_cure", "treat", "end_actions")
MISENTERED_TYPES = ("drive", "draw", "infect", "epidemic")


def find_wrong_move(step):
    """Return the move of `step` with another city or card that is also legal, or None."""
    state, move = step.before, step.move
    if move["type"] == "drive":
        neighbors = get_board(state["rules"]["edition"])["cities"][state["players"][move["pawn"]]["city"]]["neighbors"]
        others = [{**move, "to": city} for city in neighbors]
    else:
        cards = post_successfully("/v1/legal-moves", {"state": state})["status"]["candidates"]
        is_draw = move["type"] == "draw"
        others = [{**move, **({"cards": [card, *move["cards"][1:]]} if is_draw else {"city": card})} for card in cards]
    return next((other for other in others if other != move and try_move(state, other)), None)


def try_move(state, move):
    """Return the state after `move`, or None if it is rejected."""
    status, response = post_json("/v1/moves", {"state": state, "move": move, "advance": "step"})
    return response["state"] if status == 200 else None


def enter_moves(page, tapper, state, moves):
    """Enter `moves` at `state`, and return how many the page applied, including the steps that need no tap."""
    padding = [None] * len(page.get_saved_game()["moves"])
    tapper.enter_moves([*padding, *accumulate(moves, try_move, initial=state)], [*padding, *moves])
    return len(page.get_saved_game()["moves"]) - len(padding)


@pytest.mark.parametrize(
    ("game", "error_types"),
    [
        ({"number": 30}, {*OMITTED_TYPES, *MISENTERED_TYPES} - {"end_actions"}),
        (
            {"number": 15, "brink": True, "skilled": False},
            {"build_station", "end_actions", "draw", "infect", "epidemic"},
        ),
    ],
    ids=["base game", "five players and both challenges"],
)
def test_game_with_every_kind_of_entry_error_reaches_its_actual_end(create_page, client, game, error_types):
    setup, steps = simulate_game(**game)
    page = create_page().open()
    tapper = Tapper(page, client)
    tapper.enter_setup(setup)
    remaining_types, index = set(error_types), 0
    while index < len(steps):
        step, entered = steps[index], page.fetch_state(client)
        move_type, is_last = step.move["type"], index == len(steps) - 1
        # The players compare the board before the next error, at the end, and when a true move would be rejected.
        is_compared = move_type in {*remaining_types, "forecast"} or is_last or not try_move(entered, step.move)
        if entered != step.before and is_compared:
            page.tap("correct")
            copy_board(page, entered, step.before)
            assert page.tab.evaluate("document.querySelector('.faults').textContent") == ""
            page.tap("start")
            while page.has_dialog():
                page.tap("option-deck")
            entered = page.fetch_state(client)
            assert entered == step.before
        moves = [later.move for later in steps[index : index + 1 + (move_type == "forecast")]]
        if move_type in remaining_types and move_type in OMITTED_TYPES:
            remaining_types, moves = remaining_types - {move_type}, []
        elif move_type in remaining_types and (wrong_move := find_wrong_move(step)):
            remaining_types, moves = remaining_types - {move_type}, [wrong_move]
        index += enter_moves(page, tapper, entered, moves) or 1
    assert remaining_types == set()
    assert page.fetch_state(client) == steps[-1].after
    assert page.get_awaited_input() == "nothing"


def test_corrected_cubes_are_reported_as_corrected_in_the_summary_and_the_log(create_page):
    page = create_page().open_game(build_saved_game("medic", cubes="sydney 3"))
    page.tap("correct", "edit-sydney", "cubes-red-1", "start")
    page.assert_text(".happened", "Sydney corrected to 1")
    assert page.get_cube_changes() == {}
    page.tap("drive-miami")
    page.reload()
    page.assert_text(".log", "Sydney corrected to 1")
    page.tap("undo", "undo")
    assert page.list_board_changes() == ["The number of red cubes in Sydney is 3 instead of 1."]


@pytest.mark.parametrize(("pile", "discards", "deck_size"), [("discard", ["paris"], 50), ("deck", [], 51)])
def test_card_taken_out_of_a_hand_goes_where_the_user_says(create_page, client, pile, discards, deck_size):
    page = create_page().open()
    page.set_up_table()
    page.tap("correct", "hand-0", "chosen-paris", "done", "start")
    page.assert_text("dialog h2", "No hand holds Paris now")
    page.tap(f"option-{pile}")
    if pile == "deck":
        # The deck is now larger than any set-up's, which takes a confirmation.
        page.tap("start")
    assert (page.fetch_state(client)["player_discard"], page.get_track_value("deck")) == (discards, deck_size)


def test_merge_of_piles_survives_an_edit_that_changes_the_deck_size(create_page, client):
    page = create_page().open()
    page.set_up_table()
    page.tap("correct", "merge-piles", "start", "correct", "hand-0", "card-essen", "done", "start")
    state = page.fetch_state(client)
    assert state["players"][0]["hand"] == sorted([*HANDS["medic"], "essen"])
    assert state["player_deck"]["piles"] == build_piles((19, 2), *[(10, 1)] * 3)
