"""One short round, which WebKit and Firefox each play. The other tests of the site use Chromium."""

import pytest

from banyon.game import GAME as BANYON
from crazy.game import GAME as CRAZY
from forzee.game import GAME as FORZEE
from tests.player import FIXTURES
from tests.web.browser import unzipped

pytestmark = [
    pytest.mark.not_on_windows,
    # Selenium's class for WebKitGTK calls Selenium in a way that it has itself deprecated.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),
]

OLD_SCORES = FIXTURES / "crazy/RECORD.SCO"
IS_KEPT = "return navigator.serviceWorker.controller !== null"


def expect(engine, twin):
    """Wait until the page says and shows what the same game does without a browser."""
    question = twin.pc.question()
    engine.expect("#words", f"{question.news} {question.asks}")
    engine.until(lambda: engine.shows(twin.pc.frame()), "the expected screen")


def play(engine, twin, *keys):
    expect(engine, twin)
    engine.press(*keys)
    expect(engine, twin.press(*keys))


def resume(engine, twin):
    engine.wait_for_game()
    engine.find("#box[open]")
    engine.press("ENTER")
    expect(engine, twin)


def test_a_round_of_all_that_a_player_does(engine, host, start):
    # Two tabs play a game each, by turns.
    crazy, first_tab = start(CRAZY, "--seed", 60), engine.tab()
    engine.play("crazy/?seed=60")
    play(engine, crazy, "2", "A", "ENTER", "h")
    forzee, second_tab = start(FORZEE, "--seed", 7), engine.new_tab()
    engine.play("forzee/?seed=7")
    play(engine, forzee, "ENTER", "2", "d")
    engine.turn_to(first_tab)
    play(engine, crazy, "l")

    # A game that is left in one tab is resumed in the other.
    engine.go_home()
    crazy.close()
    engine.turn_to(second_tab)
    engine.go_home()
    engine.open("crazy/")
    crazy = start(CRAZY, "--resume")
    resume(engine, crazy)
    engine.go_home()

    # Old saves come in, and go out again beside the unfinished games.
    engine.choose_file(OLD_SCORES)
    engine.expect("#said", "CRAZY.SCO: copied.")
    engine.click("Download my saves")
    saves = unzipped(engine.downloaded("dosgames-saves.zip"))
    assert saves["CRAZY.SCO"] == OLD_SCORES.read_bytes()
    assert sum(name.endswith(".GAM") for name in saves) == 2

    # Offline, a game starts whose page was never opened.
    engine.until(lambda: engine.driver.execute_script(IS_KEPT), "the copy for use offline")
    host.shutdown()
    host.server_close()
    engine.play("banyon?seed=1")
    play(engine, start(BANYON, "--seed", 1), "ENTER")
