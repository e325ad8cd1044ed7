import io
import shutil
from contextlib import ExitStack
from itertools import count
from pathlib import Path

import pytest
from PIL import Image

from banyon.game import GAME as BANYON
from crazy.game import GAME as CRAZY
from dosgames.ibmpc.canvas import CGA, EGA
from dosgames.launcher.host import Host
from dosgames.launcher.start import begin
from forzee.buttons import Button, table_places
from forzee.game import GAME as FORZEE
from forzee.rules.edition import EDITION_2_2
from forzee.rules.scoring import Box
from tests.forzee.helpers import keys_to
from tests.player import ROOT
from tests.web.browser import PHONE, PYTHON, SIDEWAYS, UPRIGHT, unzipped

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
            begin(GAMES[game], argv, cleanup, Host(has_window=False)).shoot()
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
    assert page.get_by_text("Menu").is_hidden()
    tab.press("CTRL+B", "ENTER", "2", "DOWN")
    tab.expect(twin.press("CTRL+B", "ENTER", "2", "DOWN"))
    assert page.evaluate("wantsLastingStorage")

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
    tab.hide()
    tab.until(lambda: page.evaluate("tunes[0].context.state") == "suspended", "silence")
    steps = page.evaluate("steps")
    page.wait_for_timeout(700)
    assert page.evaluate("steps") == steps
    tab.hide(False)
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
    tab.expect(twin.click(x, y))
    tab.page.mouse.click(box["x"] + x * across, box["y"] + y * down, button="right")
    tab.expect(twin.click(x, y, "right"))


def test_forzee_sideways_ends_a_desktops_game_by_taps_that_just_miss(visitor, start, folder):
    *boxes, last = (box for box in Box if box is not Box.FORZEE_BONUS)
    desktop = start(FORZEE, "--seed", 12345).press("ENTER")
    desktop.press(*(key for box in boxes for key in ("d", *keys_to(box)))).close()
    front = visitor.open(viewport=SIDEWAYS, **PHONE)
    front.bring_in(Path(shutil.make_archive("desktop", "zip", folder)))

    twin, tab = start(FORZEE, "--resume"), visitor.play("forzee/")
    tab.touch("ENTER")
    tab.expect(twin)
    places = table_places(EDITION_2_2)
    done = places[Button.DONE].cursor
    edge = next(x for x in count(done[0]) if twin.pc.target_at(x, done[1]) is None)
    tab.tap(edge + 8, done[1], EGA)
    tab.expect(twin.click(*done))
    tab.tap(*places[last].cursor, EGA)
    twin.click(*places[last].cursor)
    stats = (folder / "FORZEE.STA").read_bytes()
    tab.until(lambda: tab.saves().get("FORZEE.STA") == stats, "the result")


def test_crazy_cards_upright_by_touch_with_a_name(visitor, start):
    twin = start(CRAZY, "--seed", 75)
    tab = visitor.play("crazy/?seed=75", viewport=UPRIGHT, **PHONE)
    tab.touch("1", "SHIFT", "a", "x", "BACKSPACE", "-", "d", ".", "ENTER")
    tab.expect(twin.press("1", *"A-d.", "ENTER"))
    tab.tap_on("#show-saves")
    tab.tap_on("canvas", 0.02, 0.02)  # beside the box: it closes that, and is no move
    tab.page.wait_for_selector("#saves", state="hidden")
    tab.touch("h")
    tab.until(
        lambda: any(b"A-d." in d for n, d in tab.saves().items() if n.endswith(".JNL")),
        "the result",
    )
