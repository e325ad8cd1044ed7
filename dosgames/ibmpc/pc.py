"""The PC is the machine as a game sees it.

A game is a coroutine that draws, plays tunes and awaits keys. A driver (the window, or a replay)
answers each Wait, so the same game runs in real time or at full speed.
"""

from collections.abc import Callable, Coroutine, Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from dosgames.ibmpc.events import Click, Drop, Event, Hover, Input, Move, Wheel
from dosgames.ibmpc.overlay import with_notices
from dosgames.ibmpc.picture import Display
from dosgames.ibmpc.question import Dialog, Question, no_question
from dosgames.ibmpc.speaker import Speaker
from dosgames.ibmpc.text import EGA_FONT, TextScreen
from dosgames.ibmpc.video import Frame, Screen


@dataclass(frozen=True)
class Wait:
    """A wait says why a game has stopped: for input, for a time, or for whichever comes first."""

    seconds: float | None
    listens: bool
    text: bool = False  # whether a name is being typed, not a command

    def __await__(self) -> Generator["Wait", Event | None, Event | None]:
        """Hand this wait to the driver, and return the event that the driver answers with."""
        return (yield self)


Flow = Coroutine[Any, Any, None]


def _nothing(x: int, y: int) -> object:
    """Stand in for `PC.target_at` while nothing on the screen can be clicked."""
    return None


class PC:
    """A PC has the screen, the speaker and the clock, and lets a game wait for input."""

    def __init__(self, title: str, now: Callable[[], datetime], speaker: Speaker) -> None:
        self.title = title  # of the window
        self.now = now
        self.speaker = speaker
        self.screen: Screen = TextScreen(EGA_FONT)
        self.pointer_visible = False
        self.mouse_in_use = True  # whether the mouse, not the keyboard, was used last
        # What a click at a pixel would pick: anything that can be compared, or None for nothing.
        self.target_at: Callable[[int, int], object] = _nothing
        # What is being asked. Only a host that needs it calls this, so it costs the others nothing.
        self.question: Callable[[], Question | Dialog | None] = no_question
        self.by_touch = False  # A hint should then speak of taps and buttons, and not of keys.
        self.has_command_line = True  # Only then may a hint name an option.
        # A host that shows dialogs or notices by itself turns these off.
        self.draws_dialogs = self.draws_notices = True
        self.follows_mouse = False  # whether the game wants Hover and Wheel
        self.wants_menu = False  # a game sets it where a click stands for F12
        self.wants_review = False  # A game with a coach sets it to have the review shown.
        self.notices: list[str] = []
        self.hint = ""  # one line that the host shows beside the picture, until the next key
        self.hint_stays = False
        self.display = Display()
        self.suspended = 0  # how many interruptions the game lies under
        self.overlay: Callable[[Frame], Frame] | None = None

    def frame(self, phase: int = 0) -> Frame:
        """Return the screen's picture in this blink phase, with any overlay and notices on top."""
        frame = self.screen.frame(phase)
        if self.overlay:
            frame = self.overlay(frame)
        return with_notices(frame, self.notices) if self.draws_notices else frame

    @contextmanager
    def asking(self, question: Callable[[], Question | Dialog | None]) -> Iterator[None]:
        """Within this block, let `question` say what is being asked."""
        before, self.question = self.question, question
        try:
            yield
        finally:
            self.question = before

    @contextmanager
    def overlaid(self, draw: Callable[[Frame], Frame] | None) -> Iterator[None]:
        """Within this block, let `draw` paint over the game, and take the mouse from the game."""
        before = self.overlay, self.pointer_visible, self.target_at, self.follows_mouse
        self.overlay, self.pointer_visible = draw, draw is not None
        self.target_at, self.follows_mouse = _nothing, False
        try:
            yield
        finally:
            self.overlay, self.pointer_visible, self.target_at, self.follows_mouse = before

    @contextmanager
    def suspend(self) -> Iterator[None]:
        """Interrupt the game for this block: silence it, and afterwards put all back as it was."""
        before = self.screen, self.title, self.notices, self.mouse_in_use
        tune = self.speaker.tune if self.speaker.loop else ()
        self.speaker.stop()
        self.notices = []
        self.suspended += 1
        with self.overlaid(None):
            yield
        self.suspended -= 1
        self.screen, self.title, self.notices, self.mouse_in_use = before
        self.speaker.play(tune, loop=True)

    def notify(self, text: str) -> None:
        """Show a notice over the game until the next key or click, which it does not swallow."""
        if text not in self.notices:
            self.notices.append(text)

    async def pause(self, seconds: float) -> None:
        """Let time pass. What is typed meanwhile waits its turn."""
        await Wait(seconds, listens=False)

    async def input(self, text: bool = False) -> Input:
        """Wait for a key or the mouse."""
        while (event := await self._listen(Wait(None, listens=True, text=text))) is None:
            pass
        return event

    async def key(self, text: bool = False) -> str:
        """Wait for a key, ignoring the mouse."""
        while not isinstance(event := await self.input(text), str):
            pass
        return event

    async def poll(self, seconds: float) -> Input | None:
        """Pause until input comes or the time is up. Return the input, or None."""
        return await self._listen(Wait(seconds, listens=True))

    async def _listen(self, wait: Wait) -> Input | None:
        """Await one event. A key or click clears the notices, and the device in use is noted."""
        event = await wait
        if isinstance(event, str | Click):
            self.notices.clear()
        if isinstance(event, str | Click | Move | Hover | Wheel):
            self.mouse_in_use = not isinstance(event, str)
        return None if isinstance(event, Drop) else event


class Program:
    """A program is a game's coroutine, which a driver steps from wait to wait."""

    def __init__(
        self, flow: Flow, observer: Callable[[Wait, Event | None], None] | None = None
    ) -> None:
        self._flow, self._observer = flow, observer
        self.wait: Wait | None = None  # None before the start and after the end

    def resume(self, event: Event | None = None) -> None:
        """Answer the present wait with an event, or None for time up, and run to the next wait."""
        if self._observer is not None and self.wait is not None:
            self._observer(self.wait, event)
        try:
            self.wait = self._flow.send(event)
        except StopIteration:
            self.wait = None

    def close(self) -> None:
        """Stop the game where it stands, so that its `finally` blocks run."""
        self.wait = None
        self._flow.close()
