"""CD images: ISO 9660 and its forerunner High Sierra, in cooked or raw sectors.

pycdlib refuses a disc for faults in parts that a reader does not need, such as the path table.
"""

import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from functools import partial

from dosgames.archives.blob import Blob, in_blocks
from dosgames.archives.limits import DEEPEST_FOLDER, check_count
from dosgames.archives.member import Damage, Listing, Member

HEAD = 40 << 10  # reaches the first volume descriptor in every layout

_SECTOR, _FIRST_DESCRIPTOR = 2048, 16
_SIGNATURE = re.compile(rb".CD001\x01|.{9}CDROM\x01", re.DOTALL)
# A sector's size and where its data starts: cooked; modes 1 and 2, raw and with subchannels;
# mode 2 without its header.
_LAYOUTS = ((2048, 0), (2352, 16), (2352, 24), (2448, 16), (2448, 24), (2336, 8))
_STARTS_WITH_GAP = b"\0" + b"\xff" * 10 + bytes(4)  # a raw sector at the time 00:00:00
_GAP = 150
_MOST_DESCRIPTORS = 16
_PRIMARY, _SUPPLEMENTARY, _JOLIET = 1, 2, (b"%/@", b"%/C", b"%/E")
# Its length, blocks of attributes, first block, size, date, flags in High Sierra and in ISO 9660,
# and the name's length.
_RECORD = struct.Struct("<2BI4xI4x6s2B6xB")
_FOLDER, _ASSOCIATED = 2, 4
_ROCK_RIDGE_NAME = re.compile(rb"NM([\x06-\xff])\x01\0")
_VERSION = re.compile(r"\.?(;\d+)?$")


def _layout(head: bytes) -> tuple[int, int] | None:
    for size, start in _LAYOUTS:
        if _SIGNATURE.match(head, _FIRST_DESCRIPTOR * size + start):
            return size, start
    return None


def might_be_image(start: bytes, size: int) -> bool:
    """It is of whole sectors; or it is cut short, but begins blank as nearly all discs do."""
    return start.startswith(bytes(400), 24) or any(size % whole == 0 for whole, _ in _LAYOUTS)


def is_image(head: bytes) -> bool:
    if len(head) <= _FIRST_DESCRIPTOR * _SECTOR:
        return False
    return head.startswith(_STARTS_WITH_GAP) or bool(_layout(head))


def _cooked(blob: Blob) -> Blob | None:
    if blob.at(0, len(_STARTS_WITH_GAP)) == _STARTS_WITH_GAP:
        blob = max(blob, blob.part(_GAP * 2352), key=lambda b: bool(_layout(b.at(0, HEAD))))
    if not (layout := _layout(blob.at(0, HEAD))):
        return None
    size, start = layout
    if size == _SECTOR:
        return blob
    sectors, rest = divmod(blob.size - start, size)
    cooked_size = sectors * _SECTOR + min(rest, _SECTOR)
    return in_blocks(cooked_size, _SECTOR, blob, lambda number: number * size + start)


def _time(date: bytes) -> datetime | None:
    with suppress(ValueError):
        return datetime(1900 + date[0], date[1], date[2], date[3], date[4], date[5])
    return None


class _Tree:
    """The folders that one volume descriptor leads to."""

    def __init__(self, disc: Blob, descriptor: bytes) -> None:
        self._disc = disc
        self._is_high_sierra = descriptor[1:6] != b"CD001"
        self.is_primary = descriptor[8 if self._is_high_sierra else 0] == _PRIMARY
        self.is_joliet = descriptor[0] == _SUPPLEMENTARY and descriptor[88:91] in _JOLIET
        block_size_at, self._root_at = (136, 180) if self._is_high_sierra else (128, 156)
        self._block_size = int.from_bytes(descriptor[block_size_at : block_size_at + 2], "little")
        self._descriptor = descriptor

    def listing(self) -> Listing:
        _, skip, block, size, *_ = _RECORD.unpack_from(self._descriptor, self._root_at)
        return self._folder("", (block + skip) * self._block_size, size, set())

    def is_sound(self) -> bool:
        for count, item in enumerate(self.listing(), 1):
            if isinstance(item, Damage):
                return False
            check_count(count)
        return True

    def _name(self, record: bytes, length: int) -> str:
        end = _RECORD.size + length
        if not self.is_joliet and (long := _ROCK_RIDGE_NAME.search(record, end)):
            return record[long.end() : long.start() + long[1][0]].decode("utf-8", "replace")
        name = record[_RECORD.size : end].decode(
            "utf-16-be" if self.is_joliet else "cp437", "replace"
        )
        return _VERSION.sub("", name, count=1)

    def _records(self, start: int, size: int, seen: set[int]) -> Iterator[bytes | None]:
        """None stands for those that cannot be read. No record crosses a sector's end."""
        for offset in range(start, start + max(size, 1), _SECTOR):
            sector = self._disc.at(offset, min(_SECTOR, start + size - offset))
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

    def _folder(self, path: str, start: int, size: int, seen: set[int]) -> Listing:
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
                yield Member(name, length, partial(self._disc.part, offset, length), _time(date))


def members(blob: Blob) -> Listing:
    disc = _cooked(blob) or Blob.of_bytes(b"")
    sectors = disc.part(_FIRST_DESCRIPTOR * _SECTOR, _MOST_DESCRIPTORS * _SECTOR).chunks(_SECTOR)
    trees = [_Tree(disc, s) for s in sectors if len(s) == _SECTOR and _SIGNATURE.match(s)]
    # Joliet has the long names, but the primary tree leads to the same files.
    trees = [tree for tree in trees if tree.is_joliet] + [tree for tree in trees if tree.is_primary]
    if not trees:
        yield Damage("it has no volume descriptor")
    elif len(trees) == 1:
        yield from trees[0].listing()
    else:
        yield from next(filter(_Tree.is_sound, trees), trees[0]).listing()
