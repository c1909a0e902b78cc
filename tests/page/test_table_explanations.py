"""What the Table tells the players: hints, descriptions, rejections, the set-up and the ending."""

import re

import pytest

from tests.page.driver import HANDS, INFECTED, build_saved_game

STATIONS = "atlanta cairo delhi lagos paris taipei"


def get_answer(client, ruling_id, language="en"):
    return client.request_json(f"/v1/rules/{ruling_id}?lang={language}")["answer"]


def test_hint_describes_each_step_in_its_own_state_with_its_cards(create_page):
    hand = "scientist tokyo: chicago essen london madrid hong_kong"
    game = build_saved_game(hand, "medic", stations="hong_kong", eradicated="black red yellow")
    page = create_page().open_game(game)
    page.tap("hint")
    *travel, cure = page.map_elements(".plan li", "(item) => item.textContent")
    assert "from Tokyo" in travel[0]
    assert "to Hong Kong" in travel[-1]
    assert cure.endswith("blue disease in Hong Kong, discarding the Chicago, Essen, London, and Madrid cards.")


def test_hint_is_offered_only_for_a_decision(create_page):
    page = create_page().open_game(build_saved_game("medic", phase="draw"))
    assert page.list_enabled_keys("hint") == set()
    page.open_game(build_saved_game("medic: airlift", phase="draw")).tap("hint")
    assert page.get_text("dialog p") == "Keep these cards for a better moment: Airlift."
    assert page.list_enabled_keys("play-") == set()


def test_setup_explains_roles_cubes_mutation_cards_and_the_first_player(create_page, client):
    page = create_page().open()
    page.tap("on_the_brink", "mutation", "role-medic", "role-scientist")
    page.assert_text(".descriptions", get_answer(client, "medic"))
    page.assert_text(".setup", "Put both Mutation cards on the infection discard pile.")
    page.tap("all-roles")
    page.assert_text("details .descriptions", get_answer(client, "troubleshooter"))
    page.tap("start")
    page.assert_text("dialog h2", "The first three get 3 cubes each, the next three 2, and the last three 1.")
    page.tap_cards(*INFECTED, *HANDS["medic"], *HANDS["scientist"])
    page.tap("start")
    page.assert_text(".happened", "Medic starts, holding the most populous city: São Paulo.")
    page.tap("undo")
    page.select("first", "scientist")
    page.tap("start")
    page.assert_text(".happened", "Scientist starts, as chosen in the set-up.")


def test_every_role_and_special_card_has_a_description(client):
    ruleset = client.request_json("/v1/ruleset?expansions=on_the_brink&challenges=mutation,virulent_strain")
    cities = client.request_json("/v1/board")["cities"]
    ids = {*ruleset["roles"], *ruleset["player_cards"], *ruleset["epidemic_cards"], "mutation_card"} - set(cities)
    rulings = client.request_json("/v1/rules?include_examples=false")["rules"]
    assert {id_.replace("_", "-") for id_ in ids} <= {ruling["id"] for ruling in rulings}


def test_cards_are_described_when_drawn_and_when_played(create_page, client):
    game = build_saved_game("medic", expansions="on_the_brink", challenges="virulent_strain", phase="draw")
    page = create_page(locale="fr").open_game(game)
    page.tap_cards("new_assignment", "slippery_slope")
    for ruling_id in ("new-assignment", "slippery-slope"):
        page.assert_text(".happened", get_answer(client, ruling_id, "fr"))
    page.tap("undo", "card-new_assignment", "card-lima", "event-new_assignment")
    page.assert_text("dialog h2", get_answer(client, "new-assignment", "fr"))
    page.tap("option-0")
    page.assert_text('[data-key="option-generalist"]', get_answer(client, "generalist", "fr"))


def test_descriptions_appear_when_the_connection_returns(create_page, client):
    page = create_page().open()
    page.disconnect()
    page.tap("role-medic")
    page.reconnect()
    page.wait_for_text(".descriptions", get_answer(client, "medic"))


def test_banner_omits_spent_strain_cards_and_explains_purple(create_page):
    strain = {"color": "red", "cards": ["hidden_pocket", "rate_effect"], "pending": [], "cubes_lost": 0}
    options = {"expansions": "on_the_brink", "challenges": "mutation virulent_strain", "rate_marker": 2}
    game = build_saved_game(
        "medic", **options, strain=strain, eradicated="black blue red yellow", cubes="lima 1 purple"
    )
    page = create_page().open_game(game)
    assert page.map_elements(".warnings li", "(item) => item.textContent") == [
        "To win, also cure purple or remove all its cubes",
        "Strain (red): Rate Effect",
    ]


def test_cure_has_one_sentence_for_its_cards(create_page):
    page = create_page().open_game(build_saved_game("scientist: chicago essen london madrid", cubes="paris 1"))
    page.tap("cure-blue")
    expected = [
        "The cure takes these cards: Chicago, Essen, London, Madrid.",
        "The Scientist discovers the cure for the blue disease.",
    ]
    assert page.map_elements(".happened li", "(item) => item.textContent") == expected
    assert page.map_elements(".log li", "(item) => item.textContent") == expected[::-1]


def test_innocent_taps_are_not_called_illegal(create_page):
    page = create_page().open_game(build_saved_game("medic"))
    for city, heading in (
        ("atlanta", "You are already there: Atlanta"),
        ("tehran", "Tehran is out of reach this turn"),
    ):
        page.tap(city)
        assert page.get_text(".rejection h3") == heading
    page.tap("end_actions", "card-paris", "card-lima", "card-osaka", "not-listed", "card-osaka")
    assert page.get_text(".rejection h3") == "That card does not fit what was entered earlier"


@pytest.mark.parametrize("language", ["en", "cs", "fr", "ru", "sv", "zh"])
def test_rejections_show_no_json_names(create_page, language):
    page = create_page(locale=language).open()
    game = build_saved_game("medic: miami", stations=STATIONS, infection_discard="lima")
    game["state"]["players"][0]["city"] = "miami"
    page.open_game({**game, "refused": {"type": "build_station"}})
    texts = [page.get_text(".rejection")]
    page.tap("end_actions", "card-paris", "card-essen", "not-listed", "card-lima")
    texts.append(page.get_text(".rejection"))
    assert [text for text in texts if re.search(r"_|relocate|restate", text)] == []


def test_routes_that_differ_in_effect_are_a_choice(create_page):
    cubes = "atlanta 2, montreal 3"
    game = build_saved_game("containment_specialist chicago", expansions="on_the_brink", cubes=cubes)
    page = create_page().open_game(game)
    page.tap("washington")
    assert page.list_enabled_keys("route-") == {"0-drive-atlanta-drive", "0-drive-montreal-drive"}
    page.assert_text('[data-key="route-0-drive-montreal-drive"]', "removes a blue cube from Montréal")
    page.tap("route-0-drive-montreal-drive")
    assert page.get_cube_changes() == {"montreal": -1}
