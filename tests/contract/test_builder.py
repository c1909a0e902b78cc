"""The committed OpenAPI document is the one that its sources and the content registry give."""

from referee.contract.builder import build_document
from referee.contract.yaml_format import format_yaml
from referee.serialization.openapi import DOCUMENT_PATH, load_document


def test_committed_document_is_not_stale():
    is_current = DOCUMENT_PATH.read_text(encoding="utf-8") == format_yaml(build_document())
    assert is_current, "openapi.yaml is stale. Run `make openapi`."


def test_yaml_layout_preserves_every_value():
    assert load_document() == build_document()
