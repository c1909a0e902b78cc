"""Two tabs enter a game and a log while requests fail, hang and repeat, the server restarts and pages reload."""

from contextlib import ExitStack, suppress
from functools import partial
from random import Random

import pytest
from playwright.sync_api import Error as PlaywrightError

from tests.page.webdriver import wait_until
from tests.support.positions import CITIES
from tests.support.proxy import reserve_port
from tests.support.server import run_server

STEP_COUNT = 20
_CURRENT_SCREEN = "main[aria-busy=false]:has(.prompt, .tracker-prompt):not(:has(.stale, .waiting))"
# Each POST takes the next fault from sessionStorage, so the schedule continues after a reload.
_INJECT_FAULTS = """{
  const send = window.fetch;
  window.fetch = async (url, options) => {
    if (options?.method !== "POST") return send(url, options);
    const [fault, ...rest] = JSON.parse(sessionStorage.faults ?? "[]");
    sessionStorage.faults = JSON.stringify(rest);
    if (fault === "fail") throw new TypeError("The request was dropped.");
    if (fault === "unavailable") return new Response("", { status: 503 });
    if (fault === "repeat") await send(url, options);
    const response = await send(url, options);
    if (fault === "lose") throw new TypeError("The response was dropped.");
    if (fault === "hang") await new Promise((resolve) => addEventListener("release", resolve));
    return response;
  };
}"""
_TAP = """(key) => document.querySelector(`[data-key="${key}"]:enabled`).click()"""
_RESTORE_NETWORK = """() => {
  sessionStorage.faults = "[]";
  dispatchEvent(new Event("release"));
  dispatchEvent(new Event("online"));
}"""


class RestartableServer(ExitStack):
    """A server that can be stopped and started again on one `port`."""

    def __init__(self, port):
        super().__init__()
        self.port = port

    def start(self):
        """Start the server, and return its URL."""
        return self.enter_context(run_server("--port", str(self.port))).url


@pytest.fixture
def restartable_server():
    with reserve_port() as port, RestartableServer(port) as server:
        yield server


def schedule_faults(tabs, rng):
    for page in tabs:
        faults = rng.choices(["fail", "unavailable", "repeat", "lose", "hang", "none"], k=3)
        page.tab.evaluate("(faults) => void (sessionStorage.faults = JSON.stringify(faults))", faults)


def wait_for_agreement(tabs, has_expected_entries):
    """Restore the network, and wait until every tab displays current figures and `has_expected_entries(page)`."""

    def is_current(page):
        # A tab reloads itself if a script failed to load, which interrupts the evaluation.
        with suppress(PlaywrightError):
            page.tab.evaluate(_RESTORE_NETWORK)
            page.tab.wait_for_selector(_CURRENT_SCREEN, timeout=2000)
            return has_expected_entries(page) and page.tab.locator(_CURRENT_SCREEN).count()

    for page in tabs:
        wait_until(partial(is_current, page))


def has_moves(expected, page):
    return [(move["type"], move.get("to")) for move in page.get_saved_game()["moves"]] == expected


def has_log_length(expected, page):
    return page.tab.locator(".tracker-log li").count() == expected


def enter_with_faults(tabs, server, rng, step, key):
    """Tap `key` in a random tab under faults, then perhaps reload a tab."""
    page = rng.choice(tabs)
    is_restart = step == STEP_COUNT // 2
    schedule_faults(tabs, rng)
    if is_restart:
        server.close()
    page.tab.evaluate(_TAP, key)
    if is_restart:
        server.start()
    if rng.random() < 0.3:
        rng.choice(tabs).tab.reload()


def open_tabs(create_tabs, server):
    tabs = create_tabs(2, server.start())
    tabs[0].tab.context.add_init_script(_INJECT_FAULTS)
    return tabs


def test_table_applies_each_entry_once_and_in_order(create_tabs, restartable_server, client):
    rng = Random(1)
    tabs = open_tabs(create_tabs, restartable_server)
    state = client.request_json("/v1/games", {"players": 4, "rules": {"epidemics": 4}, "seed": "faults"})["state"]
    tabs[0].open_game({"state": state, "moves": []})
    tabs[1].open()
    # The model: the state and the moves after each entry.
    history = [(state, [])]
    for step in range(STEP_COUNT):
        state, moves = history[-1]
        options = client.request_json("/v1/legal-moves", {"state": state})
        awaiting = options["status"]["awaiting"]
        if len(history) > 2 and rng.random() < 0.2:
            key = "undo"
            history.pop()
        else:
            move_type = {"action": "drive"}.get(awaiting, awaiting)
            pawn = state["turn"]["player"]
            own_moves = [move for move in options["legal_moves"] if move.get("pawn", pawn) == pawn]
            move = rng.choice([move for move in own_moves if move["type"] == move_type])
            key = {"drive": f"drive-{move.get('to')}", "discard": f"card-{move.get('card')}"}.get(move_type, "step")
            outcome = client.request_json("/v1/moves", {"state": state, "move": move, "advance": "step"})
            history.append((outcome["state"], [*moves, (move_type, move.get("to"))]))
        enter_with_faults(tabs, restartable_server, rng, step, key)
        wait_for_agreement(tabs, partial(has_moves, history[-1][1]))
    for page in tabs:
        assert client.request_json("/v1/replay", page.export())["state"] == history[-1][0]


def test_tracker_keeps_each_entry_once_and_in_order(create_tabs, restartable_server):
    rng = Random(2)
    tabs = open_tabs(create_tabs, restartable_server)
    tabs[0].open("#tracker").tap("start")
    tabs[1].open("#tracker")
    deck, expected = rng.sample(CITIES[2013], STEP_COUNT), []
    for step, card in enumerate(deck):
        is_undo = len(expected) > 1 and rng.random() < 0.2
        expected = expected[:-1] if is_undo else [*expected, card]
        enter_with_faults(tabs, restartable_server, rng, step, "undo" if is_undo else f"card-{card}")
        wait_for_agreement(tabs, partial(has_log_length, len(expected)))
    for page in tabs:
        assert [entry["card"] for entry in page.export()["log"]] == expected
