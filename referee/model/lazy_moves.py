"""Lists of legal moves that are too long to create at once. mypyc does not compile this module."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, overload

from referee.model.moves import Move, create_validated_move


class MoveTemplate:
    """The moves of one type and player that differ only in `parameter`. `find_values` is called on first use."""

    def __init__(self, type_id: str, player: int, parameter: str, find_values: Callable[[], Sequence[Any]]) -> None:
        self.type_id = type_id
        self.player = player
        self.parameter = parameter
        self._find_values = find_values

    @cached_property
    def values(self) -> Sequence[Any]:
        """The legal values of the parameter."""
        return self._find_values()

    def create_move(self, value: Any) -> Move:
        """Return the move whose parameter is `value`."""
        return create_validated_move(self.type_id, self.player, **{self.parameter: value})


class CardPermutations(Sequence[tuple[str, ...]]):
    """The arrangements of `cards` that `index_orders` give, each created on access."""

    def __init__(self, cards: tuple[str, ...], index_orders: Sequence[tuple[int, ...]]) -> None:
        self._cards = cards
        self._index_orders = index_orders

    def __len__(self) -> int:
        return len(self._index_orders)

    def __getitem__(self, index: Any) -> Any:
        return tuple(map(self._cards.__getitem__, self._index_orders[index]))


class LazyMoveList(Sequence[Move]):
    """The `moves` that already exist, followed by those of `templates`, each created on access."""

    def __init__(self, moves: list[Move], templates: list[MoveTemplate]) -> None:
        self.moves = moves
        self.templates = templates

    def __len__(self) -> int:
        length = len(self.moves)
        for template in self.templates:
            length += len(template.values)
        return length

    def __iter__(self) -> Iterator[Move]:
        yield from self.moves
        for template in self.templates:
            yield from map(template.create_move, template.values)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if isinstance(index, slice):
            return [self[move_index] for move_index in range(len(self))[index]]
        offset = range(len(self))[index] - len(self.moves)
        if offset < 0:
            return self.moves[offset]
        for template in self.templates:
            if offset < len(template.values):
                break
            offset -= len(template.values)
        return template.create_move(template.values[offset])

    def __eq__(self, other: object) -> bool:
        # Legal moves are otherwise returned as lists, so this class compares like one.
        return isinstance(other, list | LazyMoveList) and list(self) == list(other)

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)


def split_moves(moves: Sequence[Move]) -> tuple[Sequence[Move], Sequence[MoveTemplate]]:
    """Return the entries of `moves` that already exist and its templates, without expanding those."""
    return (moves.moves, moves.templates) if isinstance(moves, LazyMoveList) else (moves, ())
