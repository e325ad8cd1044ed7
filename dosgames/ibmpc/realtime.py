"""This module runs a game by the clock.

A host hands in input, shows pictures, and sleeps between.
"""

import time
from collections.abc import Callable, Iterable

from dosgames.ibmpc.events import Click, Event, Hover, Keystroke, Move, Wheel
from dosgames.ibmpc.inbox import Inbox, is_hot
from dosgames.ibmpc.pc import PC, Program, Wait
from dosgames.ibmpc.tape import Playback
from dosgames.ibmpc.video import Frame

_BLINK = 16 / 70  # seconds in a blink phase: 16 frames of a VGA
_STEADY_PHASE = 1  # In it, both blinking text and the cursor can be seen.
_REPLAY_PACE = 0.2  # seconds between a replay's keys
_CATCH_UP = 0.015  # seconds that a game may run on before the screen is shown
_NUDGE = 4  # pixels that the mouse must travel to count as taken up

Point = tuple[int, int]


class RealTime:
    """This driver answers a game's waits in real time: from a replay, then from the player."""

    def __init__(
        self,
        pc: PC,
        program: Program,
        playback: Playback,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._pc, self._program, self._playback, self._clock = pc, program, playback, clock
        self._inbox = Inbox(pc)
        self._interrupting = False  # a replay, with a hot key
        self._due: float | None = None  # when the present wait runs out
        self._mouse: Point | None = None
        self._resting: Point | None = None  # where the mouse lay when the keyboard took over
        self._target: object = None  # what the game last heard that the mouse is on
        self._has_moved = False  # since then
        self._shown: int | None = None  # the phase of the last picture, while the game stands still
        self._allows_blinking = True
        self._begin_wait(clock())

    @property
    def _is_replaying(self) -> bool:
        return bool(self._playback.steps) and not self._interrupting

    @property
    def is_listening(self) -> bool:
        """Whether the game waits for input, and has taken all that it was given."""
        wait = self._program.wait
        return wait is not None and wait.listens and not self._inbox.events

    @property
    def has_input(self) -> bool:
        """Whether the game has yet to take some of what it was given."""
        return bool(self._inbox.events)

    def give(self, events: Iterable[Event | Keystroke]) -> None:
        """Queue keys, clicks, wheel turns and dropped files.

        During a replay only hot keys count.
        """
        for event in events:
            if isinstance(event, Keystroke | Click):
                self._resting, self._has_moved, self._target = self._mouse, False, None
                if not self._pc.hint_stays:
                    self._pc.hint = ""
            if isinstance(event, Wheel) and not self._pc.follows_mouse:
                continue
            if is_hot(event) or not self._is_replaying:
                self._inbox.events.append(event)

    def point(self, x: int, y: int, is_still: bool = False) -> None:
        """Note where the mouse is, and tell the game if the player has taken it up.

        `is_still` says that the mouse has not moved, and only the picture under it has changed.
        """
        before, self._mouse = self._mouse, (x, y)
        if is_still or self._resting is None or self._pc.mouse_in_use:
            self._resting = x, y
        if is_still or before in (None, (x, y)):
            return
        is_taken_up = abs(x - self._resting[0]) + abs(y - self._resting[1]) > _NUDGE
        self._has_moved |= self._pc.mouse_in_use or is_taken_up
        if is_taken_up and self._pc.pointer_visible and not self._inbox.events:
            self.give([Move(x, y)])

    def _hover(self, wait: Wait) -> None:
        """Send a Hover if the mouse is on a new target.

        It is made only when the game is ready for it, so that they never pile up.
        """
        is_ready = wait.listens and self._pc.follows_mouse and not self._inbox.events
        if is_ready and self._has_moved and self._mouse:
            self._has_moved = False
            if (target := self._pc.target_at(*self._mouse)) != self._target:
                self._target = target
                self.give([Hover(*self._mouse)])

    def _begin_wait(self, start: float) -> None:
        """Work out when the game's new wait, which began at `start`, runs out."""
        seconds = self._program.wait.seconds if self._program.wait else None
        if seconds is None and self._is_replaying:
            seconds = _REPLAY_PACE
        self._due = None if seconds is None else start + seconds
        self._blinks, self._shown = self._pc.screen.blinks, None

    def advance(self) -> None:
        """Let the game take its input, and pass the pauses that have run out."""
        program, started = self._program, self._clock()
        while (wait := program.wait) is not None and (now := self._clock()) < started + _CATCH_UP:
            depth = self._pc.suspended
            self._hover(wait)
            if self._inbox.has_answer(wait):
                program.resume(self._inbox.take(wait))
                self._interrupting = self._pc.suspended > (0 if self._interrupting else depth)
                self._begin_wait(now)
            elif self._due is not None and now >= self._due:
                # Short pauses keep their pace even where showing a frame takes longer.
                event, start = self._playback.answer(wait), max(self._due, now - 2 * _CATCH_UP)
                if event is None and wait.seconds is None:
                    self._due = None
                    return
                program.resume(event)
                self._begin_wait(start)
            else:
                return

    def rest(self) -> float | None:
        """Return how many seconds the host may sleep, or None if it may until there is input."""
        if self._program.wait and self._inbox.has_answer(self._program.wait):
            return 0
        now = self._clock()
        blink = now + _BLINK - now % _BLINK if self._blinks and self._allows_blinking else None
        wakes = [max(0, wake - now) for wake in (self._due, blink) if wake is not None]
        return min(wakes, default=None)

    def redraw(self) -> None:
        """Have `picture` give the screen again, after the host has changed how it looks."""
        self._shown = None

    def allow_blinking(self, is_allowed: bool) -> None:
        """Let text and the cursor blink, or show both steadily."""
        self._allows_blinking = is_allowed

    def picture(self) -> Frame | None:
        """Return the picture to show, or None if it cannot have changed since the last one."""
        phase = int(self._clock() / _BLINK) % 4 if self._blinks else 0
        if self._blinks and not self._allows_blinking:
            phase = _STEADY_PHASE
        if phase == self._shown:
            return None
        self._shown = phase
        return self._pc.frame(phase)
