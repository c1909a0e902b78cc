"""The costliest known requests that the tracker applies up to their last entry."""

from itertools import count, cycle, islice

import referee

ENTRY_COUNT = 1000
FORECAST_SIZE = 12
MAX_CONFIG = {"player_cards": 10_000, "epidemics": 12, "rate_track": [100], "setup_cards": 0}


def _build_deck(letter, length):
    return {f"{number:03}".ljust(length, letter): 100 for number in range(200)}


def _build_long_names_body():
    """Build a body with nearly 1,200 long names in the odds of two epidemics, and then in an error."""
    cards = _build_deck("𝔞", 60)
    # Piles of three: after one plain draw, the next may hold two epidemics.
    log = [{"type": "add", "card": f"{number}+".ljust(60, "𝔞")} for number in range(ENTRY_COUNT - 2)]
    log += [{"type": "end_turn"}, {"type": "remove", "card": "none"}]
    return MAX_CONFIG | {"cards": cards, "player_cards": 24, "log": log}


def _build_many_layers_body():
    """Build a body in which each Forecast takes cards from under the layers of the earlier ones."""
    cards = _build_deck("я", 30)
    log = [
        {"type": "forecast", "order": [name] * FORECAST_SIZE, "anyway": True}
        for name in islice(cycle(cards), ENTRY_COUNT)
    ]
    return MAX_CONFIG | {"cards": cards, "log": log}


def _build_aliases_body():
    """Build a body with 12,000 distinct aliases of maximum length."""
    cities, numbers = list(referee.board()["cities"])[:FORECAST_SIZE], count()

    def build_alias(city):
        return f"{city.upper()}{next(numbers):b}".replace("0", ".").replace("1", "-").ljust(59) + "\u0301"

    return MAX_CONFIG | {
        "log": [{"type": "forecast", "order": list(map(build_alias, cities))} for _ in range(ENTRY_COUNT)]
    }


def _build_many_turns_body():
    return MAX_CONFIG | {"cards": _build_deck("𝔞", 60), "log": [{"type": "end_turn"}] * ENTRY_COUNT}


def _build_distinct_words_text():
    """Build a deck list in which each word must be looked up as a city's alias."""
    words = map(chr, count(0x4E00))
    return "\n".join(f"{' '.join(islice(words, 14))},1" for _ in range(1000))


def list_tracker_bodies():
    """Return (route, name, body) tuples, whose card names must not be replaced by other aliases."""
    return [
        ("tracker", "1,200 names", _build_long_names_body()),
        ("tracker", "1,000 Forecasts in 20,000 cards", _build_many_layers_body()),
        ("tracker", "12,000 aliases", _build_aliases_body()),
        ("tracker", "1,000 turns", _build_many_turns_body()),
        ("decks/parse", "1,000 lines of ligatures", {"text": "\n".join(f"{'\ufdfa' * 27}{n}" for n in range(1000))}),
        ("decks/parse", "14,000 distinct words", {"text": _build_distinct_words_text()}),
    ]
