"""Distances between cities, in actions. They are estimates for the evaluation, and ignore roles and cards."""

from functools import cache
from typing import Final

from referee.model.board import CITY_COLORS, Board

# Greater distances are clamped to this one.
MAX_DISTANCE: Final = 9


def build_decay_table(decay: float, max_distance_in_turn: int, next_turn_factor: float) -> list[float]:
    """Return the discount for each distance: `decay` per action, and `next_turn_factor` past `max_distance_in_turn`."""
    return [
        decay**distance * (1.0 if distance <= max_distance_in_turn else next_turn_factor)
        for distance in range(MAX_DISTANCE + 1)
    ]


class CityGraph:
    """The cities of a board, with the driving distance between each pair."""

    def __init__(self, board: Board) -> None:
        self.cities = board.cities
        self.neighbors = board.neighbors
        # The colors that have city cards. Purple has none.
        self.colors = sorted({CITY_COLORS[city] for city in board.cities})
        self.distances = {city: self._compute_distances(city) for city in board.cities}

    def _compute_distances(self, origin: str) -> dict[str, int]:
        distances = dict.fromkeys(self.cities, MAX_DISTANCE)
        distances[origin] = 0
        queue = [origin]
        for city in queue:
            for neighbor in self.neighbors[city]:
                if distances[city] + 1 < distances[neighbor]:
                    distances[neighbor] = distances[city] + 1
                    queue.append(neighbor)
        return distances


@cache
def get_city_graph(board: Board) -> CityGraph:
    """Return the cached graph of `board`."""
    return CityGraph(board)


class StationNetwork:
    """The distances by drives and shuttle flights, for one set of research stations."""

    def __init__(self, graph: CityGraph, stations: tuple[str, ...], city_weights: dict[str, float]) -> None:
        self._graph = graph
        self._distances: dict[str, dict[str, int]] = {}
        self.station_distances = dict.fromkeys(graph.cities, MAX_DISTANCE)
        for station in stations:
            for city, distance in graph.distances[station].items():
                if distance < self.station_distances[city]:
                    self.station_distances[city] = distance
        # The sum of each city's distance to its nearest station, weighted by `city_weights`.
        self.weighted_station_distance = 0.0
        for city, distance in self.station_distances.items():
            self.weighted_station_distance += city_weights[city] * distance

    def get_distances(self, origin: str) -> dict[str, int]:
        """Return the distance from `origin` to each city."""
        distances = self._distances.get(origin)
        if distances is None:
            distances = self._distances[origin] = self._graph.distances[origin].copy()
            shuttle_distance = self.station_distances[origin] + 1
            for city, station_distance in self.station_distances.items():
                if shuttle_distance + station_distance < distances[city]:
                    distances[city] = shuttle_distance + station_distance
        return distances
