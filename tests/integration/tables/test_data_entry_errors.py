"""Games entered with every kind of data-entry error reach their actual final state through corrections."""

from collections import Counter
from random import Random

import pytest

from tests.support.game_recorder import GameRecorder
from tests.support.games import STEP_MOVE_TYPES
from tests.support.table_simulation import post_successfully, simulate_game

INDIVIDUAL_CORRECTIONS = ("set_cubes", "set_pawn", "set_outbreaks", "swap_cards", "set_station", "move_card")


class ErrorInjector:
    """Each public method tries to enter a step incorrectly, and returns whether the API accepted the error."""

    def __init__(self, rng):
        self.rng = rng

    def _send_other_move(self, recorder, step, moves):
        other_moves = [move for move in moves if move != step.move]
        return bool(other_moves) and not recorder.send_move(self.rng.choice(other_moves))

    def _list_legal_moves(self, recorder, *types):
        return post_successfully("/v1/legal-moves", {"state": recorder.state, "types": types})["legal_moves"]

    def enter_wrong_card(self, recorder, step):
        move, cards = step.move, recorder.response["status"]["candidates"]
        if move["type"] not in STEP_MOVE_TYPES or recorder.response["status"]["awaiting"] != move["type"]:
            return False
        if "cards" in move:
            return self._send_other_move(
                recorder, step, [{**move, "cards": [card, move["cards"][1]]} for card in cards]
            )
        field = "color" if move["type"] == "strain" else "city"
        return self._send_other_move(recorder, step, [{**move, field: card} for card in cards])

    def enter_wrong_parameter(self, recorder, step):
        """Enter the move type of `step` with another city, card, pawn, color or order."""
        return step.move["type"] not in STEP_MOVE_TYPES and self._send_other_move(
            recorder, step, self._list_legal_moves(recorder, step.move["type"])
        )

    def enter_wrong_action(self, recorder, step):
        """Enter another action in place of `step`, so that the stations or a hand differ."""
        move_types = ("build_station", "share_knowledge", "direct_flight")
        if step.move["type"] in move_types:
            return self._send_other_move(recorder, step, self._list_legal_moves(recorder, "drive"))
        moves = next(filter(None, (self._list_legal_moves(recorder, move_type) for move_type in move_types)), [])
        return step.move["type"] in ("drive", "treat") and self._send_other_move(recorder, step, moves)

    def skip_step(self, recorder, step):
        return True

    def enter_step_twice(self, recorder, step):
        if recorder.send_move(step.move):
            return False
        recorder.send_move(step.move)
        return True


@pytest.mark.parametrize(
    ("brink", "numbers"), [(False, range(0, 72, 13)), (True, range(0, 64, 3))], ids=["base", "brink"]
)
def test_corrections_bring_every_game_to_its_actual_final_state(brink, numbers):
    coverage, error_counts = Counter(), Counter()
    for number in numbers:
        setup, steps = simulate_game(number, uneven_piles=True, brink=brink, skilled=not brink)
        recorder, injector = GameRecorder(setup, coverage), ErrorInjector(rng := Random(number))
        weights = {
            injector.enter_wrong_card: 6,
            injector.enter_wrong_parameter: 4,
            injector.enter_wrong_action: 8,
            injector.skip_step: 1,
            injector.enter_step_twice: 1,
        }

        def inject_error(recorder, step, weights=weights, rng=rng):
            [error_method] = rng.choices(list(weights), list(weights.values()))
            error_counts[error_method.__name__] += (is_injected := error_method(recorder, step))
            return is_injected

        for step in steps:
            recorder.enter_step(step, inject_error if rng.random() < 0.25 else None)
        assert recorder.matches_state(steps[-1].after)
    assert len(+error_counts) == 5
    expected = [*((move_type, "without restate") for move_type in INDIVIDUAL_CORRECTIONS), "restate", "merge_piles"]
    assert [case for case in expected if not coverage[case]] == []


def test_game_lost_through_data_entry_error_continues_after_restate():
    setup, steps = simulate_game(1)
    recorder = GameRecorder(setup, Counter())
    outbreak_step = next(step for step in steps if step.after["outbreaks"])
    for step in steps:
        if step is outbreak_step:
            assert recorder.send_correction("set_outbreaks", count=7)
        recorder.enter_step(step)
    assert (recorder.coverage["false ending"], recorder.coverage["restate"]) == (1, 1)
    assert recorder.matches_state(steps[-1].after)
