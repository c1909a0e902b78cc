"""Plays more complete games than the tests do, and stops at the first illegal move: `python -m tests.advisor`."""

from collections import Counter
from itertools import cycle, islice

from tests.advisor.plans import play_advised_game
from tests.support.games import BRINK_CONFIGURATIONS, CONFIGURATIONS

TABLE_CONFIGURATIONS = [configuration for configuration in CONFIGURATIONS if not configuration.seeded]
SUITES = [("On the Brink", BRINK_CONFIGURATIONS, 200), ("base game tables", TABLE_CONFIGURATIONS, 72)]

for name, configurations, game_count in SUITES:
    results = Counter()
    for index, configuration in enumerate(islice(cycle(configurations), game_count)):
        *_, final_state = play_advised_game(configuration, index)
        results[final_state.result] += 1
    print(f"{name}: {game_count} games with no illegal move:", dict(results), flush=True)
