"""Views for games in which the players' hands are hidden."""

from flask import Blueprint, Response

from referee.services import hosted_games
from referee.web.request_parsing import negotiate_language, read_json_body
from referee.web.responses import build_json_response

blueprint = Blueprint("hosted_games", __name__)


@blueprint.post("/v1/view")
def get_player_view() -> Response:
    """Return the part of `state` that `player` may know."""
    language = negotiate_language()
    return build_json_response(hosted_games.get_view(read_json_body(), language), language)


@blueprint.post("/v1/host")
def host_game() -> Response:
    """Apply the optional `move` of `player`, subject to `consent`, and return what each seat may see."""
    language = negotiate_language()
    return build_json_response(hosted_games.host_move(read_json_body(), language), language)
