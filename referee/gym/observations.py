"""The encoding of a state as one array of numbers from 0 to 1. The seed is not encoded."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

import referee
from referee.gym.components import SEATS, Components

type Observation = NDArray[np.float32]

_PHASES = ("actions", "draw", "epidemic", "intensify", "between_epidemics", "infect", "turn_end", "over")
_MAX_EPIDEMICS = 6
_MAX_CHOSEN_ACTIONS = 5
_COUNTER_MAXIMUMS = {
    "outbreaks": 8,
    "rate_marker": _MAX_EPIDEMICS,
    "quiet_night": 1,
    "actions_left": 4,
    "epidemics_pending": 2,
    "infections_done": 4,
    "operations_flight_used": 1,
}


class ObservationEncoder:
    """Encodes states for the given `components` and an action space of size `action_count`."""

    def __init__(self, components: Components, action_count: int) -> None:
        # The cities come first among the cards, so a city and its card have the same index.
        id_groups = (components.cards, components.colors, components.roles, _PHASES)
        self._index_by_id = {id_: index for ids in id_groups for index, id_ in enumerate(ids)}
        seat_count, city_count, card_count, color_count = (
            len(SEATS),
            len(components.cities),
            len(components.cards),
            len(components.colors),
        )
        self._shapes = {
            "cubes": (city_count, color_count),
            "stations": (city_count,),
            "cured": (color_count,),
            "eradicated": (color_count,),
            "roles": (seat_count, len(components.roles)),
            "pawns": (seat_count, city_count),
            "hands": (seat_count, card_count),
            "stored": (card_count,),
            "player_deck": (card_count,),
            "player_discard": (card_count,),
            "piles": (_MAX_EPIDEMICS, 2),
            "infection_deck": (city_count, 2),
            "infection_discard": (city_count,),
            "player": (seat_count,),
            "phase": (len(_PHASES),),
            "counters": (len(_COUNTER_MAXIMUMS) + 1,),
            "chosen": (action_count,),
        }
        self._offsets = list(accumulate(map(prod, self._shapes.values()), initial=0))
        self.size = self._offsets[-1]

    def split_observation(self, observation: Observation) -> dict[str, Observation]:
        """Return the named parts of `observation`, as reshaped views of the same array."""
        return {
            name: observation[start:end].reshape(shape)
            for (name, shape), (start, end) in zip(self._shapes.items(), pairwise(self._offsets), strict=True)
        }

    def encode_state(self, state: referee.State, chosen_actions: Sequence[int]) -> Observation:
        """Return the observation for `state` and the `chosen_actions` of an incomplete move."""
        observation = np.zeros(self.size, np.float32)
        parts, fields = self.split_observation(observation), referee.dump(state)
        self._encode_board(parts, fields)
        self._encode_seats(parts, fields)
        self._encode_decks(parts, fields)
        self._encode_turn(parts, fields)
        for order, action in enumerate(chosen_actions, 1):
            parts["chosen"][action] = order / _MAX_CHOSEN_ACTIONS
        return observation

    def _set_flags(self, part: Observation, ids: Sequence[str | None]) -> None:
        # Skip None (no stored card) and the epidemic cards in the 2008 discard pile, which have no index.
        for id_ in ids:
            if id_ and id_ != "epidemic":
                part[self._index_by_id[id_]] = 1

    def _encode_board(self, parts: dict[str, Observation], fields: dict[str, Any]) -> None:
        for city, cubes in fields["cubes"].items():
            for color, cube_count in cubes.items():
                parts["cubes"][self._index_by_id[city], self._index_by_id[color]] = cube_count / 3
        self._set_flags(parts["stations"], fields["stations"])
        for color, disease_status in fields["diseases"].items():
            parts["cured"][self._index_by_id[color]] = disease_status != "active"
            parts["eradicated"][self._index_by_id[color]] = disease_status == "eradicated"

    def _encode_seats(self, parts: dict[str, Observation], fields: dict[str, Any]) -> None:
        for seat, player in enumerate(fields["players"]):
            self._set_flags(parts["roles"][seat], [player["role"]])
            self._set_flags(parts["pawns"][seat], [player["city"]])
            self._set_flags(parts["hands"][seat], player["hand"])
            self._set_flags(parts["stored"], [player["stored"]])

    def _encode_decks(self, parts: dict[str, Observation], fields: dict[str, Any]) -> None:
        self._set_flags(parts["player_deck"], fields["player_deck"]["cards"])
        self._set_flags(parts["player_discard"], fields["player_discard"])
        self._set_flags(parts["infection_discard"], fields["infection_discard"])
        max_pile_size = len(parts["player_deck"]) + _MAX_EPIDEMICS
        for row, pile in zip(parts["piles"], fields["player_deck"]["piles"], strict=False):
            row[:] = pile["size"] / max_pile_size, pile["epidemics"] / pile["size"]
        deck, cards_above = parts["infection_deck"], 0
        for layer in fields["infection_deck"]:
            for city in layer:
                deck[self._index_by_id[city]] = 1 - cards_above / len(deck), 1 / len(layer)
            cards_above += len(layer)

    def _encode_turn(self, parts: dict[str, Observation], fields: dict[str, Any]) -> None:
        turn = fields["turn"]
        counts = fields | turn
        parts["player"][turn["player"]] = 1
        parts["phase"][self._index_by_id[turn["phase"]]] = 1
        counters = [counts[name] / maximum for name, maximum in _COUNTER_MAXIMUMS.items()]
        counters.append(turn["forecast"] is not None)
        parts["counters"][:] = counters
