"""This module lists a ZIP by its directory, or where that is damaged by each member's own header.

zipfile does not serve: it holds the whole directory in memory, passes over some damage in silence,
and gives nothing without a directory. Construct is too slow for a CD's 100,000 headers.
"""

import re
import struct
import zlib
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from dosgames.archives import pkzip1, sevenzip, streams
from dosgames.archives.blob import Blob, concatenated
from dosgames.archives.limits import check_count
from dosgames.archives.member import (
    ENCRYPTED,
    Damage,
    DamagedError,
    Listing,
    Member,
    Part,
    SetKind,
    SourceError,
    checked,
    dos_time,
)

SIGNATURE = re.compile(rb"PK\x03\x04|PK\x05\x06|(?:PK00|PK\x07\x08)PK")
# With a plausible version, method and name length, which an unpacker's own code does not have.
MEMBER = re.compile(rb"PK\x03\x04[\x0a-\x3f]...[\0-\x0e\x5d-\x63]\0.{16}[^\0]\0", re.DOTALL)
_ANY_RECORD = re.compile(rb"PK(?:\x07\x08|\x03\x04|\x01\x02)")

# Both: flags, method, time, date, CRC, packed size, size, and the lengths of name and extra field.
_LOCAL = struct.Struct("<6x4H3I2H")
_CENTRAL = struct.Struct("<8x4H3I2H 2H6xI")  # then the comment's length, a disk and an offset
# Both: this disk, the directory's disk, how many entries that has, its size and its offset.
_END = struct.Struct("<4x2H2xH2I2x")
_END_64 = struct.Struct("<16x2I8x3Q20x")  # with the locator that follows it
_BEGINS_SET = b"PK\7\x08"
_LONGEST_COMMENT = 0xFFFF
_IN_ZIP64 = 0xFFFFFFFF
_IS_ENCRYPTED, _SIZES_FOLLOW, _UTF_8 = 0x1, 0x8, 0x800


class _Entry(NamedTuple):
    flags: int
    method: int
    time: int
    date: int
    crc: int
    packed_size: int
    size: int
    offset: int  # of its local header
    name: bytes


class _Directory(NamedTuple):
    start: int
    end: int
    entries: int
    shift: int  # of all offsets, by a program in front
    disk: int  # 0 unless this is the last part of a set


def members(blob: Blob) -> Listing:
    """List a ZIP archive, or yield it as a Part if it is one volume of a set."""
    directory = _find_directory(blob)
    if directory and directory.disk:
        return iter([Part(SET, blob, directory.disk)])
    if blob.at(0, 4) == _BEGINS_SET and not _ends([blob]):
        return iter([Part(SET, blob, 0)])
    return _members(blob, directory, [0])


def _ends(parts: Sequence[Blob]) -> bool:
    """Return whether these parts of a set end with the archive's directory."""
    directory = _find_directory(concatenated(parts))
    return bool(directory and (directory.disk or not directory.shift))


def _set_members(parts: Sequence[Blob]) -> Listing:
    """List consecutive parts of a set as one archive."""
    blob, starts = concatenated(parts), [0, *accumulate(part.size for part in parts[:-1])]
    return _members(blob, _find_directory(blob), starts)


SET = SetKind("a ZIP set", lambda stem, n: f"{stem}.Z{n + 1:02}", _ends, _set_members, last=".ZIP")
CUT_UP = SET._replace(name=lambda stem, n: f"{stem}.{n + 1:03}", last="")  # as 7-Zip splits one


def _members(blob: Blob, directory: _Directory | None, starts: Sequence[int]) -> Listing:
    """List the members in the directory, and if that is damaged, search for the others.

    `starts` has the offset in the blob at which each disk of a set begins.
    """
    given: set[int] = set()
    try:
        if not directory:
            raise DamagedError("its directory is missing, as if it were cut short")
        for entry in _entries(blob, directory, starts):
            given.add(entry.offset)
            check_count(len(given))
            yield from _member(blob, entry)
        # The directory of a ZIP stored inside may be the last thing in one that is cut short.
        if (first := blob.find(MEMBER, 0)) is not None and first not in given:
            raise DamagedError("its directory leaves files out")
    except DamagedError as error:
        yield Damage(error.cause)
        for entry in _local_headers(blob):
            if entry.offset not in given:
                yield from _member(blob, entry)


def _member(blob: Blob, entry: _Entry) -> Listing:
    """Yield an entry as a member, unless it is a folder."""
    name = entry.name.decode("utf-8" if entry.flags & _UTF_8 else "cp437", "replace")
    if entry.size or not name.endswith(("/", "\\")):
        modified = dos_time(entry.date, entry.time)
        yield Member(name.replace("\\", "/"), entry.size, partial(_open, blob, entry), modified)


def _find_directory(blob: Blob) -> _Directory | None:
    """Locate the directory by the record at the archive's end, or return None without one."""
    for reach in (_END.size, _END.size + _LONGEST_COMMENT):
        start = max(0, blob.size - reach)
        if (at := blob.at(start, reach - _END.size + 4).rfind(b"PK\5\6")) >= 0:
            break
    end = start + at
    if at < 0 or end + _END.size > blob.size:
        return None
    disk, first_disk, count, size, offset = _END.unpack(blob.at(end, _END.size))
    if (record := blob.at(end - _END_64.size, _END_64.size)).startswith(b"PK\6\6"):
        disk, first_disk, count, size, offset = _END_64.unpack(record)
        end -= _END_64.size
    if disk and not first_disk and blob.at(0, 4) == b"PK\3\4":
        disk = 0  # it begins and ends as a whole archive does, so the number is wrong
    if size >= count * _CENTRAL.size:
        check_count(count)
    return _Directory(end - size, end, count, end - size - offset, disk)


def _entries(blob: Blob, directory: _Directory, starts: Sequence[int]) -> Iterator[_Entry]:
    """Yield the directory's entries, with their offsets in the blob.

    In a set, an offset counts from the start of the member's own disk.
    """
    at, end, count, shift, last_disk = directory
    if last_disk and last_disk != len(starts) - 1:
        raise DamagedError("its directory is that of another set")
    while at < end:
        header = blob.at(at, _CENTRAL.size)
        if len(header) < _CENTRAL.size or not header.startswith(b"PK\1\2"):
            break
        *fields, name_length, extra_length, comment_length, disk, offset = _CENTRAL.unpack(header)
        rest = blob.at(at + _CENTRAL.size, name_length + extra_length)
        entry = _widened(_Entry._make([*fields, offset, rest[:name_length]]), rest[name_length:])
        at += _CENTRAL.size + name_length + extra_length + comment_length
        if at > end:
            break
        count -= 1
        shift = starts[min(disk, last_disk)] if last_disk else shift
        yield entry._replace(offset=entry.offset + shift) if shift else entry
    if at != end or count % 0x10000:  # without ZIP64 the count runs over
        raise DamagedError("its directory is garbled")


def _widened(entry: _Entry, extra: bytes) -> _Entry:
    """Return the entry with the large numbers that ZIP64 keeps in the extra field."""
    if _IN_ZIP64 not in entry:
        return entry
    fields = [f for f in ("size", "packed_size", "offset") if getattr(entry, f) == _IN_ZIP64]
    while len(extra) >= 4 + 8 * len(fields):
        tag, length, *values = struct.unpack_from(f"<2H{len(fields)}Q", extra)
        if tag == 1:
            return entry._replace(**dict(zip(fields, values, strict=True)))
        extra = extra[4 + length :]
    return entry


def _local_header(blob: Blob, offset: int) -> tuple[_Entry, int]:
    """Return the entry in the header before a member, and the offset of the member's data."""
    header = blob.at(offset, _LOCAL.size)
    if len(header) < _LOCAL.size:
        raise DamagedError("its header is missing")
    *fields, name_length, extra_length = _LOCAL.unpack(header)
    rest = blob.at(offset + _LOCAL.size, name_length + extra_length)
    entry = _Entry._make([*fields, offset, rest[:name_length]])
    return _widened(entry, rest[name_length:]), offset + _LOCAL.size + name_length + extra_length


def _local_headers(blob: Blob) -> Iterator[_Entry]:
    """Search the archive for the members' own headers, for when its directory is of no use."""
    at = 0
    while (offset := blob.find(MEMBER, at)) is not None:
        entry, at = _local_header(blob, offset)
        if entry.flags & _SIZES_FOLLOW:
            entry = _with_trailing_sizes(blob, entry, at)
        yield entry
        end = at + entry.packed_size
        if entry.flags & _SIZES_FOLLOW or blob.at(end, 2) in (b"PK", b"P", b""):
            at = end  # otherwise the size is wrong, and would skip good members


def _with_trailing_sizes(blob: Blob, entry: _Entry, start: int) -> _Entry:
    """Return the entry with the checksum and sizes that stand behind its data.

    A packer that cannot seek writes them there, with or without a signature.
    """
    at = start - 1
    while (found := blob.find(_ANY_RECORD, at + 1)) is not None:
        at = found
        end, place = (at, at + 4) if blob.at(at, 4) == b"PK\7\x08" else (at - 12, at - 12)
        crc, packed_size, size, size_64 = struct.unpack("<4I", blob.at(place, 16).ljust(16))
        if packed_size == end - start:
            is_wide = packed_size and not size and size_64 != int.from_bytes(b"PK\3\4", "little")
            return entry._replace(
                crc=crc, packed_size=packed_size, size=size_64 if is_wide else size
            )
    # It is cut short. Some size is needed, so that reading it fails.
    return entry._replace(packed_size=max(0, blob.size - start), size=entry.size or 1)


def _open(blob: Blob, entry: _Entry) -> Iterator[bytes]:
    """Unpack a member by its method, and check its size and checksum."""
    if entry.flags & _IS_ENCRYPTED:
        raise SourceError(ENCRYPTED)
    _, start = _local_header(blob, entry.offset)  # its name may differ, as in its slashes
    packed = blob.part(start, entry.packed_size)
    match entry.method:
        case 0:
            chunks = packed.chunks()
        case 1:
            chunks = pkzip1.unshrink(packed, entry.size)
        case 2 | 3 | 4 | 5:
            chunks = pkzip1.unreduce(packed, entry.size, factor=entry.method - 1)
        case 6:
            chunks = pkzip1.explode(packed, entry.size, entry.flags)
        case 8:
            chunks = streams.inflate(packed)
        case 9 if streams.HAS_INFLATE_64:
            chunks = streams.inflate_64(packed)
        case 12:
            chunks = streams.bunzip2(packed)
        case 14:
            chunks = streams.unlzma(packed)
        case other:
            alone = blob.part(entry.offset, start - entry.offset + entry.packed_size)
            method = "Deflate64" if other == 9 else f"ZIP method {other}"
            chunks = sevenzip.unpack(alone, sevenzip.Kind(f"packed with {method}", "zip"))
    return checked(chunks, entry.size, entry.crc, zlib.crc32)
