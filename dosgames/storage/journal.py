"""A game's journal (docs/formats.md): lines that are only ever added, and what they add up to."""

import re
import zlib
from codecs import BOM_UTF8
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from dosgames.saves import AnyChange
from dosgames.storage import safe_write
from dosgames.storage.folder import read_file

VERSION = 1
LARGEST = 32 << 20  # about 55,000 results
NEVER = datetime.min.replace(tzinfo=UTC)
_TORN = re.compile(rb"[0-9a-f]{0,8}|[0-9a-f]{8} (\{.*)?")

Time = Annotated[datetime, Meta(tz=True)]
Past = dict[str, Time]  # stored games by id, each as far as it had come by that time


def joined(*pasts: Past) -> Past:
    return dict(sorted((item for past in pasts for item in past.items()), key=lambda i: i[1]))


class Entry(Struct, frozen=True, gc=False):
    id: str
    time: Time
    change: AnyChange | None  # None: we know only that it has been counted


class Write(Struct, frozen=True, omit_defaults=True, gc=False):
    """What a save is about to hold. After a kill, the save itself shows whether it does."""

    file: str
    before: str  # digests
    after: str
    staged: Annotated[str, Meta(pattern=r"\A(\.[^/\\:\0]+\.dosgames-tmp)?\Z")] = ""
    ids: tuple[str, ...] = ()  # of the changes that it carries out
    outside: Time | None = None  # it takes in results of unknown games, none newer than this
    anew: bool = False  # it holds none of the earlier changes
    # Only for an import:
    brings: tuple[Entry, ...] = ()
    sources: tuple[str, ...] = ()


class Line(Struct, omit_defaults=True, gc=False):
    version: int
    note: tuple[Entry, ...] = ()
    write: Write | None = None
    done: tuple[str, ...] | None = None  # the write before it took place, with these changes
    failed: bool = False  # it did not
    finished: Past | None = None  # so that no other copy of these games brings them back
    deleted: Past | None = None
    layouts: dict[str, Any] | None = None  # of saves, where their content may not show it
    took: tuple[str, ...] = ()  # the names of what has moved in from the per-user folder
    noticed: bool = False  # the player has been told of the damage before this line


_decode = msgspec.json.Decoder(Line).decode


@dataclass
class Holding:
    """What the journal knows of one save."""

    digest: str = ""  # after the last write
    is_ours: bool = False  # we made that content, so it needs no backup
    entries: dict[str, Entry] = field(default_factory=dict)  # that it holds
    horizon: datetime = NEVER  # whatever else it holds is no newer than this
    sources: set[str] = field(default_factory=set)  # the digests of files that were merged in


class Journal:
    def __init__(self, data: bytes = b"") -> None:
        self.entries: dict[str, Entry] = {}  # oldest first
        self.waiting: dict[str, Entry] = {}
        self.saves: dict[str, Holding] = {}
        self.pending: Write | None = None
        self.finished: Past = {}
        self.deleted: Past = {}
        self.layouts: dict[str, Any] = {}
        self.took: set[str] = set()
        self.fault: str | None = None
        self.is_noticed = True  # that fault
        self.in_doubt = 0  # waiting results that damage keeps us from adding
        self.data = b""  # as far as it has been read
        self._follows_damage = self._is_torn = False
        self._stamp: tuple[int, ...] = ()  # of the file when it was read
        self._read(data)

    def refreshed(self, path: Path) -> "Journal":
        """With what has been added since. Raises OSError or FormatError."""
        try:
            if (stamp := _stamp(path)) == self._stamp and not self._is_torn:
                return self
            data = read_file(path, LARGEST)
        except (FileNotFoundError, NotADirectoryError):
            return Journal()
        journal = self if data.startswith(self.data) else Journal()
        journal._read(data)
        journal._stamp = stamp
        return journal

    def holding(self, name: str, digest: str) -> Holding | None:
        """What a save held when we last gave it that content."""
        if (at := self.data.rfind(b'"after":"%s"' % digest.encode())) < 0:
            return None
        then = Journal(self.data[:at] + self.data[at:].splitlines()[0])
        then.settle(took_place=True)
        return then.saves.get(name)

    def append(self, path: Path, **fields: Any) -> None:
        """Only for one who holds the lock, and has refreshed it since."""
        text = msgspec.json.encode(Line(VERSION, noticed=not self.is_noticed, **fields))
        start = b"" if self.data[-1:] in b"\r\n" else b"\n"
        line = b"%s%08x %s\n" % (start, zlib.crc32(text), text)
        safe_write.append(path, line, len(self.data) if self._is_torn else None)
        self._read(self.data + line)
        if (stamp := _stamp(path))[0] == len(self.data):
            self._stamp = stamp

    def _read(self, data: bytes) -> None:
        *rows, tail = data[len(self.data) :].replace(b"\r", b"\n").split(b"\n")
        self._is_torn = bool(tail and _TORN.fullmatch(tail) and not _is_whole(tail))
        if self._is_torn:  # by a kill or a full disk
            data = data[: len(data) - len(tail)]
        else:
            rows.append(tail)
        self.data = data
        for row in rows:
            if row := row.removeprefix(BOM_UTF8).strip(b" \x1a"):
                self._read_row(row)

    def _read_row(self, row: bytes) -> None:
        try:
            line = _decode(row[9:]) if _is_whole(row) else None
        except (msgspec.DecodeError, RecursionError):
            line = None
        if line and line.version == VERSION:
            self._follows_damage = False
            return self._add(line)
        self.fault = "a later release wrote part of it" if _is_whole(row) else "it is damaged"
        # A write takes two lines, so only more damage than one line can hide that it took place.
        if self._follows_damage or b"\0" in row:
            self.in_doubt += len(
                self.waiting.keys() - set(self.pending.ids if self.pending else ())
            )
            self.waiting = {}
        self._follows_damage, self.is_noticed = True, False
        return None

    def _add(self, line: Line) -> None:
        if self.pending and (line.failed or line.write or line.done is not None):
            self.settle(not line.failed)
        for entry in line.note:
            if entry.id not in self.entries:
                self.entries[entry.id] = entry
                if entry.change and entry.change.kind:
                    self.waiting[entry.id] = entry
        for done in line.done or ():
            self.waiting.pop(done, None)
        self.pending = line.write or self.pending
        for past, more in ((self.finished, line.finished), (self.deleted, line.deleted)):
            for game, time in more.items() if more else ():
                past[game] = max(time, past.get(game, time))
        if line.noticed:
            self.is_noticed, self.in_doubt = True, 0
        if line.layouts:
            self.layouts |= line.layouts
        if line.took:
            self.took.update(line.took)

    def settle(self, took_place: bool) -> None:
        write, self.pending = self.pending, None
        if write is None or not took_place:
            return
        if write.anew or write.file not in self.saves:
            self.saves[write.file] = Holding()
        save = self.saves[write.file]
        if write.sources or write.before != write.after:
            save.is_ours = not write.sources
        elif write.before != save.digest:
            save.is_ours = False
        save.digest = write.after
        if write.outside:
            save.horizon = max(save.horizon, write.outside)
        if write.sources:
            save.sources.update(write.sources)
        for entry in write.brings:
            self.entries.setdefault(entry.id, entry)
        for done in write.ids:
            self.waiting.pop(done, None)
            if done in self.entries:
                save.entries[done] = self.entries[done]


def _stamp(path: Path) -> tuple[int, ...]:
    status = path.stat()
    return status.st_size, status.st_ino, status.st_mtime_ns, status.st_ctime_ns


def _is_whole(row: bytes) -> bool:
    return row[:9] == b"%08x " % zlib.crc32(row[9:]) and len(row) > 9
