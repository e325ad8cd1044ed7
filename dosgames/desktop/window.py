"""Runs a game in real time. The loop sleeps until there is input or something is due."""

import time
from pathlib import Path

import pyxel

from dosgames.desktop.keyboard import Keyboard
from dosgames.desktop.monitor import Monitor
from dosgames.ibmpc.events import Click, Drop, Event, Keystroke, MouseButton, Move
from dosgames.ibmpc.inbox import Inbox, is_hot
from dosgames.ibmpc.overlay import with_pointer
from dosgames.ibmpc.pc import PC, Program
from dosgames.ibmpc.tape import Playback

_BLINK = 16 / 70  # seconds in a blink phase: 16 frames of a VGA
_REPLAY_PACE = 0.2  # seconds between a replay's keys
_LONGEST_SLEEP = 0.5  # so that Ctrl-C in the terminal is noticed
_CATCH_UP = 0.015  # seconds that a game may run on before the screen is shown
_NUDGE = 4  # pixels that the mouse must travel to count as taken up
_NOWHERE = (-999, -999)
_BUTTONS: dict[int, MouseButton] = {
    pyxel.MOUSE_BUTTON_LEFT: "left",
    pyxel.MOUSE_BUTTON_MIDDLE: "middle",
    pyxel.MOUSE_BUTTON_RIGHT: "right",
}


class Window:
    def __init__(self, monitor: Monitor, pc: PC, playback: Playback) -> None:
        self._monitor, self._pc, self._playback = monitor, pc, playback
        self._keyboard = Keyboard()
        self._inbox = Inbox(pc)
        self._interrupting = False  # a replay, with a hot key
        self._due: float | None = None  # when the present wait runs out
        self._mode = (1, 1)
        self._mouse = self._resting = _NOWHERE
        self._drawn: object = None
        self._resumes = 0
        self._blinks = False

    def run(self, program: Program) -> None:
        """Play until the game ends. After a replay's last step the player takes over."""
        self._set_due(program, time.monotonic())
        while program.wait is not None:
            self._monitor.adjust(self._pc.display)
            self._monitor.follow_window()
            if self._draw() or self._monitor.sleep(self._rest(program)) or self._is_repeat_due():
                self._monitor.flip()
                self._read_input()
            self._advance(program)

    @property
    def _is_replaying(self) -> bool:
        return bool(self._playback.steps) and not self._interrupting

    def _set_due(self, program: Program, start: float) -> None:
        seconds = program.wait.seconds if program.wait else None
        if seconds is None and self._is_replaying:
            seconds = _REPLAY_PACE
        self._due = None if seconds is None else start + seconds
        self._blinks = self._pc.screen.blinks

    def _advance(self, program: Program) -> None:
        started = time.monotonic()
        while (wait := program.wait) is not None and time.monotonic() < started + _CATCH_UP:
            now, depth = time.monotonic(), self._pc.suspended
            if self._inbox.has_answer(wait):
                program.resume(self._inbox.take(wait))
                self._interrupting = self._pc.suspended > (0 if self._interrupting else depth)
                start = now
            elif self._due is not None and now >= self._due:
                # Short pauses keep their pace even where showing a frame takes longer.
                event, start = self._playback.answer(wait), max(self._due, now - 2 * _CATCH_UP)
                if event is None and wait.seconds is None:
                    self._due = None
                    return
                program.resume(event)
            else:
                return
            self._resumes += 1
            self._set_due(program, start)

    def _rest(self, program: Program) -> float:
        if program.wait and self._inbox.has_answer(program.wait):
            return 0
        now = time.monotonic()
        blink = now + _BLINK - now % _BLINK if self._blinks else None
        wakes = (self._due, self._keyboard.repeat_at, blink, now + _LONGEST_SLEEP)
        return max(0, min(wake for wake in wakes if wake is not None) - now)

    def _is_repeat_due(self) -> bool:
        due = self._keyboard.repeat_at
        return due is not None and time.monotonic() >= due

    def _draw(self) -> bool:
        pc = self._pc
        phase = int(time.monotonic() / _BLINK) % 4 if self._blinks else 0
        pointer = self._mouse if pc.pointer_visible and pc.mouse_in_use else None
        state = (self._resumes, phase, pointer, pc.display, pyxel.width, pyxel.height)
        if state == self._drawn:
            return False
        self._drawn = state
        frame = pc.frame(phase)
        if self._mode != (frame.width, frame.height):  # the mouse has not moved, but its pixel has
            self._mode, self._resting = (frame.width, frame.height), _NOWHERE
        return self._monitor.show(with_pointer(frame, *pointer) if pointer else frame, pc.title)

    def _read_input(self) -> None:
        self._mouse = x, y = self._monitor.mouse(self._mode)
        events: list[Event | Keystroke] = [*self._keyboard.read()]
        travelled = abs(x - self._resting[0]) + abs(y - self._resting[1])
        if events or self._pc.mouse_in_use or self._resting == _NOWHERE:
            self._resting = self._mouse
        elif travelled > _NUDGE and self._pc.pointer_visible and not self._inbox.events:
            events.append(Move(x, y))
        events += [Click(x, y, name) for button, name in _BUTTONS.items() if pyxel.btnr(button)]
        if pyxel.dropped_files:
            events.append(Drop(tuple(map(Path, pyxel.dropped_files))))
        self._inbox.events += filter(is_hot, events) if self._is_replaying else events
