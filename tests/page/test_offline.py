"""The page opens without a server, survives an upgrade, and loads little for its first screen."""

import shutil
from urllib.parse import urljoin

from tests.page.driver import build_saved_game
from tests.support.proxy import reserve_port
from tests.support.server import ROOT, run_server

_COUNT_PERSIST_CALLS = "window.persistCount = 0; navigator.storage.persist = async () => ++window.persistCount"


def test_page_works_after_the_server_stops(create_tabs):
    with run_server() as server:
        [page] = create_tabs(1, server.url, service_workers="allow")
        page.open_game(build_saved_game("medic")).tap("tab-tracker", "start", "card-lima")
        page.wait_for_prefetch()
    page.tab.context.new_cdp_session(page.tab).send("Network.clearBrowserCache")
    page.open()
    page.tap("card-paris", "epidemic", "card-tokyo", "tab-table")
    page.assert_text(".waiting", "Your game is saved")
    page.tap("tab-tracker", "card-lima")
    page.reload()
    assert [entry["card"] for entry in page.export()["log"]] == ["lima", "paris", "tokyo", "lima"]
    page.tap("tab-ask", "rule-chain-reaction")
    page.assert_text("article", "its own outbreak")
    page.search_rulings("medic")
    page.assert_text(".summary", "Searching needs a connection")


def test_open_page_changes_section_offline_on_an_insecure_origin(create_tabs):
    [page] = create_tabs(1)
    page.tab.add_init_script("""
      for (const name of ["serviceWorker", "locks", "storage"]) delete Navigator.prototype[name];
      delete Crypto.prototype.randomUUID;
    """)
    page.open("#tracker").tap("start")
    page.open_game(build_saved_game("medic")).wait_for_prefetch()
    page.tab.context.set_offline(True)
    page.tap("drive-miami", "tab-tracker", "card-lima", "tab-ask", "rule-chain-reaction")
    page.assert_text("article", "its own outbreak")
    page.tab.context.set_offline(False)
    page.tap("tab-table")
    page.assert_text(".whose", "Miami")


def test_upgrade_replaces_the_cached_page_and_keeps_the_game(create_tabs, tmp_path):
    shutil.copytree(ROOT / "referee", tmp_path / "referee")
    shutil.copy(ROOT / "openapi.yaml", tmp_path)
    messages = tmp_path / "referee/web/static/words/en.json"
    messages.write_text(messages.read_text("utf-8").replace("An unofficial aid", "The next release"), "utf-8")
    with reserve_port() as port:
        with run_server("--port", str(port)) as server:
            [page] = create_tabs(1, server.url, service_workers="allow")
            page.open("#tracker").tap("start", "card-lima")
            page.wait_for_prefetch()
            old_caches = set(page.tab.evaluate("caches.keys()"))
        with run_server("--port", str(port), cwd=tmp_path):
            # A server that is still starting is slow, and the service worker would then serve the cached page.
            assert "The next release" in page.tab.request.get(f"{server.url}/static/words/en.json").text()
            page.reload()
            page.assert_text("#foot", "The next release")
            page.wait_for_prefetch()
        new_caches = set(page.tab.evaluate("caches.keys()"))
        assert len(old_caches - new_caches) == len(new_caches - old_caches) == 1
        page.reload()
        page.assert_text("#foot", "The next release")
        page.assert_text(".last-change", "Lima")


def test_screen_whose_script_failed_to_load_recovers_by_itself(create_tabs):
    [page] = create_tabs(1)
    page.open()
    page.tab.route("**/tracker/cards.js", lambda route: route.abort())
    page.tap("tab-tracker")
    page.assert_text(".waiting", "Waiting for the referee")
    page.tab.unroute_all()
    page.wait_for_text("h2", "Infection tracker")


def test_manifest_is_installable_and_a_first_game_requests_persistent_storage(create_tabs, server):
    [page] = create_tabs(1)
    page.tab.add_init_script(_COUNT_PERSIST_CALLS)
    page.open("#tracker").tap("start", "card-lima")
    assert page.tab.evaluate("persistCount") == 1
    url = page.tab.evaluate("document.querySelector('link[rel=manifest]').href")
    manifest = page.tab.request.get(url).json()
    assert urljoin(url, manifest["start_url"]) == f"{server.url}/"
    assert {"192x192", "512x512"} <= {
        icon["sizes"] for icon in manifest["icons"] if page.tab.request.get(urljoin(url, icon["src"])).ok
    }


def test_first_screen_requests_only_its_own_files(create_tabs):
    [page] = create_tabs(1, service_workers="allow")
    urls = []
    # A registration that never finishes keeps the background prefetch from starting.
    page.tab.add_init_script("navigator.serviceWorker.register = () => new Promise(() => {})")
    page.tab.on("request", lambda request: urls.append(request.url))
    page.open()
    assert [url for url in urls if any(part in url for part in ("/tracker/", "/ask/", "/editor", "/view.js"))] == []
    # HTTP/1.1 has six connections, so at 400 ms every six requests add about half a second.
    assert len(urls) <= 48
