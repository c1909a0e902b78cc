"""The content that `GET /v1/ruleset` lists."""

import pytest


def test_base_ruleset_lists_expansions_only_as_choices(client):
    ruleset = client.request_json("/v1/ruleset?edition=2008")
    assert ruleset["cubes"] == dict.fromkeys(["black", "blue", "red", "yellow"], 24)
    assert (len(ruleset["roles"]), len(ruleset["event_cards"]), len(ruleset["player_cards"])) == (5, 5, 53)
    assert (ruleset["limits"]["seats"], ruleset["limits"]["events"]) == ({"least": 2, "most": 4}, None)
    assert ruleset["moves"]["drive"]["fields"] == ["to", "pawn", "player"]
    assert ruleset["choices"]["expansions"]["on_the_brink"]["editions"] == [2013]


def test_on_the_brink_ruleset_includes_content_of_both_challenges(client):
    ruleset = client.request_json("/v1/ruleset?expansions=on_the_brink&challenges=mutation,virulent_strain")
    assert (len(ruleset["roles"]), len(ruleset["event_cards"]), len(ruleset["epidemic_cards"])) == (13, 13, 8)
    assert (ruleset["cubes"]["purple"], ruleset["infection_cards"].count("mutation")) == (12, 2)
    assert (ruleset["limits"]["seats"]["most"], ruleset["limits"]["epidemics"]["most"]) == (5, 7)
    assert (ruleset["roles"]["generalist"]["actions"], ruleset["roles"]["archivist"]["hand_limit"]) == (5, 8)
    assert "color" in ruleset["moves"]["drive"]["fields"]


@pytest.mark.parametrize("query", ["challenges=mutation", "edition=2008&expansions=on_the_brink"])
@pytest.mark.parametrize("path", ["/v1/ruleset", "/v1/board"])
def test_incompatible_choices_return_422(client, path, query):
    assert client.get(f"{path}?{query}").status_code == 422
