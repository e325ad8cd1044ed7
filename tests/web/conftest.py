import importlib
from functools import partial

import pytest

from dosgames.launcher.host import Host
from dosgames.launcher.start import begin
from tests.desktop import PATIENCE
from tests.linux_tools import is_installed
from tests.web.browser import Tab, chromium, serving
from tools import build_web


@pytest.fixture(scope="session")
def site():
    for program in ("node", "npm"):
        if not is_installed(program):
            pytest.skip(f"needs the program {program}")
    import fcntl

    with (build_web.ROOT / "package.json").open() as lock:  # against other workers
        fcntl.flock(lock, fcntl.LOCK_EX)
        return build_web.build()


@pytest.fixture(scope="module")
def browser():
    if not is_installed("chromium"):
        pytest.skip("needs the program chromium")
    pytest.importorskip("playwright")
    with chromium() as browser:
        yield browser


@pytest.fixture
def start(start, monkeypatch):
    """A game without a browser, to compare the page with. Its menu is the page's."""
    host = Host(has_window=False, has_dialogs=True)
    monkeypatch.setattr("tests.player.begin", partial(begin, host=host))
    return start


class Visitor:
    """One browser profile. The site lies under a sub-path."""

    def __init__(self, browser, address):
        self._browser, self.address, self.context = browser, address, None
        self.faults = []

    def open(self, path="", script="", **options):
        if self.context is None:
            options.setdefault("service_workers", "block")
            options.setdefault("viewport", {"width": 720, "height": 560})  # less to draw
            self.context = self._browser.new_context(**options)
            self.context.set_default_timeout(1000 * PATIENCE)
            self.context.on("weberror", lambda error: self.faults.append(error.error))
            self.context.on("request", self._check)
        page = self.context.new_page()
        page.add_init_script(script)
        page.goto(self.address + path)
        return Tab(page)

    def _check(self, request):
        if not request.url.startswith((self.address, "data:", "blob:")):
            self.faults.append(f"asked for {request.url}")

    def play(self, path, **options):
        return self.open(path, **options).started()


@pytest.fixture
def host(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    (folder / "some path").symlink_to(site)
    with serving(folder) as running:
        running.site = folder / "some path"
        yield running


@pytest.fixture
def visitor(browser, host):
    visitor = Visitor(browser, f"{host.address}some%20path/")
    yield visitor
    if visitor.context:
        visitor.context.close()
    assert not visitor.faults


@pytest.fixture
def engines():
    pytest.importorskip("selenium")
    return importlib.import_module("tests.web.engines")


@pytest.fixture
def webkit(engines, need, host, tmp_path_factory):
    need("WebKitWebDriver", "Xvfb")
    with engines.webkit(f"{host.address}some%20path/", tmp_path_factory.mktemp("webkit")) as it:
        yield it


@pytest.fixture
def firefox(engines, need, host, tmp_path_factory):
    need("firefox-esr", "geckodriver")
    with engines.firefox(f"{host.address}some%20path/", tmp_path_factory.mktemp("firefox")) as it:
        yield it


@pytest.fixture(params=["webkit", "firefox"])
def engine(request):
    return request.getfixturevalue(request.param)
