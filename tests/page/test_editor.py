"""The position editor in Join and Corrections."""

from tests.page.accessibility import assert_accessible
from tests.page.driver import HANDS, build_saved_game
from tests.page.editing import copy_board, replay_saved_game
from tests.support.positions import build_piles, build_position
from tests.support.table_simulation import post_successfully, simulate_game

_BUILD_UNEDITED_POSITIONS = """async (states) => {
  const { toPosition, filterByRules, withDefaults } = await import("./static/parts/position.js");
  const { emptyState } = await (await import("./static/parts/editor/completion.js")).loadRulesContext(states[0].rules);
  return states.map((state) => {
    const position = { ...toPosition(state), player_deck: { piles: state.player_deck.piles } };
    return filterByRules(withDefaults(position, emptyState), emptyState);
  });
}"""


def open_join_form(create_page, *choices):
    """Return a page on the first step of Join, after the set-up controls `choices` were tapped."""
    page = create_page().open()
    page.tap("mode-join", *choices, "role-medic", "role-scientist", "start")
    return page


def enter_hands(page):
    for seat, hand in enumerate(HANDS.values()):
        page.tap(f"hand-{seat}", *(f"card-{card}" for card in hand), "done")


def test_join_shows_one_short_accessible_step_at_a_time(create_page):
    page = open_join_form(create_page, "on_the_brink", "virulent_strain")
    sections = ["players", "board", "turn", "strain", "piles", "rules"]
    for number, section in enumerate(sections, start=1):
        assert page.map_elements("[data-section]", "(panel) => panel.dataset.section") == [section]
        page.assert_text(".step h3", f"Step {number} of 6")
        assert page.is_in_viewport(".step h3")
        assert page.tab.locator(".step").bounding_box()["height"] < page.tab.viewport_size["height"]
        assert_accessible(page)
        assert page.get_control("start").is_visible() == (section == sections[-1])
        if section != sections[-1]:
            page.click("step-next")
    assert page.list_enabled_keys("step-") == {*sections, "previous"}


def test_game_is_joined_late_and_undo_returns_to_the_form(create_page):
    page = open_join_form(create_page)
    enter_hands(page)
    page.tap("step-next", "another-city", "card-cairo", "cubes-black-3")
    page.tap("step-piles", "player_discard", "card-lima", "done", "step-previous")
    page.select("rate-marker", "1")
    page.reload()
    assert page.fits_viewport()
    page.tap("step-rules", "start", "undo", "step-board", "edit-cairo", "cubes-black-2", "step-rules", "start")
    state = page.export()["state"]
    assert state["cubes"] == {"cairo": {"black": 2}}
    assert state["player_deck"]["piles"] == build_piles((8, 0), *[(10, 1)] * 4)


def test_uneven_piles_are_explained_and_can_be_accepted(create_page):
    page = open_join_form(create_page)
    enter_hands(page)
    page.tap("step-turn")
    page.select("rate-marker", "3")
    page.tap("step-rules", "start")
    page.assert_text(".faults", "does not match the number of epidemics")
    page.tap("epidemics-6", "edition-2008", "start")
    page.assert_text(".dock > button", "Start anyway")
    page.tap("start")
    state = page.export()["state"]
    assert (state["rules"]["edition"], state["player_deck"]["piles"]) == (2008, build_piles((53 - 8 + 3, 3)))


def test_violations_are_listed_and_the_input_is_kept(create_page):
    page = open_join_form(create_page)
    enter_hands(page)
    page.tap("step-board")
    page.select("disease-blue", "cured")
    page.assert_text(".faults", "The blue disease is cured and has no cube")
    page.tap("step-rules", "start", "step-board", "edit-atlanta", "cubes-blue-2")
    page.assert_text(".faults", "The Medic is in Atlanta with cured blue cubes")
    page.select("disease-blue", "eradicated")
    page.select("language", "fr")
    page.assert_text(".faults", "éradiquée")
    page.select("language", "en")
    page.tap("step-board")
    page.select("disease-blue", "cured")
    page.tap("step-players", "city-0", "card-lima", "step-piles", "player_discard", "card-paris", "card-essen", "done")
    page.assert_text(".faults", "Paris is in too many places")
    page.tap("take-paris-player_discard", "step-rules", "start")
    state = page.export()["state"]
    assert (state["cubes"], state["diseases"]["blue"]) == ({"atlanta": {"blue": 2}}, "cured")
    assert (state["players"][0]["hand"], state["player_discard"]) == (sorted(HANDS["medic"]), ["essen"])


def test_edits_on_a_slow_or_lost_connection_reach_the_started_game(create_page):
    page = open_join_form(create_page)
    enter_hands(page)
    page.tap("step-turn")
    page.delay_requests(100)
    page.get_control("outbreaks").select_option("2")
    page.get_control("whose-turn").select_option("1")
    page.wait_until_idle()
    page.disconnect()
    page.select("actions", "3")
    page.assert_text("#connection", "No connection")
    page.reconnect()
    page.tap("step-rules", "start")
    state = page.export()["state"]
    assert (state["outbreaks"], state["turn"]["player"], state["turn"]["actions_left"]) == (2, 1, 3)


def test_every_field_of_the_expansion_can_be_entered(create_page, client):
    page = open_join_form(create_page, "on_the_brink", "mutation", "virulent_strain")
    page.tap("add-player", "add-player", "add-player", "step-rules", "start", "start")
    entered = page.export()["state"]
    position = build_position(
        *("field_operative lima: borrowed_time", "generalist", "contingency_planner: +airlift", "archivist", "medic"),
        **entered["rules"],
        cubes="lima 2 purple, cairo 1",
        player_discard="mutation_spreads",
        infection_deck="mutation osaka",
        phase="mutation",
        mutations="mutation_spreads mutation_spreads",
        used="field_operative",
        treated="cairo",
        special_orders=[3],
        mobile_hospital=True,
        travel_ban=1,
        strain={"color": "black", "cards": ["unacceptable_loss"], "pending": [], "cubes_lost": 4},
    )
    position["players"][0]["samples"] = {"red": 2, "purple": 1}
    actual = client.request_json("/v1/positions", {"position": position})["state"]
    page.tap("correct")
    copy_board(page, entered, actual)
    assert page.fits_viewport()
    page.tap("start", "start")
    assert replay_saved_game(page, client) == actual


def test_corrections_survive_a_reload_and_are_one_undoable_move(create_page, client):
    page = create_page().open()
    page.set_up_table()
    before = replay_saved_game(page, client)
    page.tap("correct", "start", "correct", "another-city", "card-cairo", "station")
    page.tap("hand-0", "card-essen", "done")
    page.reload()
    page.select("whose-turn", "1")
    page.tap("start")
    assert [move["type"] for move in page.export()["moves"]] == ["restate"]
    after = replay_saved_game(page, client)
    assert (after["stations"], after["turn"]["player"]) == (["atlanta", "cairo"], 1)
    assert after["players"][0]["hand"] == sorted([*HANDS["medic"], "essen"])
    assert after["player_deck"]["piles"] == build_piles((9, 1), *[(10, 1)] * 4)
    assert (after["cubes"], after["infection_deck"]) == (before["cubes"], before["infection_deck"])
    page.tap("undo")
    assert replay_saved_game(page, client) == before


def test_back_closes_a_dialog_then_corrections_and_confirms_before_dropping_edits(create_page):
    page = create_page().open_game(build_saved_game("medic"))

    def go_back():
        page.tab.go_back()
        page.wait_until_idle()

    page.tap("correct")
    go_back()
    assert page.get_awaited_input() == "action"
    page.tap("correct", "another-city", "card-cairo", "station", "hand-0")
    go_back()
    assert not page.has_dialog()
    go_back()
    page.tap("cancel", "start")
    assert page.get_saved_game()["moves"][0]["position"]["stations"] == ["atlanta", "cairo"]


def test_false_loss_is_corrected_after_the_end(create_page, client):
    page = create_page().open_game(build_saved_game("medic", cubes="lima 3", outbreaks=7, phase="infect"))
    page.tap_cards("lima")
    assert page.get_awaited_input() == "nothing"
    page.tap("correct")
    page.select("outbreaks", "5")
    page.assert_text(".faults", "The game is lost to outbreaks when")
    page.select("phase", "actions")
    page.tap("start")
    assert (page.get_awaited_input(), page.get_track_value("outbreaks")) == ("action", 5)


def test_editor_does_not_change_an_unedited_state(create_page):
    page = create_page().open()
    for number, brink in ((0, False), (1, False), (15, True), (23, True)):
        states = [step.after for step in simulate_game(number, brink=brink, skilled=False)[1]]
        for state, position in zip(states, page.tab.evaluate(_BUILD_UNEDITED_POSITIONS, states), strict=True):
            assert post_successfully("/v1/positions", {"position": position})["state"] == state
