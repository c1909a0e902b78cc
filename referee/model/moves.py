"""A move, as a player proposes it. mypyc does not compile this module, so `Move` is the same class in every build."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from referee.model.cards import Cards

if TYPE_CHECKING:
    from referee.model.state import GameState


class Cube(NamedTuple):
    """One cube on the board."""

    city: str
    color: str


class Position(Mapping[str, Any]):
    """A partial state, as the immutable and hashable parameter of a move."""

    @abstractmethod
    def to_state(self, even_piles: bool) -> GameState:
        """Return the completed state, with the set-up's piles if `even_piles`, or raise `InvalidStateError`."""


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """An immutable, hashable move. An absent id is an empty string, and any other absent parameter is None."""

    type: str
    player: int | None = None
    pawn: int | None = None
    to: str = ""
    city: str = ""
    relocate: str = ""
    color: str = ""
    card: str = ""
    giver: int | None = None
    receiver: int | None = None
    deck: str = ""
    cards: Cards | None = None
    order: Cards | None = None
    count: int | None = None
    role: str = ""
    cubes: tuple[Cube, ...] | None = None
    samples: bool | None = None
    present: bool | None = None
    position: Position | None = None
    even_piles: bool | None = None
    # The parameters that have no attribute above, as sorted pairs of name and value. `Parameter.get` reads them.
    extension_parameters: tuple[tuple[str, Any], ...] = ()
    # Whether the move is known to match its JSON Schema. A copy made with `dataclasses.replace` is not.
    # Validating every move against its schema again would make random games take 60% longer.
    is_validated: bool = field(default=False, init=False, compare=False)

    def __repr__(self) -> str:
        return f"Move({', '.join(f'{name}={value!r}' for name, value in get_move_fields(self).items())})"


_ATTRIBUTE_NAMES = [
    attribute.name for attribute in fields(Move) if attribute.name not in ("extension_parameters", "is_validated")
]
PARAMETER_ATTRIBUTES = frozenset(_ATTRIBUTE_NAMES)


def create_validated_move(type_id: str, player: int | None = None, **parameters: Any) -> Move:
    """Return a move of `type_id`, marked as validated. The caller guarantees that `parameters` match its schema."""
    if not PARAMETER_ATTRIBUTES.issuperset(parameters):
        extension_values = [(name, parameters.pop(name)) for name in sorted(parameters.keys() - PARAMETER_ATTRIBUTES)]
        parameters["extension_parameters"] = tuple(pair for pair in extension_values if pair[1] is not None)
    move = Move(type_id, player, **parameters)
    object.__setattr__(move, "is_validated", True)
    return move


# Creating a move costs about as much as applying it, so generators share the moves whose parameters take few values.
get_cached_move = cache(create_validated_move)


def get_move_fields(move: Move) -> dict[str, Any]:
    """Return the type, the player and the parameters of `move`, without those that are absent."""
    values = {name: value for name in _ATTRIBUTE_NAMES if (value := getattr(move, name)) is not None and value != ""}
    values.update(move.extension_parameters)
    return values
