"""This module reads LHarc and LHA archives.

pylhasa finds a member by reading from the archive's start, and stops without a word at a damaged
header. So we step from header to header, and give it each member as an archive of its own.
"""

import re
from collections.abc import Iterator
from contextlib import ExitStack
from functools import cache, partial
from typing import Any

from dosgames.archives import sevenzip
from dosgames.archives.blob import CHUNK, Blob, on_disk
from dosgames.archives.member import (
    Damage,
    DamagedError,
    Listing,
    Member,
    SourceError,
    checked,
    unix_time,
    unreadable,
)

try:
    import pylhasa
except ImportError:  # it has no build for some Pythons
    pylhasa = None

SIGNATURE = re.compile(rb"-l[hz][0-9a-z]-.{13}[\0-\3]", re.DOTALL)  # from a header's third byte
_LONGEST_HEADER = 4096
_IN_MEMORY = 4 << 20
_FOLDER = b"-lhd-"
_METHODS = re.compile(rb"-(lh[014-7x]|lz[45s])-")
# Their headers, or their files, differ from what the checksums and lengths lead us to expect.
_SYSTEMS = {b"m": "a Macintosh", b"9": "OS-9", b"K": "OS-9"}


@cache
def _crc_table() -> list[int]:
    """Return the lookup table for `_crc16`."""
    table = list(range(256))
    for _ in range(8):
        table = [crc >> 1 ^ 0xA001 * (crc & 1) for crc in table]
    return table


def _crc16(data: bytes, crc: int) -> int:
    """Continue the CRC-16 that LZH keeps for each member over more data."""
    table = _crc_table()
    for byte in data:
        crc = crc >> 8 ^ table[(crc ^ byte) & 0xFF]
    return crc


def start_behind_stub(program: bytes) -> int:
    """Return where the archive begins in a self-extracting program, or 0 if there is none.

    The header's checksum is tested, since the program's own code may name methods too.
    """
    for match in SIGNATURE.finditer(program, 2):
        at = match.start()
        length, checksum = program[at - 2 : at]
        level_2 = match[0].endswith(b"\x20\2")  # it has a fixed byte in place of a checksum
        if level_2 or (length > len(match[0]) and sum(program[at : at + length]) % 256 == checksum):
            return at - 2
    return 0


def _entry_at(blob: Blob, offset: int) -> tuple[Any, int] | None:
    """Return the member's header at an offset, and its length with the data.

    The header is as pylhasa reads it, or None for a folder. The whole result is None if no header
    is there.
    """
    start = blob.at(offset, _LONGEST_HEADER)
    if not SIGNATURE.match(start, 2):
        return None
    level = start[20]
    stated = start[24:28] if level == 3 else start[:2]
    length = start[0] + 2 if level < 2 else int.from_bytes(stated, "little")
    length += int.from_bytes(start[7:11], "little")
    if start[2:7] == _FOLDER and level < 2 and sum(start[2 : 2 + start[0]]) % 256 == start[1]:
        return None, length  # pylhasa refuses one without a name
    try:
        entry = next(iter(pylhasa.from_bytes(start[:length])), None)
    except pylhasa.PylhasaError:
        return None
    return (entry, length) if entry else None


def _foreign_advice(header: bytes) -> str | None:
    """Return what to say of a fault if the archive is from a system whose LZH differs, or None."""
    if not SIGNATURE.match(header, 2) or len(header) < 24:
        return None
    at = 23 if header[20] >= 2 else 24 + header[21]
    if (header[20] or at < 2 + header[0]) and (system := _SYSTEMS.get(header[at : at + 1])):
        return f"it was packed on {system}, whose LZH differs. Unpack it first, with lhasa"
    return None


def _with_foreign_advice(member: Member, foreign: str) -> Iterator[bytes]:
    """Yield a member's content, but blame damage on the system that packed it."""
    try:
        content = member.open()
        yield from content.chunks() if isinstance(content, Blob) else content
    except DamagedError as error:
        raise SourceError(foreign) from error


def members(blob: Blob) -> Listing:
    """List an LZH archive, with pylhasa if that is installed and otherwise with 7-Zip."""
    foreign = _foreign_advice(blob.at(0, 300))
    kind = sevenzip.Kind("an LZH archive", "lzh", checksum=_crc16, remedy=foreign or "")
    listing = _members(blob) if pylhasa else sevenzip.members(blob, kind)
    for item in listing:
        if foreign and isinstance(item, Member):
            yield item._replace(open=partial(_with_foreign_advice, item, foreign))
        else:
            yield unreadable("", foreign) if foreign else item


def _members(blob: Blob) -> Listing:
    """Step from header to header. After a damaged one, search for the next."""
    at = 0
    while at < blob.size:
        if found := _entry_at(blob, at):
            entry, length = found
            if entry and not entry.is_dir and not entry.is_symlink:
                name = entry.raw_path_bytes.decode("cp437")
                alone = partial(_open, blob.part(at, length), entry)
                yield Member(name, entry.size, alone, unix_time(entry.timestamp))
            if (at := at + length) > blob.size:
                yield Damage("it is cut short")
            continue
        following = blob.find(SIGNATURE, at + 3)
        # A zero ends the archive, but is also what a wiped header begins with.
        is_end = blob.at(at, 1) in b"\0\x1a" and not SIGNATURE.match(blob.at(at + 2, 19))
        if following or not is_end or at == 0:
            yield Damage("a header is unreadable")
        at = following - 2 if following else blob.size


def _unpacked(alone: Blob) -> Iterator[bytes]:
    """Yield the content of an archive that holds a single member."""
    with ExitStack() as stack:
        try:
            if alone.size <= _IN_MEMORY:
                archive = pylhasa.from_bytes(alone.at(0, alone.size))
            else:
                archive = pylhasa.open(stack.enter_context(on_disk(alone)))
            stream = stack.enter_context(next(iter(stack.enter_context(archive))).open())
            yield from iter(partial(stream.read, CHUNK), b"")
        except pylhasa.PylhasaError as error:
            raise DamagedError(error) from error


def _open(alone: Blob, entry: Any) -> Iterator[bytes]:
    """Unpack and check one member. `alone` is its header and its packed data."""
    if not _METHODS.match(method := alone.at(2, 5)):
        raise SourceError(
            f"it is packed with the method {method.decode()}, which we lack. Unpack it with LHA"
        )
    return checked(_unpacked(alone), entry.size, entry.crc, _crc16)
