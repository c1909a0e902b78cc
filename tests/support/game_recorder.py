"""A client that enters a physical game through the API, and corrects the state when a move is rejected."""

from collections import Counter

import pytest

from tests.support.table_simulation import post_json, post_successfully


def get_card_locations(state, deck):
    """Return the location in `state` of each card of `deck`, which is `player` or `infection`."""
    if deck == "player":
        groups = {("hand", seat): player["hand"] for seat, player in enumerate(state["players"])}
        groups["stored", 0] = [player["stored"] for player in state["players"] if player["stored"]]
        groups["deck", 0] = state["player_deck"]["cards"]
    else:
        groups = {("deck", depth): layer for depth, layer in enumerate(state["infection_deck"])}
    groups["removed", 0] = state[f"{deck}_removed"]
    groups |= {("discard", depth): [card] for depth, card in enumerate(state[f"{deck}_discard"]) if card != "epidemic"}
    return {card: location for location, cards in groups.items() for card in cards}


def count_cubes(state):
    """Return the cube counts of `state` by city and color."""
    return Counter(
        {
            (city, color): cube_counts
            for city, cube_count in state["cubes"].items()
            for color, cube_counts in cube_count.items()
        }
    )


def omit_piles(state):
    """Return `state` without the pile sizes of its player deck."""
    return {**state, "player_deck": state["player_deck"]["cards"]}


class GameRecorder:
    """Enters a game's steps. It reads the actual state, `step.before`, only after a rejection and at the end."""

    def __init__(self, setup, coverage):
        self.coverage = coverage
        self.response = post_successfully("/v1/tables", setup)

    @property
    def state(self):
        """The state in the latest successful response."""
        return self.response["state"]

    def send_move(self, move):
        """Send `move`, and return the problem details if it is rejected, or else None."""
        status, response = post_json("/v1/moves", {"state": self.state, "move": move, "advance": "step"})
        assert status in (200, 409), response
        if status == 409:
            return response
        self.response = response
        return None

    def enter_step(self, step, inject_error=None):
        """Enter `step`. The callback `inject_error` may enter another move instead, and returns whether it did."""
        if step.after["result"]:
            self.synchronize_state(step.before)
        if step.after["result"] or not (inject_error and inject_error(self, step)):
            self.enter_correct_move(step)
        if self.state["result"] and not step.after["result"]:
            self.coverage["false ending"] += 1
            self.synchronize_state(step.before)
            self.enter_correct_move(step)

    def enter_correct_move(self, step):
        """Send the move of `step`, correcting the state until it is accepted."""
        for _ in range(10):
            if not (problem := self.send_move(step.move)):
                return
            self.correct_state(problem, step)
        pytest.fail(f"No correction helped: {problem['detail']}")

    def correct_state(self, problem, step):
        """Correct the state after the move of `step` was rejected with `problem`."""
        if not self.matches_state(step.before):
            self.synchronize_state(step.before)
        else:
            assert {"type": "merge_piles"} in problem["corrections"]
            assert self.send_correction("merge_piles")

    def matches_state(self, actual_state):
        """Return whether the entered state equals `actual_state`, ignoring pile sizes."""
        return omit_piles(self.state) == omit_piles(actual_state)

    def send_correction(self, move_type, **fields):
        """Send a correction of `move_type` with `fields`, and return whether it was accepted."""
        if self.send_move({"type": move_type, **fields}):
            return False
        assert len(self.response["applied"]) == 1
        self.coverage[move_type] += 1
        return True

    def synchronize_state(self, actual_state):
        """Match `actual_state` with individual corrections if they suffice, and otherwise with `restate`."""
        previous_coverage = self.coverage.copy()
        if self.state["turn"] == actual_state["turn"]:
            for deck in ("player", "infection"):
                self._copy_cards(deck, actual_state)
            self._copy_stations(actual_state["stations"])
            self._copy_pieces(actual_state)
        if self.matches_state(actual_state):
            self.coverage.update((move_type, "without restate") for move_type in self.coverage - previous_coverage)
        else:
            assert self.send_correction(
                "restate", position={name: actual_state[name] for name in actual_state if name != "player_deck"}
            )
            assert self.matches_state(actual_state)

    def swap_misplaced_card(self, deck, card, actual_state):
        """Swap `card` of `deck` with a card that was entered in its location, and return whether that succeeded."""
        entered, actual = get_card_locations(self.state, deck), get_card_locations(actual_state, deck)
        others = [other for other in entered if entered[other] == actual[card] != actual[other]]
        return bool(others) and self.send_correction("swap_cards", deck=deck, cards=[card, others[0]])

    def _copy_cards(self, deck, actual_state):
        actual = get_card_locations(actual_state, deck)
        # Hands come last, so that none grows too large in between.
        for card in sorted(actual, key=lambda card: (actual[card][0] == "hand", actual[card])):
            destination, index = actual[card]
            misplaced = get_card_locations(self.state, deck).get(card) != actual[card]
            if misplaced and not self.swap_misplaced_card(deck, card, actual_state) and destination != "stored":
                self.send_correction(
                    "move_card",
                    deck=deck,
                    card=card,
                    to=destination,
                    **({"receiver": index} if destination == "hand" else {}),
                )
        discards = actual_state[f"{deck}_discard"]
        if self.state[f"{deck}_discard"] != discards:
            for card in discards:
                self.send_correction("move_card", deck=deck, card=card, to="discard")

    def _copy_stations(self, actual):
        # In this order one always remains, and there is never a seventh.
        missing = [city for city in actual if city not in self.state["stations"]]
        while mismatched_cities := [city for city in self.state["stations"] if city not in actual] + missing:
            present = bool(missing) and len(self.state["stations"]) < 6
            if not self.send_correction(
                "set_station", city=missing.pop() if present else mismatched_cities[0], present=present
            ):
                return

    def _copy_pieces(self, actual_state):
        # Pawns first, since a misplaced Medic would clear the cubes again.
        for seat, player in enumerate(actual_state["players"]):
            if self.state["players"][seat]["city"] != player["city"]:
                self.send_correction("set_pawn", pawn=seat, to=player["city"])
        actual = count_cubes(actual_state)
        # Remove cubes before adding any, so that the supply is not exhausted.
        for city, color in [*(count_cubes(self.state) - actual), *(actual - count_cubes(self.state))]:
            self.send_correction("set_cubes", city=city, color=color, count=actual[city, color])
        if self.state["outbreaks"] != actual_state["outbreaks"]:
            self.send_correction("set_outbreaks", count=actual_state["outbreaks"])
