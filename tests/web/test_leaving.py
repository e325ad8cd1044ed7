"""Leaving a game keeps its play, holds up no other page, and can be undone with Back."""

import pytest

from crazy.game import GAME as CRAZY
from tests.web.browser import PYTHON, unzipped
from tests.web.test_storage import SHORT_GAME, results, tell_storage, to_the_joker

pytestmark = [
    pytest.mark.not_on_windows,
    # Selenium's class for WebKitGTK calls Selenium in a way that it has itself deprecated.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),
]

# The worker is then in the middle of a step at almost any moment, as when a key is held.
KEEP_BUSY = f"""(async () => {{
  const python = {PYTHON};
  for (let n = 0; n < 5000; n++) python.call("step", []);
  await python.call("describe");
}})()"""
HELD_LOCKS = "navigator.locks.query().then(({ held }) => held.map(({ name }) => name))"
TAKE_THE_LOCK = """new Promise((isTaken) => navigator.locks.request("dosgames", () => {
  isTaken();
  return new Promise((release) => { window.release = release; });
}).catch(() => {}))"""
# WebKit keeps a page that is left for the Back button. Playwright's Chromium does not.
TRANSITION = "(type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true }))"


def test_in_webkit_a_busy_game_that_is_left_holds_no_lock_and_back_resumes_it(webkit, start):
    twin = start(CRAZY, "--seed", 60).press("2", "A", "ENTER", "h")
    webkit.play("crazy/?seed=60")
    webkit.press("2", "A", "ENTER", "h")
    webkit.until(lambda: webkit.shows(twin.pc.frame()), "the move")
    twin.close()
    webkit.driver.execute_script(f"{KEEP_BUSY}; setTimeout(() => location.assign('../'), 300)")
    webkit.find("body.front")
    webkit.until(lambda: not webkit.driver.execute_script(f"return {HELD_LOCKS}"), "no lock")

    webkit.driver.execute_script("history.back()")
    webkit.find("#box[open]")
    webkit.press("ENTER", "l")
    twin = start(CRAZY, "--resume").press("l")
    webkit.until(lambda: webkit.shows(twin.pc.frame()), "the next move")


def test_a_page_that_never_lets_go_of_the_storage_holds_up_no_other(visitor):
    stuck = visitor.open()
    stuck.page.evaluate(TAKE_THE_LOCK)
    tab = visitor.play(SHORT_GAME)
    tab.press(*to_the_joker("Ada"))
    tab.until(lambda: results(stuck.saves()) == ["Ada"], "the result")


def test_home_waits_until_the_last_keys_are_played_and_stored(visitor, start):
    other, tab = visitor.open(), visitor.play("crazy/?seed=60")
    other.page.evaluate(TAKE_THE_LOCK)  # The game's keys now have to wait.
    tab.press("2", "A", "ENTER", "h")
    tab.page.evaluate("document.querySelector('nav a').click()")
    tab.page.wait_for_timeout(500)
    other.page.evaluate("release()")
    tab.page.wait_for_selector("body.front")

    start(CRAZY, "--seed", 60).press("2", "A", "ENTER", "h").close()
    tab.page.go_back()
    tab.started().press("ENTER")
    tab.expect(start(CRAZY, "--resume"))


def test_after_back_what_could_not_be_stored_can_still_be_downloaded(visitor):
    tell_storage(visitor.open(), "overrideQuotaForOrigin", quotaSize=1)
    tab = visitor.play(SHORT_GAME)
    tab.press(*to_the_joker("Ada"))
    tab.until(lambda: results(tab.saves()), "the result")
    for event in ("pagehide", "pageshow"):
        tab.page.evaluate(TRANSITION, event)
    assert tab.outcome().startswith("The game stopped when you left.")
    assert results(unzipped(tab.download("rescue"))) == ["Ada"]
