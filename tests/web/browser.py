"""The site in a real Chromium."""

import base64
import io
import re
import shutil
import threading
import time
import zipfile
from contextlib import contextmanager, suppress

from PIL import Image, ImageChops

from tests.desktop import PATIENCE, to_image
from tools.serve_web import Handler, server

FLAGS = [
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    *("--disable-quic", "--disable-gpu", "--no-first-run"),
    "--js-flags=--liftoff-only",  # optimising Python anew in each tab costs more than it gains
]
UPRIGHT, SIDEWAYS = {"width": 390, "height": 740}, {"width": 844, "height": 360}
PHONE = {"has_touch": True, "is_mobile": True, "device_scale_factor": 2}
_NAMES = {"ESC": "Escape", "SPACE": " ", "CTRL+B": "Control+b"}
# For a script that works the page's own Python.
PYTHON = '(await import(new URL("page.js", document.querySelector("script[src]").src))).python()'
_HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
_DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of files) {
    dataTransfer.items.add(new File([Uint8Array.from(atob(text), (c) => c.charCodeAt())], name));
  }
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def encoded(files):
    return [(name, base64.b64encode(data).decode()) for name, data in files.items()]


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def decoded_picture(address):
    return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")


def is_picture_of(seen, frame):
    wanted = to_image(frame)
    return seen.size == wanted.size and not ImageChops.difference(seen, wanted).getbbox()


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)


@contextmanager
def serving(folder, handler=Handler):
    with server(folder, handler=handler) as running:
        threading.Thread(target=running.serve_forever, args=[0.02], daemon=True).start()
        running.address = f"http://127.0.0.1:{running.server_port}/"
        yield running
        running.shutdown()


class Tab:
    def __init__(self, page):
        self.page, self.tools = page, page.context.new_cdp_session(page)

    def started(self):
        self.page.wait_for_selector("body:not(.loading), #message:not([hidden])")
        assert self.page.locator("#message").is_hidden(), self.page.inner_text("#said")
        return self

    def until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"gave up waiting for {what}"
            self.page.wait_for_timeout(150)

    def picture(self):
        address = self.page.evaluate("document.querySelector('canvas').toDataURL()")
        return decoded_picture(address)

    def shows(self, frame):
        return is_picture_of(self.picture(), frame)

    def expect(self, twin):
        """Wait until the canvas is the screen of a game that is played without a browser."""
        try:
            self.until(lambda: self.shows(twin.pc.frame()), "the expected screen")
        except AssertionError:
            self.picture().save("seen.png")
            to_image(twin.pc.frame()).save("wanted.png")
            raise

    def press(self, *keys):
        """Keys by the names that replays use."""
        for key in keys:
            self.page.keyboard.press(browsers_name(key))

    def button(self, name):
        """Find a button by the first words of its name."""
        return self.page.get_by_role("button", name=re.compile(rf"^{re.escape(name)}($|[ ,])"))

    def dialog(self, title):
        """Wait for a dialog."""
        dialog = self.page.get_by_role("dialog", name=title)
        dialog.wait_for()
        return dialog

    def expect_focus(self, name):
        self.button(name).and_(self.page.locator(":focus")).wait_for()

    def download(self, button="download"):
        with self.page.expect_download() as download:
            self.page.click(f"#{button}")
        assert self.outcome() == "The download of dosgames-saves.zip has begun."
        return download.value.path().read_bytes()

    def saves(self):
        """What a download would hold."""
        script = f'async () => [...((await {PYTHON}.call("pack")) ?? [])].join(" ")'
        data = bytes(map(int, self.page.evaluate(script).split()))
        return unzipped(data) if data else {}

    def hide(self, is_hidden=True):
        """Playwright keeps every tab visible, so the page is only told so."""
        self.page.evaluate(_HIDE, is_hidden)
        self.saves()  # by its answer, a step that was under way is over

    def drop(self, files):
        self.page.evaluate(_DROP, encoded(files))

    def crash(self):
        from playwright.sync_api import Error

        with self.page.expect_event("crash"), suppress(Error):
            self.page.goto("chrome://kill")

    def bring_in(self, path):
        """On the front page. Gives what it says."""
        if path.is_dir():
            data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
            for step in ("dragEnter", "dragOver", "drop"):
                event = {"type": step, "x": 9, "y": 9, "data": data}
                self.tools.send("Input.dispatchDragEvent", event)
        else:
            self.page.set_input_files("#files", path)
        return self.outcome()

    def outcome(self):
        def said():
            return self.page.inner_text("#said")

        self.until(lambda: said() and not said().startswith("Looking"), "the import")
        lines = said()
        self.page.click("#dismiss")
        return lines


def browsers_name(key):
    if key in ("UP", "DOWN", "LEFT", "RIGHT"):
        return f"Arrow{key.title()}"
    return _NAMES.get(key, key.title() if key[1:] else key)
