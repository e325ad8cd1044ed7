import io
import zipfile

import pytest
from PIL import Image

from banyon.game import GAME as BANYON
from crazy.game import GAME as CRAZY
from dosgames.ibmpc.canvas import CGA, EGA
from formats.forzee import STATS
from forzee.buttons import table_places
from forzee.game import GAME as FORZEE
from forzee.rules.edition import EDITION_2_2
from forzee.rules.scoring import Box
from tests.player import ROOT, run
from tests.web.browser import PHONE, SIDEWAYS, UPRIGHT

pytestmark = pytest.mark.not_on_windows

REPLAYS = [
    ("forzee", "fixtures/forzee/edition-2.2/won-game.json"),
    ("forzee", "fixtures/forzee/games/tour/play.json"),
    ("crazy", "fixtures/crazy/whole-game.json"),
    ("crazy", "fixtures/crazy/joker.json"),
    ("banyon", "fixtures/banyon/replays/save.json"),
    ("banyon", "fixtures/banyon/replays/won.json"),
    *((game, f"docs/replays/{game}.json") for game in ("forzee", "crazy", "banyon")),
]
SHOOT = """async (plays) => {
  const { python, offer } = await import(new URL("page.js", document.scripts[0].src));
  for (const [number, [game, text]] of plays.entries()) {
    await python().call("mount", [["play.json", new File([text], "")]]);
    await python().call("start", game, ["--replay", "play.json", "--shots", `/dosgames/${number}`]);
  }
}"""
# Notes the tunes that the page starts and stops.
LISTEN = """
window.tunes = [];
const { start, stop } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function () { tunes.push(this); start.call(this); };
AudioBufferSourceNode.prototype.stop = function () { this.isStopped = true; stop.call(this); };
"""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
COUNT_STEPS = """
window.steps = 0;
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (call) { steps++; postMessage.call(this, call); };
"""


def content(name, data):
    return Image.open(io.BytesIO(data)).convert("RGB").tobytes() if ".png" in name else data


def test_recorded_plays_give_the_desktops_screens_and_saves(visitor, tmp_path):
    tab = visitor.open()
    tab.page.evaluate(SHOOT, [(game, (ROOT / path).read_text()) for game, path in REPLAYS])
    for number, (game, path) in enumerate(REPLAYS):
        assert run(game, "--replay", ROOT / path, "--shots", tmp_path / str(number)).returncode == 0
    files = {str(p.relative_to(tmp_path)): p for p in tmp_path.rglob("*") if p.is_file()}
    with zipfile.ZipFile(tab.download()) as pages:
        assert sorted(pages.namelist()) == sorted(files)
        assert {"FORZEE.STA", "CRAZY.SCO", "BANYON.SAV"} <= {path.name for path in files.values()}
        for name, path in files.items():
            is_same = content(name, pages.read(name)) == content(name, path.read_bytes())
            assert is_same, name


def test_keys_sound_the_boss_and_quitting(visitor, start):
    twin, tab = start(FORZEE, "--seed", 7), visitor.play("forzee/?seed=7", script=LISTEN)
    page = tab.page
    tab.expect(twin)
    tab.until(lambda: page.evaluate("tunes.length"), "the title's tune")
    seconds, loops = page.evaluate("[tunes[0].buffer.duration, tunes[0].loop]")
    assert seconds == pytest.approx(sum(tone.seconds for tone in twin.pc.speaker.tune), abs=0.01)
    assert loops == twin.pc.speaker.loop
    assert page.evaluate("tunes[0].buffer.getChannelData(0).some((level) => level > 0.1)")

    page.click("#boss")
    tab.expect(twin.press("CTRL+B"))
    assert page.title() == "Command Prompt"
    assert page.evaluate("tunes[0].isStopped")
    assert page.get_by_text("Menu").is_hidden()
    tab.press("CTRL+B", "ENTER", "2", "DOWN")
    tab.expect(twin.press("CTRL+B", "ENTER", "2", "DOWN"))

    with page.expect_download() as download:
        page.get_by_text("Menu").click()
        tab.press("UP", "UP", "UP", "ENTER")
    assert Image.open(download.value.path()).size == (1280, 960)
    tab.press("ESC", "DOWN", "ENTER")
    page.wait_for_url(visitor.address)


def test_a_hidden_tab_is_silent_and_idle(visitor):
    tab = visitor.play("crazy/", script=LISTEN + COUNT_STEPS)
    page = tab.page
    tab.press("F12", "RIGHT", "ESC", "2")  # sound on; then a cursor blinks
    tab.until(lambda: page.evaluate("tunes[0]?.context.state") == "running", "sound")
    page.evaluate(HIDE, True)
    tab.until(lambda: page.evaluate("tunes[0].context.state") == "suspended", "silence")
    page.wait_for_timeout(300)
    steps = page.evaluate("steps")
    page.wait_for_timeout(700)
    assert page.evaluate("steps") == steps
    page.evaluate(HIDE, False)
    tab.until(lambda: page.evaluate("steps") > steps + 1, "the cursor")
    assert page.evaluate("tunes[0].context.state") == "running"


def test_mouse_and_gamepad(visitor, start):
    script = """window.pad = { buttons: [], axes: [0, 0] };
        navigator.getGamepads = () => [null, pad];"""
    twin, tab = start(BANYON, "--seed", 1), visitor.play("banyon/?seed=1", script=script)
    tab.page.evaluate("pad.buttons[9] = { pressed: true }")
    tab.expect(twin.press("F12"))
    tab.page.evaluate("() => { pad.axes = [0.2, 1]; requestAnimationFrame(() => pad.axes[1] = 0) }")
    tab.expect(twin.press("DOWN"))
    (x, y), box = twin.sees("SCREEN..."), tab.page.locator("canvas").bounding_box()
    across, down = box["width"] / CGA[0], box["height"] / CGA[1]
    tab.page.mouse.click(box["x"] + x * across, box["y"] + y * down)
    tab.until(lambda: not tab.shows(twin.pc.frame()), "the page Screen")
    tab.page.mouse.click(box["x"] + x * across, box["y"] + y * down, button="right")
    tab.expect(twin.press("DOWN"))


def test_forzee_sideways_by_taps_that_just_miss(visitor):
    tab = visitor.play("forzee/?seed=12345", viewport=SIDEWAYS, **PHONE)
    places = {getattr(c, "name", c): p for c, p in table_places(EDITION_2_2).items()}
    tab.touch("ENTER")
    for box in Box:
        if box is not Box.FORZEE_BONUS:
            done = places["DONE"]
            tab.tap(done.x - 12, done.cursor[1], EGA)
            tab.until(lambda: True, "")
            tab.tap(*places[box.name].cursor, EGA)
    tab.until(lambda: "FORZEE.STA" in (saves := tab.saves()) and lost(saves), "the result")


def lost(saves):
    return STATS.parse(saves["FORZEE.STA"]).player(1).losses == 1


def test_crazy_cards_upright_by_touch_with_a_name(visitor, start, folder):
    twin, tab = (
        start(CRAZY, "--seed", 13),
        visitor.play("crazy/?seed=13", viewport=UPRIGHT, **PHONE),
    )
    tab.touch("2", "SHIFT", "a", "d", "x", "BACKSPACE", "a", "ENTER")
    tab.expect(twin.press("2", *"Ada", "ENTER"))
    tab.touch("h", "l")
    tab.expect(twin.press("h", "l"))
