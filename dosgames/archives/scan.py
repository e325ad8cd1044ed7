"""Walks folders, archives and disk images to any depth, within limits."""

import io
import os
import re
import stat
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import IO, NamedTuple

from dosgames.archives import fat, lzh, zips
from dosgames.archives.member import Member, SourceError
from formats.format import describe

# Each archive on disk, with all that is nested in it, may have this much. A shareware CD has
# some 100,000 files and 2 GB once its archives are unpacked, three levels deep.
DEEPEST = 8
MOST_MEMBERS = 250_000
MOST_BYTES = 4 << 30
LARGEST_NESTED = 1 << 30  # an archive inside another is held in memory

_WHOLE = 128 << 10  # no game file is larger; of other files only the start is read
_HEAD = 40 << 10
_LONGEST_STUB = 512 << 10  # the program at the start of a self-extracting archive
_FOREIGN = re.compile(
    rb"(?P<RAR>Rar!\x1a)|(?P<SevenZip>7z\xbc\xaf)|(?P<ARJ>\x60\xea.[\0-\x0a]\x1e)"
    rb"|(?P<ARC>\x1a[\2-\x0b][A-Z0-9_$!~.-]{1,12}\0)|(?P<ZOO>ZOO \d\.\d\d Archive)",
    re.DOTALL,
)

Lister = Callable[[IO[bytes]], Iterable[Member]]


class File(NamedTuple):
    """A plain file. `data` is None if it is too large to be a game's."""

    location: str
    size: int
    data: bytes | None
    modified: datetime | None = None  # local time, without a zone, as DOS kept it
    deleted: bool = False  # on a FAT disk, with its data intact

    @property
    def name(self) -> str:
        return re.split(r"[/\\]| > ", self.location)[-1]


class Problem(NamedTuple):
    location: str
    cause: str
    warning: bool = False  # the archive is damaged, and gave what it could


class _OverLimitError(Exception):
    pass


@dataclass
class _Allowance:
    members: int = MOST_MEMBERS
    size: int = MOST_BYTES

    def admit(self, members: Iterable[Member]) -> list[Member]:
        """Counted from the directory, before anything is unpacked."""
        admitted = []
        for member in members:
            self.members -= 1
            self.size -= member.size
            if self.members < 0:
                raise _OverLimitError(f"it holds more than {MOST_MEMBERS:,} files")
            if self.size < 0:
                raise _OverLimitError(f"it unpacks to more than {MOST_BYTES >> 30} GB")
            admitted.append(member)
        return admitted


def _lister(head: bytes, size: int) -> Lister | None:
    """What lists this kind of container. A program may be a self-extracting archive."""
    program = head.startswith(b"MZ")
    if head.startswith(zips.SIGNATURES) or (program and zips.FIRST_MEMBER.search(head)):
        return zips.members
    if lzh.SIGNATURE.match(head, 2) or (program and lzh.start_behind_stub(head)):
        return lzh.members
    if fat.is_image(head, size):
        return fat.members
    foreign = _FOREIGN.match(head)
    if foreign or head.startswith(b"CD001", 0x8001):
        kind = f"{foreign.lastgroup} archive".replace("SevenZip", "7z") if foreign else "CD image"
        raise SourceError(f"this kind of file ({kind}) is not read. Unpack it first")
    return None


def _visit(
    member: Member, opened: Callable[[], IO[bytes]], depth: int, allowance: _Allowance
) -> Iterator[File | Problem]:
    """Here `member.name` is the whole location."""
    try:
        whole = member.size <= _WHOLE
        head = member.read(_WHOLE if whole else _HEAD)
        if not whole and head.startswith(b"MZ"):
            head = member.read(_LONGEST_STUB)
        lister = _lister(head, member.size)
        if lister is None:
            yield File(member.name, member.size, head if whole else None)
            return
        if depth == DEEPEST:
            raise SourceError(f"it lies over {DEEPEST} archives deep. Unpack the outer ones first")
        file = io.BytesIO(head) if whole else opened()
        for inner in allowance.admit(lister(file)):
            located = inner._replace(name=f"{member.name} > {inner.name}")
            yield from _visit(located, _in_memory(inner), depth + 1, allowance)
    except SourceError as error:
        yield Problem(member.name, str(error))


def _in_memory(member: Member) -> Callable[[], IO[bytes]]:
    def opened() -> IO[bytes]:
        if member.size > LARGEST_NESTED:
            raise SourceError(f"it is over {LARGEST_NESTED >> 30} GB. Unpack it first")
        return io.BytesIO(member.read(member.size))

    return opened


def _scan_file(path: str) -> Iterator[File | Problem]:
    try:
        with open(path, "rb") as file:  # noqa: PTH123 - a Path for each file slows a large scan

            def rewound() -> IO[bytes]:
                file.seek(0)
                return file

            size = os.fstat(file.fileno()).st_size
            member = Member(path, size, lambda limit: rewound().read(limit))
            yield from _visit(member, rewound, 0, _Allowance())
    except OSError as error:
        yield Problem(path, describe(error))
    except _OverLimitError as error:
        yield Problem(path, f"{error}. Unpack the part that you need")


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
        return _scan_file(str(source))
    return iter([Problem(str(source), "it is not a regular file")])
