"""`python -m tests.page.load_time` measures each screen's first load at 400 ms and 400 kbit/s."""

import json
from statistics import median

from tests.page.driver import PHONE, build_saved_game
from tests.support.chromium import launch_chromium
from tests.support.server import run_server

RUN_COUNT = 3
NETWORK = {"offline": False, "latency": 400, "downloadThroughput": 50_000, "uploadThroughput": 50_000}
_WAIT_UNTIL_USABLE = """async () => {
  while (!document.querySelector("main[aria-busy=false] h2")) await new Promise((resolve) => setTimeout(resolve, 20));
  return performance.now();
}"""


def measure_first_load(browser, url, saved_game):
    """Return the seconds until the screen at `url` is usable, with an empty cache and `saved_game`, if any."""
    with browser.new_context(**PHONE) as context:
        tab = context.new_page()
        if saved_game:
            tab.add_init_script(f"localStorage['pandemic-referee.game'] = {json.dumps(json.dumps(saved_game))}")
        session = context.new_cdp_session(tab)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", NETWORK)
        tab.goto(url, wait_until="commit")
        return tab.evaluate(_WAIT_UNTIL_USABLE) / 1000


def main():
    """Print the median load time of each screen."""
    cases = [("/", None), ("/#tracker", None), ("/#ask", None), ("/#dispute", None), ("/", build_saved_game("medic"))]
    with run_server() as server, launch_chromium() as browser:
        for path, saved_game in cases:
            seconds = median(measure_first_load(browser, server.url + path, saved_game) for _ in range(RUN_COUNT))
            print(f"{seconds:.1f} s  {path}{' with a saved game' if saved_game else ''}", flush=True)


if __name__ == "__main__":
    main()
