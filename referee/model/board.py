"""The cities, their connections, and the limits that the board and its pieces set."""

import json
from pathlib import Path
from sys import intern
from typing import Any, Final, NamedTuple

MAX_CUBES_PER_CITY: Final = 3
MAX_STATIONS: Final = 6
# The game is lost when the outbreak marker reaches this space.
MAX_OUTBREAKS: Final = 8
START_CITY: Final = "atlanta"
INFECTION_RATE_TRACK: Final = (2, 2, 2, 3, 3, 4, 4)


class City(NamedTuple):
    """The fixed facts of a city. The field names are those of the JSON API."""

    color: str
    population: int
    lat: float
    lon: float


_CITY_DATA: Final[dict[str, Any]] = json.loads(Path(__file__).with_name("board.json").read_bytes())["cities"]

# The cities of all editions, in id order. The ids are interned, so that dictionary lookups compare by identity.
CITIES: Final = {intern(city): City(*(_CITY_DATA[city][name] for name in City._fields)) for city in sorted(_CITY_DATA)}
CITY_COLORS: Final = {city_id: intern(city.color) for city_id, city in CITIES.items()}


def get_infection_rate(rate_marker: int) -> int:
    """Return the infection rate at index `rate_marker` of the track. The marker stops on the last space."""
    return INFECTION_RATE_TRACK[rate_marker] if rate_marker < len(INFECTION_RATE_TRACK) else INFECTION_RATE_TRACK[-1]


class Board:
    """The map of one edition, which omits `absent_city` and redirects connections through `renamed_cities`."""

    def __init__(self, year: int, absent_city: str, renamed_cities: dict[str, str]) -> None:
        self.year = year
        self.absent_city = absent_city
        # The neighbors of each city, in id order.
        self.neighbors: dict[str, tuple[str, ...]] = {
            city: tuple(sorted(intern(renamed_cities.get(other, other)) for other in _CITY_DATA[city]["neighbors"]))
            for city in CITIES
            if city != absent_city
        }
        self.cities: tuple[str, ...] = tuple(self.neighbors)
