"""A turn with eight outbreaks, which yields many events for a few bytes of input."""

import referee

# Each pair is adjacent and has many neighbors. One infection step draws the first city of each pair.
_CITY_PAIRS = {
    "black": ("istanbul", "baghdad"),
    "red": ("hong_kong", "bangkok"),
    "yellow": ("bogota", "mexico_city"),
    "blue": ("paris", "madrid"),
}
CHAIN_POSITION = {
    "seed": "chain",
    "rules": {"epidemics": 6},
    "rate_marker": 5,
    "turn": {"phase": "infect"},
    "cubes": {city: {color: 3} for color, pair in _CITY_PAIRS.items() for city in pair},
    "infection_deck": [[pair[0]] for pair in _CITY_PAIRS.values()],
}
CHAIN_STATE = referee.dump(referee.new_position(CHAIN_POSITION).state)
CHAIN_MOVE = {"type": "infect"}
CHAIN_EVENT_COUNT = len(referee.apply(referee.load_state(CHAIN_STATE), referee.load_move(CHAIN_MOVE), "turn").events)
# Restores the position and plays its turn again. Only a table game can be corrected, so each card is specified.
CHAIN_REPLAY_MOVES = [
    {"type": "restate", "position": {name: value for name, value in CHAIN_POSITION.items() if name != "seed"}},
    *({"type": "infect", "city": pair[0]} for pair in _CITY_PAIRS.values()),
]
