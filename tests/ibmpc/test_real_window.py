"""The window's size, sharpness and icon. With --wine these try the Windows side."""

import re
import sys

import pytest
from PIL import Image, ImageChops

from crazy.game import GAME as CRAZY
from dosgames.ibmpc.picture import enlarge
from tests.desktop import to_image, until
from tools import icons

POINTER = 50  # the side of the patch that the mouse pointer may cover
LARGE = pytest.mark.parametrize("desktop", [(1920, 1080)], indirect=True)


def await_exactly(desktop, frame, size):
    """Every pixel of the window's picture is the one that we chose, so nothing has rescaled it."""
    wanted = to_image(enlarge(frame, size))

    def shown():
        seen = desktop.screenshot()
        left, top, right, bottom = ImageChops.difference(seen, wanted).getbbox() or (0, 0, 0, 0)
        return seen.size == size and max(right - left, bottom - top) <= POINTER

    until(shown, f"a sharp picture of {size}")


@LARGE
def test_on_a_large_screen_it_opens_at_scale_2(desktop, start):
    desktop.launch("crazy")
    assert desktop.window_size() == (1280, 960)
    await_exactly(desktop, start(CRAZY).pc.frame(), (1280, 960))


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
    await_exactly(desktop, start(CRAZY).pc.frame(), (1280, 960))
    for size, picture in (((1920, 1080), (1440, 1080)), ((1280, 960), (1280, 960))):
        desktop.key("alt+Return")
        await_exactly(desktop, start(CRAZY).pc.frame(), picture)
        assert desktop.window_size() == size


@LARGE
@pytest.mark.only_on_windows
def test_windows_does_not_enlarge_it_on_a_high_dpi_screen(desktop, start):
    with desktop.at_dpi(192):
        desktop.launch("crazy")
        await_exactly(desktop, start(CRAZY).pc.frame(), (1280, 960))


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
