"""The copy that the service worker keeps never leaves a player worse off."""

import threading

import pytest

from tests.web.browser import serving
from tools.serve_web import Handler

pytestmark = pytest.mark.not_on_windows

COUNT_KEPT = """async () => {
  const [name] = await caches.keys();
  const isInUse = name && navigator.serviceWorker.controller;
  return isInUse ? (await (await caches.open(name)).keys()).length : 0;
}"""
DELETE_ALL = "async () => caches.delete((await caches.keys())[0])"
DELETE_PYTHON = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  return cache.delete((await cache.keys()).find(({ url }) => url.endsWith(".wasm")));
}"""


class Unreliable(Handler):
    """This handler sends only half of each page while its server has a `fault`."""

    def send_head(self):
        del self.headers["If-Modified-Since"]  # The answer "not modified" would have no body.
        return super().send_head()

    def copyfile(self, source, outputfile):
        data = source.read()
        if self.server.fault and self.path.endswith("/"):
            outputfile.write(data[: len(data) // 2])
            if self.server.fault == "stalls":
                self.server.is_over.wait()
        else:
            outputfile.write(data)


@pytest.fixture
def host(site, tmp_path):
    (tmp_path / "some path").symlink_to(site)
    with serving(tmp_path, Unreliable) as running:
        running.fault, running.is_over = None, threading.Event()
        yield running
        running.is_over.set()


@pytest.fixture
def tab(visitor):
    """This tab shows the front page, and the site has been copied."""
    tab = visitor.open(service_workers="allow")
    tab.until(lambda: tab.page.evaluate(COUNT_KEPT), "the copy")
    return tab


def go_offline(host, tab):
    host.shutdown()
    host.server_close()
    tab.tools.send("Network.clearBrowserCache")


@pytest.mark.parametrize("fault", ["stalls", "breaks off"])
def test_a_page_that_does_not_arrive_whole_comes_from_the_copy(visitor, host, tab, fault):
    host.fault = fault
    tab.page.goto(visitor.address)
    assert tab.button("Download my saves").is_visible()


@pytest.mark.parametrize("deletion", [DELETE_ALL, DELETE_PYTHON], ids=["all", "one file"])
def test_what_is_deleted_from_the_copy_is_back_after_the_next_visit(visitor, host, tab, deletion):
    whole = tab.page.evaluate(COUNT_KEPT)
    assert tab.page.evaluate(deletion)
    tab.page.reload()
    tab.until(lambda: tab.page.evaluate(COUNT_KEPT) == whole, "the copy to be made again")
    go_offline(host, tab)
    tab.page.goto(visitor.address + "crazy/")
    tab.started()


def test_offline_a_game_opens_by_each_form_of_its_address(visitor, host, tab):
    go_offline(host, tab)
    for typed, shown in [
        ("crazy/index.html?seed=60", "crazy/index.html?seed=60"),
        ("crazy?seed=60", "crazy/?seed=60"),
    ]:
        tab.page.goto(visitor.address + typed)
        assert tab.started().page.url == visitor.address + shown
