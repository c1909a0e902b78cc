"""Each kind of bad input, with the problem that it must get. The tests and the benchmark both send these."""

import gzip
import zlib
from collections.abc import Callable
from itertools import islice, product
from string import ascii_letters, digits
from typing import NamedTuple

from tests.support.chain_reactions import CHAIN_MOVE, CHAIN_STATE
from tests.support.raw_http import (
    build_chunked_post_request,
    build_get_request,
    build_post_request,
    build_request_head,
    encode_chunked,
    encode_json,
)
from tests.support.recorded_games import RECORDED_GAMES

MIB = 1024 * 1024
STATE = RECORDED_GAMES[0]["first_state"]
MOVE = {"state": STATE, "move": {"type": "end_actions"}}
# Line breaks, a terminal's escape, a NUL and a right-to-left override.
CONTROL_CHARACTERS = "a\r\nb\x1b[2J\x00\u2028\u202e"
# The characters that an alias may have between its letters.
SEPARATORS = ("", *" .-_/'`", "..")

STATUS_BY_CODE = {
    "malformed_json": 400,
    "invalid_request": 400,
    "not_found": 404,
    "method_not_allowed": 405,
    "too_large": 413,
    "impossible_state": 422,
}


class BadInputCase(NamedTuple):
    name: str
    code: str
    # A substring of the problem's `detail` that identifies the cause.
    expected_text: str
    request: Callable[[], bytes]
    half_close: bool = False
    # Overrides the status of `code`.
    status: int | None = None


def iter_aliases(word):
    """Yield distinct valid aliases of `word`: over 200,000 for nine letters."""
    for parts in product(*((letter, letter.upper(), letter + ".", letter + "-") for letter in word)):
        yield "".join(parts)


def _defer_games_post(body):
    return lambda: build_post_request("/v1/games", body)


def _build_position_post(**fields):
    return build_post_request("/v1/positions", {"position": fields})


def _build_batch_post(requests):
    return build_post_request("/v1/batch", {"requests": requests})


def _build_unknown_keys(key_count, value=0):
    return {f"k{number}": value for number in range(key_count)}


def _nest(opening, inner, closing, depth):
    return opening * depth + inner + closing * depth


def _build_batch_of_aliases(last):
    """Build a batch of nearly 100,000 distinct valid aliases, followed by the request `last`."""
    names = (
        "".join(parts) for parts in product("lL", SEPARATORS, "iI", SEPARATORS, "mM", SEPARATORS, "aA", SEPARATORS)
    )
    decks = [[list(islice(names, 128)) for _ in range(120)] for _ in range(6)]
    return _build_batch_post([*(MOVE | {"state": STATE | {"infection_deck": deck}} for deck in decks), last])


def _build_batch_of_decks(name, last):
    """Build a batch of nearly 1 MiB of the card `name`, followed by the request `last`."""
    return _build_batch_post([*[MOVE | {"state": STATE | {"infection_deck": [[name] * 128] * 128}}] * 8, last])


def _build_batch_of_layers(last):
    players = [{"role": "MEDIC", "city": "LIMA", "hand": ["LIMA"]}] * 16
    return _build_batch_post(
        [*[MOVE | {"state": STATE | {"infection_deck": [["LIMA"]] * 128, "players": players}}] * 255, last]
    )


def _build_uppercase_restates():
    players = [{"role": "MEDIC", "hand": ["LIMA"]}] * 14
    restate = {"type": "RESTATE", "position": {"players": players}}
    return build_post_request("/v1/replay", {"state": STATE, "moves": [restate] * 1999 + [{}]})


def _build_replay(moves):
    return build_post_request("/v1/replay", {"state": STATE, "moves": moves})


def _build_unknown_names_request():
    names = map("".join, product(ascii_letters + digits, repeat=3))
    return _build_replay([{"type": "draw", "cards": list(islice(names, 64))} for _ in range(2000)])


def _build_batch_of_invalid_decks():
    return _build_batch_post([MOVE | {"state": STATE | {"infection_deck": [["LIMA"] * 128] * 127 + [[0]]}}] * 9)


def _build_malformed_json_case(name, expected_text, request, half_close=False):
    return BadInputCase(name, "malformed_json", expected_text, request, half_close)


def _build_invalid_request_case(name, expected_text, request):
    return BadInputCase(name, "invalid_request", expected_text, request)


def _defer_chunked_post(chunked_body):
    return lambda: build_chunked_post_request("/v1/games", chunked_body)


def _defer_padded_chunks(size_line):
    """Return a builder of a small valid body in one-byte chunks that letter have `size_line`."""
    body = b"{}".ljust(500)
    return lambda: build_chunked_post_request(
        "/v1/games", b"".join(b"%s\r\n%c\r\n" % (size_line, byte) for byte in body) + b"0\r\n\r\n"
    )


CASES_BY_CATEGORY = {
    "Empty and cut-off bodies": [
        _build_malformed_json_case("an empty body", "it is empty", _defer_games_post(b"")),
        _build_malformed_json_case("no body", "it is empty", lambda: build_request_head("POST", "/v1/games")),
        _build_malformed_json_case("a megabyte of spaces", "it is empty", _defer_games_post(b" " * MIB)),
        _build_malformed_json_case("JSON that stops short", "line 2, column 12", _defer_games_post(b'{\n"players": ')),
        _build_malformed_json_case(
            "a megabyte that stops short", "line 1", _defer_games_post(b"[" + b"[]," * (MIB // 3 - 1))
        ),
        _build_malformed_json_case(
            "less than its length", "cut off", lambda: build_post_request("/v1/games", b'{"players":2}')[:-5], True
        ),
        _build_malformed_json_case(
            "whole JSON short of its length", "cut off", lambda: build_post_request("/v1/games", b"{}    ")[:-2], True
        ),
        _build_malformed_json_case(
            "a repeated key", '"seed" is repeated', _defer_games_post(b'{"seed":"a","seed":"b"}')
        ),
        _build_malformed_json_case(
            "a repeated key after 1 MiB", "is repeated", _defer_games_post(b"[" + b"{}," * 340_000 + b'{"a":1,"a":2}]')
        ),
        _build_malformed_json_case("two values", "column 3", _defer_games_post(b"{}{}")),
    ],
    "Wrong encodings": [
        _build_malformed_json_case("Latin-1", "UTF-8", _defer_games_post('{"seed":"São"}'.encode("latin-1"))),
        _build_malformed_json_case(
            "UTF-16 cut in a character", "UTF-16", _defer_games_post('{"players":2}'.encode("utf-16")[:-1])
        ),
        _build_malformed_json_case(
            "gzip",
            "uncompressed",
            lambda: build_post_request("/v1/games", gzip.compress(b" " * 8 * MIB), "Content-Encoding: gzip"),
        ),
        _build_malformed_json_case(
            "deflate",
            "uncompressed",
            lambda: build_post_request("/v1/games", zlib.compress(b"{}"), "Content-Encoding: deflate"),
        ),
        _build_malformed_json_case("a form", "line 1, column 1", _defer_games_post(b"players=2")),
        _build_malformed_json_case("an escaped lone surrogate", "surrogate", _defer_games_post(rb'{"seed":"\ud800"}')),
        _build_malformed_json_case("a lone surrogate in a key", "surrogate", _defer_games_post(rb'{"\udc00":1}')),
        _build_malformed_json_case("a lone surrogate in UTF-8", "UTF-8", _defer_games_post(b'{"seed":"\xed\xa0\x80"}')),
        _build_malformed_json_case(
            "a lone surrogate in UTF-16",
            "UTF-16",
            _defer_games_post('{"seed":"\ud800"}'.encode("utf-16", "surrogatepass")),
        ),
    ],
    "Numbers": [
        _build_malformed_json_case("NaN", "column 12", _defer_games_post(b'{"players":NaN}')),
        _build_malformed_json_case("Infinity", "line 1", _defer_games_post(b'{"players":-Infinity}')),
        _build_malformed_json_case("1e400", "column 12", _defer_games_post(b'{"players":1e400}')),
        _build_malformed_json_case(
            "a million digits", "column 12", _defer_games_post(b'{"players":' + b"9" * 1_000_000 + b"}")
        ),
        _build_invalid_request_case("1e308", "1000000 or less", _defer_games_post(b'{"players":1e308}')),
        _build_invalid_request_case("2^64", "1000000 or less", _defer_games_post({"players": 2**64})),
        _build_invalid_request_case("2^64 as a seed", "/seed", _defer_games_post({"seed": 2**64})),
        _build_invalid_request_case("2^63 as a seed", "/seed", _defer_games_post({"seed": 2**63})),
        _build_invalid_request_case("2^63 as a seed, with a point", "/seed", _defer_games_post({"seed": 2.0**63})),
        _build_invalid_request_case("-2^64", "0 or more", _defer_games_post({"players": -(2**64)})),
        _build_invalid_request_case("a fraction", "whole number", _defer_games_post({"players": 2.5})),
        _build_invalid_request_case("true for 1", "/position/format", lambda: _build_position_post(format=True)),
        _build_invalid_request_case(
            "5,000 digits in a query", "/limit", lambda: build_get_request("/v1/rules?limit=" + "9" * 5000)
        ),
        BadInputCase("a million seats", "impossible_state", "2 to 4 players", _defer_games_post({"players": 1e6})),
        BadInputCase(
            "a million epidemics", "impossible_state", "4 to 6", _defer_games_post({"rules": {"epidemics": 10**6}})
        ),
        BadInputCase(
            "a million cubes",
            "impossible_state",
            "Paris",
            lambda: _build_position_post(cubes={"paris": {"blue": 10**6}}),
        ),
        BadInputCase(
            "a million epidemics begun",
            "impossible_state",
            "infection rate marker",
            lambda: _build_position_post(rules={"edition": 2008}, rate_marker=10**6),
        ),
    ],
    "Deep nesting": [
        _build_malformed_json_case("lists 100,000 deep", "line 1", _defer_games_post(_nest(b"[", b"", b"]", 100_000))),
        _build_malformed_json_case(
            "objects 100,000 deep", "line 1", _defer_games_post(_nest(b'{"a":', b"1", b"}", 100_000))
        ),
        _build_malformed_json_case("a megabyte of open brackets", "line 1", _defer_games_post(b"[" * MIB)),
        _build_invalid_request_case(
            "a name 1,000 deep", "/roles/0", _defer_games_post(b'{"roles":%s}' % _nest(b"[", b"", b"]", 1000))
        ),
        _build_invalid_request_case(
            "a choice 1,000 deep",
            "/rules/edition",
            _defer_games_post(b'{"rules":{"edition":%s}}' % _nest(b'{"a":', b"1", b"}", 1000)),
        ),
    ],
    "A megabyte of junk": [
        _build_invalid_request_case(
            "junk names", "128 items", lambda: _build_position_post(stations=list(_build_unknown_keys(110_000)))
        ),
        _build_invalid_request_case(
            "junk keys", "no field", lambda: build_post_request("/v1/moves", MOVE | _build_unknown_keys(85_000))
        ),
        _build_invalid_request_case(
            "junk cities as keys",
            "/position/cubes",
            lambda: _build_position_post(cubes=_build_unknown_keys(80_000, {})),
        ),
        _build_invalid_request_case(
            "distinct unknown names in lists of valid length", "/moves/0", _build_unknown_names_request
        ),
        _build_invalid_request_case(
            "small nested lists", "/moves/0", lambda: _build_replay([{"cards": [[[0]]] * 64}] * 2000)
        ),
        _build_invalid_request_case(
            "small nested objects", "/moves/0", lambda: _build_replay([{"cards": [{"": 0}] * 64}] * 2000)
        ),
        _build_invalid_request_case("one long name", "a city", lambda: _build_position_post(stations=["é" * 500_000])),
        _build_invalid_request_case(
            "one long key", "no field", lambda: build_post_request("/v1/games", {"~" * 1_000_000: 1})
        ),
        _build_invalid_request_case(
            "long keys inside long keys",
            "/position/cubes",
            lambda: _build_position_post(
                cubes={"\1" * 999 + a: {"\1" * 999 + b: -1 for b in "abcdefghij"} for a in "abcdefghij"}
            ),
        ),
        _build_invalid_request_case(
            "one long seed", "128 characters", lambda: build_post_request("/v1/games", {"seed": "x" * 1_000_000})
        ),
        _build_invalid_request_case(
            "empty lists", "an object", _defer_games_post(b"[" + b"[]," * (MIB // 3 - 1) + b"0]")
        ),
        _build_invalid_request_case(
            "a batch of empty requests", "256 items", lambda: _build_batch_post([{}] * 340_000)
        ),
        _build_invalid_request_case(
            "moves full of junk names",
            "/moves/0/cards/0",
            lambda: build_post_request(
                "/v1/replay", {"state": STATE, "moves": [{"type": "draw", "cards": ["Pariss"] * 50}] * 2000}
            ),
        ),
        _build_invalid_request_case(
            "a move with a megabyte inside",
            "64 items",
            lambda: build_post_request("/v1/moves", MOVE | {"move": {"type": "draw", "cards": [[]] * 340_000}}),
        ),
        _build_invalid_request_case(
            "numbers for layers",
            "/requests/0/state",
            lambda: _build_batch_post([MOVE | {"state": {"infection_deck": [0] * 128, "players": [0] * 16}}] * 256),
        ),
        _build_invalid_request_case(
            "empty piles",
            "is missing",
            lambda: _build_batch_post(
                [MOVE | {"state": {"player_deck": {"piles": [{}] * 64}, "players": [{}] * 16}}] * 256
            ),
        ),
        _build_invalid_request_case(
            "one city spelled 50,000 ways",
            "128 keys",
            lambda: _build_position_post(cubes={key: {} for key in islice(iter_aliases("santiago"), 50_000)}),
        ),
        _build_invalid_request_case(
            "one city spelled 128 ways",
            "second spelling",
            lambda: _build_position_post(cubes={key: {} for key in islice(iter_aliases("santiago"), 128)}),
        ),
    ],
    "A megabyte of valid aliases, then an error": [
        _build_invalid_request_case("all different", "/requests/6", lambda: _build_batch_of_aliases({})),
        _build_invalid_request_case("all short", "/requests/8", lambda: _build_batch_of_decks("LIMA", {})),
        _build_invalid_request_case("all ids", "/requests/8", lambda: _build_batch_of_decks("lima", {})),
        _build_invalid_request_case(
            "in moves",
            "/moves/1999",
            lambda: build_post_request(
                "/v1/replay", {"state": STATE, "moves": [{"type": "Draw", "cards": ["LIMA"] * 64}] * 1999 + [{}]}
            ),
        ),
        _build_invalid_request_case("an error at the end of every state", "/requests/0", _build_batch_of_invalid_decks),
        _build_invalid_request_case("in restated positions", "/moves/1999", _build_uppercase_restates),
        _build_invalid_request_case("in many layers", "/requests/255", lambda: _build_batch_of_layers({})),
        _build_invalid_request_case(
            "in keys",
            "/requests/255",
            lambda: _build_batch_post([MOVE | {"state": STATE | {"cubes": _build_uppercase_cubes()}}] * 255 + [{}]),
        ),
    ],
    "Control characters": [
        _build_invalid_request_case("in a key", "no field", _defer_games_post({CONTROL_CHARACTERS: 1})),
        _build_invalid_request_case("in a name", "a role", _defer_games_post({"roles": [CONTROL_CHARACTERS]})),
        _build_malformed_json_case("unescaped in text", "control character", _defer_games_post(b'{"seed":"a\nb"}')),
        BadInputCase(
            "encoded in a path",
            "not_found",
            "no such route",
            lambda: build_get_request("/a%0D%0ASet-Cookie:%20b%00%1B%FF"),
        ),
        BadInputCase(
            "encoded in an id", "not_found", "No ruling", lambda: build_get_request("/v1/rules/a%0D%0Ab%00%ED%A0%80")
        ),
        BadInputCase(
            "encoded in a file's name", "not_found", "no such route", lambda: build_get_request("/static/a%00%0A.js")
        ),
        _build_invalid_request_case(
            "encoded in a query", "/edition", lambda: build_get_request("/v1/board?edition=%0D%0A%00%ED%A0%80&lang=%0A")
        ),
        _build_invalid_request_case("bare in a path", "first line", lambda: build_get_request("/a\nb\x1b")),
        _build_invalid_request_case(
            "in a header", "header", lambda: build_get_request("/healthz", "Accept-Language: a\x00b\nc")
        ),
        _build_invalid_request_case("in a header's name", "header", lambda: build_get_request("/healthz", "A\x1bb: c")),
    ],
    "Bodies over the limit": [
        BadInputCase(
            "by one byte", "too_large", "1 MiB", lambda: build_post_request("/v1/games", b"{}".ljust(MIB + 1))
        ),
        BadInputCase("16 MiB", "too_large", "1 MiB", lambda: build_post_request("/v1/games", b"{}".ljust(16 * MIB))),
        BadInputCase(
            "a length of 2^64",
            "too_large",
            "1 MiB",
            lambda: build_request_head("POST", "/v1/games", f"Content-Length: {2**64}"),
        ),
        BadInputCase(
            "chunked, by one byte",
            "too_large",
            "1 MiB",
            lambda: build_chunked_post_request("/v1/games", encode_chunked(b"{}".ljust(MIB + 1), 4096)),
        ),
        BadInputCase(
            "chunked, 16 MiB",
            "too_large",
            "1 MiB",
            lambda: build_chunked_post_request("/v1/games", encode_chunked(b"{}".ljust(16 * MIB), 16 * MIB)),
        ),
        BadInputCase(
            "a million chunks",
            "too_large",
            "chunks",
            lambda: build_chunked_post_request("/v1/games", b"1\r\n \r\n" * 10**6),
        ),
        BadInputCase("long chunk extensions", "too_large", "size lines", _defer_padded_chunks(b"1;" + b"a" * 8000)),
        BadInputCase("many chunk extensions", "too_large", "size lines", _defer_padded_chunks(b"1" + b";a" * 4000)),
        BadInputCase(
            "zeros before letter chunk's size", "too_large", "size lines", _defer_padded_chunks(b"1".rjust(8000, b"0"))
        ),
        BadInputCase(
            "16 MiB to no route",
            "not_found",
            "no such route",
            lambda: build_post_request("/v1/nothing", b" " * 16 * MIB),
        ),
        BadInputCase(
            "16 MiB to a GET route",
            "method_not_allowed",
            "GET",
            lambda: build_post_request("/healthz", b" " * 16 * MIB),
        ),
    ],
    "Responses over the limit": [
        BadInputCase(
            "1,024 chain reactions in Russian",
            "too_large",
            "40,000 events",
            lambda: build_post_request(
                "/v1/expand?lang=ru", {"state": CHAIN_STATE, "moves": [CHAIN_MOVE] * 1024, "advance": "turn"}
            ),
        ),
    ],
    "Malformed chunks": [
        _build_malformed_json_case("a size that is no number", "chunks", _defer_chunked_post(b"zz\r\n{}\r\n0\r\n\r\n")),
        _build_malformed_json_case("a negative size", "chunks", _defer_chunked_post(b"-2\r\n{}\r\n0\r\n\r\n")),
        _build_malformed_json_case(
            "a chunk longer than its size", "chunks", _defer_chunked_post(b"1\r\n{}\r\n0\r\n\r\n")
        ),
        _build_malformed_json_case("a size a megabyte long", "chunks", _defer_chunked_post(b"1" * MIB)),
        _build_malformed_json_case(
            "a broken trailer", "chunks", _defer_chunked_post(b"2\r\n{}\r\n0\r\nno colon\r\n\r\n")
        ),
        _build_malformed_json_case("no last chunk", "cut off", _defer_chunked_post(b"2\r\n{}\r\n"), True),
    ],
    "Broken HTTP and long lines": [
        _build_invalid_request_case(
            "a request line of 9,000 bytes", "8,190 bytes", lambda: build_get_request("/v1/rules?q=" + "a" * 9000)
        )._replace(status=414),
        _build_invalid_request_case(
            "a request line of a megabyte", "8,190 bytes", lambda: build_get_request("/" + "a" * MIB)
        )._replace(status=414),
        _build_invalid_request_case(
            "a question of 501 characters", "500 characters", lambda: build_get_request("/v1/rules?q=" + "a" * 501)
        ),
        _build_invalid_request_case(
            "a header of a megabyte", "8,190 bytes", lambda: build_get_request("/healthz", "Cookie: " + "a" * MIB)
        ),
        _build_invalid_request_case(
            "a thousand headers", "100 headers", lambda: build_get_request("/healthz", *["A: b"] * 1000)
        ),
        _build_invalid_request_case("a body with no head", "first line", lambda: encode_json(MOVE) + b"\r\n\r\n"),
        _build_invalid_request_case("a broken address", "first line", lambda: build_get_request("http://[/healthz")),
        _build_invalid_request_case(
            "a negative length", "header", lambda: build_request_head("POST", "/v1/games", "Content-Length: -1")
        ),
        _build_invalid_request_case(
            "two lengths", "header", lambda: build_post_request("/v1/games", {}, "Content-Length: 3")
        ),
        _build_invalid_request_case(
            "a length and chunks", "header", lambda: build_post_request("/v1/games", {}, "Transfer-Encoding: chunked")
        ),
        _build_invalid_request_case(
            "an unknown coding",
            "Transfer-Encoding",
            lambda: build_request_head("POST", "/v1/games", "Transfer-Encoding: x"),
        ),
        _build_invalid_request_case(
            "an unknown expectation", "Expect", lambda: build_post_request("/v1/games", {}, "Expect: miracles")
        ),
        BadInputCase(
            "a prefix as a header",
            "not_found",
            "no such route",
            lambda: build_get_request("/nothing", "SCRIPT_NAME: /other"),
        ),
    ],
}


def _build_uppercase_cubes():
    cities = [city for layer in STATE["infection_deck"] for city in layer]
    return {city.upper(): {"BLACK": 0, "BLUE": 0, "RED": 0, "YELLOW": 0} for city in cities}
