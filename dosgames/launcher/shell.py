"""Stands between a game and the player, and takes the events that are not meant for the game."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path

from dosgames.contract.choices import SOUND
from dosgames.contract.game import Look, Play
from dosgames.ibmpc.events import Changed, Drop, Event, Key
from dosgames.ibmpc.pc import Flow, Wait
from dosgames.launcher import boss
from dosgames.launcher.asking import settle_record
from dosgames.launcher.files import Files
from dosgames.launcher.menu import Exit, Menu
from dosgames.launcher.screen_keyboard import ScreenKeyboard


async def _answered(
    flow: Flow, answer: Callable[[Wait], Awaitable[Event | Exit | None]]
) -> Exit | None:
    event: Event | Exit | None = None
    with closing(flow), suppress(StopIteration):
        while not isinstance(event, Exit):
            event = await answer(flow.send(event))
        return event
    return None


class Shell:
    """The boss key, the menu, dropped files and the keyboard on the screen."""

    def __init__(self, menu: Menu, files: Files) -> None:
        self._menu, self._files, self._pc, self._settings = menu, files, menu.pc, menu.settings
        self._keyboard = ScreenKeyboard(menu.game.look)
        self._changed: Changed | None = None
        self._dropped: Drop | None = None  # on the open menu
        self.play: Play | None = None

    async def run(self) -> None:
        with closing(self._menu.keeper.game_list):
            await _answered(self._play(), self._anywhere)

    async def _play(self) -> None:
        game, pc, keeper = self._menu.game, self._pc, self._menu.keeper
        if dropped := self._settings.options.dropped:
            await self._import(dropped, Look())  # the screen is not yet in the game's colours
        if not self._settings.options.replay:
            await settle_record(pc, Look(), self._menu.record)
        while True:
            self.play = game.start(pc, self._settings, self._files, keeper)
            if await _answered(self.play.run(), self._answer) is not Exit.TO_ANOTHER_GAME:
                return
            pc.speaker.stop()
            keeper.resumes_at_once, self._changed = True, None

    async def _anywhere(self, wait: Wait) -> Event | None:
        """These two keys work in the launcher's own boxes as well."""
        while (event := await wait) in (Key.BOSS, Key.F11):
            if event == Key.BOSS:
                await boss.hide(self._pc)
            else:
                self._settings.step("fullscreen")
        if isinstance(event, Drop) and self._pc.suspended and self._pc.overlay:
            self._dropped = event
            return Key.F12
        return event

    async def _import(self, paths: Sequence[Path], look: Look) -> bool:
        from dosgames.launcher.dropping import import_dropped  # see there

        records = {self._menu.game.command: self._menu.record}
        return await import_dropped(self._pc, look, paths, records)

    async def _answer(self, wait: Wait) -> Event | Exit | None:
        """A change is announced when the game itself next asks for input, not one of our boxes."""
        while self._changed is None or wait.seconds is not None or self._pc.overlay:
            event: Event | Exit | None = await self._listen(wait)
            if event == Key.F12 and (event := await self._open_menu()) is None:
                continue
            if isinstance(event, Drop):
                if await self._import(event.paths, self._menu.game.look):
                    self._changed = Changed(files=True)
            elif event == Key.KEYBOARD:
                self._keyboard.is_open = True
            else:
                return event
        changed, self._changed = self._changed, None
        return changed

    async def _listen(self, wait: Wait) -> Event | None:
        keyboard, pc = self._keyboard, self._pc
        if pc.wants_menu:
            pc.wants_menu = False
            return Key.F12
        while keyboard.is_open and wait.listens:
            with pc.overlaid(keyboard.draw):
                event = await Wait(wait.seconds, listens=True)
            pc.notices.clear()
            if not isinstance(event, str) or event == Key.F12:
                return event
            if key := keyboard.press(event):
                return key
        return await wait

    async def _open_menu(self) -> Exit | Drop | None:
        before = self._settings.played_with()
        with self._pc.suspend():
            outcome = await self._menu.open(self.play.keys if self.play else list)
        if not self._settings.is_on(SOUND.name):
            self._pc.speaker.stop()
        if self._settings.played_with() != before:
            self._changed = self._changed or Changed()
        dropped, self._dropped = self._dropped, None
        return Drop((outcome,)) if isinstance(outcome, Path) else outcome or dropped
