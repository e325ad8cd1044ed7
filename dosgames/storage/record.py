"""A player's record: the originals' saves, and the one path that every change to them takes.

Note the change, note what the save is about to hold, replace the save, mark the change as done.
A game shows the save plus the changes that are not done, so any trouble only makes a change wait.
"""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from msgspec.structs import replace

from dosgames.saves import AnyChange
from dosgames.storage import safe_write
from dosgames.storage.folder import content, digest, read_file
from dosgames.storage.journal import NEVER, Entry, Holding, Journal, Write, joined
from dosgames.storage.place import Bundle
from dosgames.storage.places import Places
from formats.format import Format, FormatError, T, describe


class Save(Protocol):
    """A kind of file that a game writes."""

    @property
    def format(self) -> Format[Any]: ...

    def marks_folder(self, path: Path) -> bool: ...

    def locate(self, folder: Path) -> Path: ...

    def opened(self, path: Path, data: bytes, layout: Any) -> Any:
        """Its value, if the game can use it. Raises FormatError."""

    def layout(self, value: Any) -> Any:
        """What to remember for `opened`, if anything. Raises FormatError if it is unknown."""


class _Look(NamedTuple):
    path: Path
    data: bytes | None
    value: Any
    trouble: str | None  # why it must not be written


def new_id() -> str:
    return os.urandom(8).hex()


def took_place(write: Write, data: bytes | None, is_staged: bool) -> bool:
    """If the save has changed again since, only the file that was staged for it can tell."""
    return digest(data) == write.after or (digest(data) != write.before and not is_staged)


def _applied(entry: Entry, value: Any) -> Any:
    return entry.change.applied(value) if entry.change else value


def _fitted(kind: Format[Any], value: Any, due: Sequence[Entry]) -> Any:
    """Raises FormatError unless the save can take all these changes."""
    for entry in due:
        value = _applied(entry, value)
    if value is not None:
        kind.build(value)
    return value


class Record:
    """Nothing here raises for trouble with a file, unless it says so. The player is told once."""

    def __init__(
        self,
        game: str,
        folder: Path,
        saves: Sequence[Save],
        user: Path,
        report: Callable[[str], None],
        clock: Callable[[], datetime] = datetime.now,
    ) -> None:
        self.folder, self.saves = folder, {save.format.dos_name: save for save in saves}
        self._tell, self._clock, self._time = report, clock, NEVER
        self._told: set[str] = set()
        self._last_good: dict[str, Any] = {}
        self._unnoted: dict[str, Entry] = {}  # while no disk has room
        self.ended = Bundle()  # likewise, the stored games that are finished or deleted
        self.places = Places(game, folder, user, self.paths, self.report)

    def paths(self) -> list[Path]:
        return [save.locate(self.folder) for save in self.saves.values()]

    def report(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self._tell(message)

    def now(self) -> datetime:
        """Never the same twice, since it orders the stored games."""
        self._time = max(self._clock().astimezone(), self._time + timedelta(microseconds=1))
        return self._time

    def journal(self) -> Journal:
        """The one beside the saves, with the outcome of a write that a kill has left open."""
        journal = self.places.journals()[0]
        if journal.pending:
            journal = Journal(journal.data)
            journal.settle(self._took_place(journal))
        return journal

    def _took_place(self, journal: Journal) -> bool:
        if (write := journal.pending) is None or write.file not in self.saves:
            return False
        path = safe_write.real(self.saves[write.file].locate(self.folder))
        is_staged = bool(write.staged) and path.with_name(write.staged).exists()
        return took_place(write, content(path), is_staged)

    def entries(self) -> list[Entry]:
        """In the order in which they came here."""
        known = {k: v for journal in self.places.journals() for k, v in journal.entries.items()}
        return [*(known | self._unnoted).values()]

    def waiting(self, name: str | None = None) -> list[Entry]:
        home, away = self.journal(), (j.waiting for j in self.places.journals()[1:])
        others = (e for part in (*away, self._unnoted) for e in part.values())
        due = home.waiting | {entry.id: entry for entry in others if entry.id not in home.entries}
        kinds = ((entry, entry.change and entry.change.kind) for entry in due.values())
        return [entry for entry, kind in kinds if kind and name in (None, kind.dos_name)]

    def layout(self, name: str) -> Any:
        layouts = (journal.layouts.get(name) for journal in self.places.journals())
        return next(filter(None, layouts), None)

    def _look(self, name: str) -> _Look:
        save = self.saves[name]
        path, data, value = save.locate(self.folder), None, None
        try:
            self.places.check_home()
            with suppress(FileNotFoundError):
                data = read_file(path)
                self._last_good[name] = value = save.opened(path, data, self.layout(name))
                save.layout(value)
            safe_write.check_writable(path)
        except (OSError, FormatError) as error:
            self._hold_back(path, error)
            return _Look(path, data, value or self._last_good.get(name), describe(error))
        return _Look(path, data, value, None)

    def _hold_back(self, path: Path, error: Exception) -> None:
        self.report(
            f"{path.name} is left as it is: {describe(error)}. "
            "Your results wait, and are added once it can take them."
        )

    def read(self, kind: Format[T]) -> T | None:
        """The save with the changes that wait for it. It changes nothing."""
        value: T | None = self._look(kind.dos_name).value
        for entry in self.waiting(kind.dos_name):
            with suppress(FormatError):
                value = _applied(entry, value)
        return value

    def is_unreadable(self, kind: Format[Any]) -> bool:
        look = self._look(kind.dos_name)
        return look.value is None and os.path.lexists(look.path)

    def change(self, change: AnyChange, once: str | None = None) -> bool:
        """True if it is on a disk. It is skipped if one with the id `once` has been noted."""
        entry = Entry(once or new_id(), self.now(), change)
        if not self.places.knows(entry.id):
            self._unnoted.setdefault(entry.id, entry)
        return self.catch_up(entry.id)

    def knows(self, entry_id: str) -> bool:
        return entry_id in self._unnoted or self.places.knows(entry_id)

    def end(self, games: Bundle) -> None:
        """A finished game is noted with its result or after it, and only then does its file go."""
        finished = joined(self.ended.finished, games.finished)
        self.ended = Bundle(finished=finished, deleted=joined(self.ended.deleted, games.deleted))
        self.note()

    def note(self) -> bool:
        """True if nothing is left in memory alone."""
        if (bundle := replace(self.ended, entries=(*self._unnoted.values(),))) != Bundle():
            try:
                self.take_in(bundle)
            except OSError as error:
                self.report(
                    f"Nothing can be saved in {self.folder}: {describe(error)}. "
                    "Mend that before you quit, and your results are written."
                )
                return False
            self._unnoted, self.ended = {}, Bundle()
        return True

    def take_in(self, bundle: Bundle) -> None:
        """Raises OSError."""
        self.places.write(lambda place: self.places.take_in(place, bundle))
        self.places.look_home()

    def catch_up(self, newest: str = "") -> bool:
        """Write what waits, as far as the saves can take it. True if all is on a disk."""
        try:
            self.places.move_in()
            if self.waiting() or self.places.home.journal().pending:
                self.places.home.check_writable()
                with safe_write.locked(self.folder) as is_alone:
                    self._settle(is_alone)
                    for name in self.saves:
                        self._write_waiting(name, newest)
                self.places.look_home()
        except (OSError, FormatError) as error:
            for name in filter(self.waiting, self.saves):
                if not (look := self._look(name)).trouble:
                    self._hold_back(look.path, error)
        return self.note()

    def _settle(self, is_alone: bool) -> None:
        journal = self.places.home.journal()
        if write := journal.pending:
            is_done = self._took_place(journal)
            self.places.home.append(done=write.ids if is_done else None, failed=not is_done)
        for path in self.paths() if is_alone else ():
            safe_write.sweep(path)

    def _write_waiting(self, name: str, newest: str) -> None:
        if not (due := self.waiting(name)) or (look := self._look(name)).trouble:
            return
        kind, value, ids = self.saves[name].format, look.value, list[str]()
        try:
            value = _fitted(kind, value, due)  # a later change may make room for an earlier one
            ids = [entry.id for entry in due]
        except FormatError:
            for entry in due:
                try:
                    value = _fitted(kind, value, [entry])
                    ids.append(entry.id)
                except FormatError as error:
                    self.report(f"{look.path.name} cannot hold a result: {error}. It waits.")
        if ids:
            data = None if value is None else kind.build(value)
            layout = look.value and self.saves[name].layout(look.value)
            self._replace(look.path, look.data, data, Write(name, "", "", ids=tuple(ids)), layout)
            if ids != [newest] and data != look.data:
                self.report(f"The results that were waiting are now in {look.path.name}.")

    def _replace(
        self, path: Path, old: bytes | None, new: bytes | None, write: Write, layout: Any = None
    ) -> None:
        home = self.places.home
        held = home.journal().saves.get(write.file) or Holding()
        is_foreign = digest(old) != held.digest
        if is_foreign and old is not None and not write.anew:
            changed = datetime.fromtimestamp(max(0, path.stat().st_mtime), UTC)
            write = replace(write, outside=max(changed, write.outside or NEVER))
        if old and new != old and (is_foreign or write.sources or not held.is_ours):
            safe_write.back_up(path)
        staged = safe_write.stage(path, new) if new is not None and new != old else None
        write = replace(write, before=digest(old), after=digest(new), anew=write.anew or not old)
        layouts = {write.file: layout} if layout and layout != self.layout(write.file) else None
        write = replace(write, staged=staged.name if staged else "")
        try:
            home.append(note=tuple(self._unnoted.values()), write=write, layouts=layouts)
        except OSError:
            if staged and not home.journal().pending:  # else it must bear witness
                safe_write.remove(staged)
            raise
        self._unnoted = {}
        if staged:
            safe_write.commit(staged, path)
        elif new != old:
            path.unlink()
        with suppress(OSError):  # the save itself shows it, until the next write marks it
            home.append(done=write.ids)

    def put(self, data: bytes, was: bytes | None, write: Write) -> None:
        """An import, in the place of what `was` there. Raises OSError or FormatError."""
        safe_write.check_writable(path := self.saves[write.file].locate(self.folder))
        self.places.move_in()
        self.places.home.check_writable()
        with safe_write.locked(self.folder) as is_alone:
            self._settle(is_alone)
            safe_write.check_unchanged(path, was)
            self._replace(path, was, data, write)
        self.places.look_home()
