"""One turn in the two other browser engines, with a real pointer."""

import time

import pytest

from tests.page.webdriver import launch_firefox, launch_webkit, wait_until

_GET_CENTER = """
  const target = document.querySelector("main[aria-busy=false]") && document.querySelector(arguments[0]);
  if (!target) return null;
  target.scrollIntoView({ block: "end", inline: "center" });
  const box = target.getBoundingClientRect();
  return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
"""


@pytest.mark.parametrize("launch_browser", [launch_firefox, launch_webkit])
def test_turn_is_played(launch_browser, server, tmp_path):
    with launch_browser(tmp_path) as send:

        def run_script(text, *arguments):
            return send("execute/sync", script=text, args=arguments)

        def click(selector):
            wait_until(lambda: run_script(_GET_CENTER, selector))
            # The page would ignore a quicker tap as accidental.
            time.sleep(0.42)
            move = {"type": "pointerMove", **run_script(_GET_CENTER, selector)}
            press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
            send("actions", actions=[{"type": "pointer", "id": "mouse", "actions": [move, *press]}])

        def wait_for_text(selector, text):
            wait_until(
                lambda: text in run_script("return document.querySelector(arguments[0])?.innerText ?? ''", selector)
            )

        send("url", url=server.url)
        form = {"mode": "dealt", "roles": ["medic"], "first": "medic", "seed": "engines"}
        run_script("localStorage.setItem('pandemic-referee.setup', JSON.stringify(arguments[0]))", form)
        send("url", url=f"{server.url}/?filled")
        click('[data-key="start"]')
        for selector in (
            '[data-key="go"]',
            'dialog [data-key="card-bogota"]',
            '[data-key="route-0-drive-miami-drive"]',
        ):
            click(selector)
        wait_for_text(".whose", "Bogotá")
        for selector in ('[data-key="end_actions"]', '[data-key="finish-turn"]'):
            click(selector)
        wait_for_text(".whose", "Turn 2")
        send("url", url=f"{server.url}/?again")
        wait_for_text(".whose", "Turn 2")
        assert run_script("return document.querySelectorAll('svg [data-city]').length") == 48
