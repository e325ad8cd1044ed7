"""Stands between a game and the player, and takes the events that are not meant for the game.

A game is a coroutine that yields a `Wait` whenever it needs input or time. The shell runs it by
hand. So it can show a menu while the game waits, and the game never notices.
"""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path

from dosgames.contract.choices import SOUND
from dosgames.contract.game import Coach, Look, Play, StartError
from dosgames.games import GAMES
from dosgames.ibmpc.events import Changed, Drop, Event, Key
from dosgames.ibmpc.pc import Flow, Wait
from dosgames.ibmpc.question import no_question
from dosgames.launcher import boss
from dosgames.launcher.asking import settle_record
from dosgames.launcher.box import Closed, Item, ask
from dosgames.launcher.coaching import show_review
from dosgames.launcher.files import Files
from dosgames.launcher.menu import Exit, Menu
from dosgames.launcher.screen_keyboard import ScreenKeyboard
from dosgames.launcher.session import Session
from dosgames.launcher.today import chosen_date
from dosgames.launcher.today_pages import ending_page
from dosgames.migration.locate import record_in


async def _run_flow(
    flow: Flow, answer: Callable[[Wait], Awaitable[Event | Exit | None]]
) -> Exit | None:
    """Run a coroutine, and have `answer` deal with each of its waits.

    If an answer is an Exit, the coroutine is closed and that is given. None means that it ended.
    """
    event: Event | Exit | None = None
    with closing(flow), suppress(StopIteration):
        while not isinstance(event, Exit):
            event = await answer(flow.send(event))
        return event
    return None


class Shell:
    """It handles the boss key, the menu, dropped files and the keyboard on the screen."""

    def __init__(self, session: Session, files: Files) -> None:
        self._session, self._files = session, files
        self._pc, self._settings = session.pc, session.settings
        self._keyboard = ScreenKeyboard(session.game.look)
        self._unannounced: Changed | None = None  # The game has yet to hear of this.
        self._dropped_on_menu: Drop | None = None
        self.play: Play | None = None

    @property
    def _coach(self) -> Coach | None:
        coach_of = self._session.game.coach
        return coach_of(self.play) if coach_of and self.play else None

    async def run(self) -> None:
        """Run the whole program. However it ends, the game in play is stored and released."""
        with closing(self._session.keeper.game_list):
            await _run_flow(self._play(), self._answer_anywhere)

    async def _play(self) -> None:
        """Deal with the player's files, and then run the game: anew if the menu picks another."""
        game, pc, keeper = self._session.game, self._pc, self._session.keeper
        # Until the game starts, the screen does not have its colours, so these use the plain look.
        if dropped := self._settings.options.dropped:
            await self._import(dropped, Look())
        if not self._settings.options.replay:
            await settle_record(pc, Look(), self._session.record)
        if self._settings.options.today is not None:
            await self._turn_to_day(self._settings.options.today)
        while True:
            self.play = game.start(pc, self._settings, self._files, keeper)
            if await _run_flow(self.play.run(), self._answer_game) is not Exit.TO_ANOTHER_GAME:
                return
            pc.speaker.stop()
            pc.question = no_question
            keeper.resumes_at_once, self._unannounced = True, None

    async def _turn_to_day(self, text: str) -> None:
        """Carry out --today. If that day has no game, say why, and start as usual."""
        today = self._pc.now().date()
        try:
            self._session.keeper.turn_to(chosen_date(text, today), today)
        except StartError as error:
            cause = str(error)
            with suppress(Closed):
                sentence = f"{cause[0].upper()}{cause[1:]}."
                await ask(self._pc, Look(), "No game for that date", [sentence], [Item("Go on")])

    async def _show_ending(self, wait: Wait) -> None:
        """If a day's game has just ended, show its line as soon as the game waits for input."""
        keeper = self._session.keeper
        if (ending := keeper.unshown_ending) and self._can_announce(wait):
            keeper.unshown_ending = None
            with suppress(Closed):
                await ending_page(self._session, ending)

    async def _answer_anywhere(self, wait: Wait) -> Event | None:
        """Wait for an event, and handle what works in the launcher's own boxes as well."""
        while (event := await wait) in (Key.BOSS, Key.F11):
            if event == Key.BOSS:
                await boss.hide(self._pc)
            else:
                self._settings.step("fullscreen")
        is_in_menu = self._pc.suspended and self._pc.overlay
        if isinstance(event, Drop) and is_in_menu:
            self._dropped_on_menu = event
            return Key.F12  # This closes the menu, and the files are imported then.
        return event

    async def _import(self, paths: Sequence[Path], look: Look) -> bool:
        """Import the game's files from these sources. True if anything may have changed."""
        # It is imported only now, because the archive readers would slow down every start.
        from dosgames.launcher.importing import import_dropped

        own = self._session.record
        records = {own.game: own}
        if not self._session.host.has_window:  # A page downloads the files of all games together.
            others = (game for game in GAMES if game != own.game)
            records |= {game: record_in(own.folder, game, own.report, own.user) for game in others}
        has_changed = await import_dropped(self._pc, look, paths, records)
        for record in records.values():
            self._session.host.note_days(record)
        return has_changed

    def _can_announce(self, wait: Wait) -> bool:
        """Whether the game itself waits for input, and not one of our boxes or an animation."""
        return wait.seconds is None and not self._pc.overlay

    async def _answer_game(self, wait: Wait) -> Event | Exit | None:
        """Give the game its next event, after handling those that are the shell's.

        If the menu or an import has changed something, that event is a `Changed`.
        """
        if self._pc.wants_review and self._coach:
            self._pc.wants_review = False
            with self._pc.suspend(), suppress(Closed):
                await show_review(self._pc, self._session.game.look, self._coach)
        await self._show_ending(wait)
        while not (self._unannounced and self._can_announce(wait)):
            event: Event | Exit | None = await self._listen(wait)
            if event == Key.F12:
                event = await self._open_menu()
                if event is None:
                    continue
            if isinstance(event, Drop):
                if await self._import(event.paths, self._session.game.look):
                    self._unannounced = Changed(files=True)
            elif event == Key.KEYBOARD:
                self._keyboard.is_open = True
            else:
                return event
        changed, self._unannounced = self._unannounced, None
        return changed

    async def _listen(self, wait: Wait) -> Event | None:
        """Wait for an event. While the keyboard on the screen is open, keys go through it."""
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
        """Show the menu over the paused game. Give why the game is left, or what to import."""
        before = self._settings.played_with()
        menu = Menu(self._session, self.play.keys if self.play else list, self._coach)
        with self._pc.suspend():
            outcome = await menu.open()
        if not self._settings.is_on(SOUND.name):
            self._pc.speaker.stop()
        if menu.has_changed_files:
            self._unannounced = Changed(files=True)
        elif self._settings.played_with() != before:
            self._unannounced = self._unannounced or Changed()
        dropped, self._dropped_on_menu = self._dropped_on_menu, None
        if isinstance(outcome, Path):
            return Drop((outcome,))
        return outcome or dropped
