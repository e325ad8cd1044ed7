"""Keyboard layouts, Pyxel's own shortcuts, and a gamepad."""

import os
import signal
import subprocess
from importlib import import_module

import pytest
import pyxel

from crazy.game import GAME as CRAZY
from dosgames.desktop.keyboard import Keyboard
from dosgames.desktop.report import Report
from dosgames.ibmpc.inbox import Inbox
from formats.crazy import TOP_TEN
from forzee.game import GAME as FORZEE
from forzee.rules.scoring import Box
from tests.crazy.playing import NO_JOKER, WHOLE_GAME
from tests.dossaves.samples import contents
from tests.forzee.helpers import keys_to, stats_in
from tests.player import environment

# X's numbers for the keys that have these marks on an American keyboard.
CODES = {"2": 11, "A": 38, "H": 43, "L": 46, "ENTER": 36}
ROWS = ("1234567890?!.-'", "ABCDEFGHIJKLMNO", "PQRSTUVWXYZ")


MAC, ALPHA = "tests.ibmpc.as_on_a_mac", "\N{GREEK SMALL LETTER ALPHA}"


@pytest.mark.parametrize(
    ("module", "layout", "name"),
    [
        *[("crazy", "ru", "2"), ("crazy", "gr", f"{ALPHA}2"), ("crazy", "fr", "qé")],
        *[("crazy", "cz", "a"), (MAC, "ru", "2"), (MAC, "gr", f"{ALPHA}2")],
    ],
)
@pytest.mark.wine_lacks("key codes for what is not ASCII")
def test_commands_work_on_any_layout_and_names_use_it(desktop, start, need, module, layout, name):
    need("setxkbmap")
    desktop.xdotool("key", "shift")  # or xdotool's keyboard would start with its own layout
    subprocess.run(["setxkbmap", layout], env=environment(DISPLAY=desktop.display), check=True)
    desktop.launch(module, *NO_JOKER)
    desktop.key(*(CODES[key] for key in ("2", "A", "2", "ENTER", "H", "L")))
    desktop.expect(start(CRAZY, *NO_JOKER).press("2", *name, "ENTER", *"HL").pc.frame())
    desktop.key("37+56")  # Ctrl+B
    desktop.expect(start(CRAZY).press("CTRL+B").pc.frame())


@pytest.mark.only_on_windows
@pytest.mark.parametrize(("text", "known_as"), [("ф", "A"), ("ě", "2"), ("é", "2"), ("a", "A")])
def test_on_windows_a_command_is_the_letter_or_digit_that_it_knows_the_key_by(
    text, known_as, monkeypatch
):
    monkeypatch.setattr("dosgames.desktop.win32._user32.VkKeyScanW", lambda code: ord(known_as))
    report = Report([import_module("dosgames.desktop.win32").latin_code(ord(text))], text=text)
    assert [stroke.command for stroke in Keyboard().read(report)] == [known_as.lower()]


def test_pyxels_shortcuts_do_nothing_however_fast_they_come(desktop, start, user_folder):
    desktop.launch("crazy")
    before = contents(user_folder.parent)
    desktop.key("5")
    desktop.key("--delay", 0, "alt+r", "alt+0", "alt+9", "alt+8", "alt+3", "alt+r")
    desktop.key("4")
    desktop.expect(start(CRAZY).type("5r0983r4").pc.frame())
    assert [name for name in contents(user_folder.parent) if "cache" not in name] == [
        name for name in before if "cache" not in name
    ]
    assert desktop.close() == ""


@pytest.mark.not_on_windows
def test_on_a_mac_option_r_loses_no_move(desktop, start, tmp_path):
    twin = start(CRAZY, *NO_JOKER).press("2", "A", "ENTER")
    desktop.launch(MAC, *NO_JOKER, "--dir", tmp_path / "real")
    desktop.key("2", "A", "Return")
    desktop.expect(twin.pc.frame(), slack=100)  # in one frame with Option, Enter is full screen
    desktop.xdotool("keydown", "alt")
    for keys in ("h", "rl"):  # Option is held already, so R does nothing
        desktop.key(*keys)
        desktop.expect(twin.press(*keys).pc.frame())
    desktop.xdotool("keyup", "alt")
    desktop.game.send_signal(signal.SIGSTOP)  # both keys in one frame make Pyxel start anew
    desktop.xdotool("keydown", "alt", "key", "r")
    desktop.game.send_signal(signal.SIGCONT)
    try:
        assert desktop.game.wait(30) == 0
        desktop.xdotool("keyup", "alt")
        desktop.find_window()
        played = twin.pc.frame()
        twin.close()
        desktop.expect(start(CRAZY).pc.frame(), slack=100)  # the offer, under the pointer
        desktop.key("Return")
        desktop.expect(played)
    finally:
        os.killpg(desktop.game.pid, signal.SIGKILL)


class Gamepad:
    """Its buttons arrive as a window reports them, and take a real one's way from there."""

    def __init__(self, player):
        self.player, self._at = player, (0, 1)
        self._keyboard, self._inbox = Keyboard(), Inbox(player.pc)

    def press(self, *buttons):
        names = {"ENTER": "A", "ESC": "B"} | {
            d: f"DPAD_{d}" for d in ("UP", "DOWN", "LEFT", "RIGHT")
        }
        for button in buttons:
            code = getattr(pyxel, f"GAMEPAD1_BUTTON_{names.get(button, button)}")
            self._inbox.events += self._keyboard.read(Report([code]))
            self.player.send(self._inbox.take(self.player.program.wait))
        return self

    def type(self, text):
        """On the screen's keyboard, which must be open. "\\n" is its Enter."""
        for key in text:
            row = next((row for row, keys in enumerate(ROWS) if key in keys), 3)
            column = 12 if key == "\n" else ROWS[row].index(key)
            self.press(*["UP"] * self._at[1], *["RIGHT"] * ((column - self._at[0]) % 15))
            self.press(*["DOWN"] * row, "A")
            self._at = (column, row)
        return self


def test_forzee_by_gamepad_with_a_new_name(start, folder):
    pad = Gamepad(start(FORZEE, "--seed", 12345))
    pad.press("A", "UP", "UP", "A", "UP", "UP", "A", "A").type("ADAX").press("X").type("\n")
    pad.press("DOWN", "DOWN", "A")
    for box in Box:
        if box is not Box.FORZEE_BONUS:
            pad.press("DOWN", "A", "B", *keys_to(box))
    assert (stats_in(folder).player(1).name, stats_in(folder).player(1).losses) == ("ADA", 1)
    assert pad.press("START").player.sees("VOLUME")
    assert pad.press("BACK").player.pc.title == "Command Prompt"


def test_crazy_cards_by_gamepad_with_the_screens_keyboard_alone(start, folder):
    pad = Gamepad(start(CRAZY, *NO_JOKER, "--original-controls"))
    pad.press("A", "A").type("BOB\n").press("Y")
    for key in WHOLE_GAME:
        pad.press("B", "A", "Y") if key == "ENTER" else pad.type(key.upper())
    entry = TOP_TEN.parse((folder / "CRAZY.SCO").read_bytes()).entries[0]
    assert (entry.name, entry.score) == ("BOB", 180)


@pytest.mark.not_on_windows
@pytest.mark.parametrize("module", ["tests.launcher.virtual_gamepad", MAC])
def test_the_second_of_two_gamepads_in_a_real_window(desktop, start, module):
    buttons = "STICK A A RIGHT A DOWN DOWN LEFT A"  # New Player; B; then the keyboard's Enter
    desktop.launch(module, *NO_JOKER, BUTTONS=f"{buttons} UP", PADS="2")
    desktop.expect(start(CRAZY, *NO_JOKER).press("2", "B", "ENTER", "H").pc.frame())


@pytest.mark.not_on_windows
@pytest.mark.parametrize("module", ["tests.launcher.virtual_gamepad", MAC])
def test_the_chord_that_restarts_pyxel_is_only_its_buttons(desktop, start, module):
    desktop.launch(module, BUTTONS="X+Y+B+A+BACK", PADS="1")
    desktop.expect(start(CRAZY).press("CTRL+B").pc.frame())
