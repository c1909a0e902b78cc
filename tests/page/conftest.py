import pytest

from tests.page.driver import DESKTOP, PHONE, PageDriver
from tests.support.chromium import launch_chromium


# Playwright owns the thread's event loop while it runs, so it must not outlive the module that needs it.
@pytest.fixture(scope="module")
def browser():
    with launch_chromium() as running:
        yield running


@pytest.fixture(scope="module")
def driver_cache():
    """Keep browser contexts between tests, because a new one is slow to warm up."""
    return {}


@pytest.fixture
def create_page(browser, server, driver_cache):
    """Return a factory of drivers with empty storage and no service worker. A console error fails the test."""
    drivers = []

    def create(device=PHONE, locale="en"):
        key = (device is PHONE, locale, len(drivers))
        if key in driver_cache:
            driver_cache[key].clear_storage()
        else:
            context = browser.new_context(**device, locale=locale, service_workers="block")
            driver_cache[key] = PageDriver(context, server.url)
        drivers.append(driver_cache[key])
        return drivers[-1]

    yield create
    assert [error for driver in drivers for error in driver.errors] == []


@pytest.fixture
def create_tabs(browser, server):
    """Return a factory of `count` drivers that share a new browser context. An uncaught exception fails the test."""
    contexts, drivers = [], []

    def create(count, url=server.url, **options):
        contexts.append(browser.new_context(**{**PHONE, "service_workers": "block", **options}))
        for _ in range(count):
            drivers.append(PageDriver(contexts[-1], url))
            drivers[-1].allows_network_errors = True
        return drivers[-count:]

    yield create
    for context in contexts:
        context.close()
    assert [error for driver in drivers for error in driver.errors] == []


@pytest.fixture(params=[PHONE, DESKTOP], ids=["phone", "desktop"])
def device(request):
    return request.param
