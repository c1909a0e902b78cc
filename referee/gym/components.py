"""The components of an edition, in the order that actions and observations use."""

from typing import NamedTuple

import referee

SEATS = range(4)


class Components(NamedTuple):
    """The ids of an edition's components, each list in alphabetical order."""

    cities: list[str]
    colors: list[str]
    event_cards: list[str]
    roles: list[str]

    @property
    def cards(self) -> list[str]:
        """The ids of the player cards: the cities, followed by the event cards."""
        return self.cities + self.event_cards


def load_components(edition: int) -> Components:
    """Return the components of the base game in `edition`."""
    board = referee.board(edition)
    return Components(
        cities=sorted(board["cities"]),
        colors=sorted({city["color"] for city in board["cities"].values()}),
        event_cards=sorted(board["event_cards"]),
        # The 2013 roles include the 2008 roles, so observations have the same shape in both editions.
        roles=sorted(referee.board(2013)["roles"]),
    )
