"""What a game tells the launcher, and what it gets back."""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dosgames.ibmpc.pc import PC, Flow
from dosgames.launcher.look import Look
from dosgames.launcher.resuming import Keeper
from dosgames.launcher.settings import CONTROLS, FILE_NAME, SOUND, VOLUME, Choice, Settings
from dosgames.migration.kinds import KINDS
from dosgames.storage.folder import read_file
from dosgames.storage.homes import Home
from dosgames.storage.slots import Slot
from dosgames.storage.store import SaveFile, Store
from formats.format import Format, T

_ADD_RESULTS = {kind.format.name: kind.add_results for kind in KINDS}


class StartError(Exception):
    """The game cannot start. The message is one line for the player."""


@dataclass(frozen=True)
class Game:
    command: str
    title: str
    description: str
    mode: tuple[int, int]  # its main video mode
    icon: Sequence[str]  # 16 rows of 16 hex digits in the standard palette; "." is transparent
    saves: Sequence[Format[Any]]  # what it writes in the data folder
    play: Callable[["Session"], Flow]  # before its first wait it may raise StartError
    progress: type[Any]  # of a game in progress: a value that msgspec can store
    keys: Sequence[tuple[str, str]]  # with their meanings; one without is a heading
    look: Look = Look()  # noqa: RUF009 - it is immutable
    sound: Choice = SOUND
    choices: Sequence[Choice] = ()
    add_options: Callable[[argparse.ArgumentParser], object] = lambda parser: None
    # Its own options as --record writes them.
    recorded_args: Callable[[argparse.Namespace], list[str]] = lambda options: []


class Session:
    """One run of a game."""

    def __init__(self, game: Game, pc: PC, store: Store, options: argparse.Namespace) -> None:
        self.game, self.pc, self.store, self.options = game, pc, store, options
        self.seed: int | None = options.seed  # None: as random as the original
        self.hurried: bool = options.resume  # the player wants no title and no question
        self.largest_scale = 8  # that the menu offers
        self.wants_menu = False  # a game sets it where a click stands for F12
        # The files that this play starts from, by name, for --record. A replay brings its own.
        self.files: dict[str, bytes] = {}
        own = (game.sound, *game.choices)
        self.settings = Settings(store.own / FILE_NAME, game.command, own, store.report)
        self._home = Home(store.own, game.command, store.folder)
        self.keeper = Keeper(self._home, game.progress, pc, store.report)

    @property
    def sound(self) -> bool:
        return self.settings.is_on(SOUND.name)

    @sound.setter
    def sound(self, on: bool) -> None:
        self.settings.set(SOUND.name, "on" if on else "off")

    @property
    def original_controls(self) -> bool:
        return self.settings.is_on(CONTROLS.name)

    def playing_with(self) -> dict[str, str]:
        """The settings that the game itself reads."""
        return {c.name: self.settings[c.name] for c in (CONTROLS, SOUND, *self.game.choices)}

    def change(self, name: str, step: int = 1) -> None:
        values = list(self.settings.choices[name].values)
        if name == "scale":  # "auto" comes first
            del values[self.largest_scale + 1 :]
        at = values.index(self.settings[name]) if self.settings[name] in values else len(values) - 1
        self.settings.set(name, values[(at + step) % len(values)])
        self.apply_settings()

    def apply_settings(self) -> None:
        self.pc.display = self.settings.display
        self.pc.speaker.volume = int(self.settings[VOLUME.name]) / len(VOLUME.values)

    async def offer_to_resume(
        self,
        summary: Callable[[Any], str],
        before_erasing: Callable[[Any], None] = lambda progress: None,
    ) -> Any:
        """The progress of an unfinished game, if the player takes one up; else None."""
        return await self.keeper.offer(self.game.look, summary, self.hurried, before_erasing)

    def keep(self, progress: object) -> None:
        """Call it after each move, and before a result is counted."""
        self.keeper.keep(progress)

    def finish(self, fate: Callable[[Slot], None] = Slot.remove) -> None:
        """The game that was kept is over. With `Slot.release` it is offered at the next start."""
        self.keeper.finish(fate)

    @property
    def result_id(self) -> str:
        """For `SaveFile.update(once=...)`. It lasts until `finish`, also across a resume."""
        return self.keeper.slot.name

    def close(self) -> None:
        self.keeper.release()

    def open(
        self,
        kind: Format[T],
        locate: Callable[[Path], Path | None] | None = None,
        per_user: bool = False,
    ) -> SaveFile[T]:
        """One of the player's files. Open them all before the first key, for --record."""
        store = self.store
        if per_user:
            store = store._replace(folder=store.own, user=store.own)
        return self._open(store, kind, locate)

    def open_private(self, kind: Format[T]) -> SaveFile[T]:
        """A file of our own that belongs to the data folder, but lies in the per-user folder."""
        folder = own = self.store.own
        if self.options.replay is None:  # a replay's copy lies with the other files that it brought
            folder = self._home.saves
        return self._open(self.store._replace(folder=folder, user=own), kind, None)

    def _open(
        self, store: Store, kind: Format[T], locate: Callable[[Path], Path | None] | None
    ) -> SaveFile[T]:
        file = SaveFile(store, kind, locate, _ADD_RESULTS.get(kind.name))
        file.catch_up()
        if (content := file.content()) is not None:
            self.files[kind.dos_name] = content
        return file

    def read_option(self, name: str) -> bytes:
        """The file that the option --NAME names. Raises OSError or FormatError."""
        if f"--{name}" not in self.files:
            self.files[f"--{name}"] = read_file(getattr(self.options, name))
        return self.files[f"--{name}"]
