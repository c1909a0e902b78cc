"""Accessibility checks with axe-core."""

from pathlib import Path

import pytest

_AXE_PATH = Path(__file__).with_name("node_modules") / "axe-core" / "axe.min.js"
_LIST_VIOLATIONS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}"""


def assert_accessible(page):
    """Assert that the screen of the driver `page` has no serious or critical violation in either theme."""
    if not _AXE_PATH.exists():
        pytest.skip("axe-core is not installed: run npm install in tests/page")
    if not page.tab.evaluate("'axe' in window"):
        # The page's Content-Security-Policy would block a script element.
        page.tab.evaluate(f"() => {{ {_AXE_PATH.read_text(encoding='utf-8')} }}")
    violations = {}
    for theme in ("dark", "light"):
        page.tab.emulate_media(color_scheme=theme)
        violations[theme] = page.tab.evaluate(_LIST_VIOLATIONS)
    assert violations == {"dark": [], "light": []}, violations
