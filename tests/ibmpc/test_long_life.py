"""A window that is left open."""

import os
import signal
import subprocess

import pytest

from crazy.game import GAME as CRAZY
from tests.crazy.playing import NO_JOKER
from tests.desktop import until

pytestmark = pytest.mark.not_on_windows

LATER = """
#include <stdio.h>
#include <stdlib.h>
extern unsigned long long SDL_GetTicks64(void);
unsigned SDL_GetTicks(void) {
    unsigned long long later = 0;
    FILE *file = fopen(getenv("LATER"), "r");
    if (file && fscanf(file, "%llu", &later) >= 0) fclose(file);
    return SDL_GetTicks64() + later;
}
"""
DAY = 24 * 3600 * 1000


@pytest.fixture
def later(need, tmp_path):
    """The environment in which SDL's clock is ahead by what the file LATER says."""
    need("cc")
    library = tmp_path / "later.so"
    build = ["cc", "-shared", "-fPIC", "-x", "c", "-o", library, "-"]
    subprocess.run(build, input=LATER, text=True, check=True)
    return {"LD_PRELOAD": str(library), "LATER": str(tmp_path / "later")}


def test_it_answers_after_hours_a_month_and_the_wrap_of_the_clock(desktop, start, later, tmp_path):
    twin = start(CRAZY, *NO_JOKER)
    desktop.launch("crazy", *NO_JOKER, **later)
    times = [0, 2**24 - 60_000, 2**24, 30 * DAY, 2**32 - 60_000, 2**32, 100 * DAY]
    for time, key in zip(times, "2A\nHLH\x02", strict=True):
        (tmp_path / "next").write_text(str(time))
        (tmp_path / "next").replace(later["LATER"])
        names = {"\n": ("Return", "ENTER"), "\x02": ("ctrl+b", "CTRL+B")}.get(key, (key, key))
        desktop.key(names[0])
        desktop.expect(twin.press(names[1]).pc.frame())
    desktop.xdotool("windowsize", desktop.window, 700, 500)
    until(lambda: desktop.window_size() == (700, 500), "the new size")
    desktop.expect(twin.pc.frame())
    assert desktop.close() == ""


def test_on_a_mac_a_new_process_takes_the_game_over_in_time(desktop, start, folder, tmp_path):
    twin = start(CRAZY, *NO_JOKER).press("2", "A", "ENTER", "H")
    desktop.launch("tests.ibmpc.as_on_a_mac", *NO_JOKER, "--dir", tmp_path / "real", LIFETIME="6")
    desktop.key("2", "A", "Return", "h")
    desktop.expect(twin.pc.frame())
    desktop.key("ctrl+b")
    assert desktop.game.wait(30) == 0
    try:
        desktop.find_window()
        desktop.expect(start(CRAZY).press("CTRL+B").pc.frame())
        desktop.key("ctrl+b")
        desktop.expect(twin.pc.frame())
    finally:
        os.killpg(desktop.game.pid, signal.SIGKILL)
