"""One journal file (docs/formats.md): reading its lines, and adding one at its end."""

import re
from codecs import BOM_UTF8
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from dosgames.merging.knowledge import OldSnapshot
from dosgames.storage import safe_write
from dosgames.storage.folder import digest, read_file
from dosgames.storage.journal_1 import OldLine, Upgrade
from dosgames.storage.line import Line, checked_json, encode
from dosgames.storage.stored_game import GameTimes

LARGEST = 32 << 20
_UNFINISHED_ROW = re.compile(rb"[0-9a-f]{0,8}|[0-9a-f]{8} (\{.*)?")
_decode = msgspec.json.Decoder(Line).decode
_decode_old = msgspec.json.Decoder(OldLine).decode


def is_journal_name(name: str, game: str) -> bool:
    """A sync client may add anything to the name of a conflict copy, before or after ".JNL"."""
    return name.upper().startswith(game.upper()) and ".JNL" in name.upper()


class PendingWrite(NamedTuple):
    """A write whose outcome the journal does not have, because of a kill."""

    file: str
    before: str
    after: str
    staged: str

    def took_place(self, data: bytes | None, is_still_staged: bool) -> bool:
        """If the save has changed again since, only the file that was staged for it can tell."""
        if digest(data) == self.after:
            return True
        return digest(data) != self.before and not is_still_staged


class Journal:
    def __init__(self, data: bytes = b"") -> None:
        self.data = b""  # The file, as far as it has been read.
        self.lines: list[Line] = []
        self.noted: set[str] = set()  # The ids of the facts in `lines`.
        self.finished: GameTimes = {}
        self.deleted: GameTimes = {}
        self.layouts: dict[str, Any] = {}
        self.moved_in: set[str] = set()
        self.noticed: set[str] = set()
        self.damage: dict[str, str] = {}  # The digest of each row that is skipped, and why.
        self.is_last_write_in_doubt = False  # Damage may hide a whole write.
        self._pending: Line | None = None
        self._old_lines: list[OldLine] = []
        self._follows_damage = False
        self._has_torn_end = False
        self._stamp: tuple[int, ...] = ()  # What the file looked like when it was read.
        self._read(data)

    def refreshed(self, path: Path) -> "Journal":
        """Give the journal as its file now is. Raises OSError or FormatError.

        That is this same object if lines have only been added.
        """
        try:
            stamp = _stamp(path)
            if stamp == self._stamp and not self._has_torn_end:
                return self
            data = read_file(path, LARGEST)
        except (FileNotFoundError, NotADirectoryError):
            return Journal() if self.data else self
        has_only_grown = data.startswith(self.data) and not self._old_lines
        journal = self if has_only_grown else Journal()
        journal._read(data)
        journal._stamp = stamp
        return journal

    def append(self, path: Path, line: Line) -> None:
        """Add a line, durably. The caller holds the lock, and has refreshed the journal since."""
        text = encode(line) if self.data[-1:] in b"\r\n" else b"\n" + encode(line)
        safe_write.append(path, text, cut_at=len(self.data) if self._has_torn_end else None)
        self._read(self.data + text)
        stamp = _stamp(path)
        if stamp[0] == len(self.data):
            self._stamp = stamp

    @property
    def pending(self) -> PendingWrite | None:
        """The write of a save that the journal has announced, without saying how it ended."""
        if self._pending and (write := self._pending.write):
            return PendingWrite(write.after.file, write.before, write.after.digest, write.staged)
        return None

    @property
    def pending_ids(self) -> tuple[str, ...]:
        """The ids of the facts that the pending write was to put into its save."""
        return self._pending.write.ids if self._pending and self._pending.write else ()

    @property
    def is_old(self) -> bool:
        """Whether release 1.2 wrote it."""
        return bool(self._old_lines)

    def upgraded(
        self, took_place: Callable[[PendingWrite], bool]
    ) -> tuple[Line, list[OldSnapshot]]:
        """Give the facts that release 1.2 wrote in it, and the contents that it noted."""
        upgrade = Upgrade()
        for line in self._old_lines:
            upgrade.add(line)
        if write := upgrade.pending:
            pending = PendingWrite(write.file, write.before, write.after, write.staged)
            upgrade.settle(took_place(pending))
        return upgrade.line(), upgrade.snapshots

    def _read(self, data: bytes) -> None:
        """Take in the rows that the file has gained since it was last read."""
        *rows, end = data[len(self.data) :].replace(b"\r", b"\n").split(b"\n")
        # A kill or a full disk may have cut the last line short. It is then dropped.
        self._has_torn_end = bool(end and _UNFINISHED_ROW.fullmatch(end) and not checked_json(end))
        if self._has_torn_end:
            data = data[: len(data) - len(end)]
        else:
            rows.append(end)
        self.data = data
        for row in rows:
            if row := row.removeprefix(BOM_UTF8).strip(b" \x1a"):
                self._read_row(row)

    def _read_row(self, row: bytes) -> None:
        """Decode one row by its version, or skip it as damage."""
        text = checked_json(row)
        try:
            if text is None:
                self._skip(row, "it is damaged")
            elif text.startswith(b'{"version":1,'):
                self._add_old(_decode_old(text))
            else:
                self._add(_decode(text))
        except (msgspec.DecodeError, RecursionError):
            self._skip(row, "it has a line that this release cannot read")

    def _skip(self, row: bytes, cause: str) -> None:
        """Note an unreadable row, and whether the damage may hide that a save was written."""
        self.damage[digest(row)] = cause
        # A write takes two lines, so only more damage than one line can hide that it took place.
        if self._follows_damage or b"\0" in row:
            self.is_last_write_in_doubt = True
        self._follows_damage = True

    def _add_old(self, line: OldLine) -> None:
        """Take in a line of release 1.2. Its facts are upgraded later."""
        self._follows_damage = False
        self._old_lines.append(line)
        self._add_game_ends(line.finished or {}, line.deleted or {})
        self.layouts |= line.layouts or {}
        self.moved_in.update(line.took)

    def _add(self, line: Line) -> None:
        """Take in a line, and keep the summaries of all lines up to date."""
        self._follows_damage = False
        self.lines.append(line)
        if line.write or line.failed or line.done is not None:
            self._pending = line if line.write else None
        for fact in line.note:
            self.noted.add(fact.id)
        if line.finished or line.deleted:
            self._add_game_ends(line.finished, line.deleted)
        if line.layouts or line.moved_in or line.noticed:
            self.layouts |= line.layouts
            self.moved_in.update(line.moved_in)
            self.noticed.update(line.noticed)

    def _add_game_ends(self, finished: GameTimes, deleted: GameTimes) -> None:
        """Note stored games as finished or deleted, each with the latest time that is known."""
        for known, more in ((self.finished, finished), (self.deleted, deleted)):
            for game, time in more.items():
                known[game] = max(time, known.get(game, time))


def _stamp(path: Path) -> tuple[int, ...]:
    """Give numbers that change whenever a file does. The first is its size."""
    status = path.stat()
    return status.st_size, status.st_ino, status.st_mtime_ns, status.st_ctime_ns
