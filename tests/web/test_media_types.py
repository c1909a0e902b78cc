"""Static files have the right media type whatever the operating system's registry says."""

import mimetypes

import pytest

from referee.web.app import create_app

MEDIA_TYPES = {
    "/static/main.js": "text/javascript",
    "/static/styles/base.css": "text/css",
    "/static/words/en.json": "application/json",
    "/static/icon.svg": "image/svg+xml",
    "/static/index.html": "text/html",
    "/static/v-other/main.js": "text/javascript",
    "/docs/swagger-ui-bundle.js": "text/javascript",
    "/docs/swagger-ui.css": "text/css",
    "/docs/favicon-16x16.png": "image/png",
}


@pytest.fixture
def broken_registry():
    for path in MEDIA_TYPES:
        mimetypes.add_type("text/plain", "." + path.rpartition(".")[2])
    yield
    mimetypes.init()


@pytest.mark.usefixtures("broken_registry")
def test_static_media_types_ignore_system_registry():
    client = create_app().test_client()
    assert {path: client.get(path).mimetype for path in MEDIA_TYPES} == MEDIA_TYPES
