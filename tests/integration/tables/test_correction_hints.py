"""The correction that a rejection suggests works, after a data-entry error or with uneven piles."""

import re
from collections import Counter
from random import Random

import pytest

from tests.support.game_recorder import GameRecorder
from tests.support.table_simulation import Step, get_board, post_json, post_successfully, simulate_game

EVENT_CARDS = {
    "Airlift": "airlift",
    "Forecast": "forecast",
    "Government Grant": "government_grant",
    "One Quiet Night": "one_quiet_night",
    "Resilient Population": "resilient_population",
}
# The phrase that identifies each kind of rejection, and the correction that it must suggest.
CORRECTION_BY_PHRASE = {
    "cannot be on top": "swap_cards",
    "cannot be at the bottom": "swap_cards",
    "the Forecast must show it": "swap_cards",
    "is not in the player deck": "swap_cards",
    "does not hold that many epidemics": "merge_piles",
    "An epidemic must come up": "merge_piles",
}
HINT_BY_CORRECTION = {"swap_cards": "correct that entry", "merge_piles": "merge the top two"}


def get_drawn_cards(move):
    return [move["city"]] if "city" in move else move.get("cards", [])


class HintFollowingRecorder(GameRecorder):
    """A recorder that makes exactly the correction that a rejection suggests."""

    def __init__(self, setup, coverage):
        super().__init__(setup, coverage)
        cities = get_board(setup["rules"]["edition"])["cities"]
        self.ids = {city["name"]: key for key, city in cities.items()} | EVENT_CARDS | {"Epidemic": "epidemic"}

    def correct_state(self, problem, step):
        if problem["rule"] != "possible-cards":
            self.synchronize_state(step.before)
            return
        explanation, _, candidate_text = problem["detail"].partition(" The possible cards are ")
        [phrase] = [phrase for phrase in CORRECTION_BY_PHRASE if phrase in explanation]
        assert HINT_BY_CORRECTION[CORRECTION_BY_PHRASE[phrase]] in explanation
        possible = sorted(self.ids[name] for name in re.split(r",? and |, ", candidate_text.removesuffix(".")))
        assert possible == self.list_candidates(step.move)
        self.coverage[phrase] += 1
        if CORRECTION_BY_PHRASE[phrase] == "merge_piles":
            assert self.send_correction("merge_piles")
        else:
            subject = explanation.removeprefix("The ")
            [card] = [key for name, key in self.ids.items() if subject.startswith(name)]
            assert self.swap_misplaced_card("player" if step.move["type"] == "draw" else "infection", card, step.before)

    def list_candidates(self, move):
        if move["type"] != "forecast":
            return self.response["status"]["candidates"]
        cards = []
        for layer in self.state["infection_deck"]:
            cards += layer if len(cards) < 6 else []
        return sorted(cards)


def create_wrong_card_injector(rng, later_steps):
    """Return a callback that enters a wrong card. Half of its cards conflict with one of `later_steps`."""

    def inject_error(recorder, step):
        move = step.move
        if move["type"] not in ("draw", "epidemic", "infect") or get_drawn_cards(move)[:1] in ([], ["epidemic"]):
            return False
        wrong_cards = [
            card
            for card in recorder.response["status"]["candidates"]
            if card not in ("epidemic", *get_drawn_cards(move))
        ]
        revealing_type = "draw" if move["type"] == "draw" else "epidemic"
        upcoming_cards = {
            card
            for later_step in later_steps
            if later_step.move["type"] == revealing_type
            for card in get_drawn_cards(later_step.move)
        }
        if rng.random() < 0.5:
            wrong_cards = [card for card in wrong_cards if card in upcoming_cards] or wrong_cards
        if not wrong_cards or recorder.response["status"]["awaiting"] != move["type"]:
            return False
        card = rng.choice(wrong_cards)
        return not recorder.send_move(
            move | ({"city": card} if "city" in move else {"cards": [card, move["cards"][1]]})
        )

    return inject_error


def test_suggested_corrections_complete_games_with_wrong_cards_and_uneven_piles():
    coverage = Counter()
    for number in range(0, 90, 10):
        setup, steps = simulate_game(number, uneven_piles=True)
        recorder, rng = HintFollowingRecorder(setup, coverage), Random(number)
        for index, step in enumerate(steps):
            has_error = rng.random() < (0.5 if step.move["type"] == "epidemic" else 0.15)
            recorder.enter_step(step, create_wrong_card_injector(rng, steps[index + 1 :]) if has_error else None)
        assert recorder.matches_state(steps[-1].after)
    # A Forecast rarely exposes an error in random play, so it has a test of its own.
    assert [
        phrase for phrase in CORRECTION_BY_PHRASE if not coverage[phrase] and phrase != "the Forecast must show it"
    ] == []


def test_forecast_that_exposes_wrong_card_is_accepted_after_swap():
    def create_forecast_position(*top):
        position = {"players": [{"role": "medic", "hand": ["forecast"]}], "infection_deck": [top]}
        return post_successfully("/v1/positions", {"position": position})

    actual_state = create_forecast_position("lima", "milan")["state"]
    move = {"type": "forecast", "cards": ["milan", "lima", "cairo", "essen", "osaka", "paris"]}
    after = post_successfully("/v1/moves", {"state": actual_state, "move": move})["state"]
    recorder = HintFollowingRecorder(simulate_game(1)[0], Counter())
    recorder.response = create_forecast_position("lima", "miami")
    recorder.enter_step(Step(actual_state, move, after))
    assert recorder.coverage == {"the Forecast must show it": 1, "swap_cards": 1}
    assert recorder.state == after


@pytest.mark.parametrize(
    ("cards", "hint"),
    [(["lima", "lima"], "correct any that was entered wrongly"), (["epidemic", "lima"], "go back to the state before")],
    ids=["duplicate card", "too many epidemics"],
)
def test_impossible_draw_is_rejected_with_hint(cards, hint):
    deck = {"cards": ["lima", "paris"], "piles": [{"size": 2, "epidemics": 0}]}
    state = post_successfully("/v1/positions", {"position": {"turn": {"phase": "draw"}, "player_deck": deck}})["state"]
    status, problem = post_json("/v1/moves", {"state": state, "move": {"type": "draw", "cards": cards}})
    assert (status, problem["rule"]) == (409, "possible-cards")
    assert hint in problem["detail"]
    assert problem["detail"].endswith("The possible cards are Lima and Paris.")
