"""LHarc and LHA archives.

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
from dosgames.archives.member import Damage, DamagedError, Listing, Member, checked, unix_time

try:
    import pylhasa
except ImportError:  # it has no build for some Pythons
    pylhasa = None

SIGNATURE = re.compile(rb"-l[hz][0-9a-z]-.{13}[\0-\3]", re.DOTALL)  # from a header's third byte
_LONGEST_HEADER = 4096
_IN_MEMORY = 4 << 20


@cache
def _crc_table() -> list[int]:
    table = list(range(256))
    for _ in range(8):
        table = [crc >> 1 ^ 0xA001 * (crc & 1) for crc in table]
    return table


def _crc16(data: bytes, crc: int) -> int:
    table = _crc_table()
    for byte in data:
        crc = crc >> 8 ^ table[(crc ^ byte) & 0xFF]
    return crc


def start_behind_stub(program: bytes) -> int:
    """Where the first true header is, or 0: the stub may name methods too."""
    for match in SIGNATURE.finditer(program, 2):
        at = match.start()
        length, checksum = program[at - 2 : at]
        level_2 = match[0].endswith(b"\x20\2")  # it has a fixed byte in place of a checksum
        if level_2 or (length > len(match[0]) and sum(program[at : at + length]) % 256 == checksum):
            return at - 2
    return 0


def _entry_at(blob: Blob, offset: int) -> tuple[Any, int] | None:
    """The header as pylhasa reads it, and the length of header and data together."""
    start = blob.at(offset, _LONGEST_HEADER)
    if not SIGNATURE.match(start, 2):
        return None
    level = start[20]
    stated = start[24:28] if level == 3 else start[:2]
    length = start[0] + 2 if level < 2 else int.from_bytes(stated, "little")
    length += int.from_bytes(start[7:11], "little")
    try:
        entry = next(iter(pylhasa.from_bytes(start[:length])), None)
    except pylhasa.PylhasaError:
        return None
    return (entry, length) if entry else None


def members(blob: Blob) -> Listing:
    if pylhasa is None:
        yield from sevenzip.members(blob, sevenzip.Kind("an LZH archive", "lzh", checksum=_crc16))
        return
    at = 0
    while at < blob.size:
        if found := _entry_at(blob, at):
            entry, length = found
            if not entry.is_dir and not entry.is_symlink:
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
    return checked(_unpacked(alone), entry.size, entry.crc, _crc16)
