"""What a phone's first screen shows during a game."""

import pytest

from tests.page.driver import build_saved_game

FULL_CITIES = ", ".join(f"{city} 3" for city in ("paris", "essen", "london", "madrid", "milan", "chicago", "montreal"))
# Returns the text of a label that is broken within a word or overflows its button.
GET_BROKEN_TEXT = """(label) => {
  const wordCount = label.textContent.split(/[ -]/).length;
  const range = document.createRange();
  range.selectNodeContents(label);
  const lines = [...range.getClientRects()];
  const edge = label.closest("button").getBoundingClientRect().right;
  return (lines.length > wordCount || lines.some((line) => line.right > edge)) && label.textContent;
}"""


def test_first_screen_has_what_a_turn_needs(create_page):
    hand = "medic: paris lima cairo osaka airlift"
    game = build_saved_game(
        hand, cubes=f"{FULL_CITIES}, tokyo 1", cured="red", quiet_night=True, deck="essen", piles=[(1, 0)]
    )
    page = create_page().open_game(game)
    for part in (".warnings", ".diseases .cured", ".map-frame", ".held", ".prompt h2", '[data-key="drive-miami"]'):
        assert page.is_in_viewport(part), part
    for warning in ("The next draw loses the game", "Cubes left (blue): 3", "The next infection step is skipped"):
        page.assert_text(".warnings", warning)
    # Nobody knows the turn's number in a game that was joined, and its cubes are on the board already.
    assert ("Turn" in page.get_text(".whose"), page.get_cube_changes()) == (False, {})


def test_map_stays_in_view_while_it_or_a_long_list_is_used(create_page):
    page = create_page().open_game(build_saved_game("medic"))
    page.click_city("washington")
    assert page.is_in_viewport(".map-frame")
    page.tap("end_actions")
    page.click("card-santiago")
    assert page.tab.evaluate("scrollY") > 0
    assert page.is_in_viewport(".map-frame")


def test_reload_requests_no_static_file(create_page):
    page = create_page().open()
    page.reload()
    loads = page.tab.evaluate("performance.getEntriesByType('resource').map((e) => [e.name, e.transferSize])")
    assert {size for name, size in loads if "/static/" in name} == {0}


def test_loss_by_cubes_names_the_color(create_page):
    page = create_page().open_game(build_saved_game("medic", cubes=f"{FULL_CITIES}, washington 3", phase="infect"))
    page.tap_cards("new_york")
    page.assert_text(".prompt", "the supply had none left: blue.")


@pytest.mark.parametrize("width", [320, 390])
@pytest.mark.parametrize("language", ["en", "cs", "fr", "ru", "sv"])
def test_no_name_is_broken_or_cut(create_tabs, language, width):
    [page] = create_tabs(1, viewport={"width": width, "height": 640})
    page.open_game(build_saved_game("medic", phase="draw")).select("language", language)
    assert page.fits_viewport()
    assert not any(broken := page.map_elements(".choice .named > span", GET_BROKEN_TEXT)), list(filter(None, broken))
    page.tap("new-game", "on_the_brink", "role-containment_specialist", "role-quarantine_specialist")
    assert not any(broken := page.map_elements(".role .named > span", GET_BROKEN_TEXT)), list(filter(None, broken))


def test_enter_key_toggles_a_house_rule(create_page):
    page = create_page().open()
    page.tap("house-rules")
    page.get_control("cured_stops_infection").press("Enter")
    page.wait_until_idle()
    page.assert_text('[data-key="house-rules"]', "(1)")


@pytest.mark.parametrize("outbreak_count", [0, 3], ids=["game goes on", "game is lost"])
def test_prompt_or_ending_is_in_view_after_five_outbreaks(create_page, outbreak_count):
    cubes = "algiers 3, cairo 3, istanbul 3, baghdad 3, riyadh 3"
    page = create_page().open_game(build_saved_game("medic", cubes=cubes, outbreaks=outbreak_count, phase="infect"))
    page.tap_cards("algiers")
    if outbreak_count:
        page.assert_text(".ending", "The outbreak marker has reached its last space. The last outbreak was in Riyadh.")
    assert page.is_in_viewport(".ending" if outbreak_count else '[data-key="card-algiers"], .prompt .choices button')
    assert page.is_in_viewport(".placements")


def test_supply_of_five_cured_colors_fits_the_screen(create_page):
    options = {"expansions": "on_the_brink", "challenges": "mutation", "phase": "over", "result": "won"}
    page = create_page().open_game(build_saved_game("medic", **options, eradicated="black blue purple red yellow"))
    assert page.fits_viewport()
    assert page.map_elements(".diseases li", "(item) => item.scrollWidth > item.clientWidth") == [False] * 5


def test_held_event_cards_leave_the_drawable_cards_in_view(create_page):
    hands = ("medic: airlift forecast borrowed_time government_grant", "scientist: one_quiet_night special_orders")
    game = build_saved_game(*hands, expansions="on_the_brink", events=13, phase="draw")
    page = create_page().open_game(game)
    assert len(page.list_enabled_keys("event-")) == 6
    assert page.is_in_viewport('[data-key="card-algiers"]')
    page.assert_text(".supply", "Cubes in the supply")
