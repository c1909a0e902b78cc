"""The command that rebuilds openapi.yaml."""

from referee.contract.builder import build_document
from referee.contract.yaml_format import format_yaml
from referee.serialization.openapi import DOCUMENT_PATH

if __name__ == "__main__":
    DOCUMENT_PATH.write_text(format_yaml(build_document()), encoding="utf-8", newline="\n")
