"""The window's size, sharpness and icon. With --wine these try the Windows side."""

import re
import sys

import pytest
from PIL import Image, ImageChops

from banyon.game import GAME as BANYON
from crazy.game import GAME as CRAZY
from dosgames.ibmpc.canvas import CGA
from dosgames.ibmpc.overlay import with_pointer
from dosgames.ibmpc.picture import enlarge
from tests.desktop import to_image, until
from tools import icons

POINTER = 70  # the side of the patch that the mouse pointer may cover
LARGE = pytest.mark.parametrize("desktop", [(1920, 1080)], indirect=True)


def is_same_but_for_the_pointer(seen, wanted):
    left, top, right, bottom = ImageChops.difference(seen, wanted).getbbox() or (0, 0, 0, 0)
    return max(right - left, bottom - top) <= POINTER


def await_exactly(desktop, frame, size):
    """Every pixel of the window's picture is the one that we chose, so nothing has rescaled it."""
    wanted = to_image(enlarge(frame, size))

    def shown():
        seen = desktop.screenshot()
        return seen.size == size and is_same_but_for_the_pointer(seen, wanted)

    until(shown, f"a sharp picture of {size}")


@pytest.mark.parametrize(
    ("desktop", "size"),
    [((1440, 900), (960, 720)), ((3840, 2160), (2304, 1728)), ((720, 1280), (704, 528))],
    indirect=["desktop"],
)
def test_it_opens_at_four_fifths_of_the_screens_height_if_that_fits(desktop, start, size):
    desktop.launch("crazy")
    assert desktop.window_size() == size
    await_exactly(desktop, start(CRAZY).pc.frame(), size)


def test_the_first_runs_hint_hides_nothing_and_goes_at_a_key(desktop, start, user_folder):
    twin = start(CRAZY)
    (user_folder / "settings.json").unlink()
    desktop.launch("crazy")
    picture = to_image(twin.pc.frame())

    def is_above_a_strip():
        seen = desktop.screenshot((picture.width, picture.height + 18))
        strip = seen.crop((0, picture.height, *seen.size))
        return is_same_but_for_the_pointer(seen, picture) and strip.getbbox()

    until(is_above_a_strip, "the hint")
    desktop.key("5")
    desktop.expect(twin.press("5").pc.frame())


def test_in_a_coarse_mode_the_pointer_leaves_what_was_clicked_in_view(desktop, start, tmp_path):
    twin = start(BANYON, "--seed", 1).press("ENTER").click(3, 3)
    desktop.launch("banyon", "--seed", 1, "--dir", tmp_path / "real")
    desktop.key("Return")
    desktop.click(3, 3, CGA)
    desktop.expect(twin.pc.frame())
    desktop.point(5, 5, CGA)
    desktop.expect(with_pointer(twin.pc.frame(), 5, 5))


@pytest.mark.not_on_windows
def test_on_a_mac_the_picture_follows_a_smaller_and_a_larger_window(desktop, start):
    desktop.launch("tests.ibmpc.as_on_a_mac")
    for size in ((704, 528), (800, 600)):
        desktop.xdotool("windowsize", desktop.window, *size)
        await_exactly(desktop, start(CRAZY).pc.frame(), size)


@LARGE
def test_it_stays_sharp_when_it_is_resized(desktop, start):
    desktop.launch("crazy")
    for size, picture in (((815, 540), (720, 540)), ((1000, 990), (1000, 750))):
        desktop.xdotool("windowsize", desktop.window, *size)
        await_exactly(desktop, start(CRAZY).pc.frame(), picture)
        assert desktop.window_size() == size


@LARGE
def test_alt_and_enter_fill_the_screen_and_bring_the_window_back(desktop, start, need):
    need("openbox")
    desktop.manage_windows()
    desktop.launch("crazy")
    await_exactly(desktop, start(CRAZY).pc.frame(), (1152, 864))
    for size, picture in (((1920, 1080), (1440, 1080)), ((1152, 864), (1152, 864))):
        desktop.key("alt+Return")
        await_exactly(desktop, start(CRAZY).pc.frame(), picture)
        assert desktop.window_size() == size


@LARGE
@pytest.mark.only_on_windows
def test_windows_does_not_enlarge_it_on_a_high_dpi_screen(desktop, start):
    with desktop.at_dpi(192):
        desktop.launch("crazy")
        await_exactly(desktop, start(CRAZY).pc.frame(), (1152, 864))


def test_the_window_has_the_games_icon(desktop, need):
    need("xprop")
    desktop.launch("crazy")
    command = ["xprop", "-id", desktop.window, "-notype", "32c", "_NET_WM_ICON"]
    width, height, *pixels = map(int, re.findall(r"\d+", desktop.run(command)))
    data = b"".join(pixel.to_bytes(4, "little") for pixel in pixels[: width * height])
    shown = Image.frombytes("RGBA", (width, height), data, "raw", "BGRA")
    shown = shown.resize((16, 16), Image.Resampling.NEAREST)
    assert shown.convert("RGBa").tobytes() == icons.picture(CRAZY.icon).tobytes()


@pytest.mark.only_on_windows
def test_closing_does_not_unload_the_gamepad_library_under_its_thread(desktop):
    """The crash that follows is too rare to wait for, so Wine's log shows its cause."""
    desktop.launch("crazy", WINEDEBUG="-all,+loaddll")
    assert re.findall(r"(?i)(\w*loaded) .*xinput1_4", desktop.close()) == ["Loaded"]


@pytest.mark.only_on_windows
@pytest.mark.parametrize("is_plugged_in", [False, True])
def test_an_idle_game_looks_for_input_only_while_there_is_a_gamepad(monkeypatch, is_plugged_in):
    win32 = sys.modules["dosgames.desktop.win32"]
    monkeypatch.setattr(win32, "has_gamepad", lambda: is_plugged_in)
    assert win32.WindowSystem().wait_for_event(0.1) == is_plugged_in
