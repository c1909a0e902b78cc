"""A driver for the web page in one Playwright tab."""

import json
import time
from pathlib import Path

import referee
from tests.support.positions import build_state

PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1440, "height": 900}}

# Algiers and Cairo are neighbors and both full, so an outbreak in one sets off the other.
INFECTED = ["algiers", "cairo", "tokyo", "lima", "essen", "delhi", "chicago", "sydney", "lagos"]
HANDS = {"medic": ["sao_paulo", "paris", "milan", "osaka"], "scientist": ["airlift", "forecast", "miami", "tehran"]}

_WAIT_UNTIL_IDLE = """() => new Promise((resolve) => {
  const main = document.querySelector("main[aria-busy]");
  // One task may start the next as it ends, so the page is checked only once its scripts have run.
  const check = () => setTimeout(() => main?.ariaBusy !== "true" && (observer.disconnect(), resolve()));
  const observer = new MutationObserver(check);
  if (main) observer.observe(main, { attributes: true });
  check();
})"""

_TAP = f"""async (keys) => {{
  for (const key of keys) {{
    const container = document.querySelector("dialog") ?? document;
    const control = container.querySelector(`[data-key="${{key}}"]:not(:disabled), [data-city="${{key}}"]`);
    if (!control?.checkVisibility()) throw new Error(`The page does not offer ${{key}}.`);
    control.focus({{ focusVisible: false }});
    control.dispatchEvent(new MouseEvent("click", {{ bubbles: true }}));
    await ({_WAIT_UNTIL_IDLE})();
  }}
}}"""

_TAP_WITHOUT_WAITING = """async (keys) => {
  for (const key of keys) {
    document.querySelector(`[data-key="${key}"]`).click();
    await new Promise((resolve) => setTimeout(resolve));
  }
}"""

_DELAY_REQUESTS = """(milliseconds) => {
  const send = (window.originalFetch ??= window.fetch);
  window.fetch = (...request) =>
    new Promise((resolve) => setTimeout(resolve, milliseconds)).then(() => send(...request));
}"""

_READ_STORE = """async (name) => {
  const { Store } = await import(new URL("core/store.js", document.querySelector("script[type=module]").src));
  return new Store(name).read();
}"""


def build_saved_game(*seats, **fields):
    """Return a saved game that starts at the position described by `seats` and `fields`."""
    return {"state": referee.dump(build_state(*seats, **fields)), "moves": []}


class PageDriver:
    """Operates the page at `url` in a new tab of `context`, and collects its console errors."""

    def __init__(self, context, url):
        self.url = url
        self.tab = context.new_page()
        self.tab.set_default_timeout(60_000)
        self.errors = []
        self.visit_count = 0
        self.allows_network_errors = False
        self.tab.on("console", self._record_console_error)
        self.tab.on("pageerror", lambda error: self.errors.append(f"Uncaught: {error}"))

    def _record_console_error(self, message):
        # The browser logs every 422, and the editor routinely sends invalid positions.
        is_invalid_position = "status of 422" in message.text and "/v1/" in message.location["url"]
        is_expected = self.allows_network_errors and "Failed to load resource" in message.text
        if message.type == "error" and not is_invalid_position and not is_expected:
            self.errors.append(message.text)

    def wait_until_idle(self):
        self.tab.evaluate(_WAIT_UNTIL_IDLE)

    def wait_for_tap_guard(self):
        """Wait until the page will not take the next tap for an accidental one."""
        self.tab.wait_for_timeout(420)

    def open(self, fragment=""):
        self.tab.goto(f"{self.url}/?visit={self.visit_count}{fragment}")
        self.wait_until_idle()
        return self

    def clear_storage(self):
        """Clear the storage and the errors, and make the next `open` load the page again."""
        self.tab.evaluate("localStorage.clear(), sessionStorage.clear()")
        self.tab.unroute_all()
        self.allows_network_errors = False
        self.errors.clear()
        self.visit_count += 1

    def reload(self):
        self.tab.reload()
        self.wait_until_idle()

    def get_control(self, key):
        """Return the locator of the control `key`, in the open dialog if there is one."""
        return self.tab.locator(f'dialog [data-key="{key}"], body:not(:has(dialog)) [data-key="{key}"]').first

    def tap(self, *keys):
        """Press controls or cities, without waiting for the frames that a real click costs. `click` does wait."""
        self.tab.evaluate(_TAP, keys)

    def tap_without_waiting(self, *keys):
        """Press controls one after the other, without waiting for the answers in between."""
        self.tab.evaluate(_TAP_WITHOUT_WAITING, keys)
        self.wait_until_idle()

    def click(self, *keys):
        """Click `keys` with the pointer, which fails if a control is covered or cannot be scrolled to."""
        for key in keys:
            self.wait_for_tap_guard()
            self.get_control(key).click()
            self.wait_until_idle()

    def double_tap(self, key, gap):
        """Tap twice at the position of the control `key`, `gap` milliseconds apart."""
        self.wait_for_tap_guard()
        self.get_control(key).scroll_into_view_if_needed()
        box = self.get_control(key).bounding_box()
        session = self.tab.context.new_cdp_session(self.tab)
        pointer = {
            "x": box["x"] + box["width"] / 2,
            "y": box["y"] + box["height"] / 2,
            "button": "left",
            "clickCount": 1,
        }
        # Each tap carries its own time, as a finger's does, so a busy machine cannot stretch the gap.
        first = time.time()
        for timestamp in (first, first + gap / 1000):
            for kind in ("mousePressed", "mouseReleased"):
                session.send("Input.dispatchMouseEvent", {**pointer, "type": kind, "timestamp": timestamp})
            self.wait_until_idle()
        session.detach()

    def delay_requests(self, milliseconds):
        """Delay every request by `milliseconds` until the page is next loaded."""
        self.tab.evaluate(_DELAY_REQUESTS, milliseconds)

    def tap_cards(self, *cards):
        self.tap(*(f"card-{card}" for card in cards))

    def select(self, key, value):
        self.get_control(key).select_option(value)
        self.wait_until_idle()

    def click_city(self, city):
        self.wait_for_tap_guard()
        self.tab.locator(f'[data-city="{city}"] .hit').click(force=True)
        self.wait_until_idle()

    def search_rulings(self, question):
        self.get_control("question").fill(question)
        self.get_control("question").press("Enter")
        self.wait_until_idle()

    def get_text(self, selector):
        return self.tab.evaluate("(selector) => document.querySelector(selector).innerText", selector)

    def assert_text(self, selector, text):
        actual = self.get_text(selector)
        assert text in actual, f"{selector} says {actual!r}, not {text!r}"

    def map_elements(self, selector, function):
        return self.tab.evaluate(f"(selector) => [...document.querySelectorAll(selector)].map({function})", selector)

    def list_enabled_keys(self, prefix):
        keys = self.map_elements(
            f'[data-key^="{prefix}"]:enabled:not([aria-pressed="true"])', "(control) => control.dataset.key"
        )
        return {key.removeprefix(prefix) for key in keys}

    def get_awaited_input(self):
        return self.map_elements(".prompt", "(prompt) => prompt.dataset.awaiting")[0]

    def get_cube_changes(self):
        """Return the cubes that the page says to add or take off, by city."""
        lines = self.map_elements("[data-place]", "(line) => [line.dataset.place, line.firstChild.textContent]")
        return {city: int(change.replace("\N{MINUS SIGN}", "-")) for city, change in lines}

    def list_board_changes(self):
        """Return the sentences of the diff that follows a correction or an Undo."""
        return self.map_elements(".changes li > span", "(line) => line.textContent")

    def get_track_value(self, name):
        return int(self.get_text(f'[data-track="{name}"] b'))

    def fits_viewport(self):
        return self.tab.evaluate("document.documentElement.scrollWidth") <= self.tab.viewport_size["width"]

    def is_in_viewport(self, selector):
        box, screen = self.tab.locator(selector).first.bounding_box(), self.tab.viewport_size
        return box["y"] >= 0 and box["y"] + box["height"] <= screen["height"]

    def has_dialog(self):
        return self.tab.evaluate("Boolean(document.querySelector('dialog'))")

    def open_with_storage(self, stored, fragment="#table"):
        """Open the page in a browser whose local storage holds the items in `stored`."""
        if not self.tab.url.startswith(self.url):
            self.open()
        self.visit_count += 1
        self.tab.evaluate("(stored) => void Object.assign(localStorage, stored)", stored)
        return self.open(fragment)

    def open_game(self, game):
        return self.open_with_storage({"pandemic-referee.game": json.dumps(game)})

    def get_saved_game(self):
        return self.read_store("game")["value"]

    def fetch_state(self, client):
        """Return the last state of the saved game, as `client` replays it."""
        saved = self.get_saved_game()
        replay = client.request_json("/v1/replay", {"state": saved["state"], "moves": saved["moves"]})
        assert replay["refused"] is None
        return replay["state"]

    def read_store(self, name):
        """Return the `value` and the `pending` entry of the store `name`."""
        return self.tab.evaluate(_READ_STORE, name)

    def disconnect(self):
        """Make this tab's API requests fail until `reconnect`."""
        self.allows_network_errors = True
        self.tab.route("**/v1/**", lambda route: route.abort())

    def reconnect(self):
        """Let requests through again. The page must notice this by itself."""
        self.tab.unroute("**/v1/**")

    def wait_for_text(self, selector, text):
        """Wait until an element that matches `selector` contains `text`, and the page is idle."""
        self.tab.locator(selector).filter(has_text=text).first.wait_for()
        self.wait_until_idle()

    def wait_until_current(self):
        """Wait until nothing is marked as out of date or as waiting for the server."""
        self.tab.wait_for_selector("body:not(:has(.stale, .waiting, #connection:not(:empty), main[aria-busy=true]))")

    def wait_for_prefetch(self):
        """Wait until the page has stored what it needs offline."""
        self.tab.wait_for_selector("html[data-prefetched]")

    def set_up_table(self):
        self.tap(*(f"role-{role}" for role in HANDS), "start")
        self.tap_cards(*INFECTED, *HANDS["medic"], *HANDS["scientist"])
        self.tap("start")

    def export(self):
        with self.tab.expect_download() as download:
            self.tap("export")
        return json.loads(Path(download.value.path()).read_text())

    def import_file(self, content, name="game.json"):
        text = content if isinstance(content, str) else json.dumps(content)
        self.wait_for_tap_guard()
        with self.tab.expect_file_chooser() as chooser:
            self.get_control("import").click()
        chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": text.encode()})
        self.wait_until_idle()
