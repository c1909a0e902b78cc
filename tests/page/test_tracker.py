"""The Tracker's screens in a browser: the deck editor, the setup, and a game in progress."""

import json
import re

import pytest

from referee.i18n import LANGUAGES
from tests.page.accessibility import assert_accessible
from tests.page.driver import INFECTED

_LIST_POSITIONS = "(button) => [button.dataset.key, button.offsetLeft, button.offsetTop]"


def open_deck_editor(page, text):
    page.open("#tracker").select("deck", "new")
    enter_deck_list(page, text)
    return page


def enter_deck_list(page, text):
    page.get_control("deck-list").fill(text)
    page.wait_until_idle()


def start_board_game(page):
    page.open("#tracker").tap("start")
    page.tap_cards(*INFECTED)
    return page


def can_start(page):
    return page.get_control("start").is_enabled()


def get_card_positions(page):
    return {key: position for key, *position in page.map_elements(".tracker-prompt .choice", _LIST_POSITIONS)}


def test_start_waits_until_a_possible_title_is_skipped(create_page):
    page = open_deck_editor(create_page(), "Our stuff\n3x Lagos\n<b>Denver</b>, 2")
    page.assert_text(".deck-problems", "Line 1. “Our stuff” may be a title")
    assert not can_start(page)
    page.click("skip-0")
    page.reload()
    page.assert_text(".deck-skipped", "Our stuff")
    enter_deck_list(page, "Cairo\nOur stuff\n3x Lagos\n<b>Denver</b>, 2")
    page.assert_text(".deck-preview", "<b>Denver</b> ×2")
    page.click("start")
    assert page.export()["cards"] == {"Cairo": 1, "Lagos": 3, "<b>Denver</b>": 2}


def test_any_line_can_be_skipped_and_restored(create_page):
    page = open_deck_editor(create_page(), "Lagos, 3\nCairo, 2\nLima, 1")
    page.click("deck-lines", "line-1", "line-2", "line-1", "start")
    assert page.export()["cards"] == {"Lagos": 3, "Cairo": 2}


@pytest.mark.parametrize(
    ("count_column", "expected"), [("0", {"Lagos": 1, "Cairo": 1}), ("2", {"Lagos": 3, "Cairo": 2})]
)
def test_selected_columns_resolve_an_ambiguous_table(create_page, count_column, expected):
    page = open_deck_editor(create_page(), "City\tWas\tLeft\nLagos\t9\t3\nCairo\t9\t2")
    assert not can_start(page)
    page.select("name-column", "0")
    page.select("count-column", count_column)
    page.tap("start")
    assert page.export()["cards"] == expected


def test_deck_typed_offline_is_saved_and_checked_on_reconnection(create_page):
    page = open_deck_editor(create_page(), "Lagos, 3")
    page.disconnect()
    enter_deck_list(page, "Lagos, 3\nCairo, 2")
    page.assert_text(".tracker-dock", "The deck is saved")
    assert (can_start(page), page.tab.locator(".deck-preview.stale").count()) == (False, 1)
    page.reconnect()
    page.wait_until_current()
    page.tap("start")
    assert page.export()["cards"] == {"Lagos": 3, "Cairo": 2}


def test_list_over_the_limit_cannot_be_started(create_page):
    page = create_page()
    page.allows_network_errors = True
    open_deck_editor(page, "a" * 32_001)
    page.assert_text(".deck-problems", "32,000 characters")
    assert not can_start(page)


def test_imported_game_reuses_the_saved_deck_with_its_cards(create_page):
    page = open_deck_editor(create_page(), "3x Lagos\n2x Cairo")
    page.import_file({"cards": {"Cairo": 2, "Lagos": 3}, "uncounted_cards": ["Cairo"], "log": []})
    page.tap("new")
    assert page.get_control("deck-list").input_value() == "3x Lagos\n2x Cairo"
    page.assert_text('[data-key="uncounted"]', "(1)")


def test_uncounted_card_does_not_reduce_the_cards_to_draw(create_page):
    page = open_deck_editor(create_page(), "Lagos, 9\nSpecial, 4")
    page.click("uncounted", "uncounted-Special", "start")
    page.tap_cards("Special")
    page.assert_text(".tracker-prompt h2", "Setup: draw 9 infection cards")
    page.tap_cards(*["Lagos"] * 8)
    assert page.get_text(".tracker-prompt h2") == "Setup: draw 1 infection card"
    assert page.export()["uncounted_cards"] == ["Special"]


def test_event_cards_and_the_rate_marker_are_entered_by_name(create_page):
    page = start_board_game(create_page())
    page.tap("more")
    page.assert_text('[data-key="option-end_turn"]', "One Quiet Night")
    page.assert_text('[data-key="option-remove"]', "Resilient Population")
    page.tap("option-end_turn", "more", "option-remove", "card-lima")
    page.assert_text(".last-change", "Resilient Population: Lima")
    page.tap(*["more", "option-advance_rate"] * 3)
    page.assert_text(".tracker-prompt h2", "Turn 2: draw 3 infection cards")
    expected = [{"type": "end_turn"}, {"type": "remove", "card": "lima"}, *[{"type": "advance_rate"}] * 3]
    assert page.export()["log"][9:] == expected


def test_cards_keep_their_positions_between_epidemics(create_page):
    page = start_board_game(create_page())
    page.disconnect()
    page.tap("epidemic", "card-santiago")
    expected = get_card_positions(page)
    assert len(expected) == 48

    def assert_unmoved():
        assert get_card_positions(page).items() <= expected.items()

    page.reconnect()
    page.wait_until_current()
    assert_unmoved()
    # These draws use up the top layer and reach the next one.
    for card in ("santiago", *INFECTED, "paris"):
        page.tap_cards(card)
        assert_unmoved()
    page.tap("undo", "undo")
    assert_unmoved()
    page.reload()
    assert_unmoved()


def test_taps_and_dialogs_do_not_scroll_the_grid(create_page):
    page = start_board_game(create_page())
    page.tab.evaluate("scrollTo(0, 300)")
    for key in ("card-paris", "more", "close", "undo"):
        page.wait_for_tap_guard()
        box = page.get_control(key).bounding_box()
        page.tab.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_until_idle()
        assert page.tab.evaluate("scrollY") == 300, key
    page.assert_text(".last-change", "Undone. Infection: Paris")


@pytest.mark.parametrize("language", LANGUAGES)
def test_first_screen_has_the_prompt_the_caption_and_new_game(create_page, language):
    page = create_page().open_with_storage({"pandemic-referee.language": json.dumps(language)}, "#tracker")
    page.tap("start")
    header, prompt = (page.tab.locator(f".tracker-prompt {tag}").bounding_box() for tag in ("header", "h2"))
    assert prompt["height"] <= header["height"]
    page.tap_cards(*INFECTED)
    page.tap("epidemic", "card-santiago")
    for selector in ('[data-key="new"]', "figcaption", ".tracker-prompt h2", '[data-key="card-lima"]', ".tracker-dock"):
        assert page.is_in_viewport(selector), selector
    assert page.fits_viewport()
    page.tap("more")
    assert not re.search(r"[a-z]_[a-z]|undefined", page.get_text("body"))


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ({"log": [{"type": "end_turn"}, {"type": "infect"}]}, "Entry 2 of the log is not valid."),
        ({"log": [], "rate_track": [0]}, "The value of “Infection rate track” is not valid."),
        ({"log": [], "seed": 1}, "It is not a game that was exported from the Tracker."),
    ],
)
def test_import_error_names_no_json_field(create_page, content, expected):
    page = create_page().open("#tracker")
    page.allows_network_errors = True
    page.import_file(content)
    assert page.get_text("#notice p") == f"game.json was not imported, and nothing has changed. {expected}"


def test_setup_is_accessible(create_page):
    page = open_deck_editor(create_page(), "April\nCity,Copies\nLagos,3\nCairo,two\nParis,1\nTokyo,1")
    page.tap("deck-lines", "numbers", "uncounted", "uncounted-Lagos")
    assert_accessible(page)
    page.disconnect()
    enter_deck_list(page, "Lagos")
    assert_accessible(page)
    page.tap("delete-deck")
    assert_accessible(page)


@pytest.mark.parametrize(
    "keys",
    [
        ["epidemic", "card-santiago", "card-lima"],
        ["epidemic"],
        ["more"],
        ["more", "option-forecast", "card-paris"],
        ["more", "option-add"],
        ["entry-0"],
        ["epidemic", "card-santiago", "not-listed", "card-paris"],
        ["new"],
    ],
    ids=["grid", "card dialog", "more", "forecast", "new card", "edit", "rejected entry", "setup"],
)
def test_game_screen_is_accessible(create_page, keys):
    page = start_board_game(create_page())
    page.tap(*keys)
    assert_accessible(page)


def test_game_is_accessible_offline(create_page):
    page = start_board_game(create_page())
    page.disconnect()
    page.tap_cards("paris")
    assert_accessible(page)
