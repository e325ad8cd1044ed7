"""Stands between a game and the player, and takes the events that are not meant for the game."""

from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from functools import partial

from dosgames.ibmpc.events import Changed, Drop, Event, Key
from dosgames.ibmpc.pc import Flow, Wait
from dosgames.launcher import boss
from dosgames.launcher.dropping import import_dropped
from dosgames.launcher.game import Session
from dosgames.launcher.look import Look
from dosgames.launcher.menu import menu
from dosgames.launcher.screen_keyboard import ScreenKeyboard


async def _answered(flow: Flow, answer: Callable[[Wait], Awaitable[Event | None]]) -> None:
    event = None
    with closing(flow), suppress(StopIteration):
        while True:
            event = await answer(flow.send(event))


async def _anywhere(session: Session, wait: Wait) -> Event | None:
    """These two keys work in the launcher's own boxes as well."""
    while (event := await wait) in (Key.BOSS, Key.F11):
        if event == Key.BOSS:
            await boss.hide(session.pc)
        else:
            session.change("fullscreen")
    return event


class _Extras:
    """The menu, dropped files and the keyboard on the screen."""

    def __init__(self, session: Session) -> None:
        self._session, self._pc = session, session.pc
        self._keyboard = ScreenKeyboard(session.game.look)
        self._changed: Changed | None = None

    async def answer(self, wait: Wait) -> Event | None:
        """A change is announced when the game itself next asks for input, not one of our boxes."""
        session = self._session
        while self._changed is None or wait.seconds is not None or self._pc.overlay:
            match event := await self._listen(wait):
                case Key.F12:
                    if await self._menu() and self._changed is None:
                        self._changed = Changed()
                case Drop(paths):
                    if await import_dropped(session, paths, session.game.look):
                        self._changed = Changed(files=True)
                case Key.KEYBOARD:
                    self._keyboard.is_open = True
                case _:
                    return event
        changed, self._changed = self._changed, None
        return changed

    async def _listen(self, wait: Wait) -> Event | None:
        keyboard, session = self._keyboard, self._session
        if session.wants_menu:
            session.wants_menu = False
            return Key.F12
        while keyboard.is_open and wait.listens:
            with self._pc.overlaid(keyboard.draw):
                event = await Wait(wait.seconds, listens=True)
            self._pc.notices.clear()
            if not isinstance(event, str) or event == Key.F12:
                return event
            if key := keyboard.press(event):
                return key
        return await wait

    async def _menu(self) -> bool:
        session, before = self._session, self._session.playing_with()
        with self._pc.suspend():
            await menu(session)
        if not session.sound:
            self._pc.speaker.stop()
        return session.playing_with() != before


async def _play(session: Session) -> None:
    if session.options.dropped:
        await import_dropped(session, session.options.dropped, Look())  # not yet in its colours
    await _answered(session.game.play(session), _Extras(session).answer)


async def surround(session: Session) -> None:
    """The game, with all that the launcher adds to it."""
    with closing(session):
        await _answered(_play(session), partial(_anywhere, session))
