"""Views that create a game state."""

from flask import Blueprint, Response

from referee.services import setup
from referee.web.request_parsing import negotiate_language, read_json_body
from referee.web.responses import build_json_response

blueprint = Blueprint("setup", __name__)


@blueprint.post("/v1/games")
def create_seeded_game() -> Response:
    """Set up a game whose decks are shuffled by `seed`."""
    language = negotiate_language()
    return build_json_response(setup.create_game(read_json_body(), language), language)


@blueprint.post("/v1/tables")
def create_table_game() -> Response:
    """Set up a game from the hands and the `infected` cities dealt at a physical table."""
    language = negotiate_language()
    return build_json_response(setup.create_table(read_json_body(), language), language)


@blueprint.post("/v1/positions")
def complete_position() -> Response:
    """Complete the partial `position` to a full state."""
    language = negotiate_language()
    return build_json_response(setup.create_position(read_json_body(), language), language)


@blueprint.post("/v1/sample")
def sample_state() -> Response:
    """Return a state, chosen by `seed`, that is consistent with a player's `view`."""
    language = negotiate_language()
    return build_json_response(setup.create_sample(read_json_body(), language), language)
