import pytest


@pytest.fixture(scope="session")
def boards(client):
    return {edition: client.request_json(f"/v1/board?edition={edition}")["cities"] for edition in (2008, 2013)}
