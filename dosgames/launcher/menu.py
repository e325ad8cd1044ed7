"""The menu on F12."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple

from dosgames.contract.choices import SOUND, Choice
from dosgames.contract.game import Game
from dosgames.contract.keys import Keys
from dosgames.ibmpc.pc import PC
from dosgames.ibmpc.picture import enlarge
from dosgames.ibmpc.speaker import Tone
from dosgames.launcher import older
from dosgames.launcher.box import Answer, Closed, Item, ask
from dosgames.launcher.games_page import games_page
from dosgames.launcher.history_page import history_page
from dosgames.launcher.host import Host
from dosgames.launcher.keeper import Keeper
from dosgames.launcher.picking import pick
from dosgames.launcher.settings import CONTROLS, SCREEN, VOLUME, Settings
from dosgames.storage.record import Record
from formats.format import describe

_SAMPLE = (Tone(660, 0.08), Tone(880, 0.12))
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
_SCREEN = Item("Screen...", hint="How large the picture is, and how it looks.")
_GAMES = Item("Games...", hint="Resume or delete a stored game.")
_HISTORY = Item("History...", hint="Your results over time.")
_BRING_IN = Item("Bring in old saves...", hint="From a folder, an archive or a disk image.")
_KEYS = Item("All keys...", hint="For the keyboard and for a gamepad.")
_SCREENSHOT = Item("Take a screenshot", hint="Of the game, without this menu.")
_WHERE = Item("Where the saves are...", hint="The folders with your files.")
_QUIT = Item("Quit", hint="Your game is kept, and offered at the next start.")
_BACK = Item("Back")
_CLOSE = Item("Back to the game", hint="Your game is kept after every move, even if you quit.")


class Exit(Enum):
    """From the game that was running."""

    QUIT = auto()
    TO_ANOTHER_GAME = auto()


class Menu(NamedTuple):
    game: Game
    pc: PC
    settings: Settings
    record: Record
    keeper: Keeper[Any]
    host: Host

    async def open(self, keys: Callable[[], Sequence[Keys[Any]]]) -> Exit | Path | None:
        """Gives the way out, or what to import."""
        game, has_window = self.game, self.host.has_window
        rows: list[Choice | Item] = [game.sound, VOLUME, _SCREEN, *game.choices, CONTROLS]
        rows += [_GAMES, _HISTORY, _BRING_IN, _KEYS, _SCREENSHOT, *[_WHERE] * has_window]
        rows = [row for row in (*rows, _QUIT, _CLOSE) if row.label]
        if self.settings.version in older.VERSIONS:
            rows = [row for row in rows if row[0] in older.MENU]
        with suppress(Closed):
            return await self._page(game.title, rows, keys)
        return None

    async def _ask(
        self, title: str, text: Sequence[str], items: Sequence[Item] = (_BACK,), cursor: int = 0
    ) -> Answer | None:
        with suppress(*[Closed] * (self.settings.version in older.VERSIONS)):
            return await ask(self.pc, self.game.look, title, text, items, cursor)
        return None

    def _item(self, row: Choice | Item) -> Item:
        if isinstance(row, Item):
            return row
        value = self.settings[row.name]
        return Item(row.label, value=row.values[value], hint=row.hints.get(value, row.hint))

    async def _page(
        self, title: str, rows: list[Choice | Item], keys: Callable[[], Sequence[Keys[Any]]]
    ) -> Exit | Path | None:
        """The last row closes it."""
        cursor = 0
        while answer := await self._ask(title, (), [*map(self._item, rows)], cursor):
            if isinstance(row := rows[cursor := answer.number], Choice):
                self.settings.step(row.name, answer.step)
                if row.name in (SOUND.name, VOLUME.name) and self.settings.is_on(SOUND.name):
                    self.pc.speaker.play(_SAMPLE)
            elif row is rows[-1]:
                break
            elif outcome := await self._choose(row, keys):
                return outcome
        return None

    async def _choose(
        self, item: Item, keys: Callable[[], Sequence[Keys[Any]]]
    ) -> Exit | Path | None:
        pc, look, host = self.pc, self.game.look, self.host
        if item is _SCREEN:
            rows = [c for c in SCREEN if host.has_window or c.name not in ("fullscreen", "scale")]
            await self._page("Screen", [*rows, _BACK], keys)
        elif item is _GAMES and await games_page(pc, look, self.keeper):
            return Exit.TO_ANOTHER_GAME
        elif item is _HISTORY:
            await history_page(pc, look, self.record)
        elif item is _BRING_IN:
            if host.pick_files is None:
                return await pick(pc, look)
            host.pick_files()
            raise Closed
        elif item is _KEYS:
            await self._ask("All keys", [*self._key_list(keys())])
        elif item is _SCREENSHOT:
            await self._ask("Screenshot", [self._screenshot()])
        elif item is _WHERE:
            await self._ask("Where the saves are", [*self._whereabouts()])
        return Exit.QUIT if item is _QUIT else None

    def _key_list(self, tables: Sequence[Keys[Any]]) -> Iterator[str]:
        for table in tables:
            if rows := [f"{keys}\t{meaning}" for keys, meaning in table.listed()]:
                yield from (table.title.upper(), *rows, "")
        yield from ("IN EVERY GAME", *_WINDOW_KEYS * self.host.has_window, *_SHARED_KEYS)

    def _whereabouts(self) -> Iterator[str]:
        record = self.record
        yield from (
            "Saves and scores, with their backups and your stored games:",
            str(record.folder),
        )
        if fallback := record.stores.fallback:
            yield from ("", "What waits until that can be written:", str(fallback.path))
        yield from ("", "Settings and screenshots:", str(record.user))

    def _screenshot(self) -> str:
        frame = self.pc.screen.frame()
        picture = enlarge(frame, self.pc.display.fit((frame.width, frame.height), (1280, 960)))
        name = f"{self.game.command}-{datetime.now():%Y%m%d-%H%M%S-%f}.png"
        if self.host.save_picture:
            return self.host.save_picture(name, picture.to_png())
        path = self.record.user / "screenshots" / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(picture.to_png())
        except OSError as error:
            return f"{path} cannot be written: {describe(error)}."
        return f"It is saved as {path}"
