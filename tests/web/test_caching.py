"""ETags, preconditions, compression and byte ranges."""

import gzip
import re

import pytest

FILE_PATH = "/docs/swagger-ui.css"
LARGE_RESPONSE_PATHS = [
    "/v1/board",
    "/v1/rules",
    "/openapi.yaml",
    "/openapi.json",
    "/docs",
    "/static/main.js",
    FILE_PATH,
]
ACCEPT_GZIP = {"Accept-Encoding": "br, gzip"}


@pytest.fixture
def get(client):
    """Return a function that sends a GET without validating the response against the OpenAPI document."""
    return lambda path, headers=None: client.flask_client.get(path, headers=headers, buffered=True)


@pytest.mark.parametrize("path", ["/", "/v1/rules/drive", *LARGE_RESPONSE_PATHS])
@pytest.mark.parametrize("encoding_header", [{}, ACCEPT_GZIP], ids=["plain", "gzip"])
def test_matching_etag_returns_304(get, path, encoding_header):
    first = get(path, encoding_header)
    revalidated = get(path, encoding_header | {"If-None-Match": first.headers["ETag"]})
    assert (first.status_code, revalidated.status_code, revalidated.data) == (200, 304, b"")
    for header in ("ETag", "Vary", "Cache-Control", "Access-Control-Allow-Origin"):
        assert revalidated.headers[header] == first.headers[header]
    assert get(path, encoding_header | {"If-None-Match": '"another"'}).data == first.data


def test_versioned_static_files_are_immutable(get):
    files = re.findall(r'"(static/v-\w+/(.+?))"', get("/").text)
    assert len(files) == get("/").text.count('"static/') > 0
    for path, name in files:
        response = get(f"/{path}")
        assert response.data == get(f"/static/{name}").data
        assert set(response.headers["Cache-Control"].split(", ")) == {"public", "max-age=31536000", "immutable"}


@pytest.mark.parametrize("path", ["/", "/static/main.js", "/static/v-another/main.js"])
def test_page_and_unversioned_files_require_revalidation(get, path):
    response = get(path)
    assert (response.status_code, response.headers["Cache-Control"]) == (200, "no-cache")


@pytest.mark.parametrize(("query", "header"), [("?edition=2008", {}), ("", {"Accept-Language": "ru"})])
def test_etag_depends_on_edition_and_language(get, query, header):
    assert get(f"/v1/board{query}", header | {"If-None-Match": get("/v1/board").headers["ETag"]}).status_code == 200


@pytest.mark.parametrize("path", LARGE_RESPONSE_PATHS)
def test_large_response_is_compressed_only_if_gzip_is_accepted(get, path):
    plain, compressed = get(path), get(path, ACCEPT_GZIP)
    assert (plain.content_encoding, compressed.content_encoding) == (None, "gzip")
    assert gzip.decompress(compressed.data) == plain.data
    assert compressed.content_length == len(compressed.data) < len(plain.data)
    assert "Accept-Encoding" in plain.vary
    assert get(path, {"Accept-Encoding": "gzip;q=0"}).data == plain.data


@pytest.mark.parametrize("path", ["/", FILE_PATH, "/v1/board"])
@pytest.mark.parametrize("requested", ["items=0-5", "bytes=0-1,5-6", "bytes=x", "bytes=9-1", "nonsense"])
def test_unsupported_range_is_ignored(get, path, requested):
    response = get(path, {"Range": requested})
    assert (response.status_code, response.data) == (200, get(path).data)


def test_map_is_compressed_only_if_gzip_is_accepted(client):
    plain, compressed = (
        client.flask_client.post("/v1/diagram", json={"position": {}}, headers=headers) for headers in ({}, ACCEPT_GZIP)
    )
    assert (plain.content_encoding, compressed.content_encoding) == (None, "gzip")
    assert gzip.decompress(compressed.data) == plain.data


def test_range_response_is_uncompressed(get):
    response = get(FILE_PATH, ACCEPT_GZIP | {"Range": "bytes=10-4999"})
    assert (response.status_code, response.data) == (206, get(FILE_PATH).data[10:5000])


@pytest.mark.parametrize("path", ["/", FILE_PATH])
def test_range_beyond_end_returns_416_with_length(get, path):
    size = len(get(path).data)
    response = get(path, {"Range": f"bytes={size}-"})
    assert (response.status_code, response.json["status"], response.headers["Content-Range"]) == (
        416,
        416,
        f"bytes */{size}",
    )


@pytest.mark.parametrize("path", ["/", "/static/main.js", FILE_PATH])
def test_suffix_range_longer_than_file_returns_whole_file(get, path):
    response = get(path, {"Range": "bytes=-999999"})
    assert (response.status_code, response.data) == (200, get(path).data)


def test_suffix_range_returns_last_bytes(get):
    response = get(FILE_PATH, {"Range": "bytes=-10"})
    assert (response.status_code, response.data) == (206, get(FILE_PATH).data[-10:])


@pytest.mark.parametrize(
    ("if_range", "status"),
    [("{etag}", 206), ("{date}", 206), ("W/{etag}", 200), ('"other"', 200), ("Fri, 01 Jan 2100 00:00:00 GMT", 200)],
)
def test_if_range_requires_exact_strong_validator(get, if_range, status):
    whole = get(FILE_PATH)
    validator = if_range.format(etag=whole.headers["ETag"], date=whole.headers["Last-Modified"])
    response = get(FILE_PATH, {"Range": "bytes=0-9", "If-Range": validator})
    assert (response.status_code, response.data) == (status, whole.data[:10] if status == 206 else whole.data)


def test_if_none_match_takes_precedence_over_range(get):
    assert get(FILE_PATH, {"Range": "bytes=0-9", "If-None-Match": get(FILE_PATH).headers["ETag"]}).status_code == 304


@pytest.mark.parametrize("path", ["/", "/v1/board", "/docs", FILE_PATH])
@pytest.mark.parametrize("if_match", ['"other"', "W/{etag}"])
@pytest.mark.parametrize("range_header", [{}, {"Range": "bytes=0-9"}], ids=["whole", "range"])
def test_failing_if_match_returns_412_problem(get, path, if_match, range_header):
    response = get(path, range_header | {"If-Match": if_match.format(etag=get(path).headers["ETag"])})
    assert (response.status_code, response.mimetype, response.json["status"]) == (412, "application/problem+json", 412)
    assert "If-Match" in response.json["detail"]


@pytest.mark.parametrize("path", ["/", "/v1/board", FILE_PATH])
@pytest.mark.parametrize("if_match", ["*", '"other", {etag}'])
def test_passing_if_match_returns_resource(get, path, if_match):
    whole = get(path)
    response = get(path, {"If-Match": if_match.format(etag=whole.headers["ETag"])})
    assert (response.status_code, response.data) == (200, whole.data)


@pytest.mark.parametrize(
    ("header", "year", "status"),
    [
        ("If-Unmodified-Since", 1971, 412),
        ("If-Unmodified-Since", 2100, 200),
        ("If-Modified-Since", 1971, 200),
        ("If-Modified-Since", 2100, 304),
    ],
)
def test_date_preconditions_compare_with_modification_time(get, header, year, status):
    assert get(FILE_PATH, {header: f"Fri, 01 Jan {year} 00:00:00 GMT"}).status_code == status
