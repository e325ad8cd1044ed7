"""The site in Chromium, from a local server that gzips: `python -m benchmarks.browser`."""

import gzip
import shutil
import statistics
import threading
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import ClassVar

from playwright.sync_api import BrowserContext, Page, sync_playwright

from tools.build_web import build
from tools.serve_web import Handler, server

RUNS, KEYS = 5, 30
# The keys that lead into a game, and those that are then timed in turns.
PLAYS = {
    "forzee": (["Enter"], ["1", "2"]),
    "crazy": (["Space"], ["ArrowDown", "ArrowUp"]),
    "banyon": ([*" 14 "], ["1", "Backspace"]),
}
_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
# Notes when the first picture is drawn, and how long after a key the picture that answers it.
_STOPWATCH = """
window.answers = [];
let pressed, given;
addEventListener("keydown", (event) => { pressed = event.timeStamp; }, true);
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (call) {
  given = call[0] === "step" && call[1].length ? pressed : undefined;
  postMessage.call(this, call);
};
const { putImageData } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.putImageData = function (...facts) {
  putImageData.apply(this, facts);
  window.playable ??= performance.now();
  if (given) answers.push(performance.now() - given);
};
"""


@cache
def _gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class Gzipping(Handler):
    """As a static host does, it lets the browser keep a file, and ask whether it has changed."""

    protocol_version = "HTTP/1.1"
    sent: ClassVar[list[int]] = []

    def do_GET(self) -> None:  # noqa: N802 - as in the base class
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            return self.send_error(404)
        body = b"" if "If-None-Match" in self.headers else _gzipped(path)
        self.send_response(200 if body else 304)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("ETag", '"1"')
        self.end_headers()
        self.wfile.write(body)
        self.sent.append(len(body))
        return None


def _visit(profile: BrowserContext, address: str) -> tuple[Page, float]:
    page = profile.new_page()
    page.goto(address)
    return page, page.wait_for_function("window.playable", polling=100).json_value() / 1000


def _answers(page: Page, game: str) -> list[float]:
    opening, timed = PLAYS[game]
    for key in opening:
        page.keyboard.press(key)
    page.wait_for_timeout(4000)  # for the deal
    page.evaluate("answers.length = 0")
    for number in range(KEYS):
        page.keyboard.press(timed[number % len(timed)])
        page.wait_for_timeout(250)
    times: list[float] = page.evaluate("answers")
    assert len(times) == KEYS, f"only {len(times)} keys changed the picture"
    return times


def _print_hint_times(page: Page) -> None:
    """Time FORZEE's first hint, which also builds the coach's tables, and that of the next hand."""
    times = []
    for before in ([], ["d", "c"]):
        for key in before:
            page.keyboard.press(key)
        page.wait_for_timeout(1000)
        page.evaluate("answers.length = 0")
        page.keyboard.press("?")
        times.append(page.wait_for_function("answers[0]", polling=100).json_value())
    print(f"FORZEE's first hint takes {times[0]:.0f} ms, and the next {times[1]:.0f} ms.")


def measure(game: str, address: str) -> str:
    firsts, returns = [], []
    with sync_playwright() as playwright:
        for run in range(RUNS):
            with TemporaryDirectory() as folder:
                profile = playwright.chromium.launch_persistent_context(
                    folder, executable_path=shutil.which("chromium"), args=_FLAGS
                )
                profile.add_init_script(_STOPWATCH)
                Gzipping.sent.clear()
                page, seconds = _visit(profile, address)
                firsts.append(seconds)
                page.wait_for_function("navigator.serviceWorker.controller", polling=100)
                size = sum(Gzipping.sent)
                page.close()
                page, seconds = _visit(profile, address)
                returns.append(seconds)
                if run == 0:
                    key = statistics.median(_answers(page, game))
                if run == 1 and game == "forzee":
                    page.keyboard.press("Enter")
                    _print_hint_times(page)
                profile.close()
    title = import_module(f"{game}.game").GAME.title
    first, again = map(statistics.median, (firsts, returns))
    return f"| {title} | {size / 1e6:.1f} MB | {first:.1f} s | {again:.1f} s | {key:.0f} ms |"


def main() -> None:
    site = build()
    for path in filter(Path.is_file, site.rglob("*")):
        _gzipped(path)  # so that no visit waits for it
    print("| Game | Download | First visit | Return | Key answered in |\n|---|---|---|---|---|")
    with server(site, handler=Gzipping) as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        for game in PLAYS:
            print(measure(game, f"http://127.0.0.1:{running.server_port}/{game}/?seed=1"))


if __name__ == "__main__":
    main()
