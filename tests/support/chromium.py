"""Launcher for the system Chromium, controlled by Playwright."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

# Full Chromium preloads the omnibox pop-up for every new profile, which takes longer than most tests.
CHROMIUM_FLAGS = ["--disable-gpu", "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup"]


@contextmanager
def launch_chromium():
    """Yield a Playwright browser, or skip the test if Chromium is not installed.

    The headless shell is preferred because it renders the same pages with less CPU time.
    """
    executable_path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    if not executable_path:
        pytest.skip("chromium is not installed")
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=executable_path, args=CHROMIUM_FLAGS)
        yield browser
        browser.close()
