"""Entries survive a lost connection, a reload and a second tab, and stale figures are marked."""

import json
from datetime import UTC, datetime
from pathlib import Path

from tests.page.driver import INFECTED, build_saved_game
from tests.page.webdriver import wait_until

RELEASE_1_1 = json.loads((Path(__file__).parents[1] / "compatibility/stored/page-1.1.json").read_text())


def list_destinations(page):
    return [move["to"] for move in page.get_saved_game()["moves"]]


def list_tracked_cards(page):
    return [entry["card"] for entry in page.read_store("tracker")["value"]["log"]]


def test_failed_tap_is_dropped_with_a_notice_when_another_tab_moves(create_tabs):
    first, second = create_tabs(2)
    first.open_game(build_saved_game("medic")).disconnect()
    second.open().disconnect()
    first.tap("drive-miami")
    second.wait_for_text(".waiting", "Miami")
    second.tap("drive-chicago")
    second.reconnect()
    first.wait_for_text("#notice", "was dropped")
    first.reconnect()
    for page in (first, second):
        page.wait_for_text(".whose", "Chicago")
        assert list_destinations(page) == ["chicago"]


def test_pending_tap_survives_a_reload_and_is_applied_once(create_page):
    page = create_page().open_game(build_saved_game("medic"))
    page.tab.route("**/v1/replay*", lambda route: route.abort())
    page.allows_network_errors = True
    page.tap("drive-miami", "drive-chicago")
    page.assert_text("#notice", "That tap was not entered")
    page.reload()
    page.assert_text(".waiting", "Miami")
    page.tab.unroute_all()
    page.wait_for_text(".whose", "Miami")
    page.reload()
    assert list_destinations(page) == ["miami"]


def test_cancelled_tap_is_never_applied(create_page):
    page = create_page().open_game(build_saved_game("medic"))
    page.disconnect()
    page.tap("drive-miami", "cancel-entry")
    page.reconnect()
    page.tap("drive-chicago")
    assert list_destinations(page) == ["chicago"]


def test_corrections_survive_a_move_in_another_tab_and_ask_before_saving(create_tabs):
    first, second = create_tabs(2)
    first.open_game(build_saved_game("medic"))
    second.open()
    first.tap("correct")
    first.select("outbreaks", "3")
    second.tap("drive-miami")
    wait_until(lambda: list_destinations(first) == ["miami"])
    first.wait_until_idle()
    first.tap("start")
    if not first.has_dialog():
        first.tap("start")
    first.assert_text("dialog", "changed in another tab")
    first.tap("confirm")
    assert first.get_track_value("outbreaks") == 3


def test_tracker_records_any_card_offline_and_refreshes_by_itself(create_page):
    page = create_page().open("#tracker")
    page.tap("start")
    page.tap_cards(*INFECTED)
    page.disconnect()
    page.click("card-paris", "undo", "epidemic", "card-santiago")
    page.assert_text("#connection", "No connection")
    assert page.tab.locator(".tracker-summary.stale").count() == 1
    assert "%" not in page.get_text(".tracker-prompt")
    assert len(page.list_enabled_keys("card-")) == 48
    page.tap("card-lima", "entry-0", "option-card", "card-paris", "card-santiago")
    page.reconnect()
    page.wait_until_current()
    page.assert_text(".tracker-prompt h2", "Turn 2")
    assert list_tracked_cards(page) == ["paris", *INFECTED[1:], "santiago", "lima", "santiago"]


def test_tracker_records_a_tap_immediately_after_a_response(create_page):
    page = create_page().open("#tracker")
    page.tap("start")
    page.wait_for_tap_guard()
    page.delay_requests(300)
    box = page.get_control("card-cairo").bounding_box()
    page.tap("card-algiers")
    page.tab.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert list_tracked_cards(page) == ["algiers", "cairo"]


def test_verdict_is_marked_stale_offline_and_refreshes_by_itself(create_page):
    page = create_page().open("#dispute")
    page.disconnect()
    page.select("move-type", "direct_flight")
    assert page.tab.locator(".slot-verdict.stale").count() == 1
    page.reconnect()
    page.wait_until_current()
    page.assert_text(".verdict.legal", "direct flight")


def test_imported_file_is_played_with_its_advance(create_page, client):
    state = client.request_json("/v1/games", {"players": 2, "seed": "advance"})["state"]
    request = {"state": state, "moves": [{"type": "end_actions"}] * 2, "advance": "turn"}
    expected = client.request_json("/v1/replay", request)
    assert (expected["refused"], expected["state"]["turn"]["number"]) == (None, 3)
    page = create_page().open()
    page.import_file(request)
    assert client.request_json("/v1/replay", page.export())["state"] == expected["state"]
    page.tap("undo")
    page.assert_text(".whose", "Turn 2")


def test_export_is_named_after_the_local_date(create_tabs):
    [page] = create_tabs(1, timezone_id="America/Los_Angeles")
    page.tab.clock.set_fixed_time(datetime(2027, 3, 1, 4, tzinfo=UTC))
    page.open_game(build_saved_game("medic"))
    with page.tab.expect_download() as download:
        page.tap("export")
    assert download.value.suggested_filename == "pandemic-2027-02-28.json"


def test_storage_of_release_1_1_opens(create_page):
    page = create_page().open_with_storage(RELEASE_1_1["storage"])
    assert page.get_control("outbreaks").input_value() == "3"
    page.tap("back", "confirm")
    page.assert_text(".tray", "Seoul")
    page.tap("undo", "undo")
    assert page.export() == RELEASE_1_1["table_export"]
    page.tap("tab-tracker")
    assert page.export() == RELEASE_1_1["tracker_export"]
    page.tap("undo")
    assert list_tracked_cards(page) == ["New York", "Cairo", "Lagos"]
    page.tap("new")
    assert page.get_control("deck-name").input_value() == "April"
    assert page.get_control("deck-list").input_value() == "New York, 3\nCairo, 2\nLagos\nLima, 6"


def test_exports_and_links_of_release_1_1_open(create_page):
    page = create_page()
    for fragment, name in (("#table", "table_export"), ("#tracker", "tracker_export")):
        page.open(fragment).import_file(RELEASE_1_1[name])
        assert page.export() == RELEASE_1_1[name]
    page.open(RELEASE_1_1["dispute_link"]).assert_text(".verdict.legal", "Miami")
    page.open(RELEASE_1_1["ruling_link"]).assert_text("article h2", "Chain reactions")
