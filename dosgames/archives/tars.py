"""This module reads tar archives."""

import io
import re
import tarfile
from collections.abc import Iterator
from functools import partial

from dosgames.archives.blob import CHUNK, Blob
from dosgames.archives.member import Damage, DamagedError, Listing, Member, unix_time

_BLOCK = tarfile.BLOCKSIZE
_CHECKSUM_AT = 148
_CHECKSUM = re.compile(rb"[ 0-7]{5}[0-7][\0 0-7][\0 ]")
_MAGIC, _MAGIC_AT = re.compile(rb"ustar[\0 ]"), 257
_LONGEST_HEADER = 1 << 20
_FAULTS = (tarfile.TarError, ValueError, IndexError, OverflowError, RecursionError)


def is_tar(head: bytes) -> bool:
    """Return whether these bytes begin a tar archive.

    The oldest have only a checksum to show it.
    """
    if not _CHECKSUM.match(head, _CHECKSUM_AT):
        return False
    try:
        tarfile.TarInfo.frombuf(head[:_BLOCK], "utf-8", "replace")
    except tarfile.HeaderError:
        return bool(_MAGIC.match(head, _MAGIC_AT))
    return True


class _File(io.BytesIO):
    """This class shows a blob to tarfile as a file, which cannot be read past the offset `fence`.

    Without that limit, tarfile would keep a header in memory however long it is.
    """

    def __init__(self, blob: Blob) -> None:
        self._blob, self.fence = blob, 0

    def read(self, size: int | None = -1) -> bytes:
        """Read for tarfile, and refuse a header that would run past the fence."""
        if size is None or not 0 <= size <= self.fence - self.tell():
            raise tarfile.ReadError("a header is too long")
        data = self._blob.at(self.tell(), size)
        self.seek(len(data), io.SEEK_CUR)
        return data


def _sparse(archive: tarfile.TarFile, info: tarfile.TarInfo) -> Iterator[bytes]:
    """Yield the content of a sparse member, with its holes filled in by tarfile."""
    try:
        if file := archive.extractfile(info):
            yield from iter(partial(file.read, CHUNK), b"")
    except _FAULTS as error:
        raise DamagedError(error) from error


def _member(blob: Blob, archive: tarfile.TarFile, info: tarfile.TarInfo) -> Member:
    """Return a tar entry as a member, which is read in place unless it is sparse."""
    whole = partial(blob.part, info.offset_data, info.size)
    content = partial(_sparse, archive, info) if info.issparse() else whole
    return Member(info.name, info.size, content, unix_time(info.mtime))


def members(blob: Blob) -> Listing:
    """List a tar archive. At a damaged header tarfile stops silently, so we look for the next."""
    at, file = 0, _File(blob)
    while True:
        file.fence = file.seek(at) + _LONGEST_HEADER
        try:
            archive = tarfile.TarFile(fileobj=file, encoding="utf-8", errors="replace")
            while (info := archive.next()) and info.size >= 0 and archive.offset > at:
                archive.members.clear()  # type: ignore[attr-defined]  # it would keep them all
                at = archive.offset
                file.fence = at + _LONGEST_HEADER
                if info.isfile():
                    yield _member(blob, archive, info)
        except _FAULTS:
            pass
        following = blob.find(_MAGIC, at + _MAGIC_AT + 1)
        if following or blob.at(at, _BLOCK) != bytes(_BLOCK):
            yield Damage(
                "a header is unreadable" if at + _BLOCK <= blob.size else "it is cut short"
            )
        if not following:
            return
        at = following - _MAGIC_AT
