"""The view of the infection deck tracker."""

from flask import Blueprint, Response

from referee.services import tracker
from referee.web.request_parsing import negotiate_language, read_json_body
from referee.web.responses import build_json_response

blueprint = Blueprint("tracker", __name__)


@blueprint.post("/v1/tracker")
def track_infection_deck() -> Response:
    """Replay `log` on an infection deck and return its layers and probabilities."""
    language = negotiate_language()
    return build_json_response(tracker.track_deck(read_json_body(), language), language)
