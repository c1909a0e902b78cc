"""Repeated and unknown query parameters."""

import pytest
from werkzeug.datastructures import MultiDict

from referee import InvalidRequest
from referee.services.queries import validate_language_query

RULESET = "/v1/ruleset?expansions=on_the_brink"


def test_repeated_list_parameter_keeps_every_value(client):
    ruleset = client.request_json(f"{RULESET}&challenges=mutation&challenges=virulent_strain")
    assert "purple" in ruleset["colors"]
    assert "chronic_effect" in ruleset["epidemic_cards"]
    assert ruleset == client.request_json(f"{RULESET}&challenges=Mutation,virulent_strain")


@pytest.mark.parametrize(
    ("path", "pointer"),
    [
        ("/v1/board?edition=2008&edition=2013", "/edition"),
        ("/v1/board?lang=fr&lang=ru", "/lang"),
        ("/v1/rules?q=outbreak&q=cure", "/q"),
    ],
)
def test_scalar_parameter_with_different_values_is_rejected(client, path, pointer):
    problem = client.get(path).json
    assert (problem["status"], [error["pointer"] for error in problem["errors"]]) == (400, [pointer])


def test_scalar_parameter_repeated_with_one_value_is_accepted(client):
    assert client.request_json("/v1/board?edition=2008&edition=2008")["edition"] == 2008


@pytest.mark.parametrize("path", ["/v1/board", "/v1/ruleset", "/v1/rules", "/v1/rules/outbreak"])
def test_unknown_parameter_is_rejected_with_suggestion(client, path):
    problem = client.get(f"{path}?editon=2008").json
    assert (problem["status"], problem["code"]) == (400, "invalid_request")
    assert problem["errors"] == [
        {"pointer": "/editon", "detail": 'There is no field "editon". Did you mean "edition"?'}
    ]


@pytest.mark.parametrize(
    ("parameters", "pointer"),
    [([("lang", "fr"), ("advance", "turn")], "/advance"), ([("lang", "fr"), ("lang", "ru")], "/lang")],
)
def test_language_query_accepts_only_one_language(parameters, pointer):
    validate_language_query(MultiDict(parameters[:1]))
    with pytest.raises(InvalidRequest) as raised:
        validate_language_query(MultiDict(parameters))
    assert [error["pointer"] for error in raised.value.errors] == [pointer]
