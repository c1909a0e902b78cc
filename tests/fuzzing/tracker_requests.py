"""The request generator for /v1/tracker."""

from tests.support.positions import CITIES

CUSTOM_CARD_NAMES = ("Lima", "lima", "São Paulo", "<b>&", "{0}", "Москва", " ", "x" * 60)
ENTRY_TYPE_WEIGHTS = {"infect": 12, "epidemic": 2, "end_turn": 1, "extra": 1, "forecast": 1, "remove": 1, "add": 1}


def generate_tracker_body(state, rng):
    """Return a body for the edition of `state` or a custom deck, with a log of that deck's cards."""
    if rng.random() < 0.5:
        request = {"edition": state["rules"]["edition"], "players": rng.randint(2, 4)}
        cards = CITIES[state["rules"]["edition"]]
    else:
        copies = {
            name: rng.randint(1, 4) for name in rng.sample(CUSTOM_CARD_NAMES, rng.randint(1, len(CUSTOM_CARD_NAMES)))
        }
        request = {"cards": copies, "player_cards": rng.choice([0, 1, 5, 12, 60]), "setup_cards": rng.randint(0, 3)}
        request["rate_track"] = rng.choices(range(1, 6), k=rng.randint(1, 8))
        cards = list(copies)
    force_probability = rng.choice([0, 0.9, 1])
    log = [
        _generate_entry(cards, rng) | {"anyway": rng.random() < force_probability}
        for _ in range(rng.choice([0, 3, 15, 60]))
    ]
    return request | {"epidemics": rng.randint(1, 12), "log": log}


def _generate_entry(cards, rng):
    [entry_type] = rng.choices(list(ENTRY_TYPE_WEIGHTS), list(ENTRY_TYPE_WEIGHTS.values()))
    fields = {
        "end_turn": {},
        "forecast": {"order": rng.sample(cards, min(len(cards), rng.randint(1, 6)))},
        "extra": {"card": rng.choice(cards), "from": rng.choice(["top", "bottom"])},
    }
    return {"type": entry_type, **fields.get(entry_type, {"card": rng.choice(cards)})}
