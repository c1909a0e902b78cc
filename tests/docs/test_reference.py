"""The reference pages match the routes, identifiers and signatures of the code."""

import inspect
import re

import pytest

import referee
from referee.rulings.catalog import load_rulings
from referee.serialization.openapi import get_schema, load_document
from tests.docs.pages import read_page

IDS_BY_PAGE = {
    "docs/api.md": list(load_document()["paths"]),
    "docs/moves.md": get_schema("MoveType")["enum"],
    "docs/events.md": list(get_schema("Event")["discriminator"]["mapping"]),
    "docs/editions.md": [id_ for id_, ruling in load_rulings("en").items() if ruling.authority == "referee"],
}


def _list_documented_attributes(class_name):
    """Return the names in the first table column under the heading `class_name` of the Python reference."""
    section = read_page("docs/python.md").split(f"### `{class_name}`")[1].split("\n#")[0]
    cells = re.findall(r"^\| (`.*?) \|", section, re.MULTILINE)
    return re.findall(r"`(\w+)", " ".join(cells))


@pytest.mark.parametrize("page_name", IDS_BY_PAGE)
def test_reference_page_lists_every_id(page_name):
    text = read_page(page_name) + read_page("docs/on-the-brink.md")
    assert [id_ for id_ in IDS_BY_PAGE[page_name] if f"`{id_}`" not in text] == []


def test_python_reference_lists_every_public_name_with_its_parameters():
    headings = dict(re.findall(r"^### `(\w+)(.*)`$", read_page("docs/python.md"), re.MULTILINE))
    assert sorted(headings) == sorted(referee.__all__)
    for name, parameters in headings.items():
        if inspect.isroutine(function := getattr(referee, name)):
            assert re.findall(r"[( ](\w+)", parameters) == list(inspect.signature(function).parameters)


def test_documented_attributes_exist():
    outcome = referee.new_game(seed="demo")
    values = {"State": outcome.state, "Move": referee.legal_moves(outcome.state)[0], "Outcome": outcome}
    for class_name, value in values.items():
        names = _list_documented_attributes(class_name)
        assert names
        assert [name for name in names if not hasattr(value, name)] == []
