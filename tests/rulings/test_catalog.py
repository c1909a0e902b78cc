"""The catalog of rulings in each language, its filters, and the lookup of cited rulings and problem types."""

import re

import pytest

from referee.i18n.resources import BASE_PACK_DIRECTORY, CONTENT_DIRECTORY, get_pack_directories
from referee.i18n.yaml_files import read_yaml
from referee.serialization.problem_details import PROBLEM_TYPES

BASE_IDS = list(read_yaml(BASE_PACK_DIRECTORY / "rulings.yaml"))
ON_THE_BRINK_IDS = list(read_yaml(CONTENT_DIRECTORY / "on_the_brink" / "rulings.yaml"))
ALL_IDS = [
    ruling_id for directory in get_pack_directories().values() for ruling_id in read_yaml(directory / "rulings.yaml")
]
LANGUAGES = ["en", "cs", "fr", "ru", "sv", "zh"]
ALPHABET_PATTERNS = {"ru": "[а-я]", "zh": "[\u4e00-\u9fff]"}
YES_NO_PATTERNS = {
    "en": (r"Yes\b", r"No\b"),
    "cs": (r"Ano\b", r"Ne\b"),
    "fr": (r"Oui\b", r"Non\b"),
    "ru": (r"Да\b", r"Нет\b"),
    "sv": (r"Ja\b", r"Nej\b"),
    "zh": ("可以|能|会|是", "不"),
}
MAX_ENGLISH_ANSWER_LENGTH = 160
# French, the longest translation, needs about a quarter more characters than English.
MAX_TRANSLATED_ANSWER_LENGTH = 200
IDS_ONLY_IN_2008 = {"event-timing-2008"}
IDS_ONLY_IN_2013 = {
    "first-player-tie",
    "quiet-night-twice",
    "contingency-planner",
    "planner-reuse",
    "quarantine-specialist",
    "quarantine-epidemic",
    "quarantine-outbreak",
}


@pytest.fixture(scope="module")
def catalogs(client):
    return {language: client.request_json(f"/v1/rules?lang={language}")["rules"] for language in LANGUAGES}


def request_ruling_ids(client, query):
    return [ruling["id"] for ruling in client.request_json(f"/v1/rules?{query}")["rules"]]


def list_translated_fields(ruling):
    return [ruling["title"], ruling["answer"], ruling["text"], *(example["caption"] for example in ruling["examples"])]


def get_untranslated_fields(ruling):
    examples = [{**example, "caption": None} for example in ruling["examples"]]
    return ruling["id"], ruling["editions"], ruling["authority"], ruling["expansion"], examples


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_ruling_is_listed_in_order_and_served_by_id(client, catalogs, language):
    assert [ruling["id"] for ruling in catalogs[language]] == ALL_IDS
    for ruling in catalogs[language]:
        response = client.get(f"/v1/rules/{ruling['id']}", headers={"Accept-Language": language})
        assert (response.json, response.headers["Content-Language"]) == (ruling, language)
        assert all(list_translated_fields(ruling)), ruling["id"]


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_language_changes_every_translated_field_and_no_other(catalogs, language):
    for english, ruling in zip(catalogs["en"], catalogs[language], strict=True):
        assert get_untranslated_fields(ruling) == get_untranslated_fields(english)
        assert bool(ruling["source"]) == bool(english["source"]), ruling["id"]
        for original, translation in zip(list_translated_fields(english), list_translated_fields(ruling), strict=True):
            assert translation != original
            assert re.search(ALPHABET_PATTERNS.get(language, "[a-z]"), translation), translation


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_translation_mentions_same_editions_as_english(catalogs, language):
    for english, ruling in zip(catalogs["en"], catalogs[language], strict=True):
        for original, translation in zip(list_translated_fields(english), list_translated_fields(ruling), strict=True):
            assert set(re.findall("2008|2013", translation)) == set(re.findall("2008|2013", original)), translation


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_ruling_has_one_sentence_answer_within_length_limit(catalogs, language):
    max_length = MAX_ENGLISH_ANSWER_LENGTH if language == "en" else MAX_TRANSLATED_ANSWER_LENGTH
    for ruling in catalogs[language]:
        assert len(ruling["answer"]) <= max_length, ruling["id"]
        assert re.fullmatch(r"[^.。\n]+[.。]", ruling["answer"]), ruling["id"]


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_translated_answer_has_same_yes_or_no_as_english(catalogs, language):
    for english, ruling in zip(catalogs["en"], catalogs[language], strict=True):
        for english_pattern, pattern in zip(YES_NO_PATTERNS["en"], YES_NO_PATTERNS[language], strict=True):
            if re.match(english_pattern, english["answer"]):
                assert re.match(pattern, ruling["answer"]), ruling["id"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("pack_directory", get_pack_directories().values(), ids=lambda path: path.name)
def test_locale_files_have_exactly_the_rulings_and_captions_of_their_pack(pack_directory, language):
    def read_example_keys(path):
        return {(ruling_id, name) for ruling_id, examples in read_yaml(path).items() for name in examples}

    example_keys = set().union(*(read_example_keys(path) for path in pack_directory.glob("examples/*.yaml")))
    assert read_example_keys(pack_directory / "locales" / language / "captions.yaml") == example_keys
    assert (
        read_yaml(pack_directory / "locales" / language / "rulings.yaml").keys()
        == read_yaml(pack_directory / "rulings.yaml").keys()
    )


def test_every_ruling_is_listed_by_default_and_expansions_narrows_the_list(client):
    assert request_ruling_ids(client, "") == ALL_IDS
    assert request_ruling_ids(client, "expansions=") == BASE_IDS
    assert request_ruling_ids(client, "expansions=on_the_brink") == BASE_IDS + ON_THE_BRINK_IDS
    assert request_ruling_ids(client, "expansions=on_the_brink&edition=2008") == request_ruling_ids(
        client, "edition=2008"
    )
    assert client.request_json("/v1/rules/generalist")["expansion"] == "on_the_brink"
    assert client.request_json("/v1/rules/medic")["expansion"] is None


@pytest.mark.parametrize(
    ("question", "expected_id"),
    [("can we play with five players", "five-players"), ("how many actions does the Generalist get", "generalist")],
)
def test_search_covers_expansions_unless_they_are_excluded(client, question, expected_id):
    assert request_ruling_ids(client, f"q={question}")[0] == expected_id
    assert set(request_ruling_ids(client, f"q={question}&expansions=")) <= set(BASE_IDS)


@pytest.mark.parametrize(
    "ruling_id",
    [
        "government-interference-airlift",
        "containment-moved-by-others",
        "rapid-vaccine-timing",
        "troubleshooter-other-pawns",
        "new-assignment-generalist",
        "government-interference-treated",
        "borrowed-time-timing",
        "event-current-player",
        "mobile-hospital-roles",
    ],
)
def test_rule_printed_in_expansion_rulebook_has_rulebook_authority(client, ruling_id):
    ruling = client.request_json(f"/v1/rules/{ruling_id}")
    assert ruling["authority"] == "rulebook"
    assert "On the Brink rulebook" in ruling["source"]


@pytest.mark.parametrize("ruling_id", ["medic", "medic-prevention", "event-during-epidemic", "hand-limit-timing"])
@pytest.mark.parametrize(
    ("query", "authority"), [("", "rulebook"), ("edition=2013", "rulebook"), ("edition=2008", "referee")]
)
def test_rule_printed_only_in_2013_has_referee_authority_in_2008(client, ruling_id, query, authority):
    assert client.request_json(f"/v1/rules/{ruling_id}?{query}")["authority"] == authority
    assert client.request_json(f"/v1/rules?q={ruling_id}&{query}")["rules"][0]["authority"] == authority


@pytest.mark.parametrize(("edition", "excluded_ids"), [(2008, IDS_ONLY_IN_2013), (2013, IDS_ONLY_IN_2008)])
def test_edition_filter_excludes_rulings_of_other_edition(client, edition, excluded_ids):
    assert request_ruling_ids(client, f"edition={edition}&expansions=") == [
        ruling_id for ruling_id in BASE_IDS if ruling_id not in excluded_ids
    ]


@pytest.mark.parametrize("query", ["lang=fr", "q=outbreak"])
def test_include_examples_false_empties_only_the_examples(client, query):
    response = client.request_json(f"/v1/rules?{query}")
    assert any(ruling["examples"] for ruling in response["rules"])
    assert client.request_json(f"/v1/rules?{query}&include_examples=true") == response
    expected = response | {"rules": [ruling | {"examples": []} for ruling in response["rules"]]}
    assert client.request_json(f"/v1/rules?{query}&include_examples=false") == expected


@pytest.mark.parametrize(
    ("question", "is_confident", "has_rulings"),
    [
        ("what does the dispatcher do", True, True),
        ("cards", False, True),
        ("best pizza dough recipe", False, False),
        ("pandemic legacy hand limit", False, False),
    ],
)
def test_search_is_confident_only_with_clear_match(client, question, is_confident, has_rulings):
    response = client.request_json(f"/v1/rules?q={question}")
    assert (response["confident"], bool(response["rules"])) == (is_confident, has_rulings)


def test_list_without_question_has_no_confident_field(client):
    assert client.request_json("/v1/rules?limit=1").keys() == {"rules"}


def test_limit_keeps_first_rulings(client):
    assert request_ruling_ids(client, "limit=3") == ["overview", "editions", "expansions"]
    assert request_ruling_ids(client, "limit=200") == ALL_IDS[:200]


def test_limit_applies_after_edition_filter(client):
    assert request_ruling_ids(client, "edition=2008&limit=9")[-2:] == ["first-player", "open-hands"]


@pytest.mark.parametrize(
    "query",
    [
        "edition=2010",
        "edition=new",
        "limit=0",
        "limit=201",
        "limit=few",
        "expansions=legacy",
        "include_examples=no",
        "include_examples=0",
        "include_examples=",
    ],
)
def test_invalid_parameter_is_rejected_by_name(client, query):
    response = client.get(f"/v1/rules?{query}")
    assert (response.status_code, response.json["code"]) == (400, "invalid_request")
    assert query.partition("=")[0] in response.json["detail"]


@pytest.mark.parametrize("path", ["/v1/rules/teleport", "/v1/problems/teleport"])
def test_unknown_id_returns_404(client, path):
    response = client.get(path)
    assert (response.status_code, response.json["code"]) == (404, "not_found")


@pytest.mark.parametrize("code", PROBLEM_TYPES)
def test_every_problem_type_has_description(client, code):
    explanation = client.request_json(f"/v1/problems/{code}")
    assert explanation["code"] == code
    assert explanation["text"]


@pytest.mark.parametrize(
    ("status", "path", "body"),
    [
        pytest.param(400, "/v1/games", b"{", id="malformed"),
        pytest.param(400, "/v1/games", {"players": "many"}, id="invalid"),
        pytest.param(404, "/v1/nothing", {}, id="no route"),
        pytest.param(405, "/v1/rules", {}, id="wrong method"),
        pytest.param(413, "/v1/games", b" " * (2**20 + 1), id="too large"),
        pytest.param(422, "/v1/games", {"players": 5}, id="impossible"),
    ],
)
def test_problem_type_url_returns_its_description(client, status, path, body):
    problem = client.post(path, body).json
    explanation = client.request_json(problem["type"])
    assert (explanation["code"], explanation["status"]) == (problem["code"], status)


def test_illegal_move_type_url_returns_its_ruling(client):
    state = client.request_json("/v1/positions", {"position": {}})["state"]
    problem = client.post("/v1/moves", {"state": state, "move": {"type": "drive", "to": "tokyo"}}).json
    assert client.request_json(problem["type"])["id"] == problem["rule"] == "drive"
