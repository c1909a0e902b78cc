"""Views that list and search the rulings."""

from flask import Blueprint, Response, request

from referee.services import rulings
from referee.web.request_parsing import negotiate_language
from referee.web.responses import build_json_response

blueprint = Blueprint("rulings", __name__)


@blueprint.get("/v1/rules")
def list_rulings() -> Response:
    """List the rulings, or the best matches for the query parameter `q`."""
    language = negotiate_language()
    return build_json_response(rulings.list_rulings(request.args, language), language)


@blueprint.get("/v1/rules/<ruling_id>")
def get_ruling(ruling_id: str) -> Response:
    """Return the ruling `ruling_id` with its examples."""
    language = negotiate_language()
    return build_json_response(rulings.get_ruling(ruling_id, language, request.args), language)
