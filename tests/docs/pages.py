"""The pages of the manual: the README and every Markdown file in docs/."""

from tests.support.server import ROOT

PAGE_NAMES = ["README.md", *sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob("docs/**/*.md"))]


def read_page(name):
    """Return the text of the page `name`, a path relative to the project's root."""
    return (ROOT / name).read_text(encoding="utf-8")
