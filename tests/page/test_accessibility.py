"""axe-core finds no serious violation on the main screens, in either theme."""

import pytest

from tests.page.accessibility import assert_accessible
from tests.page.driver import build_saved_game


@pytest.mark.parametrize("fragment", ["#table", "#tracker", "#ask?rule=chain-reaction", "#dispute"])
def test_first_screen_is_accessible(create_page, fragment):
    assert_accessible(create_page().open(fragment))


def test_table_is_accessible_while_it_waits(create_page):
    page = create_page().open_game(build_saved_game("medic: lima paris cairo osaka airlift", cubes="atlanta 2"))
    page.disconnect()
    page.tap("drive-miami", "drive-chicago")
    assert_accessible(page)


def test_tracker_is_accessible_during_a_game(create_page):
    page = create_page().open("#tracker")
    page.tap("start", "card-lima")
    assert_accessible(page)


def test_check_fails_on_a_button_without_a_name(create_page):
    page = create_page().open()
    page.tab.evaluate("document.querySelector('main').append(document.createElement('button'))")
    with pytest.raises(AssertionError, match="button-name"):
        assert_accessible(page)
