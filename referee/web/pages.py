"""The web page and the API browser (Swagger UI). Neither loads anything from another host."""

import json
import mimetypes
import posixpath
import re
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from flask import Blueprint, Flask, Response, send_file, send_from_directory
from flask_swagger_ui import get_swaggerui_blueprint

_STATIC_DIRECTORY = Path(__file__).with_name("static")
# Inline styles are allowed for the map, which is one self-contained SVG.
_CONTENT_SECURITY_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; base-uri 'none'"
)
_STATIC_IMPORT_PATTERN = re.compile(r'^import [^;]*?"(\.[^"]+)";', re.MULTILINE)
_IMMUTABLE_MAX_AGE_SECONDS = 365 * 24 * 60 * 60
_SWAGGER_UI_CONFIG = {
    "app_name": "Pandemic referee API",
    "validatorUrl": None,
    "layout": "BaseLayout",
    # The default is built from the Host header, which the client controls.
    "oauth2RedirectUrl": "/docs/oauth2-redirect.html",
}

blueprint = Blueprint("page", __name__, static_folder=_STATIC_DIRECTORY, static_url_path="/static")


def register_pages(app: Flask) -> None:
    """Add the routes of the web page and the API browser to `app`."""
    _restore_builtin_media_types()
    app.register_blueprint(blueprint)
    app.register_blueprint(get_swaggerui_blueprint("/docs", "/openapi.json", _SWAGGER_UI_CONFIG))
    # The blueprint's own rule ends in a slash, so a wrong method on /docs would be a 404.
    app.add_url_rule("/docs", endpoint="swagger_ui.show")


@blueprint.get("/")
def get_index() -> Response:
    """Return the page, with a digest in each static file's URL so that browsers need not revalidate the file."""
    digest = _compute_static_digest()
    html = _render_index().replace('"static/', f'"static/v-{digest}/').encode()
    response = send_file(BytesIO(html), "text/html", etag=digest)
    response.headers["Content-Security-Policy"] = _CONTENT_SECURITY_POLICY
    return response


@blueprint.get("/static/v-<digest>/<path:filename>")
def get_versioned_file(digest: str, filename: str) -> Response:
    """Return the static file `filename`, marked immutable only if `digest` is that of this release.

    During a rolling upgrade a replica may be asked for another release's file, and that response must not be cached.
    """
    is_current = digest == _compute_static_digest()
    max_age = _IMMUTABLE_MAX_AGE_SECONDS if is_current else None
    response = send_from_directory(_STATIC_DIRECTORY, filename, max_age=max_age)
    response.cache_control.immutable = is_current
    if filename == "service-worker.js":
        # By default a worker may control only its own directory. The path is relative to the script's URL.
        response.headers["Service-Worker-Allowed"] = "../../"
    return response


@cache
def _render_index() -> str:
    """Return index.html with the list of static files and their import graph, which let the page preload modules."""
    files = _list_static_files()
    imports = {name: _list_imports(name) for name in files if name.endswith(".js")}
    modules = dict.fromkeys(_iter_dependencies("main.js", imports))
    assets = json.dumps({"files": files, "imports": imports}, separators=(",", ":"))
    tags = [f'<link rel="modulepreload" href="static/{module}">' for module in modules]
    tags.append(f'<script type="application/json" id="assets">{assets}</script>')
    return (_STATIC_DIRECTORY / "index.html").read_text("utf-8").replace("<!-- assets -->", "\n  ".join(tags))


def _iter_dependencies(module: str, imports: dict[str, list[str]]) -> Iterator[str]:
    """Yield `module` and all that it depends on in the acyclic graph `imports`, possibly more than once."""
    yield module
    for dependency in imports[module]:
        yield from _iter_dependencies(dependency, imports)


def _list_static_files() -> list[str]:
    """Return the sorted path of each static file, relative to the static directory."""
    paths = (path for path in _STATIC_DIRECTORY.rglob("*") if path.is_file())
    return sorted(path.relative_to(_STATIC_DIRECTORY).as_posix() for path in paths)


def _list_imports(module: str) -> list[str]:
    """Return the paths of the modules that the script `module` imports statically."""
    specifiers = _STATIC_IMPORT_PATTERN.findall((_STATIC_DIRECTORY / module).read_text("utf-8"))
    return [posixpath.normpath(posixpath.join(posixpath.dirname(module), specifier)) for specifier in specifiers]


@cache
def _compute_static_digest() -> str:
    contents = (name.encode() + (_STATIC_DIRECTORY / name).read_bytes() for name in _list_static_files())
    return sha256(b"\0".join(contents)).hexdigest()[:12]


def _restore_builtin_media_types() -> None:
    """Override the operating system's media types with Python's own: Windows often maps `.js` to `text/plain`."""
    _, standard_types = mimetypes.MimeTypes().types_map
    for extension, media_type in standard_types.items():
        mimetypes.add_type(media_type, extension)
