"""Try a move: a position, a move and the verdict."""

import json
import re

import pytest

from tests.page.accessibility import assert_accessible
from tests.page.driver import DESKTOP, build_saved_game
from tests.page.editing import build_dispute_link, get_dispute, parse_dispute_link
from tests.support.positions import build_position
from tests.support.server import ROOT

BRINK = {"expansions": "on_the_brink"}

_LIST_COVERED_NAMES = """async () => {
  const { drawRejectedMove } = await import("./static/ask/map-overlay.js");
  const map = document.querySelector(".map");
  const cities = [...map.querySelectorAll(".city")];
  const coveredCities = cities.filter(({ dataset: { city } }) => {
    drawRejectedMove(map, { players: [{ city }], turn: { player: 0 } }, { type: "treat" });
    const cross = [...map.querySelectorAll(".attempt.cross")].at(-1).getBBox();
    const halfStroke = parseFloat(getComputedStyle(map.querySelector(".attempt.halo")).strokeWidth) / 2;
    const name = map.querySelector(`[data-city="${city}"] text`).getBBox();
    return name.y < cross.y + cross.height + halfStroke && cross.y - halfStroke < name.y + name.height
      && name.x < cross.x + cross.width + halfStroke && cross.x - halfStroke < name.x + name.width;
  });
  return [cities.length, coveredCities.map(({ dataset }) => dataset.city)];
}"""

_LIST_DAMAGED_NAMES = """() => {
  const context = document.createElement("canvas").getContext("2d");
  const truncated = [...document.querySelectorAll("main select")].flatMap((menu) => {
    const { font, minHeight, paddingLeft, paddingRight } = getComputedStyle(menu);
    context.font = font;
    const width = menu.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    const { text } = menu.selectedOptions[0];
    const isWrapped = menu.offsetHeight > parseFloat(minHeight);
    return context.measureText(text).width > width + 1 && !isWrapped ? text : [];
  });
  const split = [...document.querySelectorAll("i.pawn + span")].flatMap(({ firstChild: node }) =>
    [...node.data.matchAll(/[\\p{Script=Latin}\\p{Script=Cyrillic}]+/gu)].flatMap((word) => {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      return range.getClientRects().length > 1 ? word[0] : [];
    }),
  );
  return [...truncated, ...split];
}"""


def list_cited_rulings(page):
    return page.map_elements(".citations a", '(link) => link.dataset.key.replace("ruling-", "")')


def test_dispute_is_judged_in_each_language_and_its_link_reopens_it(create_page):
    page = create_page().open("#dispute")
    page.assert_text(".verdict", "No line joins Paris and Cairo")
    page.click("alternative-0")
    page.assert_text(".verdict.legal", "The Medic takes a direct flight from Paris to Cairo.")
    page.tap("edit-players", "hand-0", "chosen-cairo", "done")
    page.assert_text(".verdict.illegal", "costs the Cairo card")
    page.select("language", "fr")
    page.assert_text(".verdict.illegal", "Coup interdit")
    page.assert_text(".verdict.illegal", "Médecin")
    assert page.fits_viewport()
    page.click("copy-link")
    page.tab.locator("dialog input").wait_for()
    link = page.get_control("link").input_value()

    other_page = create_page(locale="zh-CN").open(link[link.index("#") :])
    other_page.assert_text(".verdict.illegal", "开罗")
    other_page.tap("edit-players", "city-0", "card-algiers")
    other_page.select("move-type", "drive")
    other_page.assert_text(".verdict.legal", "医务兵从阿尔及尔驾车或乘船前往开罗。")
    other_page.select("move-type", "charter_flight")
    other_page.tap("ruling-charter-flight")
    assert other_page.tab.locator("article").get_attribute("data-rule") == "charter-flight"


def test_each_position_edit_updates_the_verdict(create_page):
    page = create_page(DESKTOP).open(
        build_dispute_link(build_position("scientist montreal"), {"type": "treat", "color": "blue"})
    )
    page.assert_text(".verdict", "has no blue cube")
    page.tap("edit-players", "edit-board", "edit-turn", "edit-rules")
    page.select("disease-blue", "cured")
    page.assert_text(".faults", "The blue disease is cured and has no cube")
    assert page.tab.locator(".verdict").count() == 0
    page.click_city("montreal")
    page.tap("cubes-blue-3")
    page.assert_text(".verdict", "The blue disease is eradicated")
    page.select("role-0", "medic")
    page.reload()
    page.assert_text(".faults", "The Medic is in Montréal with cured blue cubes")
    page.tap("edit-players", "edit-board", "edit-turn", "edit-rules")
    page.select("role-0", "scientist")
    page.select("move-type", "shuttle_flight")
    page.tap("move-to", "card-atlanta", "edition-2008")
    page.assert_text(".verdict", "Toronto has none")
    assert get_dispute(page)["position"]["cubes"] == {"toronto": {"blue": 3}}
    page.tap("edit-toronto", "station")
    page.assert_text(".verdict.legal", "from Toronto to Atlanta")
    page.select("phase", "infect")
    page.assert_text(".verdict.illegal", "infection step")


@pytest.mark.parametrize(
    ("position", "move", "ruling"),
    [
        (
            build_position("dispatcher", "medic paris: paris"),
            {"type": "charter_flight", "pawn": 1, "to": "lima"},
            "dispatcher-cards",
        ),
        (
            build_position("researcher: lima", "medic"),
            {"type": "share_knowledge", "giver": 0, "receiver": 1, "card": "lima"},
            "researcher",
        ),
        (
            build_position("scientist: essen london madrid paris"),
            {"type": "discover_cure", "cards": ["essen", "london", "madrid", "paris"]},
            "scientist",
        ),
    ],
)
def test_verdict_cites_the_most_specific_ruling_first(create_page, position, move, ruling):
    assert list_cited_rulings(create_page().open(build_dispute_link(position, move)))[0] == ruling


def test_rejected_move_gets_a_plan_or_a_statement_that_none_exists(create_page):
    page = create_page().open(build_dispute_link(build_position("medic"), {"type": "drive", "to": "bogota"}))
    assert page.map_elements(".plan li", "(item) => item.textContent") == [
        "The Medic drives from Atlanta to Miami.",
        "The Medic drives from Miami to Bogotá.",
    ]
    assert page.tab.locator(".attempt.route").count() == 1
    # Karachi is seven drives from Atlanta.
    page.tap("move-to", "card-karachi")
    page.assert_text(".slot-alternatives", "There is no legal way")


def test_moving_player_is_shown_and_survives_an_edit(create_page):
    page = create_page().open(
        build_dispute_link(build_position("scientist", "medic"), {"type": "drive", "player": 1, "to": "miami"})
    )
    page.assert_text("main h2", "Medic")
    page.tap("move-to", "card-chicago", "edit-board", "edit-atlanta", "cubes-blue-1")
    assert "whose-move" in list_cited_rulings(page)
    page.select("move-player", "0")
    page.assert_text(".verdict.legal", "The Scientist drives")


def test_removing_a_player_updates_the_move_and_undo_restores_both(create_page):
    position = build_position("dispatcher", "medic", "scientist", player=2)
    page = create_page().open(build_dispute_link(position, {"type": "drive", "pawn": 2, "to": "miami"}))
    page.tap("edit-players", "remove-player")
    page.assert_text(".verdict.legal", "The Dispatcher drives")
    page.tap("undo")
    page.assert_text(".verdict.legal", "The Scientist drives")


def test_new_dispute_clears_the_sample_and_can_mark_a_flight_as_used(create_page):
    page = create_page().open("#dispute")
    page.tap("reset", "edit-players", "edit-turn")
    position = get_dispute(page)["position"]
    assert (position["cubes"], [player["hand"] for player in position["players"]]) == ({}, [[], []])
    page.select("role-0", "operations_expert")
    page.tap("hand-0", "card-lima", "done")
    page.select("move-type", "operations_flight")
    page.assert_text(".verdict", "Legal move")
    page.tap("turn-operations_flight_used")
    page.assert_text(".verdict", "Illegal move")


def test_edits_during_slow_requests_are_all_kept(create_page):
    page = create_page().open("#dispute")
    page.tap("edit-turn")
    page.delay_requests(150)
    for key, value in (("outbreaks", "3"), ("move-type", "direct_flight"), ("rate-marker", "2")):
        page.get_control(key).select_option(value)
    page.wait_until_idle()
    page.assert_text(".verdict.legal", "direct flight")
    position = get_dispute(page)["position"]
    assert (position["outbreaks"], position["rate_marker"]) == (3, 2)


def test_links_of_the_first_release_open_despite_trailing_punctuation(create_page, client):
    flight, infection = json.loads((ROOT / "tests/compatibility/stored/dispute-links.json").read_text())
    page = create_page()
    for link, verdict in ((flight, "direct flight from Paris to Cairo"), (infection, "Paris cannot be on top")):
        page.open(f"{link}).")
        page.assert_text(".verdict", verdict)
        original, current = parse_dispute_link(link), get_dispute(page)
        assert current["move"] == original["move"]
        states = [
            client.request_json("/v1/positions", {"position": case["position"]})["state"]
            for case in (original, current)
        ]
        assert states[0] == states[1]


def test_truncated_link_gets_no_verdict(create_page):
    page = create_page().open(build_dispute_link(build_position("medic"), {"type": "pass"})[:-9])
    page.assert_text(".broken-link", "cut short")
    assert page.tab.locator(".verdict").count() == 0
    assert_accessible(page)
    page.tap("reset")
    page.assert_text(".slot-verdict", "Choose a move")


def test_expansion_can_be_enabled_and_its_cubes_chosen_individually(create_page):
    page = create_page().open("#dispute")
    page.tap("edit-players", "edit-board", "edit-rules", "on_the_brink", "mutation")
    page.tap("hand-0", "card-remote_treatment", "done", "edit-cairo", "cubes-purple-1")
    page.select("move-type", "remote_treatment")
    page.tap("move-cubes", "card-cairo", "option-purple")
    page.assert_text(".verdict", "Legal move")
    assert get_dispute(page)["move"]["cubes"] == [{"city": "cairo", "color": color} for color in ("black", "purple")]
    page.tap("mutation")
    assert get_dispute(page)["position"]["cubes"] == {"cairo": {"black": 3}}
    page.tap("mutation")
    page.assert_text(".verdict", "Legal move")


def test_every_move_type_has_a_verdict_and_a_control_for_each_field(create_page, client):
    query = "expansions=on_the_brink&challenges=mutation,virulent_strain"
    moves = client.request_json(f"/v1/ruleset?{query}")["moves"]
    position = build_position("medic: lima paris", challenges="mutation virulent_strain", **BRINK)
    page = create_page(DESKTOP).open(build_dispute_link(position, {"type": "pass"}))
    for move_type, definition in moves.items():
        if definition["kind"] != "correction":
            page.select("move-type", move_type)
            assert page.tab.locator(".verdict").count() == 1, move_type
            assert page.list_enabled_keys("move-") >= set(definition["fields"]), move_type


def test_incomplete_plan_search_does_not_claim_that_no_plan_exists(create_page):
    def mark_incomplete(route):
        route.fulfill(json=route.fetch().json() | {"plan_is_complete": False})

    page = create_page().open()
    page.tab.route("**/v1/check?*", mark_incomplete)
    page.open(build_dispute_link(build_position("medic"), {"type": "drive", "to": "karachi"}))
    page.assert_text(".slot-alternatives", "too many possibilities")
    assert "no legal way" not in page.get_text("main")


def test_players_and_hands_are_visible_beside_the_verdict(create_page):
    page = create_page().open("#dispute")
    assert page.map_elements(".slot-players .named", "(label) => label.textContent") == [
        *("Medic", "Cairo", "Airlift"),
        "Scientist",
    ]
    assert page.is_in_viewport(".verdict")
    assert page.is_in_viewport(".slot-players li")
    page.click("change-players")
    assert page.is_in_viewport('[data-key="hand-0"]')


def test_new_dispute_has_no_verdict_until_a_move_is_chosen(create_page):
    page = create_page().open("#dispute")
    page.tap("reset")
    page.reload()
    page.assert_text(".slot-verdict", "Choose a move")
    assert page.tab.locator(".verdict, .verdict-shortcut button, .citations").count() == 0
    assert_accessible(page)
    page.select("move-type", "drive")
    page.assert_text(".verdict", "Legal move")


def test_table_opens_its_position_without_a_move(create_page):
    page = create_page().open_game(build_saved_game("medic lima: paris"))
    page.tap("dispute")
    page.wait_for_text(".slot-verdict", "Choose a move")
    page.assert_text(".slot-players", "Paris")


def test_back_link_returns_to_the_saved_game_and_is_absent_without_one(create_page):
    page = create_page().open("#dispute")
    assert page.tab.locator('[data-key="back-to-game"]').count() == 0
    page.open_game(build_saved_game("medic")).open("#dispute").click("back-to-game")
    assert page.get_awaited_input() == "action"


def test_cross_covers_the_name_of_no_city(create_page):
    assert create_page().open("#dispute").tab.evaluate(_LIST_COVERED_NAMES) == [48, []]


def test_link_may_name_a_seat_by_its_role(create_page):
    page = create_page().open(
        build_dispute_link(build_position("dispatcher", "medic"), {"type": "drive", "pawn": "medic", "to": "miami"})
    )
    page.assert_text(".verdict.legal", "Medic")
    assert page.get_control("move-pawn").input_value() == "1"


@pytest.mark.parametrize("language", ["en", "cs", "fr", "ru", "sv", "zh"])
def test_role_names_are_neither_truncated_nor_split(create_page, language):
    roles = ("containment_specialist", "contingency_planner", "quarantine_specialist", "operations_expert")
    page = create_page().open(build_dispute_link(build_position(*roles, **BRINK), {"type": "drive", "to": "miami"}))
    page.select("language", language)
    page.tap("edit-players", "edit-turn", "more-turn", "atlanta")
    assert page.tab.evaluate(_LIST_DAMAGED_NAMES) == []
    assert page.fits_viewport()


@pytest.mark.parametrize(
    "move",
    [
        {"type": "treat", "color": "red"},
        {"type": "build_station", "relocate": "lima"},
        {"type": "discover_cure", "cards": []},
        {"type": "share_knowledge", "giver": 0, "receiver": 0, "card": "lima"},
    ],
    ids=lambda move: move["type"],
)
def test_verdict_shows_no_json_name(create_page, move):
    page = create_page()
    # The browser logs the 400 for a move with too few cards.
    page.allows_network_errors = True
    page.open(build_dispute_link(build_position("medic: lima"), move))
    page.select("language", "ru")
    assert re.findall(r"[a-z_/`]{3,}", page.get_text(".slot-verdict") + page.get_text(".slot-alternatives")) == []


def test_editor_and_its_dialogs_are_accessible(create_page):
    position = build_position("field_operative: lima", challenges="mutation virulent_strain", **BRINK)
    page = create_page().open(build_dispute_link(position, {"type": "drive", "to": "bogota"}))
    page.tap(*(f"edit-{section}" for section in ("players", "board", "turn", "strain", "piles", "rules")), "more-turn")
    assert_accessible(page)
    for key in ("hand-0", "move-to", "strain-pending", "atlanta", "copy-link"):
        page.tap(key)
        page.tab.wait_for_selector("dialog")
        if key == "strain-pending":
            page.tap("card-slippery_slope")
        assert_accessible(page)
        page.tap("close")
    page.tap("hand-1", "card-lima", "done")
    page.assert_text(".faults", "Lima is in too many places")
    assert_accessible(page)
