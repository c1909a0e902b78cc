"""The Table neither loses nor duplicates an entry after double taps, slow responses or failed requests."""

import socket
from contextlib import ExitStack

import pytest

from tests.page.driver import INFECTED, build_saved_game
from tests.support.proxy import requires_nginx, run_proxy

EIGHT_CARDS = "paris essen london madrid milan lima cairo airlift"


def list_move_types(page):
    return [move["type"] for move in page.get_saved_game()["moves"]]


@pytest.mark.parametrize(
    ("game", "key", "gap", "move"),
    [
        (build_saved_game("medic"), "drive-chicago", 80, "drive"),
        (build_saved_game("medic", phase="infect", infection_deck="cairo lima paris"), "card-cairo", 300, "infect"),
        (build_saved_game(f"medic: {EIGHT_CARDS} osaka", phase="infect"), "card-cairo", 150, "discard"),
        (
            build_saved_game("medic", phase="intensify", rate_marker=1, infection_discard="lima"),
            "step",
            200,
            "intensify",
        ),
    ],
    ids=["drive", "infection", "discard", "intensify"],
)
def test_double_tap_makes_one_move(create_page, game, key, gap, move):
    page = create_page().open_game(game)
    page.double_tap(key, gap)
    assert list_move_types(page) == [move]


def test_setup_keeps_the_order_of_its_cards(create_page):
    page = create_page().open()
    page.tap("role-medic", "role-scientist", "role-researcher")
    page.select("first", "scientist")
    page.tap("role-medic", "start")
    page.tap_cards(*INFECTED[:8], "cairo")
    page.tab.go_back()
    assert not page.has_dialog()
    page.reload()
    page.tap("start", "card-moscow")
    page.tab.keyboard.press("Escape")
    page.tap("start")
    page.double_tap("card-lagos", 120)
    page.assert_text("dialog .count", "0 / 4")
    page.tap_cards("paris", "milan", "osaka", "miami", "tokyo", "lima", "essen", "sao_paulo")
    # The Researcher holds the most populous city, and now has the seat that the Scientist had.
    page.tap("start")
    page.assert_text(".whose", "Scientist")
    cubes = dict(zip(["algiers", "moscow", *INFECTED[2:]], [3, 3, 3, 2, 2, 2, 1, 1, 1], strict=True))
    assert page.get_cube_changes() == cubes
    page.tap("undo", "edition-2008", "edition-2013", "start")
    assert page.get_cube_changes() == cubes


def test_dialog_opened_before_a_slow_response_uses_the_next_state(create_page):
    page = create_page().open_game(build_saved_game("medic: lima airlift"))
    page.delay_requests(100)
    page.tap_without_waiting("drive-miami", "go")
    page.tap("card-lima", "route-0-direct_flight")
    page.tap_without_waiting("drive-bogota", "correct")
    page.select("outbreaks", "3")
    page.tap("start")
    assert page.get_track_value("outbreaks") == 3
    page.tap_without_waiting("drive-miami", "drive-lima")
    page.assert_text("#notice", "That tap was not entered")
    assert list_move_types(page) == ["drive", "direct_flight", "drive", "restate", "drive"]
    page.tap_without_waiting("undo", "event-airlift")
    page.tap("option-1", "card-tokyo")
    assert list_move_types(page)[-2:] == ["restate", "airlift"]


def test_failed_request_is_explained_and_loses_nothing(create_page):
    page = create_page().open_game(build_saved_game("medic"))
    # The move is accepted, and the connection drops before the map arrives.
    page.allows_network_errors = True
    page.tab.route("**/v1/diagram*", lambda route: route.abort())
    page.tap("drive-miami")
    page.assert_text(".waiting", "Miami")
    page.assert_text(".whose", "Atlanta")
    page.tab.unroute("**/v1/diagram*")
    page.tap("retry")
    assert list_move_types(page) == ["drive"]


@requires_nginx
def test_reload_during_429_responses_waits_and_recovers(create_page, server, monkeypatch):
    with run_proxy(server.port, server.port) as proxy, ExitStack() as connections:
        page = create_page()
        monkeypatch.setattr(page, "url", f"http://127.0.0.1:{proxy.port}")
        page.open_game(build_saved_game("medic")).tap("drive-miami")
        # Four replays that are still being sent are all that one address may have.
        for _ in range(4):
            connection = connections.enter_context(socket.create_connection(("127.0.0.1", proxy.port)))
            connection.sendall(b"POST /v1/replay HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\n\r\n")
        page.allows_network_errors = True
        page.reload()
        page.assert_text(".waiting", "Your game is saved")
        assert page.list_enabled_keys("start") == set()
        connections.close()
        page.wait_for_text(".whose", "Miami")


def test_game_is_replaced_only_after_a_confirmation(create_page):
    finished_game = build_saved_game("medic", phase="over", result="lost_outbreaks", outbreaks=8)
    page = create_page().open_game(finished_game)
    page.import_file(build_saved_game("scientist"))
    page.tap("cancel", "play-again", "mode-dealt", "start", "cancel", "back")
    assert page.export() == finished_game
    page.tap("play-again", "start", "confirm")
    assert page.get_awaited_input() == "action"


def test_undo_takes_back_a_picked_card_first_and_lists_board_changes(create_page):
    page = create_page().open_game(build_saved_game("medic", cubes="santiago 3", infection_deck="santiago"))
    page.tap("end_actions", "card-paris")
    page.reload()
    page.assert_text(".tray", "Paris")
    page.tap("undo")
    page.assert_text(".tray", "0 / 2")
    # These three are tapped on the map.
    page.tap("essen", "milan", "santiago")
    assert page.get_cube_changes() == {"lima": 1}
    page.tap("undo")
    assert page.get_cube_changes() == {"lima": -1}
    for text in ("Undone: The infection card is Santiago.", "The outbreak marker is on 0 instead of 1."):
        page.assert_text(".happened", text)
    assert page.get_saved_game()["moves"][-1]["cards"] == ["essen", "milan"]


def test_rejection_of_an_unlisted_card_survives_a_visit_to_its_ruling(create_page):
    layers = "lima paris cairo osaka delhi miami"
    page = create_page().open_game(
        build_saved_game(f"medic: {EIGHT_CARDS}", "scientist: forecast", phase="infect", infection_deck=layers)
    )
    page.tap("not-listed", "card-tokyo")
    page.assert_text(".verdict", "Tokyo")
    page.tap("event-forecast", "not-listed")
    page.tap_cards("seoul", *layers.split()[1:])
    rejection = page.get_text(".verdict")
    assert "Seoul" in rejection
    page.tap("ruling-possible-cards")
    page.tab.wait_for_selector("article")
    page.tab.go_back()
    page.tab.wait_for_selector(".prompt")
    assert page.get_text(".verdict") == rejection


def test_event_card_button_plays_the_card_during_a_discard(create_page):
    page = create_page().open_game(build_saved_game(f"medic: {EIGHT_CARDS}", phase="infect"))
    assert "airlift" not in page.list_enabled_keys("card-")
    page.tap("event-airlift", "option-0", "card-lima")
    assert list_move_types(page) == ["airlift"]
    page.tap("undo", "discard-event", "card-airlift")
    assert list_move_types(page) == ["discard"]
