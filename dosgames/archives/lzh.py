"""LHarc and LHA archives."""

import re
from functools import cache, partial
from typing import IO, Any

from dosgames.archives.member import Member, SourceError, damaged, unreadable

SIGNATURE = re.compile(rb"-l[hz][0-9a-z]-.{13}[\0-\3]", re.DOTALL)  # from a header's third byte


@cache
def _crc_table() -> list[int]:
    table = list(range(256))
    for _ in range(8):
        table = [crc >> 1 ^ 0xA001 * (crc & 1) for crc in table]
    return table


def _crc16(data: bytes) -> int:
    crc, table = 0, _crc_table()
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


def members(file: IO[bytes]) -> list[Member]:
    try:
        import pylhasa
    except ImportError as error:
        raise SourceError(
            "LZH archives need pylhasa, which has no build for this Python. "
            "Install it with `pip install pylhasa` and a C compiler, or unpack the archive first"
        ) from error
    data = file.read()
    if not SIGNATURE.match(data, 2):
        data = data[start_behind_stub(data) :]
    try:
        entries = list(pylhasa.from_bytes(data))
    except Exception as error:  # its C part raises several kinds
        raise damaged(error) from error
    if not entries:
        raise damaged("it has no readable header")
    found = [
        Member(entry.raw_path, entry.size, partial(_read, entry))
        for entry in entries
        if not entry.is_dir and not entry.is_symlink
    ]
    # The library stops without a word at a header that it cannot read.
    listed = sum(len(entry.raw_header_bytes or b"") + entry.compressed_size for entry in entries)
    rest = data[listed:]
    if not rest.startswith(b"\0") and rest.strip(b"\x1a"):
        cause = damaged("a header is unreadable")
        found.append(unreadable(f"(all after {entries[-1].raw_path})", cause))
    return found


def _read(entry: Any, limit: int) -> bytes:
    limit = min(limit, entry.size)
    try:
        with entry.open() as member:
            data: bytes = member.read(limit)
    except Exception as error:
        raise damaged(f"{entry.method}: {error}") from error
    if len(data) < limit or (limit == entry.size and _crc16(data) != entry.crc):
        raise damaged("it does not match its checksum")
    return data
