"""The view of the deck list parser."""

from flask import Blueprint, Response

from referee.services import decks
from referee.web.request_parsing import negotiate_language, read_json_body
from referee.web.responses import build_json_response

blueprint = Blueprint("decks", __name__)


@blueprint.post("/v1/decks/parse")
def parse_deck() -> Response:
    """Parse the deck list in `text`, and return its cards and problems."""
    language = negotiate_language()
    return build_json_response(decks.parse_deck(read_json_body(), language), language)
