"""The site on hosts that differ from ours, and in a browser that is too old."""

import shutil
import threading
from contextlib import ExitStack

import pytest

from tests.web.browser import serving
from tests.web.conftest import Visitor
from tools.serve_web import Handler


class WithoutSlash(Handler):
    """It answers "/games/crazy" with that folder's page, and sends nobody on to "crazy/"."""

    def send_head(self):
        if "." not in self.path and not self.path.endswith("/"):
            self.path += "/"
        return super().send_head()


class WithoutIndex(Handler):
    def send_head(self):
        if self.path.endswith("/"):
            return self.send_error(403)
        return super().send_head()


class AsPlainText(Handler):
    extensions_map = Handler.extensions_map | {".js": "text/plain"}


@pytest.fixture
def visit(browser, site, tmp_path):
    """visit(handler) gives a visitor of such a host. A copy of the site is in its /games."""
    shutil.copytree(site, tmp_path / "games")
    with ExitStack() as cleanup:

        def visitor_of(handler=Handler):
            visitor = Visitor(browser, cleanup.enter_context(serving(tmp_path, handler)).address)
            cleanup.callback(lambda: visitor.context.close())
            return visitor

        yield visitor_of


def told(tab):
    tab.page.wait_for_selector("#unable:not([hidden])")
    return tab.page.inner_text("#unable")


@pytest.mark.parametrize(
    ("handler", "front", "game"),
    [(WithoutSlash, "games", "games/crazy"), (WithoutIndex, "games/index.html", None)],
)
def test_the_links_work_from_the_front_page_and_back(visit, handler, front, game):
    tab = visit(handler).open(front)
    tab.page.get_by_role("link", name="Crazy Cards Will").click()
    tab.page.wait_for_selector("canvas")
    if game:
        tab.page.goto(tab.page.url.removesuffix("/"))
        assert tab.page.url.endswith(game)
    tab.started().page.get_by_role("link", name="Home").click()
    tab.page.get_by_role("link", name="Crazy Cards Will").wait_for()
    assert tab.page.locator("#unable").is_hidden()


@pytest.mark.parametrize("page", ["games/", "games/forzee/"])
def test_scripts_served_as_text_are_named_as_the_cause(visit, page):
    tab = visit(AsPlainText).open(page)
    tab.until(lambda: "serves its scripts as text/plain" in told(tab), "the cause")


@pytest.mark.parametrize(("name", "length"), [("game.js", 0), ("game.js", 700), ("dom.js", 200)])
def test_a_script_that_is_cut_off_ends_the_loading(visit, tmp_path, name, length):
    (path,) = tmp_path.glob(f"games/*/{name}")
    path.write_bytes(path.read_bytes()[:length])
    tab = visit().open("games/forzee/")
    assert "did not arrive whole" in told(tab)
    assert tab.page.locator("#progress").is_hidden()


def test_a_download_that_stands_still_is_told_until_it_goes_on(visit):
    may_go_on = threading.Event()

    class Stalling(Handler):
        def send_head(self):
            if self.path.endswith("/worker.js"):
                may_go_on.wait()
            return super().send_head()

    tab = visit(Stalling).open("games/crazy/")
    try:
        tab.page.evaluate("() => { let late = Date.now(); Date.now = () => (late += 60000); }")
        assert "stood still" in told(tab)
    finally:
        may_go_on.set()
    tab.started().page.locator("#unable").wait_for(state="hidden")


def test_an_old_browser_is_told_what_it_needs(visit):
    tab = visit().open("games/", script="CSS.supports = (what) => !what.includes(':has')")
    assert "too old for the games. They need Safari 16.5" in told(tab)
