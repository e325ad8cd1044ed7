"""The screen, the speaker and the player's keys and clicks."""

from collections.abc import Callable, Sequence

from crazy import sounds
from crazy.controls import Command, Controls, controls
from crazy.screens.page import Page
from dosgames.contract.given import Settings
from dosgames.contract.keys import Keys
from dosgames.ibmpc.events import Changed, Click, Input, Key
from dosgames.ibmpc.pc import PC
from dosgames.ibmpc.speaker import Tone


class Console:
    def __init__(self, pc: PC, settings: Settings) -> None:
        self.pc, self.settings = pc, settings
        pc.screen = self.page = Page()
        pc.target_at = self.page.key_at
        self.last_key = ""
        self._ahead: Input | None = None

    @property
    def controls(self) -> Controls:
        return controls(self.settings.scheme)

    @property
    def sound(self) -> bool:
        return self.settings.is_on("sound")

    def play(self, tune: Sequence[Tone]) -> None:
        if self.sound:
            self.pc.speaker.play(tune)

    def toggle_sound(self) -> None:
        self.settings.step("sound")
        self.pc.speaker.stop()
        self.play(sounds.CLICK)

    async def linger(self, seconds: float) -> bool:
        """False if a key or a click cuts it short. That is then the next input."""
        self.pc.pointer_visible = self.controls.has_mouse
        event = await self.pc.poll(seconds)
        self._ahead = event if isinstance(event, str | Click) else None
        return self._ahead is None

    def forget_click(self) -> None:
        if isinstance(self._ahead, Click):
            self._ahead = None

    async def ask(self, keys: Keys[Command]) -> Command | None:
        """None if the screen must be drawn again."""
        self.pc.pointer_visible, text = self.controls.has_mouse, keys.offers(Command.TYPE)
        while True:
            event, self._ahead = self._ahead or await self.pc.input(text), None
            if isinstance(event, Changed):
                return None
            if isinstance(event, Click) and event.button == "left" and self.controls.has_mouse:
                event = self.page.key_at(event.x, event.y) or event
            if event == Key.F12:
                self.pc.wants_menu = True
            elif command := keys.command(event):
                self.last_key = event if isinstance(event, str) else ""
                self.play(sounds.CLICK)
                return command

    async def show(
        self, draw: Callable[[Page], None], keys: Callable[[], Keys[Command]] | None = None
    ) -> Command:
        """By default, until any key."""
        while True:
            draw(self.page)
            if command := await self.ask(keys() if keys else self.controls.page):
                return command
