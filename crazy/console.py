"""The console joins the flow to the screen, the speaker and the player's keys and clicks."""

from collections.abc import Callable, Sequence

from crazy import sounds
from crazy.controls import ORIGINAL, Command, Controls
from crazy.older_controls import controls_of_version
from crazy.screens.page import Page
from dosgames.contract.given import Settings
from dosgames.contract.keys import Keys
from dosgames.ibmpc.events import Changed, Click, Input, Key
from dosgames.ibmpc.pc import PC
from dosgames.ibmpc.speaker import Tone


class Console:
    def __init__(self, pc: PC, settings: Settings) -> None:
        self.pc, self.settings = pc, settings
        pc.screen = self.page = Page(lambda: pc.by_touch)
        pc.target_at = self._target_at
        self.last_key = ""
        self._early_input: Input | None = None

    @property
    def controls(self) -> Controls:
        """Return the controls in force: the original's, today's or an older replay's."""
        scheme = self.settings.scheme
        return ORIGINAL if scheme.is_original else controls_of_version(scheme.version)

    @property
    def sound(self) -> bool:
        return self.settings.is_on("sound")

    def _target_at(self, x: int, y: int) -> str | None:
        """Return the key that a click at this pixel stands for, if it stands for one."""
        return self.page.key_at(x, y) if self.controls.has_mouse else None

    def play(self, tune: Sequence[Tone]) -> None:
        if self.sound:
            self.pc.speaker.play(tune)

    def toggle_sound(self) -> None:
        self.settings.step("sound")
        self.pc.speaker.stop()
        self.play(sounds.CLICK)

    async def linger(self, seconds: float) -> bool:
        """Pause, and return False if a key or a click cuts that short.

        It is then the next input.
        """
        self.pc.pointer_visible = self.controls.has_mouse
        event = await self.pc.poll(seconds)
        self._early_input = event if isinstance(event, str | Click) else None
        return self._early_input is None

    def forget_click(self) -> None:
        """Drop a click that cut a pause short, so that it does not act on the next screen."""
        if isinstance(self._early_input, Click):
            self._early_input = None

    async def ask(self, keys: Keys[Command], *, text: bool = False) -> Command | None:
        """Wait for a command of this table.

        Return None if the screen must be drawn again. `text` says that a name is being typed.
        """
        self.pc.pointer_visible = self.controls.has_mouse
        while True:
            event, self._early_input = self._early_input or await self.pc.input(text), None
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
        """Draw a page until a command comes, and return that. By default any key will do."""
        while True:
            draw(self.page)
            if command := await self.ask(keys() if keys else self.controls.page):
                return command
