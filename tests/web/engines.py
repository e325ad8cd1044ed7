"""This module runs the site in WebKit and in Firefox, through WebDriver.

Tests get an `Engine` from the fixtures `webkit` and `firefox`, or from `engine`, which is each.
"""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from tests.desktop import PATIENCE, Desktop, until
from tests.web.browser import decoded_picture, is_picture_of

# Selenium is given each driver's path, so it has no cause to start the program with which it
# downloads drivers and sends statistics. These settings forbid both in any case.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true", SE_AVOID_BROWSER_DOWNLOAD="true")

_KEYS = {"ENTER": Keys.RETURN, "ESC": Keys.ESCAPE, "SPACE": Keys.SPACE, "F12": Keys.F12}
_KEYS |= {"UP": Keys.UP, "DOWN": Keys.DOWN, "LEFT": Keys.LEFT, "RIGHT": Keys.RIGHT}
_WEBKIT_SETTINGS = {
    "NO_AT_BRIDGE": "1",  # There is no desktop whose screen reader could be asked for.
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # There is no graphics card either.
    "JSC_useOMGJIT": "0",  # Optimising Python costs more than a short test gains.
}
_FIREFOX_SETTINGS = {
    "network.dns.disabled": True,  # Firefox can then reach none of its maker's services.
    "network.proxy.type": 0,
    "browser.download.folderList": 2,  # This means the folder in browser.download.dir.
    "browser.download.alwaysOpenPanel": False,
    "browser.cache.disk.enable": False,  # Offline, only the site's own copy may answer.
    "browser.cache.memory.enable": False,
    "javascript.options.wasm_optimizingjit": False,  # The reason is the same as in WebKit.
}


class Engine:
    """This class works one browser with a new profile, by the names that a player sees."""

    def __init__(self, driver, address, downloads):
        self.driver, self.address, self._downloads = driver, address, downloads
        driver.set_page_load_timeout(PATIENCE)

    def until(self, condition, what):
        """Wait for a condition. The page may replace an element while the condition looks at it."""

        def holds():
            try:
                return condition()
            except StaleElementReferenceException:
                return False

        return until(holds, what)

    def open(self, path=""):
        self.driver.get(self.address + path)

    def play(self, path):
        self.open(path)
        self.wait_for_game()

    def wait_for_game(self):
        self.find("body.game:not(.loading), #message:not([hidden])")
        assert not self.text("#said")

    def find(self, selector):
        return self.until(lambda: self.driver.find_elements(By.CSS_SELECTOR, selector), selector)[0]

    def text(self, selector):
        """Give the text of an element, even of one that only a screen reader shows."""
        script = "return document.querySelector(arguments[0])?.textContent ?? ''"
        return self.driver.execute_script(script, selector)

    def expect(self, selector, words):
        try:
            self.until(lambda: words in self.text(selector), repr(words))
        except AssertionError as error:
            error.add_note(f"{selector} says {self.text(selector)!r}")
            raise

    def press(self, *keys):
        """Press keys by the names that replays use."""
        codes = [_KEYS.get(key, key) for key in keys]
        webdriver.ActionChains(self.driver, duration=0).send_keys(*codes).perform()

    def shows(self, frame):
        address = self.driver.execute_script("return document.querySelector('canvas').toDataURL()")
        return is_picture_of(decoded_picture(address), frame)

    def click(self, name):
        """Click the visible button or link whose text begins with a name."""
        path = f'//*[self::button or self::a][starts-with(normalize-space(), "{name}")]'

        def visible():
            return [it for it in self.driver.find_elements(By.XPATH, path) if it.is_displayed()]

        self.until(visible, name)[0].click()

    def go_home(self):
        self.click("Home")
        self.find("body.front")

    def tab(self):
        """Give the handle of the tab in front, for `turn_to`."""
        return self.driver.current_window_handle

    def new_tab(self):
        self.driver.switch_to.new_window("tab")
        return self.tab()

    def turn_to(self, tab):
        self.driver.switch_to.window(tab)

    def choose_file(self, path):
        self.find("#files").send_keys(str(path))

    def downloaded(self, name):
        """Wait until a download is complete, and give its bytes."""
        path = self._downloads / name

        def is_complete():
            return list(self._downloads.iterdir()) == [path] and path.stat().st_size

        self.until(is_complete, name)
        return path.read_bytes()


class WebKit(Engine):
    def new_tab(self):
        """Open a window, since WebKitGTK's driver leaves a new tab hidden, and its game waiting."""
        self.driver.switch_to.new_window("window")
        return self.tab()


@contextmanager
def webkit(address, folder):
    """Start WebKitGTK's own browser on a private X server. It keeps its files in `folder`."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    (downloads := folder / "downloads").mkdir()
    (folder / "user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="{downloads}"\n')
    with Desktop() as desktop:
        env = desktop.environment() | _WEBKIT_SETTINGS | {"XDG_CONFIG_HOME": str(folder)}
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(options, service) as driver:
            yield WebKit(driver, address, downloads)


@contextmanager
def firefox(address, folder):
    """Start Firefox without a window. It keeps its downloads in `folder`."""
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("--headless")
    for name, value in (_FIREFOX_SETTINGS | {"browser.download.dir": str(folder)}).items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(shutil.which("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield Engine(driver, address, downloads=folder)
