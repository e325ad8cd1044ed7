"""The player's top-ten file: finding it, entering a score, erasing it."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

import msgspec

from crazy.rules import NOBODY, place_for
from dosgames.launcher.game import Session
from dosgames.migration.locate import locate_top_ten, table_in
from dosgames.migration.merge import merge_top_tens
from dosgames.storage.store import SaveFile
from formats.crazy import TOP_TEN, Entry, TopTen
from formats.crazy.table import Layout
from formats.crazy.top_ten import recognisable
from formats.format import FormatError

_FRESH = (Entry("No One", 0, "01-01-1995", "09:30a"),) * 10


def _entry(name: str, score: int, now: datetime) -> Entry:
    time = f"{now:%I:%M}{'a' if now.hour < 12 else 'p'}"
    return Entry(name, score, f"{now:%m-%d}-{now.year:04}", time)


def _spellings(name: str) -> Iterator[str]:
    """The name, then shorter and plainer ones: a layout may lack room, or drop a final dot."""
    for spelling in (name, " ".join(re.findall(r"\w+", name))):
        yield from (spelling[:length].rstrip() for length in range(len(spelling), 0, -1))
    yield NOBODY


class ScoreFile:
    """Nothing here raises: trouble with the file is reported on the screen."""

    def __init__(self, session: Session) -> None:
        self._store = session.store
        self._memory = SaveFile(session.store, TOP_TEN)  # opening parses, which may need its note
        self._file = session.open(replace(TOP_TEN, parse=self._parse_for_writing), locate_top_ten)
        self._extra = session.open_private(replace(TOP_TEN, dos_name="crazy-extra.sco"))

    def _known_layouts(self) -> list[Layout]:
        """Release 1.0 remembered none, but the backup that it made before erasing shows it."""
        with suppress(msgspec.ValidationError):
            return [msgspec.convert(self._memory.note, Layout)]
        file = locate_top_ten(self._store.folder)
        earlier = map(table_in, file.parent.glob(f"{file.name}*")) if file else ()
        return [table.stored_as for table in earlier if table and not table.doubt]

    def _parse_for_writing(self, data: bytes) -> TopTen:
        """In an erased table every score is 0, which can hide where the scores are stored."""
        table = TOP_TEN.parse(data)
        for layout in self._known_layouts() if table.doubt else ():
            table = table.settled_by(layout)
        if table.doubt:
            raise FormatError(table.doubt)
        return table

    def _or_first(self, table: TopTen | None) -> TopTen:
        """With no table to write to, start from one that can only be read, or from a fresh one."""
        if table is not None:
            return table
        legible = table_in(self._file.path)
        return TopTen.new(legible.entries if legible else _FRESH)

    def entries(self) -> tuple[Entry, ...]:
        """The best of the file's scores and of those that it could not hold."""
        table, extra = self._or_first(self._file.read()), self._extra.read()
        return (merge_top_tens(table, extra) if extra else table).entries

    def place_of(self, entry: Entry | None) -> int | None:
        """Another copy of the game may have moved it. Of twins, the newer is the lower."""
        places = (at for at, other in enumerate(self.entries() if entry else ()) if other == entry)
        return max(places, default=None)

    def enter(self, name: str, score: int, now: datetime, once: str) -> Entry | None:
        """Save a score if it is high enough, and give its entry."""
        entry = None

        def with_score(table: TopTen) -> TopTen:
            nonlocal entry
            if (place := place_for(table.entries, score)) is None:
                return table  # another copy of the game has just raised the tenth score
            above, below = table.entries[:place], table.entries[place:-1]
            for spelling in _spellings(name):
                entry = _entry(spelling, score, now)
                changed = table.with_entries([*above, entry, *below])
                with suppress(FormatError):
                    return recognisable(changed)
            return recognisable(changed)  # raises the cause

        if place_for(self.entries(), score) is None:
            return None
        try:
            self._update(with_score, once)
        except FormatError as error:
            self._extra.update(lambda extra: with_score(extra or TopTen.new(_FRESH)), once)
            kept = self._extra.path
            self._store.report(
                f"{self._file.path.name} cannot hold this score: {error}. It is kept in {kept}"
            )
        if entry is None:  # it was saved before a kill
            mine = (e for e in self.entries() if e.score == score and e.name in _spellings(name))
            entry = next(mine, None)
        return entry

    def erase(self, now: datetime) -> None:
        entries = [_entry("Open", 0, now)] * len(_FRESH)
        try:
            self._update(lambda table: table.with_entries(entries))
        except FormatError as error:
            self._store.report(f"{self._file.path.name} is left as it is: {error}.")
        else:
            if self._extra.read():
                self._extra.erase()

    def _update(self, change: Callable[[TopTen], TopTen], once: str | None = None) -> None:
        if table := self._file.read():
            self._memory.remember(msgspec.to_builtins(table.stored_as))
        self._file.update(lambda old: change(self._or_first(old)), once)
