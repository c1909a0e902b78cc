"""Complete games on physical decks, mirrored through the API by specifying each card that is drawn.

`python -m tests.integration.tables.mirror 200` mirrors that many games of On the Brink, more than the suite runs.
"""

import sys
from collections import Counter
from random import Random

import referee
from tests.support.games import STEP_MOVE_TYPES
from tests.support.physical_decks import EPIDEMIC_CARDS
from tests.support.table_simulation import choose_group_move, create_decks, post_successfully


def mirror_game(number, coverage, skilled, brink=False):
    """Play game `number` to its end, and count its moves, events and result in `coverage`."""
    decks = create_decks(number, brink=brink)
    rng = Random(number)
    advance = rng.choice(["step", "decision", "turn"])
    response = post_successfully("/v1/tables", decks.setup)
    while (awaiting := response["status"]["awaiting"]) != "nothing":
        if awaiting in STEP_MOVE_TYPES and awaiting != "strain":
            cards = decks.peek_cards(awaiting)
            assert response["status"]["cards_needed"] == len(cards)
            assert set(cards) <= set(response["status"]["candidates"])
        move = decks.add_drawn_cards(
            choose_group_move(referee.load_state(response["state"]), rng, skilled, brink), response["status"]
        )
        coverage[move["type"], response["state"]["turn"]["phase"]] += 1
        coverage["double epidemic"] += (
            move["type"] == "draw" and sum(card in EPIDEMIC_CARDS for card in move.get("cards", ())) == 2
        )
        response = post_successfully("/v1/moves", {"state": response["state"], "move": move, "advance": advance})
        decks.apply_move(move)
        for step in response["applied"][1:]:
            assert not decks.peek_cards(step["type"]), "The referee drew a card that the request did not specify."
            decks.apply_move(step)
        decks.assert_matches_state(response["state"])
        coverage.update(event["type"] for event in response["events"])
    coverage[response["state"]["result"]] += 1
    coverage["epidemics", decks.epidemics] += 1


if __name__ == "__main__":
    coverage = Counter()
    for number in range(int(sys.argv[1])):
        mirror_game(number, coverage, skilled=number % 3 == 0, brink=True)
    print("No card that was actually drawn was rejected.")
    for name in (
        "game_over",
        "won",
        "lost_outbreaks",
        "lost_cubes",
        "lost_cards",
        "turn_started",
        "epidemic",
        "mutated",
    ):
        print(f"{coverage[name]:>6} {name}")
