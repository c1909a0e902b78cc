"""The Flask application factory."""

from typing import override

from flask import Flask, Response
from flask_cors import cross_origin

from referee.web.caching import enable_http_caching
from referee.web.error_handlers import handle_error
from referee.web.pages import register_pages
from referee.web.request_parsing import validate_list_headers
from referee.web.views import advice, analysis, decks, hosted_games, metadata, moves, rulings, setup, tracker

_PREFLIGHT_MAX_AGE_SECONDS = 24 * 60 * 60
_add_preflight_headers = cross_origin(
    send_wildcard=True, methods=["GET", "HEAD", "POST"], max_age=_PREFLIGHT_MAX_AGE_SECONDS, automatic_options=False
)


class _Application(Flask):
    """An application without request hooks, which would together add 5% to the CPU time of a move."""

    @override
    def make_default_options_response(self) -> Response:
        """Answer a preflight request. Every other response already has its CORS header from `COMMON_HEADERS`."""
        validate_list_headers()
        response: Response = _add_preflight_headers(super().make_default_options_response)()
        return response


def create_app() -> Flask:
    """Create the application, with the API, the web page and the API browser."""
    app = _Application(__name__, static_folder=None)
    # No redirects: a path is a route or a 404.
    app.url_map.strict_slashes = False
    app.url_map.merge_slashes = False
    for module in (moves, setup, analysis, advice, hosted_games, tracker, decks, rulings, metadata):
        app.register_blueprint(module.blueprint)
    register_pages(app)
    enable_http_caching(app)
    app.register_error_handler(Exception, handle_error)
    return app
