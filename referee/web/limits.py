"""The limits that `referee serve` puts on HTTP requests and connections."""

# Enough for a question of 500 characters in any script, percent-encoded.
MAX_LINE_BYTES = 8190
MAX_HEADER_COUNT = 100
# Each chunk has a fixed cost: 1 MiB in one-byte chunks would take seconds to parse.
MAX_CHUNK_COUNT = 20_000
# Chunk sizes, extensions and trailers, which the limit on the body does not count.
MAX_FRAMING_BYTES = 256 * 1024
# For each worker process.
MAX_CONNECTION_COUNT = 1000
# How long a client may neither send nor read in the middle of a request, while it occupies a thread.
SOCKET_TIMEOUT_SECONDS = 10
# gunicorn's default of 2 s would close a player's connection between two moves.
KEEPALIVE_SECONDS = 75
# How long input is read and discarded after a connection's last response.
LINGER_SECONDS = 2
