"""The API browser at /docs."""

from tests.page.driver import PHONE


def test_request_can_be_sent_on_a_phone_without_horizontal_scrolling(browser, server):
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.goto(f"{server.url}/docs")
        operation = page.locator("#operations-setup-newGame")
        for control in (".opblock-summary-control", ".try-out__btn", ".execute"):
            operation.locator(control).click()
        response = operation.locator(".live-responses-table .highlight-code")
        assert '"seed": "demo"' in response.inner_text()
        width = PHONE["viewport"]["width"]
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert response.bounding_box()["width"] > 0.8 * width
        assert page.get_by_role("link", name="Open the referee's page").get_attribute("href") == "/"
