"""The inbox holds the player's input until the game takes it."""

from collections import deque

from dosgames.ibmpc.events import HOT_KEYS, Event, Keystroke
from dosgames.ibmpc.pc import PC, Wait


def is_hot(event: Event | Keystroke) -> bool:
    """Return whether this is a hot key, which gets through even while the game is not listening."""
    return isinstance(event, Keystroke) and event.command in HOT_KEYS


class Inbox:
    def __init__(self, pc: PC) -> None:
        self._pc = pc
        self.events: deque[Event | Keystroke] = deque()
        self._overtaken: list[Event | Keystroke] = []

    def has_answer(self, wait: Wait) -> bool:
        """Return whether an event is here that ends this wait.

        First, input that a hot key overtook is put back, if the interruption is over.
        """
        if not self._pc.suspended:
            self.events.extendleft(reversed(self._overtaken))
            self._overtaken.clear()
        return bool(self.events) if wait.listens else any(map(is_hot, self.events))

    def take(self, wait: Wait) -> Event | None:
        """Remove and return the event that ends this wait.

        A hot key ends even a pause. What was typed before it waits until the game goes on.
        """
        while not wait.listens and not is_hot(self.events[0]):
            self._overtaken.append(self.events.popleft())
        event = self.events.popleft()
        if not isinstance(event, Keystroke):
            return event
        if wait.text and event.text is None:
            self._pc.notify("A name can only have the letters that DOS had.")
        return event.text if wait.text else event.command
