"""axe-core finds no serious violation on any Table screen or dialog at 390 px, in either theme."""

import pytest

from tests.page.accessibility import assert_accessible
from tests.page.driver import HANDS, INFECTED, build_saved_game

ON_THE_BRINK = {"expansions": "on_the_brink", "challenges": "mutation virulent_strain"}
EVENT_CARDS = "airlift forecast new_assignment remote_treatment government_grant"
SETUP_CARDS = " ".join(f"card-{card}" for card in [*INFECTED, *HANDS["medic"], *HANDS["scientist"]])

# A saved game or None, and the keys that lead from each checked screen to the next.
TOURS = {
    "setup": (
        None,
        [
            "on_the_brink mutation role-medic role-scientist all-roles",
            "mode-dealt",
            "mode-real start",
            SETUP_CARDS,
            "start guide",
            "log-0",
            "close new-game mode-dealt start",
            "confirm end_actions",
        ],
    ),
    "join": (None, ["mode-join role-medic role-scientist start", "step-board", "step-piles", "back"]),
    "actions": (
        build_saved_game(f"medic: lima {EVENT_CARDS}", cubes="miami 2, lima 3", **ON_THE_BRINK),
        [
            "go",
            "card-lima",
            "close hint",
            "close event-new_assignment option-0",
            "close event-forecast card-lima",
            "close event-remote_treatment cube-lima-yellow",
            "close atlanta",
            "drive-miami log-0",
            "replace-entry",
        ],
    ),
    "steps": (
        build_saved_game("medic: airlift", phase="draw", cubes="lima 3, paris 3, cairo 1 purple", **ON_THE_BRINK),
        [
            "card-mutation_spreads",
            "card-mutation_intensifies",
            "undo card-slippery_slope card-essen card-lima",
            "step step card-lima",
            "not-listed card-lima",
            "correct-earlier",
            "not-listed card-osaka piles all-odds",
        ],
    ),
    "discard and corrections": (
        build_saved_game(f"medic: lima paris osaka {EVENT_CARDS}", phase="infect", **ON_THE_BRINK),
        ["discard-event", "close correct", "hand-0 chosen-lima done start", "option-discard"],
    ),
    "loss": (
        build_saved_game("medic", phase="infect", cubes="algiers 3, cairo 3, istanbul 3, riyadh 3", outbreaks=4),
        ["card-algiers last-events", "undo card-changes"],
    ),
    "win": (build_saved_game("scientist: chicago essen london madrid", eradicated="black red yellow"), ["cure-blue"]),
}


@pytest.mark.parametrize("name", TOURS)
def test_screens_and_dialogs_are_accessible(create_tabs, name):
    game, steps = TOURS[name]
    [page] = create_tabs(1, viewport={"width": 390, "height": 844})
    if game:
        assert_accessible(page.open_game(game))
    else:
        page.open()
    for keys in steps:
        page.tap(*keys.split())
        assert_accessible(page)
        assert page.fits_viewport(), keys
