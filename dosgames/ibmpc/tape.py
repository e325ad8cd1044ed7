"""This module plays a replay's steps into a game, and records them from one."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from dosgames.ibmpc.events import Event
from dosgames.ibmpc.pc import Program, Wait


class Shot(NamedTuple):
    """A shot is a step that takes a screenshot under this name."""

    name: str


class Polls(NamedTuple):
    """The next step interrupts the game's own pace, after so many of its pauses."""

    pauses: int
    every: bool = False  # a hot key interrupts even the pauses that do not listen


Step = Event | Shot | Polls


class Playback:
    """A playback answers a game's waits from a list of steps."""

    def __init__(self, steps: Iterable[Step], shoot: Callable[[str], None]) -> None:
        self.steps = deque(steps)
        self._shoot = shoot
        self._due: Polls | None = None  # the pauses still to pass before the next step

    def _is_open(self, wait: Wait) -> bool:
        """Return whether the next step may end a wait of this kind."""
        return wait.listens or (self._due is not None and self._due.every)

    def _has_come(self, wait: Wait) -> bool:
        """Return whether the next step is due: the wait has no end, or its pauses have passed."""
        return wait.seconds is None or (self._due is not None and self._due.pauses == 0)

    def answer(self, wait: Wait) -> Event | None:
        """Return the event that ends this wait, or None if its time runs out or the steps do."""
        while self.steps:
            step = self.steps[0]
            if isinstance(step, Polls):
                self._due = step
            elif not self._is_open(wait):
                return None
            elif not self._has_come(wait):
                self._due = self._due and self._due._replace(pauses=self._due.pauses - 1)
                return None
            elif isinstance(step, Shot):
                self._shoot(step.name)
            else:
                self._due = None
                self.steps.popleft()
                return step
            self.steps.popleft()
        return None

    def run(self, program: Program) -> None:
        """Play all steps at full speed, until the game ends or needs more."""
        while (wait := program.wait) is not None:
            event = self.answer(wait)
            if event is None and not self.steps and self._is_open(wait) and self._has_come(wait):
                return
            program.resume(event)
        for step in self.steps:  # what the program leaves behind
            if isinstance(step, Shot):
                self._shoot(step.name)
        self.steps.clear()


class Recorder:
    """A recorder collects what a game is given as steps, with a screenshot before each input."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self._polls = self._pauses = self._shots = 0

    def note(self, wait: Wait, event: Event | None) -> None:
        """Record how a wait ended: an event becomes a step, and a pause that ran out is counted."""
        if event is not None:
            self.mark(wait)
            self.steps.append(event)
        elif wait.seconds is not None:
            if wait.listens:
                self._polls += 1
            self._pauses += 1

    def mark(self, wait: Wait | None) -> None:
        """Record the screen as it is during this wait."""
        if wait is not None and wait.seconds is not None:
            self.steps.append(
                Polls(self._polls) if wait.listens else Polls(self._pauses, every=True)
            )
        self._polls = self._pauses = 0
        self._shots += 1
        self.steps.append(Shot(f"{self._shots:04}.png"))
