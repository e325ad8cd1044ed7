"""Whole games from the title on, by the command line and in a real window."""

from PIL import Image

from banyon.rules.war import Army
from dosgames.ibmpc.canvas import CGA
from dosgames.ibmpc.video import Frame
from formats.banyon import SAVE, SCOREBOARD
from tests.banyon.table import CRONONS, HILITES, MAP, keep, kept, position, shows, small
from tests.desktop import to_image
from tests.player import FIXTURES, ROOT, run

REPLAYS = FIXTURES / "banyon" / "replays"
POINTER = 120  # pixels that the mouse pointer may cover


def replay(path, folder):
    """The replay's screens by name."""
    shots = folder.parent / path.stem
    done = run("banyon", "--replay", path, "--dir", folder, "--shots", shots)
    assert (done.returncode, done.stderr) == (0, "")
    return {shot.stem: to_frame(Image.open(shot)) for shot in shots.iterdir()}


def to_frame(image):
    colours = bytes(image.getpalette())
    palette = tuple(int.from_bytes(colours[at : at + 3]) for at in range(0, len(colours), 3))
    return Frame(*CGA, image.tobytes(), palette)


def rows(folder):
    return SCOREBOARD.parse((folder / "BANYON.SCR").read_bytes()).rows


def test_a_won_game(folder, user_folder):
    screens = replay(REPLAYS / "won.json", folder)
    assert shows(screens["victory"], "THE CRONONS WIN!")
    assert small(screens["victory"], "CITIES HELD")
    assert rows(folder) == ((1, 0, 0), *[(0, 0, 0)] * 7)
    assert kept(user_folder) is None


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


def test_turns_in_a_real_window_by_keys_and_by_mouse(desktop, resume, sit, folder, user_folder):
    """A copy without a window gets the same input first, and says what the window must show."""
    war = position(c1=(CRONONS, 40), c4=(CRONONS, 90), c35=(HILITES, 1), reserve=3)
    twin = resume(war, 0).type("12<\n3\nsffa5\n1\n20\nm1\n5\n2\n→")
    typed, clicks = twin.sees("DEST/CITY").frame, []
    for target in (4, "ALL TO", 4, 14, "FIGHT ON", "HALF"):
        place = MAP.chart.seats.get(target) or shows(twin.frame, target)
        clicks.append((place, twin.click(target).frame))
    ended = twin.close()

    keep(folder, user_folder, war, 0)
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
    assert kept(user_folder) == ended
    assert sit("--resume").frame == frame
