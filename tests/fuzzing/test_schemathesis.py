"""Schemathesis, with all its checks, on what it generates from openapi.yaml."""

from tests.fuzzing.schemathesis_run import ROUTES, run_schemathesis


def test_every_route_conforms_to_openapi_for_valid_and_invalid_requests(tmp_path):
    statuses = run_schemathesis("schemathesis_hooks", ["--phases", "coverage,fuzzing", "--mode", "all"], tmp_path)

    assert [route for route in ROUTES if not statuses[route]] == []
    assert set().union(*statuses.values()) >= {200, 400, 404, 422}
    assert statuses["PUT", "/v1/games"] == {405}
