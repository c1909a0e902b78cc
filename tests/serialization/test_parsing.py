"""Encodings, syntax errors and repeated keys of a request body."""

import codecs
import json

import pytest

from tests.support.examples import load_example

TEXT = json.dumps(
    load_example("outbreak") | {"move": {"type": "infect", "city": "Алжир"}}, indent=2, ensure_ascii=False
)
WINDOWS_TEXT = TEXT.replace("\n", "\r\n") + "\r\n"


@pytest.mark.parametrize(
    "body",
    [
        codecs.BOM_UTF8 + WINDOWS_TEXT.encode(),
        codecs.BOM_UTF16_LE + WINDOWS_TEXT.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + WINDOWS_TEXT.encode("utf-16-be"),
        WINDOWS_TEXT.encode("utf-16-le"),
        WINDOWS_TEXT.encode("utf-32"),
    ],
    ids=["Notepad", "PowerShell", "big-endian", "no byte-order mark", "UTF-32"],
)
def test_other_unicode_encodings_give_same_response_as_utf8(client, body):
    response = client.post("/v1/moves", body)
    assert (response.status_code, response.data) == (200, client.post("/v1/moves", load_example("outbreak")).data)


@pytest.mark.parametrize(
    "content_type", ["application/x-www-form-urlencoded", "text/plain; charset=latin-1", "multipart/form-data", ""]
)
def test_content_type_is_ignored(client, content_type):
    assert client.post("/v1/moves", TEXT.encode(), content_type=content_type).status_code == 200


@pytest.mark.parametrize(
    ("body", "location"),
    [
        ('{\n  "seed": "é",\n  "players": ?\n}'.encode(), "line 3, column 14"),
        ('{"seed":\n"São"}'.encode("cp1252"), "line 2, column 3"),
        (b"", "line 1, column 1"),
    ],
)
def test_malformed_json_is_rejected_with_line_and_column(client, body, location):
    problem = client.post("/v1/games", body).json
    assert (problem["status"], problem["code"]) == (400, "malformed_json")
    assert location in problem["detail"]


def _convert_integers_to_floats(value):
    return json.loads(json.dumps(value), parse_int=float)


def test_integer_may_be_written_as_float(client):
    state = client.request_json("/v1/positions", {"position": {"cubes": {"lima": {"yellow": 2}}}})["state"]
    view = client.request_json("/v1/view", {"state": state, "player": 1})["view"]
    for path, body in [
        ("/v1/moves", {"state": state, "move": {"type": "drive", "to": "miami", "pawn": 0, "player": 0}}),
        ("/v1/moves", {"state": state, "move": {"type": "set_outbreaks", "count": 3}}),
        ("/v1/games", {"players": 3, "seed": 12, "first_player": 1, "rules": {"edition": 2008, "epidemics": 4}}),
        ("/v1/view", {"state": state, "player": 1}),
        ("/v1/sample", {"view": view, "seed": 7}),
    ]:
        response = client.post(path, _convert_integers_to_floats(body))
        assert (response.status_code, response.data) == (200, client.post(path, body).data)


def test_state_may_be_unsorted_have_empty_items_and_omit_nulls(client):
    canonical = load_example("outbreak")
    noncanonical = load_example("outbreak")
    state = noncanonical["state"]
    state["cubes"] = {"lima": {}, "paris": {"blue": 0}, **dict(reversed(state["cubes"].items()))}
    state["infection_deck"] = [[], *(layer[::-1] for layer in state["infection_deck"]), []]
    state["player_deck"]["cards"].reverse()
    state["player_deck"]["piles"].insert(0, {"size": 0, "epidemics": 0})
    del state["seed"], state["result"], state["turn"]["forecast"]
    for player in state["players"]:
        player["hand"].reverse()
        del player["stored"]
    assert client.post("/v1/moves", noncanonical).data == client.post("/v1/moves", canonical).data


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    ("text", "key"),
    [
        ('{"position": {"cubes": {"paris": {"blue": 3}, "paris": {"black": 1}}}}', "paris"),
        ('{"position": {}, "position": {}}', "position"),
        ('{"position": {"players": [{"role": "medic", "r\\u006fle": "scientist"}]}}', "role"),
        ('{"position": {"seed": "a", "seed": "\\u003a"}}', "seed"),
        ('{"position": {"seed": "a", "seed": "\\u003A"}}', "seed"),
        ('{"position": {"seed": "a", "seed": ":"}}', "seed"),
    ],
)
def test_repeated_key_is_rejected_by_name(client, text, key, encoding):
    problem = client.post("/v1/positions", text.encode(encoding)).json
    assert (problem["status"], problem["code"]) == (400, "malformed_json")
    assert f'"{key}" is repeated' in problem["detail"]


def test_colons_in_strings_are_not_mistaken_for_repeated_keys(client):
    response = client.post("/v1/games", b'{"seed": "a:\\u003a\\"seed\\":"}')
    assert response.json["state"]["seed"] == 'a::"seed":'
