"""The messages that a player can cause are translated, and use the terms of the game."""

import pytest

import referee
from referee.i18n import LANGUAGES

STRAIN = {"expansions": ["on_the_brink"], "challenges": ["virulent_strain"]}
INVALID_REQUESTS = [
    ("/v1/games", {"players": 5}),
    ("/v1/games", {"rules": {"events": 3}}),
    ("/v1/games", {"roles": ["archivist", "medic"]}),
    ("/v1/games", {"rules": {"challenges": ["mutation"]}}),
    ("/v1/positions", {"position": {"cubes": {"lima": {"red": 4}, "osaka": {"red": 4}}}}),
    ("/v1/positions", {"position": {"turn": {"actions_left": 9}}}),
    ("/v1/positions", {"position": {"stations": ["moscw"]}}),
    ("/v1/tracker", {"log": [{"type": "infect", "card": "x" * 1000}]}),
]


def get_correction_text(client, position, move, language="en"):
    response = client.request_json(f"/v1/check?lang={language}", {"position": position, "move": move})
    return response["outcome"]["events"][0]["text"]


@pytest.mark.parametrize("language", LANGUAGES[1:])
@pytest.mark.parametrize(("route", "body"), INVALID_REQUESTS)
def test_problem_is_in_its_content_language(client, route, body, language):
    english, response = client.post(route, body).json, client.post(f"{route}?lang={language}", body)
    problem = response.json
    assert response.headers["Content-Language"] == language
    assert problem["title"] != english["title"]
    assert problem["errors"][0]["detail"] in problem["detail"]
    assert (problem["errors"][0]["pointer"] in problem["detail"]) == (response.status_code == 400)
    for error, english_error in zip(problem["errors"], english["errors"], strict=True):
        assert error["detail"] != english_error["detail"]
        assert not set("_`/") & set(error["detail"])
        assert error | {"detail": ""} == english_error | {"detail": ""}


def test_untranslated_problem_is_marked_as_english(client):
    assert client.post("/v1/games?lang=fr", b"{").headers["Content-Language"] == "en"


def test_disabled_pack_error_says_how_to_enable_it(client):
    assert client.post("/v1/games", {"roles": ["archivist", "medic"]}).json["detail"] == (
        "This game does not use On the Brink, so it cannot have Archivist. "
        "Choose that expansion or challenge when you set up the game."
    )


def test_python_exception_shows_the_pointer():
    with pytest.raises(referee.ImpossibleState, match=r"^At /players: A game has 2 to 4 players, not 5\."):
        referee.new_game(5)


def test_cause_of_impossible_correction_is_translated(client):
    body = {"position": {}, "move": {"type": "set_station", "city": "atlanta", "present": False}}
    assert client.request_json("/v1/check?lang=fr", body)["violation"]["detail"] == (
        "Cette correction laisserait un état impossible. Le plateau compte de 1 à 6 stations de recherche, et non 0."
    )


def test_cube_correction_gives_both_counts(client):
    move = {"type": "set_cubes", "city": "sydney", "color": "red", "count": 1}
    text = get_correction_text(client, {"cubes": {"sydney": {"red": 3}}}, move)
    assert text == "Correction: the number of red cubes in Sydney is 1 instead of 3."


def test_restate_lists_its_changes(client):
    move = {"type": "restate", "position": {"stations": ["atlanta", "lima"], "outbreaks": 1}}
    text = get_correction_text(client, {}, move)
    assert text == "Correction: Lima has a research station; the outbreak marker is on 1 instead of 0."


def test_long_restate_counts_the_omitted_changes(client):
    cubes = {city: {"red": 1} for city in list(referee.board()["cities"])[:13]}
    text = get_correction_text(client, {}, {"type": "restate", "position": {"cubes": cubes}})
    assert text.count("instead of 0") == 10
    assert text.endswith("; 3 more things change.")


def test_first_outbreak_under_slippery_slope_is_not_called_the_second(client):
    position = {
        "rules": STRAIN,
        "rate_marker": 1,
        "strain": {"color": "yellow", "cards": ["slippery_slope"]},
        "cubes": {"santiago": {"yellow": 3}},
        "turn": {"phase": "infect"},
    }
    response = client.request_json("/v1/check", {"position": position, "move": {"type": "infect", "city": "santiago"}})
    texts = [event["text"] for event in response["outcome"]["events"] if event["type"] == "outbreak"]
    assert texts == ["The yellow disease breaks out in Santiago, and the outbreak marker moves to 2."]
