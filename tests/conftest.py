import gc
import os

import pytest
from hypothesis import settings

from tests.support.client import ValidatingClient
from tests.support.server import run_server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# The tests keep many games, and by default the collector takes a twelfth of the run time to traverse them.
gc.set_threshold(100_000)


def pytest_collection_modifyitems(items):
    """Sort the slow directories of `items` first, so that no worker starts a long file at the end."""
    slow_directories = ("page", "deployment", "fuzzing", "arena", "docs", "integration")
    items.sort(
        key=lambda item: (
            slow_directories.index(directory)
            if (directory := item.path.parent.name) in slow_directories
            else len(slow_directories)
        )
    )


@pytest.fixture(scope="session")
def client():
    return ValidatingClient()


@pytest.fixture(scope="session")
def server():
    with run_server() as running_server:
        yield running_server


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Turn a skip into a failure when REFEREE_NO_SKIPS is set, as it is in CI."""
    report = yield
    if report.skipped and os.environ.get("REFEREE_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"Skipped although REFEREE_NO_SKIPS is set: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return (yield from pytest_runtest_makereport())
