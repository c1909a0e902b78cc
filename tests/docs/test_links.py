"""The relative links of the manual."""

import re

import pytest

from tests.docs.pages import PAGE_NAMES, read_page
from tests.support.server import ROOT


def _list_anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page_name", PAGE_NAMES)
def test_link_targets_and_anchors_exist(page_name):
    path = ROOT / page_name
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", read_page(page_name)):
        target_path = path.parent / target if target else path
        assert target_path.exists(), target
        assert not anchor or anchor in _list_anchors(target_path), f"{target}#{anchor}"


def test_readme_links_to_every_page():
    assert [name for name in PAGE_NAMES[1:] if f"({name})" not in read_page("README.md")] == []
