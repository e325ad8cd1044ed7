"""A finger on a phone, and a clock for it that only the test moves."""

import math
import random
from pathlib import Path

# The page judges taps by this clock, so a busy computer cannot turn a double tap into two taps.
# What the page sends to the game is noted as well.
CLOCK = """
window.now = 0;
performance.now = () => now;
window.sent = [];
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (call) {
  if (call[0] === "step") sent.push(...call[1].filter(([kind]) => /choose|touch|type/.test(kind)));
  postMessage.call(this, call);
};
"""
_AIM = """(element, milliseconds) => {
  now += milliseconds;
  element.scrollIntoView({ block: "nearest" });
  return element.getBoundingClientRect().toJSON();
}"""
_SPEED = 50
_SHORT_SLEEPS = f"""
const sleep = setTimeout;
window.setTimeout = (wake, time) => sleep(wake, time > 10000 ? time : time / {_SPEED});
"""
_FAST_CLOCK = f"""
const realTime = performance.now.bind(performance);
performance.now = () => realTime() * {_SPEED};
"""
SMALLEST_TARGET, THINKING, BOUNCE = 44, 1000, 120  # One is in pixels, and two in milliseconds.


def hurried(visitor, site, path, **options):
    """Open a game whose animations run fast, with the test's clock in its page."""
    worker = next(Path(site).glob("*/worker.js")).read_text()
    context = visitor.open("manifest.json", **options).page.context
    context.route(
        "**/worker.js",
        lambda route: route.fulfill(body=_FAST_CLOCK + worker, content_type="text/javascript"),
    )
    return visitor.play(path, script=CLOCK + _SHORT_SLEEPS)


class Finger:
    def __init__(self, tab):
        self._tab = tab

    def _touch(self, kind, *points):
        facts = {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]}
        self._tab.tools.send("Input.dispatchTouchEvent", facts)

    def wait(self, milliseconds):
        self._tab.page.evaluate("(milliseconds) => now += milliseconds", milliseconds)

    def aim(self, target, after=THINKING):
        """Give the middle of a target, which must be large enough and wholly on the screen."""
        box, screen = target.evaluate(_AIM, after), self._tab.page.viewport_size
        assert min(box["width"], box["height"]) >= SMALLEST_TARGET - 0.01, (target, box)
        assert -1 <= box["left"] < box["right"] <= screen["width"] + 1, (target, box)
        assert -1 <= box["top"] < box["bottom"] <= screen["height"] + 1, (target, box)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap_at(self, x, y, held=0):
        self._touch("touchStart", (x, y))
        if held:
            self.wait(held)
        self._touch("touchEnd")

    def tap(self, target, after=THINKING):
        self.tap_at(*self.aim(target, after))

    def swipe(self, start, end):
        self._touch("touchStart", start)
        self._touch("touchMove", end)
        self._tab.page.wait_for_timeout(120)  # The finger rests, so nothing scrolls on by itself.
        self._touch("touchMove", end)
        self._touch("touchEnd")


class SloppyFinger(Finger):
    """It lands up to 8 pixels off, doubles one tap in ten, and swipes now and then."""

    def __init__(self, tab, seed):
        super().__init__(tab)
        self._random = random.Random(seed)

    def _near(self, x, y, least, most):
        angle, reach = self._random.uniform(0, math.tau), self._random.uniform(least, most)
        return x + reach * math.cos(angle), y + reach * math.sin(angle)

    def press(self, target):
        """Tap a target, and give whether the tap was doubled."""
        if self._random.random() < 0.08:
            swiped = self._random.choice([target, self._tab.page.locator("canvas")])
            x, y = self.aim(swiped)
            self.swipe((x, y), (x + self._random.uniform(-20, 20), y - 25))
        place = self._near(*self.aim(target), 0, 8)
        self.tap_at(*place)
        is_doubled = self._random.random() < 0.1
        if is_doubled:
            self.wait(BOUNCE)
            self.tap_at(*self._near(*place, 0, 3))
        return is_doubled
