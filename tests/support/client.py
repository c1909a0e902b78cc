"""An in-process HTTP client that validates every response against the OpenAPI document."""

from functools import cache

import jsonschema_rs
import orjson

from referee.serialization.openapi import load_document
from referee.web.app import create_app


@cache
def _get_validator(route, method, status, media_type):
    response = load_document()["paths"][route][method]["responses"][str(status)]
    if "$ref" in response:
        response = load_document()["components"]["responses"][response["$ref"].rpartition("/")[2]]
    schema = response["content"][media_type]["schema"]
    return jsonschema_rs.Draft202012Validator({**schema, "components": load_document()["components"]})


def _get_route(path):
    for prefix, parameter in (("/v1/rules/", "{id}"), ("/v1/problems/", "{code}")):
        if path.startswith(prefix):
            return prefix + parameter
    return path


class ValidatingClient:
    """A wrapper around the Flask test client that validates each response."""

    def __init__(self):
        self.flask_client = create_app().test_client()

    def get(self, path, **options):
        """Send a GET request to `path` and return the validated response."""
        return self._validate_response(self.flask_client.get(path, **options), "get")

    def post(self, path, body, **options):
        """Send `body` to `path` and return the validated response. Any `body` other than bytes is sent as JSON."""
        data = body if isinstance(body, bytes) else orjson.dumps(body)
        return self._validate_response(self.flask_client.post(path, data=data, **options), "post")

    def request_json(self, path, body=None, **options):
        """Return the JSON response from `path`, asserting status 200. Use GET if `body` is None, otherwise POST."""
        response = self.get(path, **options) if body is None else self.post(path, body, **options)
        assert response.status_code == 200, response.text
        return orjson.loads(response.data)

    def _validate_response(self, response, method):
        response.get_data()
        response.close()
        route = _get_route(response.request.path)
        if method in load_document()["paths"].get(route, {}):
            validator = _get_validator(route, method, response.status_code, response.mimetype)
            validator.validate(orjson.loads(response.data) if response.is_json else response.text)
        return response
