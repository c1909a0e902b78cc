"""Schemathesis with valid states substituted, so that its checks cover every route's 200 response."""

from tests.fuzzing.schemathesis_run import ROUTES, run_schemathesis


def test_every_route_returns_200_and_conforms_to_openapi(tmp_path):
    statuses = run_schemathesis(
        "schemathesis_real_states", ["--phases", "fuzzing", "--mode", "positive", "--max-examples", "5"], tmp_path
    )

    assert [route for route in ROUTES if 200 not in statuses[route]] == []
