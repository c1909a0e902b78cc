"""A stored tracker log gets the same response in every release, apart from new fields and error wording."""

import json
from pathlib import Path

import pytest

STORED_LOGS = json.loads((Path(__file__).with_name("stored") / "tracker-logs.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("stored", STORED_LOGS, ids=["board", "custom"])
def test_stored_tracker_log_returns_stored_response(client, stored):
    response = client.request_json("/v1/tracker", stored["request"])
    response["refused"] = response["refused"] and {"index": response["refused"]["index"]}
    assert {field: response[field] for field in stored["reply"]} == stored["reply"]
