"""Views that answer questions about a game state."""

from flask import Blueprint, Response

from referee.services import analysis, differences
from referee.web.caching import compress_response
from referee.web.request_parsing import negotiate_language, read_json_body
from referee.web.responses import build_json_response, build_response

blueprint = Blueprint("analysis", __name__)


@blueprint.post("/v1/legal-moves")
def list_legal_moves() -> Response:
    """List the legal moves, optionally only those of `types`."""
    language = negotiate_language()
    return build_json_response(analysis.list_legal_moves(read_json_body(), language), language)


@blueprint.post("/v1/offers")
def list_cube_offers() -> Response:
    """List the cubes that may be added to the partly chosen `move`."""
    language = negotiate_language()
    return build_json_response(analysis.list_offers(read_json_body(), language), language)


@blueprint.post("/v1/trips")
def list_trips() -> Response:
    """List the best routes to the city `to` for each pawn that the player may move."""
    language = negotiate_language()
    return build_json_response(analysis.list_trips(read_json_body(), language), language)


@blueprint.post("/v1/odds")
def compute_odds() -> Response:
    """Return the probabilities of an epidemic, an outbreak and each city's infection."""
    language = negotiate_language()
    return build_json_response(analysis.get_odds(read_json_body(), language), language)


@blueprint.post("/v1/diagram")
def render_diagram() -> Response:
    """Return an SVG map of the game, after `move` or `moves` if given."""
    language = negotiate_language()
    svg = analysis.render_diagram(read_json_body(), language)
    return compress_response(build_response(svg, "image/svg+xml", language))


@blueprint.post("/v1/diff")
def compare_states() -> Response:
    """Return the differences between `before` and `after` that a table can see."""
    language = negotiate_language()
    return build_json_response(differences.compare_states(read_json_body(), language), language)
