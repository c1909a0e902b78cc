"""The operations that create a state: a dealt game, a physical table, a position, or a sample of a view."""

import secrets
from typing import NamedTuple

from referee.analysis import views
from referee.engine.setup import create_seeded_game, create_table_game
from referee.engine.transitions import MoveResult
from referee.model.errors import InvalidStateError
from referee.model.extension_fields import JsonObject
from referee.serialization.schemas.outcomes import serialize_outcome
from referee.serialization.schemas.setup import (
    GameRequest,
    GameRequestSchema,
    PositionRequest,
    PositionRequestSchema,
    SampleRequest,
    SampleRequestSchema,
    TableRequest,
    TableRequestSchema,
)
from referee.services.decorators import loads_body

# A short seed could be recovered from the setup by brute force.
_RANDOM_SEED_BYTES = 16


class SetupResult(NamedTuple):
    """A new game with its setup events, and whether the request asked for the legal moves and their labels."""

    result: MoveResult
    include_legal_moves: bool
    include_labels: bool = False

    def serialize(self, language: str) -> JsonObject:
        """Return the JSON of the outcome, with its messages in `language`."""
        return serialize_outcome(self.result, language, self.include_legal_moves, self.include_labels)


@loads_body(GameRequestSchema())
def set_up_game(request: GameRequest, language: str) -> SetupResult:
    """Deal the game that `request` describes, with a random seed unless it has one."""
    seed = request.seed or secrets.token_hex(_RANDOM_SEED_BYTES)
    roles = None if request.roles is None else tuple(request.roles)
    result = create_seeded_game(request.rules, seed, request.players, roles, request.first_player)
    return SetupResult(result, request.legal_moves, request.include_labels)


@loads_body(TableRequestSchema())
def set_up_table(request: TableRequest, language: str) -> SetupResult:
    """Create a game without a seed from the roles, hands and infected cities in `request`."""
    roles = tuple(player.role for player in request.players)
    hands = [player.hand for player in request.players]
    result = create_table_game(request.rules, roles, hands, tuple(request.infected), request.first_player)
    return SetupResult(result, request.legal_moves, request.include_labels)


@loads_body(PositionRequestSchema())
def set_up_position(request: PositionRequest, language: str) -> SetupResult:
    """Return the state that the position in `request` completes to."""
    return SetupResult(MoveResult(request.position, [], []), request.legal_moves, request.include_labels)


@loads_body(SampleRequestSchema())
def set_up_sample(request: SampleRequest, language: str) -> SetupResult:
    """Deal the hidden hands of the view in `request`, using its seed."""
    try:
        return SetupResult(
            MoveResult(views.sample_state(request.view, request.seed), [], []), include_legal_moves=False
        )
    except InvalidStateError as error:
        raise error.with_prefix("view") from None


def create_game(raw_body: object, language: str) -> JsonObject:
    """Return the JSON outcome of `set_up_game` for `raw_body`, with its messages in `language`."""
    return set_up_game(raw_body, language).serialize(language)


def create_table(raw_body: object, language: str) -> JsonObject:
    """Return the JSON outcome of `set_up_table` for `raw_body`, with its messages in `language`."""
    return set_up_table(raw_body, language).serialize(language)


def create_position(raw_body: object, language: str) -> JsonObject:
    """Return the JSON outcome of `set_up_position` for `raw_body`, with its messages in `language`."""
    return set_up_position(raw_body, language).serialize(language)


def create_sample(raw_body: object, language: str) -> JsonObject:
    """Return the JSON outcome of `set_up_sample` for `raw_body`, with its messages in `language`."""
    return set_up_sample(raw_body, language).serialize(language)
