"""The part of a state that describes the virulent strain."""

from typing import Any, Final, NamedTuple

from referee.model.cards import Cards
from referee.model.extension_fields import ValueField
from referee.model.literals import declare_phase
from referee.model.state import GameState

STRAIN_PHASE: Final = declare_phase("strain")


class Strain(NamedTuple):
    """The virulent strain. The field names are those of the JSON API."""

    color: str | None = None
    # The strain cards that have taken effect, sorted, and those that are drawn but unresolved, in order.
    cards: Cards = ()
    pending: Cards = ()
    cubes_lost: int = 0


def _load_strain(strain_json: Any) -> Strain:
    cards, pending = tuple(sorted(strain_json.get("cards", ()))), tuple(strain_json.get("pending", ()))
    return Strain(strain_json.get("color"), cards, pending, int(strain_json.get("cubes_lost", 0)))


def _dump_strain(strain: Strain) -> object:
    return strain._asdict()


STRAIN: Final = ValueField[Strain](("strain",), Strain(), _load_strain, dump=_dump_strain)


def is_strain_card_active(game: GameState, card: str, color: str | None) -> bool:
    """Return whether the strain card `card` has taken effect and `color` is the strain."""
    strain = STRAIN.get(game)
    return color == strain.color and card in strain.cards
