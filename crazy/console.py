"""The screen, the speaker and the player's keys and clicks."""

from collections.abc import Callable, Sequence

from crazy import sounds
from crazy.screens.page import Page
from dosgames.ibmpc.events import Changed, Click, Input, Key
from dosgames.ibmpc.speaker import Tone
from dosgames.launcher.game import Session

ELSEWHERE = "CLICK"  # a click that is on no button


class Console:
    def __init__(self, session: Session) -> None:
        self._session, self._pc = session, session.pc
        self._pc.screen = self.page = Page()
        self._ahead: Input | None = None

    def play(self, tune: Sequence[Tone]) -> None:
        if self._session.sound:
            self._pc.speaker.play(tune)

    def toggle_sound(self) -> None:
        self._session.sound = not self._session.sound
        self._pc.speaker.stop()
        self.play(sounds.CLICK)

    async def linger(self, seconds: float) -> bool:
        """False if a key or a click cuts it short. That is then the next input."""
        self._pc.pointer_visible = not self._session.original_controls
        event = await self._pc.poll(seconds)
        self._ahead = event if isinstance(event, str | Click) else None
        return self._ahead is None

    def forget_click(self) -> None:
        if isinstance(self._ahead, Click):
            self._ahead = None

    async def key(self, text: bool = False) -> str | None:
        """A key, also that of a clicked button. None if the screen must be drawn again."""
        self._pc.pointer_visible = not self._session.original_controls
        while True:
            event, self._ahead = self._ahead or await self._pc.input(text), None
            if isinstance(event, Changed):
                return None
            if isinstance(event, str):
                return event
            if isinstance(event, Click) and event.button == "left" and self._pc.pointer_visible:
                if (key := self.page.key_at(event.x, event.y) or ELSEWHERE) != Key.F12:
                    return key
                self._session.wants_menu = True

    async def show(self, draw: Callable[[Page], None]) -> str:
        """Until any key, which it gives."""
        draw(self.page)
        while (key := await self.key()) is None:
            draw(self.page)
        self.play(sounds.CLICK)
        return key

    async def choice(self, *keys: str) -> str | None:
        """One of these keys, in either case. None if the screen must be drawn again."""
        while (key := await self.key()) is not None:
            if key.upper() in keys:
                self.play(sounds.CLICK)
                return key.upper()
        return None
