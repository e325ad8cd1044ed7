"""The menu on F12."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from typing import Any

from dosgames.contract.choices import SOUND, Choice
from dosgames.contract.game import Coach
from dosgames.contract.keys import Keys
from dosgames.ibmpc.picture import enlarge
from dosgames.ibmpc.speaker import Tone
from dosgames.launcher import old_replays
from dosgames.launcher.box import Chosen, Closed, Item, ask
from dosgames.launcher.coaching import give_hint, show_review
from dosgames.launcher.file_picker import pick
from dosgames.launcher.games_page import games_page
from dosgames.launcher.history_page import history_page
from dosgames.launcher.menu_entries import Entry
from dosgames.launcher.session import Session
from dosgames.launcher.settings import CONTROLS, SCREEN, VOLUME
from dosgames.launcher.today_pages import today_page
from dosgames.launcher.undo_page import undo_page
from formats.format import describe

_SAMPLE = (Tone(660, 0.08), Tone(880, 0.12))  # It lets the player hear a new volume.
_SCREENSHOT_SIZE = (1280, 960)
_WINDOW_SETTINGS = ("fullscreen", "scale")
_WINDOW_KEYS = ("F12\tThis menu", "F11\tFull screen, or a window")
_SHARED_KEYS = (
    "Ctrl+B\tHide the game behind a DOS prompt, and bring it back",
    "",
    "ON A GAMEPAD",
    "D-pad\tThe arrow keys, as is the left stick",
    "A, B, X\tEnter, Esc, Backspace",
    "Y\tA keyboard on the screen",
    "L, R\tPage Up, Page Down",
    "Start\tThis menu",
    "Back\tHide the game",
)

Row = Choice | Entry


class Exit(Enum):
    """Why the player leaves the game that is running."""

    QUIT = auto()
    TO_ANOTHER_GAME = auto()


class Menu:
    """One opening of the menu. `tables` gives the game's keys, which a setting may change."""

    def __init__(
        self, session: Session, tables: Callable[[], Sequence[Keys[Any]]], coach: Coach | None
    ) -> None:
        self._session, self._tables, self._coach = session, tables, coach
        self._pc, self._look, self._settings = session.pc, session.game.look, session.settings
        self._differences = old_replays.differences(session.settings.version)
        self.has_changed_files = False  # The game must then read its saves again.

    async def open(self) -> Exit | Path | None:
        """Show the menu until it is closed. Give why the game is left, or a path to import."""
        with suppress(Closed):
            return await self._page(self._session.game.title, self._main_rows())
        return None

    def _main_rows(self) -> list[Row]:
        game = self._session.game
        settings: list[Row] = [game.sound, VOLUME, Entry.SCREEN]
        settings += [choice for choice in game.choices if choice.label]
        settings.append(CONTROLS)
        if self._coach and not self._differences.lacks_coach:
            settings = [row for row in settings if row not in game.coach_choices]
            settings.append(Entry.COACH)
        rows = [*settings, *self._differences.main_entries]
        return self._on_this_host(rows)

    def _screen_rows(self) -> list[Row]:
        return self._on_this_host([*SCREEN, *self._differences.screen_entries])

    def _on_this_host(self, rows: list[Row]) -> list[Row]:
        """Leave out the rows about windows and folders, if the game runs on a page."""
        if self._session.host.has_window:
            return rows
        return [row for row in rows if row is not Entry.WHERE and row.name not in _WINDOW_SETTINGS]

    async def _ask(
        self, title: str, text: Sequence[str], items: Sequence[Item], cursor: int = 0
    ) -> Chosen | None:
        """Show one box of the menu. Raises Closed if F12 closes the whole menu from there."""
        try:
            return await ask(self._pc, self._look, title, text, items, cursor)
        except Closed:
            if not self._differences.f12_closes_one_page:
                raise
        return None

    async def _show(self, title: str, text: Sequence[str]) -> None:
        """Show a text until the player goes back."""
        await self._ask(title, text, [Entry.BACK.value])

    def _item(self, row: Row) -> Item:
        """Give the line for a row. That of a setting shows its present value."""
        if isinstance(row, Entry):
            item: Item = row.value
            if row is Entry.SAVES and not self._session.host.has_window:
                return item._replace(hint="Bring in old ones.")
            return item
        if row.name == SOUND.name and self._pc.by_touch:
            row = row._replace(hint="")  # It speaks of keys.
        value = self._settings[row.name]
        return Item(row.label, value=row.values[value], hint=row.hints.get(value, row.hint))

    async def _page(self, title: str, rows: list[Row], cursor: int = 0) -> Exit | Path | None:
        """Show a page of settings and entries until it is closed, or an entry ends the menu."""
        while chosen := await self._ask(title, (), [self._item(row) for row in rows], cursor):
            cursor = chosen.number
            row = rows[cursor]
            if isinstance(row, Choice):
                self._change(row, chosen.step)
            elif row in (Entry.BACK, Entry.CLOSE):
                break
            elif outcome := await self._follow(row):
                return outcome
        return None

    def _change(self, setting: Choice, step: int) -> None:
        self._settings.step(setting.name, step)
        if setting.name in (SOUND.name, VOLUME.name) and self._settings.is_on(SOUND.name):
            self._pc.speaker.play(_SAMPLE)

    async def _follow(self, entry: Entry) -> Exit | Path | None:
        """Do what an entry says. Give why the game is left or a path to import, if it ends so."""
        pc, look, session = self._pc, self._look, self._session
        match entry:
            case Entry.SCREEN:
                await self._page("Screen", self._screen_rows())
            case Entry.COACH | Entry.HINT | Entry.REVIEW if self._coach:
                await self._consult(self._coach, entry)
            case Entry.TODAY if await today_page(session):
                return Exit.TO_ANOTHER_GAME
            case Entry.GAMES if await games_page(pc, look, session.keeper):
                return Exit.TO_ANOTHER_GAME
            case Entry.HISTORY:
                await history_page(session)
            case Entry.UNDO if await undo_page(session):
                self.has_changed_files = True
            case Entry.SAVES:
                rows = self._on_this_host([Entry.BRING_IN, Entry.WHERE, Entry.BACK])
                return await self._page("Your saves", rows)
            case Entry.BRING_IN:
                return await self._pick_source()
            case Entry.KEYS | Entry.SCREENSHOT | Entry.WHERE:
                await self._tell(entry)
            case Entry.QUIT:
                return Exit.QUIT
        return None

    async def _tell(self, entry: Entry) -> None:
        """Follow one of the entries that end in a text."""
        if entry is Entry.KEYS:
            await self._show("All keys", self._key_list())
        elif entry is Entry.SCREENSHOT:
            await self._show("Screenshot", [self._take_screenshot()])
        else:
            await self._show("Where the saves are", self._whereabouts())

    async def _consult(self, coach: Coach, entry: Entry) -> None:
        """Do what one of the coach's entries says."""
        if entry is Entry.HINT:
            await give_hint(self._pc, self._look, coach)
        elif entry is Entry.REVIEW:
            await show_review(self._pc, self._look, coach)
        else:
            rows: list[Row] = [Entry.HINT, Entry.REVIEW, *self._session.game.coach_choices]
            first = Entry.HINT if coach.can_hint else Entry.REVIEW
            await self._page("Coach", [*rows, Entry.BACK], cursor=rows.index(first))

    async def _pick_source(self) -> Path | None:
        """Let the player pick what to import. A host's own dialog closes the menu instead."""
        if self._session.host.pick_files is None:
            return await pick(self._pc, self._look)
        self._session.host.pick_files()
        raise Closed

    def _key_list(self) -> list[str]:
        """Give the text of "All keys". A tab parts each key from its meaning."""
        lines = []
        for table in self._tables():
            if rows := [f"{keys}\t{meaning}" for keys, meaning in table.listed()]:
                lines += [table.title.upper(), *rows, ""]
        lines.append("IN EVERY GAME")
        if self._session.host.has_window:
            lines += _WINDOW_KEYS
        return [*lines, *_SHARED_KEYS]

    def _whereabouts(self) -> list[str]:
        """Give the text of "Where the saves are"."""
        record = self._session.record
        lines = ["Saves and scores, with their backups and your stored games:", str(record.folder)]
        if fallback := record.stores.fallback:
            lines += ["", "What waits until that can be written:", str(fallback.path)]
        return [*lines, "", "Settings and screenshots:", str(record.user)]

    def _take_screenshot(self) -> str:
        """Save a picture of the game without the menu, and give what to tell the player."""
        session, frame = self._session, self._pc.screen.frame()
        size = self._pc.display.fit((frame.width, frame.height), _SCREENSHOT_SIZE)
        png = enlarge(frame, size).to_png()
        name = f"{session.game.command}-{datetime.now():%Y%m%d-%H%M%S-%f}.png"
        if session.host.save_picture:
            return session.host.save_picture(name, png)
        path = session.record.user / "screenshots" / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(png)
        except OSError as error:
            return f"{path} cannot be written: {describe(error)}."
        return f"It is saved as {path}"
