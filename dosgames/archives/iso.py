"""This module lists one session of a CD, in ISO 9660 or its forerunner High Sierra.

pycdlib refuses a disc for faults in parts that a reader does not need, such as the path table.
"""

import re
import struct
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import NamedTuple

from dosgames.archives.blob import Blob
from dosgames.archives.limits import DEEPEST_FOLDER, check_count
from dosgames.archives.member import Damage, Listing, Member, unreadable

SECTOR, FIRST_DESCRIPTOR = 2048, 16
SIGNATURE = re.compile(rb".CD001\x01|.{9}CDROM\x01", re.DOTALL)
_ELSEWHERE = "it lies in an earlier session, which this image lacks. Give one of the whole disc"
_PRIMARY, _SUPPLEMENTARY, _JOLIET = 1, 2, (b"%/@", b"%/C", b"%/E")
# Its length, blocks of attributes, first block, size, date, flags in High Sierra and in ISO 9660,
# and the name's length.
_RECORD = struct.Struct("<2BI4xI4x6s2B6xB")
_FOLDER, _ASSOCIATED = 2, 4
_ROCK_RIDGE_NAME = re.compile(rb"NM([\x06-\xff])\x01\0")
_VERSION = re.compile(r"\.?(;\d+)?$")


class _File(NamedTuple):
    name: str
    offset: int
    size: int
    date: bytes


def _time(date: bytes) -> datetime | None:
    """Decode a record's date and time, or return None if they are invalid."""
    with suppress(ValueError):
        return datetime(1900 + date[0], date[1], date[2], date[3], date[4], date[5])
    return None


class _Tree:
    """A tree is the folders that one volume descriptor leads to."""

    def __init__(self, disc: Blob, descriptor: bytes) -> None:
        self._disc = disc
        self._is_high_sierra = descriptor[1:6] != b"CD001"
        self.is_primary = descriptor[8 if self._is_high_sierra else 0] == _PRIMARY
        self.is_joliet = descriptor[0] == _SUPPLEMENTARY and descriptor[88:91] in _JOLIET
        block_size_at, self._root_at = (136, 180) if self._is_high_sierra else (128, 156)
        self._block_size = int.from_bytes(descriptor[block_size_at : block_size_at + 2], "little")
        self._descriptor = descriptor

    def listing(self) -> Iterator[_File | Damage]:
        """Yield every file from the root folder down, and the damage that is met."""
        _, skip, block, size, *_ = _RECORD.unpack_from(self._descriptor, self._root_at)
        return self._folder("", (block + skip) * self._block_size, size, set())

    def is_sound(self) -> bool:
        """Return whether the whole tree can be listed without meeting damage."""
        for count, item in enumerate(self.listing(), 1):
            if isinstance(item, Damage):
                return False
            check_count(count)
        return True

    def _name(self, record: bytes, length: int) -> str:
        """Return a record's name: Rock Ridge's long one if there is one, and without a version."""
        end = _RECORD.size + length
        if not self.is_joliet and (long := _ROCK_RIDGE_NAME.search(record, end)):
            return record[long.end() : long.start() + long[1][0]].decode("utf-8", "replace")
        name = record[_RECORD.size : end].decode(
            "utf-16-be" if self.is_joliet else "cp437", "replace"
        )
        return _VERSION.sub("", name, count=1)

    def _records(self, start: int, size: int, seen: set[int]) -> Iterator[bytes | None]:
        """Yield a folder's records, with None for those that cannot be read.

        No record crosses a sector's end. `seen` has the sectors read so far, which stops loops.
        """
        for offset in range(start, start + max(size, 1), SECTOR):
            sector = self._disc.at(offset, min(SECTOR, start + size - offset))
            if offset in seen or not sector or (offset == start and sector[32:34] != b"\1\0"):
                yield None  # a folder begins with the record for itself, named 0
                return
            seen.add(offset)
            check_count(len(seen))
            while sector and _RECORD.size < sector[0] <= len(sector):
                yield sector[: sector[0]]
                sector = sector[sector[0] :]
            if any(sector):
                yield None

    def _folder(self, path: str, start: int, size: int, seen: set[int]) -> Iterator[_File | Damage]:
        """Yield the files of a folder and of all folders below it."""
        for record in self._records(start, size, seen):
            if record is None or path.count("/") > DEEPEST_FOLDER:
                yield Damage(f"the folder /{path} is unreadable")
                continue
            _, skip, block, length, date, early, flags, name_length = _RECORD.unpack_from(record)
            flags = early if self._is_high_sierra else flags
            if flags & _ASSOCIATED or record[32:34] in (b"\1\0", b"\1\1"):  # itself, its parent
                continue
            name, offset = path + self._name(record, name_length), (block + skip) * self._block_size
            if flags & _FOLDER:
                yield from self._folder(name + "/", offset, length, seen)
            else:
                yield _File(name, offset, length, date)


def listing(
    disc: Blob,
    descriptors: Sequence[bytes],
    prefix: str,
    first_sector: int,
    given: set[tuple[int, int]] | None,
) -> Listing:
    """List one session's files, from the best of the trees that its descriptors lead to.

    `given` collects the offset and size of each file, and is None on a disc of one session. An
    earlier session, which has a prefix, leaves out the files that are in it already.
    """
    trees = [_Tree(disc, d) for d in descriptors if len(d) == SECTOR and SIGNATURE.match(d)]
    # Joliet has the long names, but the primary tree leads to the same files.
    trees = [tree for tree in trees if tree.is_joliet] + [tree for tree in trees if tree.is_primary]
    if not trees:
        yield Damage("it has no volume descriptor")
        return
    tree = next(filter(_Tree.is_sound, trees), trees[0]) if len(trees) > 1 else trees[0]
    for file in tree.listing():
        if isinstance(file, Damage):
            yield file
            continue
        name, offset, size, date = file
        if given is not None:
            if prefix and (offset, size) in given:
                continue
            given.add((offset, size))
        if size and offset < first_sector * SECTOR:
            yield unreadable(prefix + name, _ELSEWHERE)
        else:
            yield Member(prefix + name, size, partial(disc.part, offset, size), _time(date))
