"""Whole games from the title on, by the command line and in a real window."""

import json
import shutil

import pytest
from PIL import Image

from banyon.rules.war import Army
from banyon.screens.board import Board
from dosgames.ibmpc.canvas import CGA, Canvas
from dosgames.ibmpc.video import Frame
from formats.banyon import SAVE, SCOREBOARD
from tests.banyon.table import CRONONS, HILITES, MAP, keep, kept, position, progress, shows, small
from tests.desktop import to_image
from tests.player import FIXTURES, ROOT, run

REPLAYS = FIXTURES / "banyon" / "replays"
POINTER = 120  # pixels that the mouse pointer may cover


def replay(path, folder):
    """The replay's screens by name. The saves that it leaves are put in the folder."""
    shots = folder.parent / path.stem
    done = run("banyon", "--replay", path, "--dir", folder, "--shots", shots)
    assert (done.returncode, done.stderr) == (0, "")
    shutil.copytree(shots / "saves", folder, dirs_exist_ok=True)
    return {shot.stem: to_frame(Image.open(shot)) for shot in shots.glob("*.png")}


def to_frame(image):
    colours = bytes(image.getpalette())
    palette = tuple(int.from_bytes(colours[at : at + 3]) for at in range(0, len(colours), 3))
    return Frame(*CGA, image.tobytes(), palette)


def rows(folder):
    return SCOREBOARD.parse((folder / "BANYON.SCR").read_bytes()).rows


def test_a_won_game(folder):
    screens = replay(REPLAYS / "won.json", folder)
    assert shows(screens["victory"], "THE CRONONS WIN!")
    assert small(screens["victory"], "CITIES HELD")
    assert rows(folder) == ((1, 0, 0), *[(0, 0, 0)] * 7)


def test_an_elimination_and_a_concession(folder):
    screens = replay(REPLAYS / "concede.json", folder)
    assert shows(screens["eliminated"], "YOU ARE ELIMINATED")
    assert shows(screens["scores"], "7         0        1")
    assert rows(folder)[6] == (0, 0, 1)


def test_an_elimination_and_a_fast_play_out(folder):
    screens = replay(REPLAYS / "play-out.json", folder)
    assert shows(screens["fast"], "FAST PLAY")
    assert shows(screens["stopped"], "YOU ARE ELIMINATED")
    assert rows(folder)[6] in ((0, 1, 0), (0, 0, 1))
    assert shows(screens["victory"], f"THE {Army(rows(folder)[6].index(1) + 1).name} WIN!")


def test_save_quit_and_load(folder):
    before = replay(REPLAYS / "save.json", folder)["saved"]
    assert SAVE.parse((folder / "BANYON.SAV").read_bytes()).level == 2
    after = replay(REPLAYS / "load.json", folder)["loaded"]
    assert after.pixels[: 320 * 160] == before.pixels[: 320 * 160]


def plays(release):
    return json.loads((FIXTURES / "banyon" / f"plays-{release}.json").read_text())


def outcome(seat):
    war, folder = seat.close(), seat.player.record.folder
    files = {path.name: path.read_bytes().decode() for path in folder.glob("BANYON.S??")}
    return war and [list(war.owners), list(war.armies), war.turns], files


@pytest.fixture
def replaying(sit, tmp_path, monkeypatch):
    """At full speed, and with no time for a map and words that nobody looks at."""
    monkeypatch.setattr(Board, "draw", lambda *args: None)
    monkeypatch.setattr(Canvas, "write", lambda *args: None)

    def play(document):
        (path := tmp_path / "play.json").write_text(json.dumps(document))
        seat = sit("--replay", path)
        seat.player.run.playback.run(seat.player.program)
        return outcome(seat)

    return play


@pytest.mark.parametrize("play", plays("1.0"), ids=lambda play: str(play["seed"]))
def test_random_plays_end_as_they_did_in_release_1_0(replaying, play):
    """Those with clicks and wrong keys need the original controls; the others must not."""
    steps = [
        {"keys": [given]}
        if isinstance(given, str)
        else dict(zip(("click", "button"), (given[:2], *given[2:]), strict=False))
        for given in play["inputs"]
    ]
    version = 1 if play["args"] else 2
    war, files = replaying({"version": version, "seed": play["seed"], "steps": steps})
    assert war == play["war"]
    assert {name: text.replace("\r", "") for name, text in files.items()} == play["files"]


@pytest.mark.parametrize("play", plays("1.1"), ids=lambda play: str(play["replay"]["seed"]))
def test_random_plays_end_as_they_did_in_release_1_1(replaying, play):
    assert replaying(play["replay"]) == (play["war"], play["files"])


def test_the_docs_show_the_pictures_of_their_replay(folder):
    screens = replay(ROOT / "docs" / "replays" / "banyon.json", folder)
    names = {f"{name}.png" for name in screens}
    assert names == {path.name for path in (ROOT / "docs" / "images").glob("banyon-*.png")}
    for name, frame in screens.items():
        with Image.open(ROOT / "docs" / "images" / f"{name}.png") as picture:
            shot = to_image(frame).resize(picture.size, Image.Resampling.NEAREST)
            is_same = picture.convert("RGB").tobytes() == shot.tobytes()
        assert is_same, f"{name}.png is out of date: run `python run.py screenshots`"
    assert all(name in (ROOT / "docs" / "banyon.md").read_text() for name in names)


def test_turns_in_a_real_window_by_keys_and_by_mouse(desktop, resume, sit, folder):
    """A copy without a window gets the same input first, and says what the window must show."""
    war = position(c1=(CRONONS, 40), c4=(CRONONS, 90), c35=(HILITES, 1), reserve=3)
    twin = resume(war, 0).type("12<\n3\nsffa5\n1\n20\nm1\n5\n2\n→")
    typed, clicks = twin.sees("IN WHICH CITY?").frame, []
    for target in (4, "ALL TO", 4, 14, "FIGHT ON", "HALF"):
        place = MAP.chart.seats.get(target) or shows(twin.frame, target)
        clicks.append((place, twin.click(target).frame))
    ended = twin.close()

    keep(folder, progress(war, 0))
    desktop.launch("banyon", "--dir", folder, "--resume")
    desktop.type("12")
    desktop.key("BackSpace", "Return")
    desktop.type("3\rsffa5\r1\r20\rm1\r5\r2\r")
    desktop.key("Right")
    desktop.expect(typed, POINTER)
    for place, frame in clicks:
        desktop.click(*place, CGA)
        desktop.expect(frame, POINTER)
    desktop.game.kill()
    desktop.game.communicate()
    assert kept(folder) == ended
    assert sit("--resume").frame == frame
