"""A raw HTTP client, for requests that no client library would send."""

import http.client
import json
import socket
from typing import NamedTuple


class RawResponse(NamedTuple):
    """An HTTP response as it was received."""

    status: int
    headers: http.client.HTTPMessage
    body: bytes

    def json(self):
        """Return the body parsed as JSON."""
        return json.loads(self.body)


def encode_json(value):
    """Return `value` as compact JSON in UTF-8."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def build_request_head(method, target, *headers):
    """Return the request line for `method` and `target`, followed by the header lines `headers`."""
    return "\r\n".join([f"{method} {target} HTTP/1.1", "Host: localhost", *headers, "", ""]).encode("latin-1")


def build_get_request(target, *headers):
    """Return a GET request for `target` with the header lines `headers`."""
    return build_request_head("GET", target, *headers)


def build_post_request(target, body, *headers):
    """Return a POST request for `target` with `headers`. A `body` that is not bytes is encoded as JSON."""
    data = body if isinstance(body, bytes) else encode_json(body)
    return build_request_head("POST", target, f"Content-Length: {len(data)}", *headers) + data


def build_chunked_post_request(target, chunked_body):
    """Return a POST request for `target` whose `chunked_body` already has its chunk framing."""
    return build_request_head("POST", target, "Transfer-Encoding: chunked") + chunked_body


def encode_chunked(data, chunk_size):
    """Return `data` in the chunked transfer coding, with `chunk_size` bytes in each chunk."""
    chunks = (data[start : start + chunk_size] for start in range(0, len(data), chunk_size))
    return b"".join(b"%x\r\n%s\r\n" % (len(chunk), chunk) for chunk in chunks) + b"0\r\n\r\n"


def connect(port):
    """Return a connection to `port` on loopback."""
    return socket.create_connection(("127.0.0.1", port), timeout=60)


def read_response(connection):
    """Read one response from `connection`."""
    with http.client.HTTPResponse(connection) as response:
        response.begin()
        return RawResponse(response.status, response.headers, response.read())


def send_request(port, request, half_close=False):
    """Send all of `request` to `port`, shut down the sending side if `half_close`, and return the response."""
    with connect(port) as connection:
        connection.sendall(request)
        if half_close:
            connection.shutdown(socket.SHUT_WR)
        return read_response(connection)
