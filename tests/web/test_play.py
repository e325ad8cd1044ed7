import io
from contextlib import ExitStack

import pytest
from PIL import Image

from banyon.game import GAME as BANYON
from crazy.game import GAME as CRAZY
from dosgames.ibmpc.canvas import CGA
from dosgames.launcher.host import Host
from dosgames.launcher.start import begin
from forzee.game import GAME as FORZEE
from tests.player import ROOT
from tests.web.browser import PYTHON, unzipped

pytestmark = pytest.mark.not_on_windows

GAMES = {game.command: game for game in (FORZEE, CRAZY, BANYON)}
REPLAYS = [
    ("forzee", "fixtures/forzee/games/tour/play.json"),
    ("crazy", "fixtures/crazy/joker.json"),
    ("banyon", "fixtures/banyon/replays/save.json"),
    *((game, f"docs/replays/{game}.json") for game in GAMES),
]
SHOOT = f"""async (plays) => {{
  const python = {PYTHON};
  for (const [n, [game, text]] of plays.entries()) {{
    await python.call("mount", [["play.json", new File([text], "")]]);
    await python.call("start", game, ["--replay", "play.json", "--shots", "/dosgames/" + n]);
  }}
}}"""
# Notes the tunes that the page starts and stops.
LISTEN = """
window.tunes = [];
const { start, stop } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function () { tunes.push(this); start.call(this); };
AudioBufferSourceNode.prototype.stop = function () { this.isStopped = true; stop.call(this); };
"""
PERSIST = "navigator.storage.persist = async () => (window.wantsLastingStorage = true);"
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
        argv = ["--replay", str(ROOT / path), "--shots", str(tmp_path / str(number))]
        with ExitStack() as cleanup:
            begin(GAMES[game], argv, cleanup, Host(has_window=False, has_dialogs=True)).shoot()
    files = {str(p.relative_to(tmp_path)): p for p in tmp_path.rglob("*") if p.is_file()}
    pages = unzipped(tab.download())
    assert sorted(pages) == sorted(files)
    assert {"FORZEE.STA", "CRAZY.SCO", "BANYON.SAV"} <= {path.name for path in files.values()}
    for name, path in files.items():
        is_same = content(name, pages[name]) == content(name, path.read_bytes())
        assert is_same, name


def test_keys_sound_the_boss_and_quitting(visitor, start):
    twin, tab = start(FORZEE, "--seed", 7), visitor.play("forzee/?seed=7", script=LISTEN + PERSIST)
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
    assert tab.button("Menu").is_hidden()
    tab.press("CTRL+B", "ENTER", "2", "DOWN")
    tab.expect(twin.press("CTRL+B", "ENTER", "2", "DOWN"))
    assert page.evaluate("wantsLastingStorage")

    with page.expect_download() as download:
        tab.button("Menu").click()
        tab.button("Screen...").click()
        tab.button("Take a screenshot").click()
    assert Image.open(download.value.path()).size == (1280, 960)
    tab.press("ESC", "ESC")
    tab.button("Quit").click()
    page.wait_for_url(visitor.address)


def test_a_hidden_tab_is_silent_and_idle(visitor):
    tab = visitor.play("crazy/", script=LISTEN + COUNT_STEPS)
    page = tab.page
    tab.press("F12", "RIGHT", "ESC", "2")  # sound on; then a cursor blinks
    tab.until(lambda: page.evaluate("tunes[0]?.context.state") == "running", "sound")
    tab.hide()
    tab.until(lambda: page.evaluate("tunes[0].context.state") == "suspended", "silence")
    steps = page.evaluate("steps")
    page.wait_for_timeout(700)
    assert page.evaluate("steps") == steps
    tab.hide(False)
    tab.until(lambda: page.evaluate("steps") > steps + 1, "the cursor")
    assert page.evaluate("tunes[0].context.state") == "running"


def test_mouse_and_gamepad(visitor, start):
    script = """window.pad = { mapping: "standard", buttons: [], axes: [0, 0] };
        navigator.getGamepads = () => [null, pad];"""
    twin, tab = start(BANYON, "--seed", 1), visitor.play("banyon/?seed=1", script=script)
    tab.page.evaluate("pad.buttons[9] = { pressed: true }")
    tab.expect_focus("Sound")
    tab.page.evaluate("() => { pad.axes = [0.2, 1]; requestAnimationFrame(() => pad.axes[1] = 0) }")
    tab.expect_focus("Volume")
    tab.button("Screen...").click()
    tab.dialog("Screen")
    tab.page.mouse.click(5, 5)
    tab.expect_focus("Screen...")
    tab.button("Close this dialog").click()
    tab.page.get_by_role("dialog").wait_for(state="hidden")
    tab.page.locator("canvas").click()
    tab.expect(twin.click(CGA[0] // 2, CGA[1] // 2))
