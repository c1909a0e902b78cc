"""The Table: following a game from its set-up to its end."""

import json
from pathlib import Path

from tests.page.driver import DESKTOP, HANDS, INFECTED, build_saved_game

MARKUP = '<img src="x" onerror="document.title=1"><b id="injected">'
STORED_DIRECTORY = Path(__file__).parents[1] / "compatibility" / "stored"


def create_saved_game(client, position, moves=()):
    return {"state": client.request_json("/v1/positions", {"position": position})["state"], "moves": list(moves)}


def replay_export(client, exported):
    replay = client.request_json("/v1/replay", {"state": exported["state"], "moves": exported["moves"]})
    assert replay["refused"] is None
    return replay["state"]


def test_table_game_goes_through_epidemic_outbreak_discard_undo_and_reload(create_page, device):
    page = create_page(device).open()
    page.set_up_table()
    assert page.get_cube_changes() == dict(zip(INFECTED, [3, 3, 3, 2, 2, 2, 1, 1, 1], strict=True))
    # São Paulo is the most populous city dealt, and five piles of ten put the epidemic among the next two 1 time in 5.
    page.assert_text(".whose", "Medic")
    page.assert_text('[data-odds="epidemic"]', "20%")
    assert page.list_enabled_keys("drive-") == {"chicago", "miami", "washington"}
    page.click("drive-chicago")
    page.tap("treat-blue")
    page.assert_text(".prompt h2", "Actions left: 2")

    page.tap("end_actions")
    assert page.list_enabled_keys("card-").isdisjoint([*HANDS["medic"], *HANDS["scientist"]])
    assert page.list_enabled_keys("event-") == {"airlift", "forecast"}
    page.tap_cards("epidemic")
    assert "epidemic" not in page.list_enabled_keys("card-")
    page.tap_cards("lima")
    assert page.list_enabled_keys("card-").isdisjoint(INFECTED)
    assert page.list_enabled_keys("event-") == set()
    page.tap_cards("santiago")
    assert page.get_cube_changes() == {"santiago": 3}
    page.assert_text(".happened", "Move the infection rate marker to space 2 (rate 2).")
    page.assert_text(".happened", "Shuffle the infection discard pile")

    assert page.list_enabled_keys("card-") == {*INFECTED, "santiago"}
    page.tap_cards("algiers")
    assert page.get_cube_changes() == {"istanbul": 2, "madrid": 1, "paris": 1, "baghdad": 1, "khartoum": 1, "riyadh": 1}
    assert page.get_track_value("outbreaks") == 2
    page.assert_text("#live", "Algiers sets off a black outbreak in Cairo")
    assert page.fits_viewport()
    page.tap_cards("lagos")

    for drawn, infected in [
        (("atlanta", "beijing"), ("chicago", "sydney")),
        (("bogota", "chennai"), ("essen", "delhi")),
    ]:
        page.tap("end_actions")
        page.tap_cards(*drawn, *infected)
    page.tap("end_actions")
    page.tap_cards("seoul", "taipei")
    page.assert_text(".prompt h2", "Scientist must discard")
    assert page.list_enabled_keys("card-") == {"miami", "tehran", "atlanta", "beijing", "seoul", "taipei"}
    page.click("card-miami")
    assert page.get_awaited_input() == "infect"

    page.click("undo")
    assert page.get_awaited_input() == "discard"
    page.assert_text('.player[data-seat="1"]', "Miami")
    before = [page.get_text(part) for part in (".prompt", ".players", ".log")]
    page.reload()
    assert [page.get_text(part) for part in (".prompt", ".players", ".log")] == before
    page.tap("undo")
    assert page.get_awaited_input() == "draw"

    page.select("language", "ru")
    page.tap("whole-log")
    page.assert_text("details .log", "маркер вспышек переходит на 2")
    assert page.fits_viewport()


def test_dealt_game_is_played_to_its_end(create_page, device, client):
    page = create_page(device).open()
    page.tap("mode-dealt", "players-2", "epidemics-6")
    page.get_control("seed").fill("page-1")
    page.click("start")
    while (awaited := page.get_awaited_input()) != "nothing":
        key = {"action": "end_actions", "discard": f"card-{min(page.list_enabled_keys('card-'), default='')}"}
        page.tap(key.get(awaited, "finish-turn"))
    page.assert_text(".prompt h2", "The team loses")
    assert page.get_track_value("outbreaks") == 8
    exported = page.export()
    assert (
        exported["state"]
        == client.request_json("/v1/games", {"players": 2, "rules": {"epidemics": 6}, "seed": "page-1"})["state"]
    )
    assert replay_export(client, exported)["result"] == "lost_outbreaks"


def test_dialogs_select_flights_event_cards_and_a_winning_cure(create_page, client):
    blue = ["chicago", "essen", "london", "madrid", "milan", "paris"]
    players = [{"role": "dispatcher", "hand": [*blue, "atlanta"]}, {"role": "medic", "hand": ["airlift", "forecast"]}]
    diseases = dict.fromkeys(["black", "red", "yellow"], "eradicated")
    page = create_page().open()
    page.import_file(
        create_saved_game(client, {"players": players, "diseases": diseases, "infection_deck": [["lima"]]})
    )
    page.tap("go", "card-paris")
    assert {"1-direct_flight", "1-charter_flight"} <= page.list_enabled_keys("route-")
    page.tap("route-1-charter_flight", "event-airlift", "option-1", "card-tokyo")
    page.assert_text('.player[data-seat="1"]', "Tokyo")

    order = ["osaka", "lima", "cairo", "delhi", "miami", "seoul"]
    page.tap("event-forecast")
    page.tap_cards("seoul", "seoul", *order)
    page.tap("cure-blue")
    page.tap_cards(*reversed(blue[1:]))
    page.assert_text(".prompt h2", "The team wins!")
    state = replay_export(client, page.export())
    assert state["infection_deck"][:6] == [[city] for city in order]
    assert state["players"][0]["hand"] == ["chicago"]


def test_rare_moves_ask_for_their_parameters(create_page, client):
    events = ["government_grant", "one_quiet_night", "resilient_population"]
    position = {
        "players": [
            {"role": "operations_expert", "hand": ["lima", "osaka"]},
            {"role": "researcher", "city": "osaka", "hand": ["essen", *events]},
        ],
        "stations": ["atlanta", "cairo", "delhi", "lagos", "paris", "tokyo"],
        "infection_discard": ["miami", "milan"],
    }
    page = create_page().open()
    page.import_file(create_saved_game(client, position))
    page.tap("go", "card-osaka", "route-0-operations_flight", "card-lima")
    page.tap("build_station", "card-tokyo", "share-0-essen")
    page.tap("event-government_grant", "card-seoul", "card-paris", "event-resilient_population", "card-milan")
    page.tap("end_actions", "card-london", "card-madrid", "event-one_quiet_night", "step")
    page.assert_text(".whose", "Researcher")
    state = replay_export(client, page.export())
    assert state["players"][0]["hand"] == ["essen", "london", "madrid", "osaka"]
    assert state["stations"] == ["atlanta", "cairo", "delhi", "lagos", "osaka", "seoul"]
    assert (state["infection_removed"], state["infection_discard"]) == (["milan"], ["miami"])


def test_game_is_played_by_keyboard_alone(create_page, device):
    page = create_page(device).open()
    keyboard = page.tab.keyboard

    def get_focused_key():
        return page.tab.evaluate("document.activeElement.dataset.key ?? document.activeElement.tagName")

    def focus_and_press(key):
        visited_keys = []
        while (current_key := get_focused_key()) != key:
            assert len(visited_keys) < 20, visited_keys
            visited_keys.append(current_key)
            keyboard.press("Tab")
        assert page.tab.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
        keyboard.press("Enter")
        page.wait_until_idle()
        assert get_focused_key() != "BODY"

    def type_cards(*names):
        for name in names:
            assert get_focused_key() == "filter"
            keyboard.insert_text(name)
            keyboard.press("Enter")
            page.wait_until_idle()

    for key in ["role-medic", "role-scientist", "start"]:
        focus_and_press(key)
    type_cards(*INFECTED, "sao p", "PARIS", "mil", "osa", "airl", "forec", "miami", "tehr")
    assert get_focused_key() == "start"
    for key in ["start", "drive-chicago", "go"]:
        focus_and_press(key)
    keyboard.press("Escape")
    assert get_focused_key() == "go"
    focus_and_press("end_actions")
    type_cards("epid", "lima", "santi")
    focus_and_press("card-lima")
    page.assert_text("#live", "Lima gets 1 yellow cube and now has 3.")


def test_exported_game_opens_elsewhere_and_invalid_file_changes_nothing(create_page, device, client):
    first = create_saved_game(client, {"players": [{"role": "medic"}]})
    page = create_page(device).open()
    page.import_file(first)
    page.tap("drive-miami", "drive-bogota")
    exported = page.export()
    assert [move["to"] for move in exported["moves"]] == ["miami", "bogota"]
    assert client.request_json("/v1/replay", exported)["state"]["players"][0]["city"] == "bogota"
    before, log = page.get_text("main"), page.get_text(".log")

    for content, message in [
        (MARKUP, "It is not a JSON file"),
        ([1], "It is not an exported game"),
        ({**exported, "state": {**exported["state"], "format": 2}}, "newer than this page"),
        ({**exported, "moves": exported["moves"][1:]}, "Move 1 is illegal: No line joins Atlanta and Bogotá"),
        ({**exported, "state": {**exported["state"], "stations": ['<b id="injected">']}}, "<b id="),
    ]:
        page.import_file(content, name=MARKUP)
        page.assert_text("#notice", message)
        page.assert_text("#notice", MARKUP)
        assert page.tab.locator("#injected").count() == 0
        assert page.get_text("main") == before
        page.tap("dismiss")
    # The browser itself logs the server's rejection of the last file.
    assert "400" in page.errors.pop()

    page.import_file(first)
    page.tap("cancel")
    assert page.export() == exported
    page.import_file(first)
    page.tap("confirm")
    page.assert_text(".whose", "Atlanta")

    other_page = create_page().open()
    other_page.import_file(json.dumps(exported))
    assert other_page.get_text(".log") == log
    other_page.tap("undo")
    other_page.assert_text(".whose", "Miami")


def test_map_follows_the_pawn_and_zooms(create_page, client):
    page = create_page().open()
    page.import_file(create_saved_game(client, {"players": [{"role": "medic", "city": "tokyo"}]}))

    def get_box(selector):
        return page.tab.locator(selector).bounding_box()

    def is_in_view(city):
        frame, target = get_box(".map-frame"), get_box(f'[data-city="{city}"] .hit')
        return frame["x"] < target["x"] + target["width"] / 2 < frame["x"] + frame["width"]

    assert (is_in_view("tokyo"), is_in_view("san_francisco")) == (True, False)
    page.tap("drive-san_francisco")
    assert (is_in_view("tokyo"), is_in_view("san_francisco")) == (False, True)
    width = get_box("svg.pandemic-map")["width"]
    page.click("zoom-in")
    assert get_box("svg.pandemic-map")["width"] > width


def test_tap_on_the_map_drives_or_explains_why_not(create_page, client):
    page = create_page(DESKTOP).open()
    page.import_file(create_saved_game(client, {"players": [{"role": "medic"}]}))
    page.click_city("miami")
    page.click_city("tehran")
    page.assert_text(".verdict", "No line joins Miami and Tehran")
    page.tap("dispute")
    page.assert_text(".slot-verdict", "No line joins Miami and Tehran")
    page.tap("tab-table")
    page.assert_text(".prompt h2", "Actions left: 3")


def test_city_offers_each_route_with_its_cost(create_page):
    page = create_page().open_game(build_saved_game("scientist: madrid washington", cubes="madrid 3"))
    page.tap("go", "card-washington")
    page.assert_text('[data-key="route-0-drive"]', "No card")
    page.assert_text('[data-key="route-0-direct_flight"] .card', "Washington")
    page.tap("close", "madrid")
    # Three drives leave one action, and the flight leaves three.
    drives, flight = "0-drive-washington-drive-new_york-drive", "0-direct_flight"
    treating = {f"{drives}-treat-blue-1", *(f"{flight}-treat-blue-{count}" for count in (1, 2, 3))}
    assert page.list_enabled_keys("route-") == {drives, flight, *treating}
    page.assert_text(f'[data-key="route-{drives}"]', "Actions: 3")
    page.tap(f"route-{flight}-treat-blue-2")
    assert page.get_cube_changes() == {"madrid": -2}
    page.assert_text(".prompt h2", "Actions left: 1")
    page.tap("undo", "bogota")
    page.assert_text(".whose", "Bogotá")
    assert page.map_elements("svg [data-mark=pawn_moved]", "(arrow) => arrow.dataset.to") == ["miami", "bogota"]


def test_hint_gives_its_reason_in_the_users_language_and_is_played(create_page, client):
    game = build_saved_game("scientist miami: chicago essen london madrid", eradicated="black red yellow")
    page = create_page(locale="fr").open_game(game)
    page.tap("hint")
    page.assert_text("dialog", client.request_json("/v1/advise?lang=fr", {"state": game["state"]})["text"])
    page.tap("cancel")
    assert page.get_saved_game()["moves"] == []
    page.tap("hint", "play-plan")
    assert replay_export(client, page.get_saved_game())["result"] == "won"


def test_hint_stops_before_the_draw_of_a_table_game(create_page):
    page = create_page().open_game(build_saved_game("medic", cubes="chicago 3"))
    page.tap("hint", "play-plan")
    assert page.get_awaited_input() == "draw"


def test_storage_of_release_1_0_opens(create_page):
    page = create_page().open_with_storage(json.loads((STORED_DIRECTORY / "browser-1.0.json").read_text()))
    page.assert_text(".whose", "Miami")
    assert (page.get_track_value("outbreaks"), page.get_track_value("epidemics")) == (2, 1)
    page.tap("undo", "undo", "undo")
    page.assert_text(".happened", "Undone: The infection card is Algiers.")
    page.tap("new-game")
    pressed = page.map_elements('[aria-pressed="true"]', "(control) => control.dataset.key")
    assert pressed == ["mode-real", "edition-2013", "epidemics-6", "role-medic", "role-scientist"]
    page.assert_text('[data-key="house-rules"]', "(1)")


def test_export_of_release_1_0_opens_with_its_whole_last_turn(create_page):
    exported = json.loads((STORED_DIRECTORY / "exported-1.0.json").read_text())
    page = create_page().open()
    page.import_file(exported)
    assert page.get_cube_changes() == {"baghdad": 1, "buenos_aires": 1}
    assert sorted(page.map_elements("svg [data-mark=card_turned]", "(ring) => ring.dataset.at")) == [
        "baghdad",
        "buenos_aires",
    ]
    assert page.export() == exported


def test_tracker_follows_a_deck_through_an_epidemic_an_edit_and_a_reload(create_page):
    page = create_page().open("#tracker")
    page.tap("start")
    page.tap_cards(*INFECTED)
    page.tap("epidemic", "card-santiago")
    assert page.list_enabled_keys("card-") == {*INFECTED, "santiago"}
    # Two of the ten cards on top are turned.
    page.assert_text('[data-key="card-lima"]', "20%")
    assert page.is_in_viewport('[data-key="card-santiago"]')
    page.tap("entry-0", "option-card", "card-paris")
    page.reload()
    assert page.list_enabled_keys("card-") == {"paris", *INFECTED[1:], "santiago"}
    page.tap("undo")
    assert [entry["card"] for entry in page.export()["log"]] == [*INFECTED, "santiago"]
