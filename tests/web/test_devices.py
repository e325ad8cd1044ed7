from datetime import datetime

import pytest

from dosgames.ibmpc.canvas import Rect
from dosgames.ibmpc.events import Click, Key
from dosgames.ibmpc.pc import PC
from dosgames.ibmpc.speaker import Speaker
from dosgames.web.devices import keystroke, tap

ER, I = "\N{CYRILLIC SMALL LETTER ER}", "\N{CYRILLIC SMALL LETTER I}"  # noqa: E741


@pytest.mark.parametrize(
    ("key", "code", "held", "meaning"),
    [
        ("ArrowUp", "Numpad8", "", (Key.UP, Key.UP)),
        ("8", "Numpad8", "", ("8", "8")),
        ("Escape", "Escape", "", (Key.ESC, Key.ESC)),
        ("Shift", "ShiftLeft", "shift", None),
        ("Dead", "Equal", "", None),
        ("a", "KeyQ", "", ("a", "a")),
        ("é", "Digit2", "", ("2", "é")),
        ("?", "Digit7", "shift", ("?", "?")),
        (ER, "KeyH", "", ("h", None)),
        (I, "KeyB", "ctrl", (Key.BOSS, Key.BOSS)),
        ("f", "KeyF", "ctrl", ("\x06", "\x06")),
    ],
)
def test_what_a_key_means_as_a_command_and_in_a_name(key, code, held, meaning):
    assert keystroke(key, code, held == "ctrl", held == "shift") == meaning


def test_a_tap_picks_the_nearest_target_in_reach():
    pc, targets = PC("", datetime.now, Speaker()), [Rect(0, 0, 9, 9), Rect(30, 0, 39, 9)]
    pc.target_at = lambda x, y: next((t for t in targets if t.holds(x, y)), None)
    assert [pc.target_at(*tap(pc, x, 5, 16, 16)[:2]) for x in (17, 22)] == targets
    assert [tap(pc, 5, y, 16, 16) for y in (5, 40)] == [Click(5, 5), Click(5, 40)]
