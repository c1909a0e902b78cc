"""The events that the engine logs. Content packs define further events of their own.

The frequent events spell out `__init__`, because mypyc cannot compile one that `dataclass` generates. That saves
about 4% of a move in the compiled build.
"""

from dataclasses import dataclass
from typing import Final, override

from referee.model.cards import Cards
from referee.model.changes import Change
from referee.model.event_log import Cause, EventFields, GameEvent, SeatRoles
from referee.model.literals import GameResult
from referee.model.moves import Move, get_move_fields


@dataclass(init=False, slots=True)
class CardDiscarded(GameEvent):
    """`player` discarded `card` under the ruling `rule`."""

    player: int
    card: str
    rule: str

    def __init__(self, player: int, card: str, rule: str) -> None:
        self.player = player
        self.card = card
        self.rule = rule

    @override
    def get_ruling(self) -> str:
        return self.rule


@dataclass(init=False, slots=True)
class PawnMoved(GameEvent):
    """`player` moved `pawn` from `origin` to `to` with a move of the type `via`."""

    pawn: int
    origin: str
    to: str
    via: str
    player: int
    rule: str

    def __init__(self, pawn: int, origin: str, to: str, via: str, player: int, rule: str) -> None:
        self.pawn = pawn
        self.origin = origin
        self.to = to
        self.via = via
        self.player = player
        self.rule = rule

    @override
    def get_ruling(self) -> str:
        return self.rule

    @override
    def get_message_key(self) -> str:
        return self.via if self.player == self.pawn else f"{self.via}_other"

    @override
    def get_message_parameters(self) -> EventFields:
        return {"pawn": self.pawn, "mover": self.player, "origin": self.origin, "to": self.to}


@dataclass(init=False, slots=True)
class CardShared(GameEvent):
    """`card` passed from the seat `giver` to the seat `receiver`."""

    card: str
    giver: int
    receiver: int
    rule: str

    def __init__(self, card: str, giver: int, receiver: int, rule: str) -> None:
        self.card = card
        self.giver = giver
        self.receiver = receiver
        self.rule = rule

    @override
    def get_ruling(self) -> str:
        return self.rule


@dataclass
class StationBuilt(GameEvent):
    """A research station was built in `city`, or moved there from `relocated_from`."""

    city: str
    relocated_from: str | None

    @override
    def get_ruling(self) -> str:
        return "station-limit" if self.relocated_from else "build-station"

    @override
    def get_message_key(self) -> str:
        return "station_moved" if self.relocated_from else "station_built"

    @override
    def get_message_parameters(self) -> EventFields:
        return {"city": self.city, "origin": self.relocated_from}


@dataclass
class CureDiscovered(GameEvent):
    """`player` discovered the cure for `color`."""

    player: int
    color: str

    @override
    def get_ruling(self) -> str:
        return "discover-cure"


@dataclass(init=False, slots=True)
class EventPlayed(GameEvent):
    """`player` played the event card `card`, from the role card if `stored`."""

    player: int
    card: str
    stored: bool
    rule: str

    def __init__(self, player: int, card: str, stored: bool, rule: str) -> None:
        self.player = player
        self.card = card
        self.stored = stored
        self.rule = rule

    @override
    def get_ruling(self) -> str:
        return self.rule

    @override
    def get_message_key(self) -> str:
        return "stored_event_played" if self.stored else "event_played"


@dataclass(init=False, slots=True)
class CardsDrawn(GameEvent):
    """`player` drew the player `cards`."""

    player: int
    cards: Cards

    def __init__(self, player: int, cards: Cards) -> None:
        self.player = player
        self.cards = cards

    @override
    def get_ruling(self) -> str:
        return "drawing-cards"

    @override
    def get_message_key(self) -> str:
        # In a hosted game, the other seats see only the cards that do not join a hand.
        return ("cards_drawn_unseen", "cards_drawn_partly_seen", "cards_drawn")[len(self.cards)]


@dataclass
class Epidemic(GameEvent):
    """An epidemic struck `city`, and the infection rate track now shows `rate`."""

    city: str
    color: str
    rate: int

    @override
    def get_ruling(self) -> str:
        return "epidemic"


@dataclass
class Intensified(GameEvent):
    """The infection discard pile, `cards`, was shuffled onto the top of the deck."""

    cards: Cards

    @override
    def get_ruling(self) -> str:
        return "intensify"

    @override
    def get_message_key(self) -> str:
        return "intensified" if self.cards else "nothing_intensified"

    @override
    def get_message_parameters(self) -> EventFields:
        return {"count": len(self.cards)}


@dataclass
class InfectionReshuffled(GameEvent):
    """The infection deck ran out of cities, and the discarded `cards` were shuffled to refill it."""

    cards: Cards

    @override
    def get_ruling(self) -> str:
        return "infection-deck-empty"


@dataclass(init=False, slots=True)
class InfectionDrawn(GameEvent):
    """The infection step drew the card of `city`."""

    city: str
    color: str

    def __init__(self, city: str, color: str) -> None:
        self.city = city
        self.color = color

    @override
    def get_ruling(self) -> str:
        return "infection"

    @override
    def get_drawn_cities(self) -> Cards:
        return (self.city,)


@dataclass(init=False, slots=True)
class CubesPlaced(GameEvent):
    """`count` cubes were added to `city`, which now has `total`. `source` is the city of the causing outbreak."""

    city: str
    color: str
    count: int
    total: int
    cause: Cause
    source: str | None

    def __init__(self, city: str, color: str, count: int, total: int, cause: Cause, source: str | None) -> None:
        self.city = city
        self.color = color
        self.count = count
        self.total = total
        self.cause = cause
        self.source = source

    @override
    def get_ruling(self) -> str:
        return self.cause.ruling

    @override
    def get_message_key(self) -> str:
        return self.cause.message_key


@dataclass
class CubesPrevented(GameEvent):
    """The placement of cubes in `city` was prevented `by` a role or a rule."""

    city: str
    color: str
    by: Cause
    source: str | None

    @override
    def get_ruling(self) -> str:
        return self.by.ruling

    @override
    def get_message_key(self) -> str:
        return self.by.message_key


@dataclass(init=False, slots=True)
class CubesRemoved(GameEvent):
    """`count` cubes were removed from `city`, which now has `total`."""

    city: str
    color: str
    count: int
    total: int
    cause: Cause

    def __init__(self, city: str, color: str, count: int, total: int, cause: Cause) -> None:
        self.city = city
        self.color = color
        self.count = count
        self.total = total
        self.cause = cause

    @override
    def get_ruling(self) -> str:
        return self.cause.ruling

    @override
    def get_message_key(self) -> str:
        return self.cause.message_key


@dataclass(init=False, slots=True)
class Outbreak(GameEvent):
    """`city` had an outbreak that moved the marker to `number`. In a chain reaction, `source` triggered it."""

    city: str
    color: str
    number: int
    source: str | None

    def __init__(self, city: str, color: str, number: int, source: str | None) -> None:
        self.city = city
        self.color = color
        self.number = number
        self.source = source

    @override
    def get_ruling(self) -> str:
        return "chain-reaction" if self.source else "outbreak"

    @override
    def get_message_key(self) -> str:
        return "chain_outbreak" if self.source else "outbreak"


@dataclass
class DiseaseEradicated(GameEvent):
    """The last cube of the cured `color` left the board."""

    color: str

    @override
    def get_ruling(self) -> str:
        return "eradication"


@dataclass
class Corrected(GameEvent):
    """A correction was applied. The message describes the whole `move`, but only its type is public."""

    move: Move
    previous_roles: SeatRoles
    # What the move changed, if its own parameters do not tell.
    changes: tuple[Change, ...] = ()

    @override
    def get_previous_roles(self, roles: SeatRoles) -> SeatRoles:
        return self.previous_roles

    @override
    def get_public_fields(self) -> EventFields:
        return {"via": self.move.type}

    @override
    def get_ruling(self) -> str:
        return "corrections"

    @override
    def get_message_key(self) -> str:
        move = self.move
        if move.deck:
            return f"{move.deck}_card_to_{move.to}" if move.to else f"swap_{move.deck}_cards"
        if move.present is not None:
            return "station_present" if move.present else "station_absent"
        return move.type

    @override
    def get_message_parameters(self) -> EventFields:
        parameters = get_move_fields(self.move)
        # The message describes the change, and not its sender.
        parameters.pop("player", None)
        parameters.update(zip(("card", "other_card"), self.move.cards or (), strict=False))
        return parameters


@dataclass(init=False, slots=True)
class TurnStarted(GameEvent):
    """Turn `number` started, with `player` as the active player."""

    player: int
    number: int

    def __init__(self, player: int, number: int) -> None:
        self.player = player
        self.number = number

    @override
    def get_ruling(self) -> str:
        return "turn-order"


_RESULT_RULINGS: Final[dict[GameResult, str]] = {
    "won": "victory",
    "lost_outbreaks": "defeat-outbreaks",
    "lost_cubes": "defeat-cubes",
    "lost_cards": "defeat-cards",
}


@dataclass
class GameOver(GameEvent):
    """The game ended with `result`."""

    result: GameResult

    @override
    def get_ruling(self) -> str:
        return _RESULT_RULINGS[self.result]

    @override
    def get_message_key(self) -> str:
        return self.result
