"""Correcting an earlier entry from the log or from a rejected card."""

import pytest

from tests.page.accessibility import assert_accessible
from tests.page.driver import HANDS, build_saved_game
from tests.support.positions import build_piles

CHAIN_GAME = build_saved_game(
    "medic",
    phase="infect",
    cubes="algiers 3, cairo 3",
    infection_deck="algiers lima osaka tokyo seoul sydney manila jakarta",
)


def find_log_key(page, text):
    """Return the key of the newest displayed log line that contains `text`."""
    return page.tab.locator(".log button", has_text=text).first.get_attribute("data-key")


def tap_log_line(page, text):
    if page.tab.locator('details:not([open]) > [data-key="whole-log"]').count():
        page.tap("whole-log")
    page.tap(find_log_key(page, text))


def play_turn(page, *cards):
    page.tap("end_actions")
    page.tap_cards(*cards)


def list_move_types(page):
    return [move["type"] for move in page.get_saved_game()["moves"]]


def test_wrong_card_before_two_turns_and_a_chain_is_corrected_in_three_taps(create_page, client):
    page = create_page().open_game(CHAIN_GAME)
    # Lima came up, but Algiers is entered, which sets off Cairo.
    page.tap_cards("algiers", "osaka")
    page.tap("drive-miami")
    play_turn(page, "paris", "essen", "tokyo", "seoul")
    play_turn(page, "milan", "london", "sydney", "manila")
    wrong_game = page.export()
    page.click("whole-log")
    page.click(find_log_key(page, "Algiers sets off"), "card-lima")

    expected_changes = [
        "The number of black cubes in Baghdad is 0 instead of 1.",
        "The number of black cubes in Istanbul is 0 instead of 2.",
        "The number of black cubes in Khartoum is 0 instead of 1.",
        "The number of yellow cubes in Lima is 1 instead of 0.",
        "The number of black cubes in Madrid is 0 instead of 1.",
        "The number of black cubes in Paris is 0 instead of 1.",
        "The number of black cubes in Riyadh is 0 instead of 1.",
        "The outbreak marker is on 0 instead of 2.",
    ]
    assert page.list_board_changes() == expected_changes
    assert page.export()["moves"] == [{"type": "infect", "city": "lima"}, *wrong_game["moves"][1:]]
    page.reload()
    assert page.list_board_changes() == expected_changes

    page.tap("drive-bogota", "undo", "undo")
    page.assert_text(".happened", "The correction is undone.")
    assert page.list_board_changes()[-1] == "The outbreak marker is on 2 instead of 0."
    assert page.export() == wrong_game


def test_rejected_card_leads_to_its_earlier_entry_and_is_then_played(create_page, client):
    page = create_page().open_game(build_saved_game("medic", phase="infect"))
    # Cairo came up, but Osaka is entered. Then Osaka really comes up.
    page.tap("card-osaka", "not-listed", "card-osaka")
    assert page.get_text(".rejection p") == "Osaka cannot be on top of the infection deck."
    page.tap("correct-earlier", "card-cairo")
    assert page.list_board_changes() == ["The number of black cubes in Cairo is 1 instead of 0."]
    assert page.fetch_state(client)["infection_discard"] == ["cairo", "osaka"]
    page.tap("undo")
    assert page.fetch_state(client)["infection_discard"] == ["osaka"]


def test_card_missing_from_the_top_layer_replaces_the_one_entered_before_the_epidemic(create_page, client):
    page = create_page().open_game(build_saved_game("medic", phase="infect"))
    # St. Petersburg came up, but Osaka is entered.
    page.tap_cards("osaka", "lima")
    play_turn(page, "epidemic", "paris", "santiago")
    page.tap("not-listed", "card-st_petersburg")
    assert page.get_text(".rejection p") == "St. Petersburg cannot be on top of the infection deck."
    page.tap("correct-earlier")
    assert page.list_enabled_keys("card-") == {"osaka", "lima", "santiago"}
    page.tap("card-osaka")
    assert page.get_cube_changes() == {"osaka": -1, "st_petersburg": 2}


def test_setup_cards_are_corrected_from_the_log_and_from_a_rejected_draw(create_page, client):
    page = create_page().open()
    page.set_up_table()
    page.tap("end_actions", "not-listed", "card-london", "card-paris", "correct-earlier", "card-madrid")
    assert page.fetch_state(client)["players"][0]["hand"] == sorted([*HANDS["medic"], "london", "madrid"])
    tap_log_line(page, "Infected cities")
    page.tap("card-tokyo", "card-miami")
    assert page.get_cube_changes() == {"tokyo": -3, "miami": 3}
    assert list_move_types(page) == ["end_actions", "draw"]


def test_discard_that_is_not_held_replaces_a_card_of_the_hand(create_page, client):
    hand = ["cairo", "delhi", "essen", "lagos", "lima", "miami", "milan", "osaka"]
    page = create_page().open_game(build_saved_game(f"medic: {' '.join(hand)}", phase="infect"))
    page.tap("not-listed", "card-tokyo", "correct-earlier", "card-osaka")
    state = page.fetch_state(client)
    assert (state["players"][0]["hand"], state["player_discard"]) == (hand[:-1], ["tokyo"])


def test_rejected_cards_are_accepted_with_the_servers_corrections(create_page, client):
    page = create_page().open()
    page.set_up_table()
    page.tap("end_actions", "not-listed", "card-epidemic", "card-epidemic")
    page.assert_text('[data-key="accept-card"]', "Our piles were uneven")
    page.tap("accept-card", "card-santiago")
    assert page.fetch_state(client)["player_deck"]["piles"] == build_piles((18, 0), *[(10, 1)] * 3)
    page.tap("undo", "not-listed", "card-lima", "accept-card")
    assert page.get_cube_changes()["bogota"] == 1


@pytest.fixture
def conflicting_page(create_page):
    """Return a page where Miami's card is corrected to Lima's, after its cube was treated and the turn went on."""
    page = create_page().open_game(build_saved_game("medic", phase="infect"))
    page.tap("card-miami", "card-osaka", "drive-miami", "treat-yellow", "drive-bogota")
    play_turn(page, "paris", "essen", "tokyo", "seoul")
    tap_log_line(page, "The infection card is Miami")
    page.tap("card-lima")
    return page


def test_conflicting_move_is_replaced_and_the_later_entries_follow(conflicting_page, client):
    page = conflicting_page
    page.reload()
    page.assert_text(".conflict", "Miami has no yellow cube to treat.")
    assert page.list_board_changes() == []
    assert [move["type"] for move in page.export()["moves"]].count("infect") == 4
    assert_accessible(page)
    page.tap("drive-mexico_city")
    assert list_move_types(page) == ["infect"] * 2 + ["drive"] * 3 + ["end_actions", "draw"] + ["infect"] * 2
    assert page.list_board_changes() == ["The number of yellow cubes in Lima is 1 instead of 0."]


def test_conflicting_move_is_removed_and_one_undo_restores_it(conflicting_page):
    page = conflicting_page
    page.tap("skip-entry")
    assert list_move_types(page) == ["infect"] * 2 + ["drive"] * 2 + ["end_actions", "draw"] + ["infect"] * 2
    page.tap("undo")
    assert page.get_saved_game()["moves"][0]["city"] == "miami"
    assert list_move_types(page)[3] == "treat"


def test_cancelled_correction_leaves_the_board_unchanged(conflicting_page):
    page = conflicting_page
    page.tap("cancel-revision")
    page.assert_text(".happened", "Nothing changes on the board.")
    assert len(list_move_types(page)) == 9


def test_draw_corrected_to_an_epidemic_asks_for_the_missing_card(create_page, client):
    page = create_page().open_game(build_saved_game("medic", phase="draw", infection_discard="lima osaka"))
    page.tap_cards("paris", "essen", "cairo")
    tap_log_line(page, "draws")
    page.tap("card-essen", "card-epidemic")
    assert page.get_awaited_input() == "epidemic"
    page.tap("card-cairo")
    assert list_move_types(page) == ["draw", "epidemic", "intensify", "infect"]
    assert page.fetch_state(client)["outbreaks"] == 1


def test_correction_that_ends_the_game_earlier_keeps_the_later_entries_until_removed(create_page):
    page = create_page().open_game(build_saved_game("medic", phase="infect", cubes="lima 3", outbreaks=7))
    page.tap("card-osaka", "card-tokyo", "drive-miami")
    tap_log_line(page, "The infection card is Osaka")
    page.tap("card-lima")
    assert (page.get_awaited_input(), len(page.export()["moves"])) == ("nothing", 3)
    page.tap("skip-entry")
    assert page.export()["moves"] == [{"type": "infect", "city": "lima"}]


def test_action_is_replaced_from_its_log_line(create_page):
    page = create_page().open_game(build_saved_game("medic"))
    page.tap("drive-miami", "drive-washington")
    tap_log_line(page, "from Atlanta to Miami")
    assert page.get_control("ruling-drive").get_attribute("href") == "#ask?rule=drive"
    page.tap("replace-entry", "montreal")
    assert [move["to"] for move in page.get_saved_game()["moves"]][1:] == ["montreal", "washington"]
    assert page.get_saved_game()["stops"] == [0, 2]


def test_card_of_a_forecast_is_corrected_with_its_order(create_page, client):
    page = create_page().open_game(build_saved_game("medic: forecast"))
    order = ["osaka", "lima", "cairo", "delhi", "miami", "seoul"]
    page.tap("event-forecast")
    page.tap_cards(*order)
    tap_log_line(page, "go back in this order")
    page.tap("card-lima", "card-paris")
    assert page.fetch_state(client)["infection_deck"][:3] == [["osaka"], ["paris"], ["cairo"]]


def test_card_entered_before_corrections_is_swapped_after_them(create_page, client):
    page = create_page().open_game(build_saved_game("medic", phase="infect"))
    page.tap("card-osaka", "correct")
    page.select("outbreaks", "1")
    page.tap("start")
    tap_log_line(page, "The infection card is Osaka")
    page.assert_text("dialog", "would have no effect")
    page.tap("close", "not-listed", "card-osaka", "correct-earlier", "card-cairo")
    assert page.fetch_state(client)["infection_discard"] == ["cairo", "osaka"]


def test_correction_made_as_the_connection_fails_survives_a_reload(create_page):
    page = create_page().open_game(CHAIN_GAME)
    page.tap_cards("algiers")
    tap_log_line(page, "breaks out in Algiers")
    page.disconnect()
    page.tap("card-lima")
    page.assert_text(".waiting", "Correct an earlier move")
    assert page.is_in_viewport(".waiting")
    page.reconnect()
    page.reload()
    page.wait_for_text(".changes", "The outbreak marker is on 0 instead of 2.")
