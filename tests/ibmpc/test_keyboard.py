import pytest
import pyxel

from dosgames.desktop.keyboard import Keyboard
from dosgames.desktop.report import Report
from dosgames.ibmpc.events import Key


@pytest.fixture
def frame(monkeypatch):
    """What one keyboard makes of a frame in which Pyxel reports these things."""
    keyboard = Keyboard()

    def read(codes=(), text="", held=(), at=0.0, stick=(0, 0), meaning="text"):
        monkeypatch.setattr("time.monotonic", lambda: at)
        report = Report(list(codes), held=set(held), text=text, stick=stick)
        return [key for stroke in keyboard.read(report) if (key := getattr(stroke, meaning))]

    return read


def test_keys_of_one_frame_keep_their_order_on_any_layout(frame):
    codes = [pyxel.KEY_LSHIFT, pyxel.KEY_AMPERSAND, pyxel.KEY_RETURN, ord("é"), pyxel.KEY_UP]
    assert frame(codes, "1é") == ["1", Key.ENTER, "é", Key.UP]


def test_characters_that_a_pc_lacks_are_dropped(frame):
    assert frame([], "a€b") == ["a", "b"]


def test_control_keys_and_the_keypad(frame):
    assert frame([pyxel.KEY_F], held=[pyxel.KEY_LCTRL]) == ["\x06"]
    assert frame([pyxel.KEY_KP_8]) == [Key.UP]
    assert frame([pyxel.KEY_KP_8], "8") == ["8"]
    assert frame([pyxel.KEY_RETURN], held=[pyxel.KEY_LALT]) == [Key.F11]
    assert frame([pyxel.KEY_B], held=[pyxel.KEY_RCTRL]) == [Key.BOSS]


@pytest.mark.parametrize(
    ("code", "key"),
    [(pyxel.KEY_BACKSPACE, Key.BACKSPACE), (pyxel.KEY_UP, Key.UP), (pyxel.KEY_KP_8, Key.UP)],
)
def test_backspace_and_the_arrows_repeat_while_held(frame, code, key):
    assert frame([code], held=[code]) == [key]
    assert frame(held=[code], at=0.3) == []
    assert frame(held=[code], at=0.6) == [key]
    assert frame(at=0.9) == []


def test_the_left_stick_is_a_d_pad_that_does_not_tremble(frame):
    pushes = [(9000, 0), (25000, 9000), (19000, 0), (25000, 0), (0, 0), (0, -30000)]
    keys = [frame(stick=stick, meaning="command") for stick in pushes]
    assert keys == [[], [Key.RIGHT], [], [], [], [Key.UP]]
    assert frame(stick=(0, -30000), at=0.6, meaning="command") == [Key.UP]


def test_a_command_is_the_keys_latin_letter_or_digit_and_a_name_is_as_typed(frame):
    codes, typed = [pyxel.KEY_H, pyxel.KEY_A, pyxel.KEY_1], "\u0440\u03b1&"
    assert frame(codes, typed, meaning="command") == ["h", "a", "1"]
    assert frame(codes, typed) == ["\u03b1", "&"]
    assert frame([pyxel.KEY_7], "?", held=[pyxel.KEY_LSHIFT], meaning="command") == ["?"]
