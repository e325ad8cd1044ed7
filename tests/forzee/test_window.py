"""A real window, each step compared with the same play made without one."""

from PIL import Image, ImageChops

from dosgames.ibmpc.canvas import EGA
from forzee.game import GAME
from tests.desktop import to_image, until
from tests.forzee.helpers import stats_in
from tests.player import run

POINTER = 80  # pixels


def test_a_hand_by_mouse_a_hand_by_keys_the_boss_and_the_way_out(desktop, start, tmp_path):
    args = ("--edition", "4.0", "--seed", 7)
    twin, screens = start(GAME, *args), []
    desktop.launch("forzee", "--dir", tmp_path / "real", "--record", tmp_path / "r.json", *args)
    for x, y in [(320, 315), (270, 250), (435, 305), (435, 335), (140, 260), (5, 5)]:
        desktop.click(x, y, EGA)
        desktop.expect(twin.click(x, y).pc.frame(), slack=POINTER)
        screens.append(twin.pc.frame())
    desktop.key("2", "5", "d", "Down", "Return", "Return")  # typed ahead
    desktop.expect(twin.press("2", "5", "d", "DOWN", "ENTER", "ENTER").pc.frame())
    screens.append(twin.pc.frame())
    desktop.key("b")
    desktop.expect(twin.press("b").pc.frame())
    assert desktop.title() == "Command Prompt"
    desktop.key(*"exit", "Return")
    desktop.expect(twin.type("exit").press("ENTER").pc.frame())
    assert desktop.title() == "FORZEE"
    desktop.key("q", "y", "n")
    desktop.expect(twin.press("q", "y", "n").pc.frame())
    screens.append(twin.pc.frame())
    desktop.key("space")
    assert desktop.finish() == ""
    assert stats_in(tmp_path / "real").current_player == 1

    assert run("forzee", "--replay", tmp_path / "r.json", "--shots", tmp_path / "o").returncode == 0
    shots = (Image.open(path).convert("RGB") for path in sorted((tmp_path / "o").iterdir()))
    for screen in map(to_image, screens):  # in this order, among the others
        assert any(ImageChops.difference(screen, shot).getbbox() is None for shot in shots)


def test_closing_the_window_is_a_clean_exit(desktop, folder):
    desktop.launch("forzee", "--dir", folder)
    desktop.key("Return", "s")
    until((folder / "FORZEE.STA").exists, "the setting to be saved")
    assert desktop.close() == ""
    assert stats_in(folder).sound == 0


def test_a_resized_window_stays_4_to_3_and_the_mouse_true(desktop, start, tmp_path):
    twin = start(GAME, "--seed", 7)
    desktop.launch("forzee", "--dir", tmp_path / "real", "--seed", 7)
    desktop.xdotool("windowsize", desktop.window, 815, 540)
    desktop.expect(twin.pc.frame(), slack=POINTER)
    for x, y in [(320, 315), (234, 250), (313, 213)]:  # OK, just beside a card, just on it
        desktop.click(x, y, EGA)
        desktop.expect(twin.click(x, y).pc.frame(), slack=POINTER)


def test_the_title_tune_reaches_the_sound_card(desktop, folder, tmp_path):
    card = tmp_path / "card.raw"
    desktop.launch("forzee", "--dir", folder, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(card))
    until(lambda: any(card.read_bytes()), "sound")
    assert [line for line in desktop.close().splitlines() if "CRITICAL" not in line] == []  # SDL's
