"""The view of the built-in player."""

from flask import Blueprint, Response

from referee.services import advice
from referee.web.request_parsing import negotiate_language, read_json_body
from referee.web.responses import build_json_response

blueprint = Blueprint("advice", __name__)


@blueprint.post("/v1/advise")
def advise_moves() -> Response:
    """Return the built-in player's plan for `state` or `view`."""
    language = negotiate_language()
    return build_json_response(advice.get_advice(read_json_body(), language), language)
