"""Views that describe the game's content and the API itself."""

from flask import Blueprint, Response, request

from referee.serialization import openapi
from referee.services import metadata
from referee.web.request_parsing import negotiate_language, validate_query
from referee.web.responses import build_json_response, build_response

blueprint = Blueprint("metadata", __name__)


@blueprint.get("/v1/board")
def get_board() -> Response:
    """Return the cities, their links and all display names, for the edition and expansions in the query."""
    language = negotiate_language()
    return build_json_response(metadata.get_board(request.args, language), language)


@blueprint.get("/v1/ruleset")
def get_ruleset() -> Response:
    """Return the roles, decks, limits and move types, for the edition and expansions in the query."""
    language = negotiate_language()
    return build_json_response(metadata.get_ruleset(request.args, language), language)


@blueprint.get("/v1/problems/<code>")
def get_problem_type(code: str) -> Response:
    """Return the description of the problem type `code`."""
    validate_query()
    return build_json_response(metadata.get_problem_type(code))


@blueprint.get("/healthz")
def check_health() -> Response:
    """Answer a liveness or readiness check."""
    return build_json_response({"status": "ok"})


@blueprint.get("/openapi.yaml")
def get_openapi_yaml() -> Response:
    """Return the OpenAPI document as YAML."""
    return build_response(openapi.DOCUMENT_PATH.read_bytes(), "application/yaml")


@blueprint.get("/openapi.json")
def get_openapi_json() -> Response:
    """Return the OpenAPI document as JSON."""
    return build_json_response(openapi.load_document())
