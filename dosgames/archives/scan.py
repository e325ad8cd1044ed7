"""Walks folders, archives and disk images to any depth, within limits."""

import errno
import os
import re
import stat
import tempfile
from collections.abc import Generator, Iterator
from contextlib import closing
from datetime import datetime
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from dosgames.archives import cue
from dosgames.archives.blob import Blob, spooled, take
from dosgames.archives.kinds import GLANCE, head_length, lister_for
from dosgames.archives.limits import DEEPEST, OverLimitError, Tally
from dosgames.archives.member import (
    CUT_SHORT,
    Damage,
    DamagedError,
    Lister,
    Member,
    SourceError,
    unix_time,
)
from formats.format import describe

_WHOLE = 128 << 10  # no game file is larger; of other files only the start is read
_LONGEST_NAME = 400  # of a longer one the end is kept


class File(NamedTuple):
    """A plain file. `data` is None if it is too large to be a game's."""

    location: str
    size: int
    data: bytes | None
    modified: datetime | None = None  # local time, without a zone, as DOS kept it
    deleted: bool = False  # on a FAT disk, with its data intact

    @property
    def name(self) -> str:
        return _last_name(self.location)


class Problem(NamedTuple):
    location: str
    cause: str
    warning: bool = False  # the archive is damaged, and gave what it could


def _last_name(location: str) -> str:
    return re.split(r"[/\\]| > ", location)[-1]


def _damaged(location: str, cause: str, gave_something: bool) -> Problem:
    if not gave_something:
        return Problem(location, str(DamagedError(cause)))
    advice = "What is left of it was read, but files may be missing. Look for another copy"
    return Problem(location, f"it is damaged ({cause}). {advice}", warning=True)


class _Stream:
    """A member's chunks. An error ends them and is kept, since the start may still be of use."""

    def __init__(self, chunks: Iterator[bytes], tally: Tally | None) -> None:
        self.error: SourceError | None = None
        self.chunks = self._guarded(chunks, tally)

    def _guarded(self, chunks: Iterator[bytes], tally: Tally | None) -> Generator[bytes]:
        try:
            for chunk in chunks:
                if tally:
                    tally.add(0, len(chunk))
                yield chunk
        except SourceError as error:
            self.error = error


class _Walk:
    """Through one file on disk. Here a member's name is its whole location."""

    def __init__(self) -> None:
        self._tally = Tally()

    def visit(self, member: Member, depth: int) -> Iterator[File | Problem]:
        try:
            content = member.open()
            if isinstance(content, Blob):
                yield from self._in_place(member, content, depth)
            else:
                stream = _Stream(content, self._tally if member.size is None else None)
                with closing(stream.chunks):
                    yield from self._packed(member, stream, depth)
        except SourceError as error:
            yield Problem(member.name, str(error))
        except MemoryError:
            advice = "Close other programs and try again, or unpack it first"
            yield Problem(member.name, f"there is not enough memory to read it. {advice}")

    def _in_place(self, member: Member, blob: Blob, depth: int) -> Iterator[File | Problem]:
        whole = blob.size <= _WHOLE
        head = blob.at(0, _WHOLE if whole else head_length(blob.at(0, GLANCE), blob.size))
        fault = CUT_SHORT if blob.size < (member.size or 0) else None
        if lister := lister_for(member.name, head, blob.size):
            yield from self._container(member, blob, lister, depth, fault)
        elif fault:
            raise DamagedError(fault)
        else:
            data = head if whole else None
            yield File(member.name, blob.size, data, member.modified, member.deleted)

    def _packed(self, member: Member, stream: _Stream, depth: int) -> Iterator[File | Problem]:
        head = take(stream.chunks, _WHOLE if (member.size or 0) <= _WHOLE else GLANCE)
        head += take(stream.chunks, head_length(head, member.size or 0) - len(head))
        size = member.size or len(head)
        lister = lister_for(member.name, head, size)
        if lister or member.size is None:
            with spooled(chain([head], stream.chunks)) as blob:
                size = member.size or blob.size
                if lister := lister or lister_for(member.name, head, size):
                    fault = stream.error.cause if stream.error else None
                    yield from self._container(member, blob, lister, depth, fault)
                    return
        if stream.error:
            raise stream.error
        if len(head) < size <= _WHOLE:
            raise DamagedError(CUT_SHORT)
        data = head if size <= _WHOLE else None
        yield File(member.name, size, data, member.modified, member.deleted)

    def _container(
        self, outer: Member, blob: Blob, lister: Lister, depth: int, fault: str | None
    ) -> Iterator[File | Problem]:
        """It is listed twice: to count before anything is unpacked, and yet to keep no list."""
        if depth == DEEPEST:
            raise SourceError(f"it lies over {DEEPEST} archives deep. Unpack the outer ones first")
        has_members = False
        for item in lister(blob):
            if isinstance(item, Damage):
                fault = fault or item.cause
            else:
                has_members = True
                self._tally.add(1, item.size or 0)
        for item in lister(blob) if has_members else ():
            if isinstance(item, Member):
                name = item.name[-_LONGEST_NAME:] or _last_name(outer.name).rsplit(".", 1)[0]
                modified, deleted = item.modified or outer.modified, item.deleted or outer.deleted
                inner = Member(f"{outer.name} > {name}", item.size, item.open, modified, deleted)
                found = self.visit(inner, depth + 1)
                # That a deleted file has been overwritten is no damage.
                yield from (f for f in found if isinstance(f, File)) if deleted else found
        if fault:
            yield _damaged(outer.name, fault, has_members)


def _scan_file(path: str) -> Iterator[File | Problem]:
    try:
        with open(path, "rb") as file:  # noqa: PTH123 - a Path for each file slows a large scan
            status = os.fstat(file.fileno())
            blob = Blob.of_file(file, status.st_size, path)
            member = Member(path, blob.size, lambda: blob, unix_time(status.st_mtime))
            yield from _Walk().visit(member, 0)
    except OSError as error:
        cause = describe(error)
        if error.errno in (errno.ENOSPC, errno.EFBIG):
            cause = (
                f"{tempfile.gettempdir()} has no room to unpack it. Set TMPDIR to another folder"
            )
        yield Problem(path, cause)
    except OverLimitError as error:
        yield Problem(path, f"{error}. Unpack the part that you need")


def _scan_cue_sheet(sheet: Path) -> Iterator[File | Problem]:
    """Only for a sheet given by itself: in a folder, its tracks are found without it."""
    try:
        tracks = cue.data_files(sheet)
    except OSError:
        tracks = []
    if not tracks:
        yield from _scan_file(str(sheet))
    for track in tracks:
        if not track.is_file():
            yield Problem(str(sheet), f"it names {track.name}, which is missing. Put it beside it")
            continue
        for item in _scan_file(str(track)):
            if isinstance(item, File) and item.location == str(track):
                yield Problem(item.location, "it does not begin with an ISO 9660 track")
            else:
                yield item


def _scan_folder(top: str) -> Iterator[File | Problem]:
    """Links to folders are not followed: they could lead in a circle."""
    pending = [top]
    while pending:
        folder, inner = pending.pop(), []
        try:
            for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
                if entry.is_dir(follow_symlinks=False):
                    inner.append(entry.path)
                elif os.path.isfile(entry):  # noqa: PTH113
                    yield from _scan_file(entry.path)
        except OSError as error:
            yield Problem(folder, describe(error))
        pending += reversed(inner)


def scan(source: Path) -> Iterator[File | Problem]:
    """Every file in a source. Whatever cannot be read is a Problem."""
    try:
        mode = source.stat().st_mode
    except OSError as error:
        return iter([Problem(str(source), describe(error))])
    if stat.S_ISDIR(mode):
        return _scan_folder(str(source))
    if stat.S_ISREG(mode):
        is_cue_sheet = source.suffix.lower() == ".cue"
        return _scan_cue_sheet(source) if is_cue_sheet else _scan_file(str(source))
    return iter([Problem(str(source), "it is not a regular file")])
