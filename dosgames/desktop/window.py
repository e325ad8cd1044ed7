"""This module runs a game in its window.

The loop sleeps until there is input or something is due.
"""

import time

import pyxel

from dosgames.desktop.keyboard import Keyboard
from dosgames.desktop.monitor import Monitor
from dosgames.ibmpc.events import Click, Drop, MouseButton, Wheel
from dosgames.ibmpc.overlay import with_hint, with_pointer
from dosgames.ibmpc.pc import PC, Program
from dosgames.ibmpc.realtime import Point, RealTime
from dosgames.ibmpc.tape import Playback

_LONGEST_SLEEP = 0.5  # so that Ctrl-C in the terminal is noticed
_BUTTONS: dict[int, MouseButton] = {
    pyxel.MOUSE_BUTTON_LEFT: "left",
    pyxel.MOUSE_BUTTON_MIDDLE: "middle",
    pyxel.MOUSE_BUTTON_RIGHT: "right",
}


class Window:
    def __init__(self, monitor: Monitor, pc: PC, program: Program, playback: Playback) -> None:
        self._monitor, self._pc, self._program = monitor, pc, program
        self._game = RealTime(pc, program, playback)
        self._keyboard = Keyboard()
        self._frame = pc.frame()
        self._mode = self._mode_pointed_at = (1, 1)
        self._mouse: Point | None = None
        self._clicked: Point | None = None

    def run(self) -> None:
        """Play until the game ends."""
        while self._program.wait is not None:
            self._monitor.adjust(self._pc.display)
            self._monitor.follow_window()
            if self._draw() or self._sleep():
                self._read_input()
            self._game.advance()

    def _sleep(self) -> bool:
        """Sleep until the game or a held key is due. Return whether there may be input."""
        repeat_at = self._keyboard.repeat_at
        repeat = None if repeat_at is None else max(0, repeat_at - time.monotonic())
        seconds = min(s for s in (self._game.rest(), repeat, _LONGEST_SLEEP) if s is not None)
        return self._monitor.sleep(seconds) or seconds == repeat

    def _draw(self) -> bool:
        """Give the monitor the game's picture, with hint and pointer.

        Return whether it has changed.
        """
        pc = self._pc
        frame = self._frame = self._game.picture() or self._frame
        if pc.hint:
            frame = with_hint(frame, pc.hint)
        self._mode = frame.width, frame.height
        # In a coarse mode the arrow is so large that it would hide what was just clicked.
        is_in_the_way = frame.width < 640 and self._mouse == self._clicked
        if self._mouse and pc.pointer_visible and pc.mouse_in_use and not is_in_the_way:
            frame = with_pointer(frame, *self._mouse)
        return self._monitor.show(frame, pc.title)

    def _read_input(self) -> None:
        """Show the picture, and hand the frame's keys, mouse and dropped files to the game."""
        report, game = self._monitor.flip(), self._game
        self._mouse = x, y = self._monitor.mouse(self._mode)
        game.point(x, y, is_still=self._mode != self._mode_pointed_at)
        self._mode_pointed_at = self._mode
        game.give(self._keyboard.read(report))
        for button in filter(_BUTTONS.__contains__, report.released):
            game.give([Click(x, y, _BUTTONS[button])])
            self._clicked = x, y
        if report.wheel:
            game.give([Wheel(report.wheel)])
        if report.dropped:
            game.give([Drop(tuple(report.dropped))])
