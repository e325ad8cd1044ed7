"""This module reads the other kinds of archive, through the 7-Zip that the player has installed.

7-Zip only lists, and writes to a pipe. It never makes a file, so no member's name becomes a path.
"""

import os
import shutil
import sys
import tempfile
import threading
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from datetime import datetime
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from dosgames.archives.blob import CHUNK, Blob, concatenated, on_disk, spooled
from dosgames.archives.member import (
    ENCRYPTED,
    Damage,
    DamagedError,
    Listing,
    Member,
    SetKind,
    SourceError,
    checked,
    unreadable,
)
from dosgames.archives.pieces import ONLY_A_PART

_PATIENCE = 600  # seconds for one run
_OUT_OF_MEMORY = 8
# No questions, no wildcards in names, and names in UTF-8. The password is one that fails.
_SWITCHES = ("-y", "-p-", "-spd", "-sccUTF-8", "-bd")


class Kind(NamedTuple):
    """A kind is a type of archive, as it is named to 7-Zip and to the player."""

    description: str
    type: str  # as 7-Zip calls it
    is_wrapper: bool = False  # around one file, with no name or size of its own
    checksum: Callable[[bytes, int], int] | None = None  # the one that 7-Zip lists as CRC
    remedy: str = ""  # if 7-Zip fails on sound files of this kind too


SEVEN_Z = Kind("a 7z archive", "7z", checksum=zlib.crc32)


class _FailedError(SourceError):
    """7-Zip has failed. The message turns its last complaint into a cause and a remedy."""

    def __init__(self, kind: Kind, errors: str) -> None:
        last = (errors.strip().splitlines() or ["it gave no reason"])[-1]
        complaint = last.removeprefix("ERROR:").strip(" :")
        if "Wrong password" in errors:
            super().__init__(ENCRYPTED)
        elif kind.remedy or "Unsupported Method" in errors:
            remedy = kind.remedy or "Try a full and recent 7-Zip, or unpack it first"
            cause = f"it is {kind.description} that this 7-Zip cannot read ({complaint})"
            super().__init__(f"{cause}. {remedy}", cause)
        else:
            super().__init__(
                f"it is damaged, or is {kind.description} that this 7-Zip cannot read "
                f"({complaint}). Try a full and recent 7-Zip, or unpack it first",
                f"7-Zip says: {complaint}",
            )


@cache
def _program(search_path: str) -> str | None:
    """Return the path of 7-Zip's program, or None if it is not installed."""
    if sys.platform == "win32":
        search_path += os.pathsep + str(Path(os.environ.get("PROGRAMFILES", ""), "7-Zip"))
    found = (shutil.which(name, path=search_path) for name in ("7zz", "7z", "7za"))
    return next(filter(None, found), None)


def _installed(kind: Kind) -> str:
    """Return the path of 7-Zip, or raise an error that says why this kind needs it."""
    if program := _program(os.environ.get("PATH", os.defpath)):
        return program
    remedy = "needs 7-Zip. Install 7-Zip, or unpack it first"
    if sys.platform == "emscripten":
        remedy = "this page cannot open. On a desktop, `dossaves migrate` can"
    raise SourceError(f"it is {kind.description}, which {remedy}")


def _output(kind: Kind, path: Path, *words: str) -> Iterator[bytes]:
    """Run 7-Zip on an archive and yield what it writes. Raise at the end if it has failed."""
    import subprocess  # a browser has none

    environment = dict(os.environ)
    if getattr(sys, "frozen", False):  # our bundled libraries are not for other programs
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    command = [_installed(kind), *words, f"-t{kind.type}", *_SWITCHES, "--", str(path)]
    with (
        tempfile.TemporaryFile() as errors,
        subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=errors,
            env=environment,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),  # no console, on Windows
        ) as process,
    ):
        watchdog = threading.Timer(_PATIENCE, process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            assert process.stdout
            yield from iter(partial(process.stdout.read, CHUNK), b"")
            status = process.wait()
        finally:
            watchdog.cancel()
            process.kill()
        if status == _OUT_OF_MEMORY:
            raise MemoryError
        if status < 0:
            raise SourceError("7-Zip was stopped, for lack of time or memory. Unpack it first")
        if status:
            errors.seek(0)
            text = errors.read(CHUNK).decode("utf-8", "replace")
            raise _FailedError(kind, text.replace(str(path), ""))


def unpack(blob: Blob, kind: Kind) -> Iterator[bytes]:
    """Yield all that an archive holds, as one stream."""
    _installed(kind)
    with on_disk(blob) as path:
        yield from _output(kind, path, "x", "-so")


def _listed(kind: Kind, path: Path) -> Iterator[dict[str, str]]:
    """Yield the fields 7-Zip lists, such as `Size = 552`: the archive's, then each member's."""
    rest = b""
    for chunk in _output(kind, path, "l", "-slt"):
        *paragraphs, rest = (rest + chunk).replace(b"\r\n", b"\n").split(b"\n\n")
        for paragraph in paragraphs:
            lines = paragraph.decode("utf-8", "replace").split("\n")
            fields = {key: value for key, _, value in (line.partition(" = ") for line in lines)}
            if "Path" in fields:
                yield fields


def _at_most(chunks: Iterator[bytes], size: int) -> Iterator[bytes]:
    """Pass the chunks on, and raise once they make more than `size` bytes."""
    for chunk in chunks:
        if (size := size - len(chunk)) < 0:
            raise DamagedError("it is larger than its directory says")
        yield chunk


class _Archive:
    """This class gives the content of an archive's members.

    One run unpacks all members in a row, since a solid archive can only be read that way.
    """

    def __init__(self, kind: Kind, path: Path, cleanup: ExitStack) -> None:
        self._kind, self._path, self._cleanup = kind, path, cleanup
        self._unpacked: Blob | None = None
        self._is_tried = False
        cleanup.callback(self._close)

    def _close(self) -> None:
        """Forget the unpacked data.

        A member can still be unpacked alone while the file is there.
        """
        self._unpacked, self._is_tried = None, True

    def _unpack_all(self) -> Blob | None:
        """Unpack all members into one blob.

        Return None if anything is amiss, since a short member would shift all that follow it.
        """
        with suppress(_FailedError, DamagedError):
            size = sum(_size(fields) for fields in _listed(self._kind, self._path))
            chunks = _at_most(_output(self._kind, self._path, "x", "-so"), size)
            row = self._cleanup.enter_context(spooled(chunks))
            return row if row.size == size else None
        return None

    def open(self, fields: dict[str, str], offset: int) -> Blob | Iterator[bytes]:
        """Return a member's content: from `offset` in the unpacked whole, or unpacked alone."""
        if not self._is_tried:
            self._unpacked, self._is_tried = self._unpack_all(), True
        size, checksum = _size(fields), fields.get("CRC") and self._kind.checksum
        if self._unpacked is None:
            alone = _output(self._kind, self._path, "x", "-so", f"-i!{fields['Path']}")
            chunks = _at_most(alone, size)
        elif checksum:
            chunks = self._unpacked.part(offset, size).chunks()
        else:
            return self._unpacked.part(offset, size)
        # With a checksum, a good member counts even if 7-Zip fails over the rest of the archive.
        return checked(chunks, size, int(fields["CRC"], 16), checksum) if checksum else chunks


def _is_folder(fields: dict[str, str]) -> bool:
    return fields.get("Folder") == "+" or fields.get("Attributes", "").startswith("D")


def _is_archive(fields: dict[str, str]) -> bool:
    """Return whether these fields describe the archive itself, and not a member."""
    return "Type" in fields


def _has_unread_tail(blob: Blob, fields: dict[str, str]) -> bool:
    """Return whether 7-Zip left data unread at the archive's end. 7-Zip takes a bad LZH header for
    the end.

    Padding from a transfer hides nothing.
    """
    tail = blob.part(blob.size - int(fields.get("Tail Size", 0)))
    return any(chunk.strip(b"\0\x1a") for chunk in tail.chunks())


def _size(fields: dict[str, str]) -> int:
    size = fields.get("Size", "")
    return int(size) if size.isdecimal() and not _is_folder(fields) else 0


def _time(fields: dict[str, str]) -> datetime | None:
    with suppress(ValueError):
        return datetime.fromisoformat(fields.get("Modified", "")[:19])
    return None


def members(blob: Blob, kind: Kind) -> Listing:
    """List an archive of this kind through 7-Zip."""
    _installed(kind)
    if kind.is_wrapper:
        yield Member("", None, partial(unpack, blob, kind))
        return
    with ExitStack() as cleanup:
        path = cleanup.enter_context(on_disk(blob))
        archive, offset, has_members = _Archive(kind, path, cleanup), 0, False
        try:
            for fields in _listed(kind, path):
                if _is_archive(fields):
                    if _has_unread_tail(blob, fields):
                        yield Damage("7-Zip stops before its end")
                    continue
                name, has_members = fields["Path"].replace("\\", "/"), True
                if fields.get("Encrypted") == "+":
                    yield unreadable(name, ENCRYPTED)
                elif "+" in (fields.get("Split Before"), fields.get("Split After")):
                    yield unreadable(name, ONLY_A_PART)
                elif not _is_folder(fields):
                    content = partial(archive.open, fields, offset)
                    yield Member(name, _size(fields), content, _time(fields))
                offset += _size(fields)
        except _FailedError as error:
            if not has_members or kind.remedy:
                raise
            yield Damage(error.cause)


def _ends(parts: Sequence[Blob]) -> bool:
    """Return whether these parts of a 7z set reach the archive's end.

    The first header says where the last one lies, and how long that is.
    """
    whole = concatenated(parts)
    return 32 + sum(int.from_bytes(whole.at(at, 8), "little") for at in (12, 20)) <= whole.size


SET = SetKind(
    "a 7z set",
    name=lambda stem, number: f"{stem}.{number + 1:03}",
    ends=_ends,
    members=lambda parts: members(concatenated(parts), SEVEN_Z),
)
