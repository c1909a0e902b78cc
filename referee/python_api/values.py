"""The `State` and `Outcome` classes of the Python API."""

from collections.abc import Callable
from typing import Any

from referee.model.cards import Cards
from referee.model.event_log import EventLog, pair_with_roles
from referee.model.literals import DiseaseStatus
from referee.model.moves import Move
from referee.model.state import GameState
from referee.python_api.events import Event
from referee.serialization.states import deserialize_state, serialize_state


class State:
    """An immutable, hashable game state. To change one, apply a move, or dump it, edit that and load it again."""

    # There is no `__init__`, which would add a call to every move in pure Python.
    __slots__ = ("_game",)
    _game: GameState

    @property
    def roles(self) -> tuple[str, ...]:
        """The role of each seat."""
        return self._game.roles

    @property
    def pawns(self) -> tuple[str, ...]:
        """The city of each seat's pawn."""
        return self._game.pawns

    @property
    def hands(self) -> tuple[Cards, ...]:
        """The sorted cards of each seat."""
        return self._game.hands

    @property
    def stored(self) -> tuple[str | None, ...]:
        """The event card that each seat has stored, or None."""
        return self._game.stored

    @property
    def turn_number(self) -> int:
        """The number of the current turn, from 1."""
        return self._game.turn_number

    @property
    def player(self) -> int:
        """The seat whose turn it is, from 0."""
        return self._game.player

    @property
    def phase(self) -> str:
        """The phase of the current turn."""
        return self._game.phase

    @property
    def actions_left(self) -> int:
        """The number of actions left in the current turn."""
        return self._game.actions_left

    @property
    def cubes(self) -> dict[str, dict[str, int]]:
        """A new dict of city to color to cube count, without zeros."""
        return self._game.cubes

    @property
    def stations(self) -> tuple[str, ...]:
        """The sorted cities that have a research station."""
        return self._game.stations

    @property
    def diseases(self) -> dict[str, DiseaseStatus]:
        """A new dict of color to `active`, `cured` or `eradicated`."""
        return self._game.diseases

    @property
    def outbreaks(self) -> int:
        """The number of outbreaks so far."""
        return self._game.outbreaks

    @property
    def infection_rate(self) -> int:
        """The current infection rate."""
        return self._game.infection_rate

    @property
    def player_deck(self) -> Cards:
        """The sorted cards of the player deck, without its epidemics."""
        return self._game.player_deck

    @property
    def player_discard(self) -> Cards:
        """The player discard pile, oldest first."""
        return self._game.player_discard

    @property
    def infection_deck(self) -> tuple[Cards, ...]:
        """The layers of the infection deck, top first. The order within a layer is unknown, so each is sorted."""
        return self._game.infection_deck

    @property
    def infection_discard(self) -> Cards:
        """The infection discard pile, oldest first."""
        return self._game.infection_discard

    @property
    def result(self) -> str | None:
        """How the game ended, or None while it is in progress."""
        return self._game.result

    def pawn_of(self, role: str) -> str | None:
        """Return the city of the pawn of `role`, or None if that role is not in the game."""
        return self._game.get_role_city(role)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self._game.get_comparison_key() == other._game.get_comparison_key()

    def __hash__(self) -> int:
        return hash(self._game.get_comparison_key())

    def __reduce__(self) -> tuple[Callable[..., State], tuple[Any, ...]]:
        return _unpickle_state, (serialize_state(self._game),)

    def __repr__(self) -> str:
        return f"<State: turn {self.turn_number}, seat {self.player}, {self.result or self.phase}>"


def wrap_game(game: GameState) -> State:
    """Return a `State` for `game`, which must not be modified afterwards."""
    state = State()
    state._game = game
    return state


def _unpickle_state(data: dict[str, Any]) -> State:
    return wrap_game(deserialize_state(data))


class Outcome:
    """The next state, the events that occurred, and the moves that were applied."""

    __slots__ = ("_applied", "_include_legal_moves", "_log", "state")

    def __init__(self, state: State, log: EventLog, applied: list[Move], include_legal_moves: bool) -> None:
        self.state = state
        self._log = log
        self._applied = applied
        self._include_legal_moves = include_legal_moves

    @property
    def events(self) -> tuple[Event, ...]:
        """The events that occurred, in order."""
        return tuple([Event(event, roles) for event, roles in pair_with_roles(self._log, self.state.roles)])

    @property
    def applied(self) -> tuple[Move, ...]:
        """The move, then each step that the referee took after it."""
        return tuple(self._applied)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Outcome):
            return False
        return (self.state, self.events, self.applied) == (other.state, other.events, other.applied)

    def __hash__(self) -> int:
        return hash((self.state, self.applied))

    def __reduce__(self) -> tuple[Callable[..., Outcome], tuple[Any, ...]]:
        return Outcome, (self.state, self._log, self._applied, self._include_legal_moves)

    def __repr__(self) -> str:
        return f"Outcome(state={self.state!r}, events={self.events!r}, applied={self.applied!r})"
