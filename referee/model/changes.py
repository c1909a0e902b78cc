"""A difference between two states."""

from typing import Literal, NamedTuple

type ChangeType = Literal[
    "cubes",
    "role",
    "pawn",
    "station",
    "disease",
    "outbreaks",
    "rate_marker",
    "indicator",
    "indicator_cubes",
    "player_card",
    "infection_card",
]


class Change(NamedTuple):
    """A value that was `old` and is now `new`. The other fields identify it, and are None where they do not apply."""

    type: ChangeType
    old: str | int | None
    new: str | int | None
    city: str | None = None
    color: str | None = None
    card: str | None = None
    # The id of a status indicator.
    id: str | None = None
    player: int | None = None
    # The seats between which a card moved.
    old_player: int | None = None
    new_player: int | None = None
