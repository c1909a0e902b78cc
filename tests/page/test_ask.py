"""The rulings screen: questions, answers and examples."""

from urllib.parse import quote

import pytest

from tests.page.accessibility import assert_accessible
from tests.page.driver import DESKTOP, build_saved_game
from tests.page.editing import build_dispute_link

MARKUP = '<img src="x" onerror="document.title=1"><b id="injected">'
CLEAR_QUESTION = "what is a chain reaction"
VAGUE_QUESTION = "cards"


def is_city_in_view(page, city):
    """Return whether the center of `city` is inside the map's frame."""
    selectors = (".map-frame", f'[data-city="{city}"] .hit')
    frame, target = (page.tab.locator(selector).bounding_box() for selector in selectors)
    return all(
        frame[axis] < target[axis] + target[size] / 2 < frame[axis] + frame[size]
        for axis, size in (("x", "width"), ("y", "height"))
    )


def list_texts(page, selector):
    return page.map_elements(selector, "(element) => element.textContent")


def request_search(client, question):
    return client.request_json(f"/v1/rules?q={quote(question)}&expansions=on_the_brink")


def test_confident_search_leads_with_the_answer_then_the_authority_then_the_text(create_page, client):
    search = request_search(client, CLEAR_QUESTION)
    assert search["confident"]
    ruling, *other_matches = search["rules"]
    page = create_page().open("#ask")
    page.search_rulings(CLEAR_QUESTION)
    assert list_texts(page, "article > p")[:3] == [ruling["answer"], "2013 · Printed in the rules", ruling["text"]]
    assert list_texts(page, "article strong") == [ruling["answer"]]
    assert page.is_in_viewport("article .badge")
    page.tap("matches")
    assert list_texts(page, ".answers span") == [match["answer"] for match in other_matches]
    assert_accessible(page)


def test_unconfident_search_shows_three_equal_answers_without_a_badge(create_page, client):
    search = request_search(client, VAGUE_QUESTION)
    assert not search["confident"]
    candidates = search["rules"][:3]
    page = create_page().open(f"#ask?q={VAGUE_QUESTION}")
    page.assert_text("main h2", "No ruling clearly matches")
    assert list_texts(page, ".candidates li span") == [ruling["answer"] for ruling in candidates]
    assert page.tab.locator("article, .badge, strong").count() == 0
    assert_accessible(page)
    page.tap(f"match-{candidates[2]['id']}")
    page.assert_text("article", candidates[2]["text"])


def test_example_is_played_on_the_map_and_opens_as_a_dispute(create_page, device, client):
    ruling = client.get("/v1/rules/chain-reaction").json
    page = create_page(device).open("#ask")
    page.search_rulings(CLEAR_QUESTION)
    page.tap("example-chain-reaction-0")
    for expected in (ruling["title"], ruling["source"], ruling["examples"][0]["caption"]):
        page.assert_text("article", expected)
    initial_map = page.tab.locator("svg.pandemic-map").inner_html()
    page.click("next-chain-reaction-0")
    page.assert_text("article .verdict", "sets off")
    assert page.tab.locator("svg.pandemic-map").inner_html() != initial_map
    assert page.fits_viewport()
    page.tap("back-chain-reaction-0")
    assert page.tab.locator("svg.pandemic-map").inner_html() == initial_map
    page.tap("change-chain-reaction-0")
    page.assert_text(".slot-verdict", "sets off")


def test_search_covers_the_expansion_and_declines_another_product(create_page):
    page = create_page().open("#ask")
    page.search_rulings("how many actions does generalist get")
    assert page.map_elements("article", "(ruling) => ruling.dataset.rule") == ["generalist"]
    page.assert_text("article .badges", "On the Brink")
    page.search_rulings("can the pilot carry a passenger")
    page.assert_text(".outside", "In the Lab")
    assert page.tab.locator("[data-rule]").count() == 0
    assert_accessible(page)


@pytest.mark.parametrize("ruling_id", ["medic", "medic-prevention"])
def test_badge_shows_the_authority_in_the_chosen_edition(create_page, ruling_id):
    page = create_page().open(f"#ask?rule={ruling_id}.")
    assert list_texts(page, "article .badge") == ["2013 · Printed in the rules"]
    page.tap("edition-2008")
    page.wait_for_text("article .badge", "2008 · This referee's own reading")
    page.reload()
    assert list_texts(page, "article .badge") == ["2008 · This referee's own reading"]


def test_edition_defaults_to_that_of_the_saved_game(create_page):
    page = create_page().open_game(build_saved_game("medic", edition=2008)).open("#ask?rule=medic")
    assert list_texts(page, "article .badge") == ["2008 · This referee's own reading"]
    page.open("#ask?rule=quarantine-specialist").assert_text("article", "This applies only to the 2013 edition.")


@pytest.mark.parametrize(
    ("example", "city", "step_count", "is_rejected"),
    [
        ("medic-automatic-0", "essen", 1, False),
        ("airlift-1", "karachi", 1, True),
        ("dispatcher-limits-0", "baghdad", 2, True),
    ],
)
def test_example_keeps_its_city_in_view_and_marks_a_rejected_move(create_page, example, city, step_count, is_rejected):
    page = create_page().open(f"#ask?rule={example[:-2]}&example={example}")
    for _ in range(step_count):
        assert is_city_in_view(page, city)
        assert page.tab.locator(".attempt").count() == 0
        page.tap(f"next-{example}")
    assert is_city_in_view(page, city)
    assert page.tab.locator(".attempt.cross").count() == is_rejected
    assert_accessible(page)


@pytest.mark.parametrize("ruling_id", ["direct-flight", "charter-flight", "shuttle-flight", "airlift"])
def test_flight_example_opens_on_the_pawn_and_follows_it(create_page, client, ruling_id):
    example = client.request_json(f"/v1/rules/{ruling_id}")["examples"][0]
    state = client.request_json("/v1/positions", {"position": example["position"]})["state"]
    move = example["moves"][0]
    page = create_page().open(f"#ask?rule={ruling_id}")
    assert is_city_in_view(page, state["players"][move.get("pawn", state["turn"]["player"])]["city"])
    page.tap(f"next-{ruling_id}-0")
    assert is_city_in_view(page, move["to"])


def test_example_continues_into_its_aftermath(create_page):
    page = create_page().open("#ask?rule=forecast&example=forecast-0&step=3")
    page.assert_text(".stepper", "3 / 4")
    page.assert_text("article .verdict.legal", "Sydney")


def test_back_restores_the_previous_search_and_a_language_change_keeps_the_step(create_page):
    page = create_page().open("#ask")
    page.search_rulings(CLEAR_QUESTION)
    page.tap("example-chain-reaction-0", "next-chain-reaction-0")
    page.search_rulings("hand limit")
    page.tab.go_back()
    page.wait_until_idle()
    assert page.get_control("question").input_value() == CLEAR_QUESTION
    page.assert_text(".stepper", "1 / 2")
    page.open("#ask?rule=chain-reaction").tap("next-chain-reaction-0")
    page.select("language", "sv")
    page.assert_text(".stepper", "1 / 2")
    assert page.tab.locator("article .verdict.legal").is_visible()


def test_ruling_is_readable_offline_and_its_example_loads_after_reconnecting(create_tabs):
    [page] = create_tabs(1)
    page.open("#ask").wait_for_prefetch()
    page.disconnect()
    page.tap("rule-chain-reaction")
    page.wait_for_text("article", "its own outbreak")
    page.reconnect()
    page.wait_for_text(".stepper", "0 / 2")


def test_search_that_failed_offline_can_be_repeated(create_page):
    page = create_page().open("#ask")
    page.disconnect()
    page.search_rulings(CLEAR_QUESTION)
    page.assert_text(".summary", "Searching needs a connection")
    page.reconnect()
    page.search_rulings(CLEAR_QUESTION)
    page.assert_text("article h2", "Chain reactions")


def test_markup_in_a_question_or_a_link_stays_text(create_page):
    page = create_page().open("#ask")

    def assert_plain_text(selector, text):
        page.assert_text(selector, text)
        assert page.tab.locator('#injected, img[src="x"]').count() == 0

    page.search_rulings(f"outbreak {MARKUP}")
    assert page.get_control("question").input_value() == f"outbreak {MARKUP}"
    assert_plain_text("main", "outbreak")
    page.open(f"#ask?rule={quote(MARKUP)}")
    assert_plain_text(".summary", MARKUP)
    page.open(f"#dispute?case={quote(MARKUP)}")
    assert_plain_text(".broken-link", "That link could not be opened")
    assert page.errors == []
    page.open(build_dispute_link({}, {"type": "drive", "to": '<b id="injected">'})).tap("technical-detail")
    assert_plain_text(".broken-link", "<b id=")
    # The browser logs the server's rejection of that link.
    assert "400" in page.errors.pop()


def test_page_and_api_browser_request_no_other_host(create_page):
    page = create_page(DESKTOP)
    urls = []
    page.tab.on("request", lambda request: urls.append(request.url))
    page.open("#dispute").assert_text(".verdict", "Illegal move")
    page.get_control("docs").click()
    page.tab.locator('.opblock-summary-path[data-path="/v1/moves"]').wait_for()
    assert {url.split("/")[2] for url in urls} == {page.url.split("/")[2]}
