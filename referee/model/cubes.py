"""The cubes on the board, stored as bytes, which are cheap to copy, compare and hash."""

from collections.abc import Mapping
from itertools import compress
from typing import Final

from referee.model.board import CITIES

type CubeCounts = bytes

# A larger count is stored as this one, which state validation rejects all the same.
_MAX_BYTE_VALUE: Final = 255


class CubeLayout:
    """The indexes into `CubeCounts`: one byte for each city and color, followed by one for each color's total."""

    def __init__(self, colors: tuple[str, ...]) -> None:
        self.city_color_pairs = [(city, color) for city in CITIES for color in colors]
        self._indexed_pairs = [(index, city, color) for index, (city, color) in enumerate(self.city_color_pairs)]
        offsets = {city: index * len(colors) for index, city in enumerate(CITIES)}
        self.cube_indexes: dict[str, dict[str, int]] = {
            city: {color: offsets[city] + index for index, color in enumerate(colors)} for city in CITIES
        }
        self.city_slices = {city: slice(offset, offset + len(colors)) for city, offset in offsets.items()}
        self.total_indexes = {color: len(self.city_color_pairs) + index for index, color in enumerate(colors)}
        self.empty_counts: CubeCounts = bytes(len(self.city_color_pairs) + len(colors))

    def encode_counts(self, counts_by_city: Mapping[str, Mapping[str, float]]) -> CubeCounts:
        """Return `counts_by_city`, a mapping of city to color to count, as bytes."""
        cube_counts = bytearray(self.empty_counts)
        totals = dict.fromkeys(self.total_indexes, 0)
        for city in counts_by_city:
            counts_by_color, indexes = counts_by_city[city], self.cube_indexes[city]
            for color in counts_by_color:
                number = counts_by_color[color]
                cube_counts[indexes[color]] = cube_count = int(number) if number < _MAX_BYTE_VALUE else _MAX_BYTE_VALUE
                totals[color] += cube_count
        for color, total in totals.items():
            cube_counts[self.total_indexes[color]] = min(total, _MAX_BYTE_VALUE)
        return cube_counts.take_bytes()

    def decode_counts(self, cube_counts: CubeCounts) -> dict[str, dict[str, int]]:
        """Return `cube_counts` as a mapping of city to color to count, in id order and without zeros."""
        counts_by_city: dict[str, dict[str, int]] = {}
        for index, city, color in compress(self._indexed_pairs, cube_counts):
            if city in counts_by_city:
                counts_by_city[city][color] = cube_counts[index]
            else:
                counts_by_city[city] = {color: cube_counts[index]}
        return counts_by_city
