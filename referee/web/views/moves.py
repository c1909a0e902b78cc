"""Views that apply moves to a game."""

from flask import Blueprint, Response

from referee.services import moves
from referee.web.request_parsing import negotiate_language, read_json_body
from referee.web.responses import build_json_response

blueprint = Blueprint("moves", __name__)


@blueprint.post("/v1/moves")
def apply_move() -> Response:
    """Apply `move` to `state` and return the outcome."""
    language = negotiate_language()
    return build_json_response(moves.process_move(read_json_body(), language), language)


@blueprint.post("/v1/check")
def check_move() -> Response:
    """Return whether `move` is legal, with the rulings that decide it and any legal alternatives."""
    language = negotiate_language()
    return build_json_response(moves.check_move(read_json_body(), language), language)


@blueprint.post("/v1/replay")
def replay_moves() -> Response:
    """Apply `moves` in order, stopping at the first illegal one."""
    language = negotiate_language()
    return build_json_response(moves.replay_moves(read_json_body(), language), language)


@blueprint.post("/v1/batch")
def apply_batch() -> Response:
    """Answer each of `requests` as `/v1/moves` would."""
    language = negotiate_language()
    return build_json_response(moves.apply_batch(read_json_body(), language), language)


@blueprint.post("/v1/expand")
def expand_state() -> Response:
    """Apply each of `moves` separately to the same state."""
    language = negotiate_language()
    return build_json_response(moves.expand_moves(read_json_body(), language), language)
