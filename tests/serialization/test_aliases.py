"""Aliases, such as translated or capitalized names, in place of ids."""

import pytest

from referee.i18n import LANGUAGES
from referee.i18n.aliases import get_aliases, normalize_alias
from referee.i18n.names import get_names
from tests.support.examples import load_example, map_strings

CANONICAL_BODY = {
    "position": {
        "players": [
            {"role": "medic", "city": "sao_paulo", "hand": ["moscow", "st_petersburg", "one_quiet_night"]},
            {"role": "contingency_planner", "stored": "airlift"},
        ],
        "turn": {"phase": "actions"},
        "cubes": {"bogota": {"yellow": 2}, "moscow": {"black": 1}},
        "diseases": {"yellow": "cured"},
        "infection_deck": [["montreal"]],
    },
    "move": {"type": "direct_flight", "to": "moscow"},
}
# Field names that are also ids. A field name has no aliases.
FIELD_NAMES = {"forecast"}


def _build_id_replacer(get_alias):
    return lambda text: get_alias(text) if text in get_names("en") and text not in FIELD_NAMES else text


@pytest.mark.parametrize(
    ("id_", "alias"),
    [
        ("sao_paulo", "São Paulo"),
        ("sao_paulo", "Sa\u0303o\u00a0Paulo"),
        ("sao_paulo", " SAO-PAULO "),
        ("st_petersburg", "St. Petersburg"),
        ("medic", "MEDIC"),
        ("medic", "Врач"),
        ("moscow", "Москва"),
        ("moscow", "莫斯科"),
        ("yellow", "Žlutá"),
        ("cured", "guérie"),
        ("direct_flight", "Direct Flight"),
        ("actions", "Actions"),
    ],
)
def test_alias_gives_same_response_as_id(client, id_, alias):
    body = map_strings(CANONICAL_BODY, lambda text: alias if text == id_ else text)
    assert body != CANONICAL_BODY
    response = client.post("/v1/check", body)
    assert (response.status_code, response.data) == (200, client.post("/v1/check", CANONICAL_BODY).data)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("case", [str, str.upper, str.lower])
def test_whole_request_may_use_names_of_any_language(client, language, case):
    canonical = load_example("outbreak")
    body = map_strings(canonical, _build_id_replacer(lambda id_: case(get_names(language)[id_])))
    assert client.post("/v1/moves", body).data == client.post("/v1/moves", canonical).data


def test_aliases_are_normalized_in_batch_and_in_filter(client):
    canonical = load_example("outbreak")
    uppercase = map_strings(canonical, _build_id_replacer(str.upper))
    assert client.request_json("/v1/batch", {"requests": [canonical, uppercase]}) == client.request_json(
        "/v1/batch", {"requests": [canonical] * 2}
    )
    listed = client.request_json("/v1/legal-moves", {"state": uppercase["state"], "types": ["Infect"]})
    assert listed["legal_moves"] == [{"type": "infect", "player": 0}]


def test_seed_is_not_normalized(client):
    assert (
        client.request_json("/v1/games", {"seed": "São Paulo", "roles": ["MEDIC", None]})["state"]["seed"]
        == "São Paulo"
    )


def test_no_alias_maps_to_two_ids():
    ids_by_alias = {}
    for language in LANGUAGES:
        for id_, spellings in get_aliases(language).items():
            for spelling in (id_, *spellings):
                ids_by_alias.setdefault(normalize_alias(spelling), set()).add(id_)
    assert {word: ids for word, ids in ids_by_alias.items() if len(ids) > 1 or not word} == {}


@pytest.mark.parametrize(
    ("alias", "expected_id"),
    [
        ("moscw", "moscow"),
        ("Моксва", "moscow"),
        ("sao paolo", "sao_paulo"),
        ("sao", "sao_paulo"),
        ("Joh", "johannesburg"),
    ],
)
def test_typo_is_rejected_with_suggestion(client, alias, expected_id):
    problem = client.post("/v1/check", CANONICAL_BODY | {"move": {"type": "drive", "to": alias}}).json
    assert (problem["status"], problem["code"]) == (400, "invalid_request")
    [error] = problem["errors"]
    assert error["pointer"] == "/move/to"
    assert f'Did you mean "{expected_id}"?' in error["detail"]


def test_id_of_wrong_kind_is_rejected_and_quoted_as_sent(client):
    problem = client.post("/v1/check", CANONICAL_BODY | {"move": {"type": "drive", "to": "Врач"}}).json
    [error] = problem["errors"]
    assert error["pointer"] == "/move/to"
    assert error["detail"].startswith('This must be a city, and "Врач" is not.')


@pytest.mark.parametrize(
    ("position", "pointer"),
    [
        ({"cubes": {"paris": {"blue": 1}, "Paris": {"blue": 2}}}, "/position/cubes/Paris"),
        ({"cubes": {"Paris": {"BLUE": 1, "Blue": 2}}}, "/position/cubes/Paris/Blue"),
        ({"cubes": {"Paris": {"blue": 1}, "paris": {"blue": 2}}}, "/position/cubes/Paris"),
        ({"diseases": {"red": "active", "Rouge": "eradicated"}}, "/position/diseases/Rouge"),
    ],
)
def test_two_aliases_of_one_key_are_rejected(client, position, pointer):
    problem = client.post("/v1/positions", {"position": position}).json
    assert (problem["status"], [error["pointer"] for error in problem["errors"]]) == (400, [pointer])


@pytest.mark.parametrize(("cube_count", "status"), [(4, 422), (-1, 400)])
def test_pointer_has_keys_as_sent(client, cube_count, status):
    problem = client.post("/v1/positions", {"position": {"cubes": {"São Paulo": {"Yellow": cube_count}}}}).json
    assert (problem["status"], problem["errors"][0]["pointer"]) == (status, "/position/cubes/São Paulo/Yellow")
