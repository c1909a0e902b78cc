"""Replacement of aliases, such as "São Paulo" or "Москва", by ids, and of a position's bare cube counts by objects.

Every string value in a state or a move is an id or a fixed keyword, except the seed, and the only keys that are ids
are cities and colors. Normalization therefore needs no schema, and covers the fields that content packs add.
Validation runs afterwards and rejects an id of the wrong kind.
"""

from functools import cache

from referee.i18n.aliases import resolve_alias
from referee.model.board import CITY_COLORS
from referee.serialization.openapi import get_schema

# No valid state or move has a larger or more deeply nested collection, so such a collection is left unchanged.
MAX_COLLECTION_SIZE = 128
MAX_DEPTH = 6

_FREE_TEXT_KEY = "seed"
# The parameter of a move that holds a position.
_POSITION_KEY = "position"


@cache
def _get_key_ids() -> frozenset[str]:
    return frozenset([*get_schema("City")["enum"], *get_schema("Color")["enum"]])


def normalize_key(key: str) -> str:
    """Return the id of the city or color that `key` is an alias of, or else `key`."""
    id_ = resolve_alias(key)
    return id_ if id_ is not None and id_ in _get_key_ids() else key


class AliasNormalizer:
    """Normalizes the values of one request, and looks up each distinct string only once."""

    def __init__(self) -> None:
        self._find_id = cache(resolve_alias)
        self._normalize_key = cache(normalize_key)

    def normalize(self, value: object, depth: int = 0) -> object:
        """Return a copy of the JSON `value`, which is nested `depth` levels deep, with ids in place of aliases.

        A key whose id is already in its object is left unchanged, so that validation rejects it and no value is lost.
        """
        if type(value) is str:
            return self._find_id(value) or value
        if type(value) is list and 0 < len(value) <= MAX_COLLECTION_SIZE and depth < MAX_DEPTH:
            return [self.normalize(item, depth + 1) for item in value]
        if type(value) is dict and 0 < len(value) <= MAX_COLLECTION_SIZE and depth < MAX_DEPTH:
            normalized: dict[str, object] = {}
            for raw_key, item in value.items():
                key = self._normalize_key(raw_key)
                if key in value or key in normalized:
                    key = raw_key
                normalize_item = self.normalize_position if key == _POSITION_KEY else self.normalize
                normalized[key] = item if key == _FREE_TEXT_KEY else normalize_item(item, depth + 1)
            return normalized
        return value

    def normalize_position(self, value: object, depth: int = 0) -> object:
        """Return the position `value` as `normalize` does, and with each bare cube count under its city's color."""
        position = self.normalize(value, depth)
        if type(position) is not dict or type(cubes := position.get("cubes")) is not dict:
            return position
        if len(cubes) > MAX_COLLECTION_SIZE:
            return position
        return position | {
            "cubes": {city: _expand_cube_count(city, cube_counts) for city, cube_counts in cubes.items()}
        }


def _expand_cube_count(city: str, cube_counts: object) -> object:
    """Return `cube_counts` as an object if it is a number: an empty one if `city`, its key, is invalid."""
    if type(cube_counts) not in (int, float):
        return cube_counts
    return {CITY_COLORS[city]: cube_counts} if city in CITY_COLORS else {}
