import pytest

from dosgames.ibmpc.events import Key
from dosgames.web.devices import keystroke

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
