"""This module reads RAR archives through 7-Zip, which also reads a set of volumes."""

import re
import struct
import zlib
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from dosgames.archives import sevenzip
from dosgames.archives.blob import CHUNK, Blob
from dosgames.archives.member import Listing, Part, SetKind

# RAR 5 writes a number in bytes of seven bits, all but the last with the top bit set.
_NUMBER, _ODD = rb"[\x80-\xff]*+[\0-\x7f]", b"[%s]" % re.escape(bytes(range(1, 256, 2)))
_VOLUME = re.compile(
    rb"Rar!\x1a\x07(?:\0..\x73|\x01\0.{4}%s\x01(?:[\0\4]|[\1\5]%s))%s" % (_NUMBER, _NUMBER, _ODD),
    re.DOTALL,
)
_GOES_ON_5 = re.compile(rb"\x03\x05[\0\4]\x01\0*\Z")
_BLOCK = struct.Struct("<2xB2HI")  # type, flags, length, and the length of its data if it has any
_HAS_DATA = 0x8000
_GOES_ON = {0x74: 0x02, 0x7B: 0x01}  # the flag in a file's block, and in the final block


def _is_rar_5(blob: Blob) -> bool:
    return blob.at(6, 1) == b"\1"


def _kind(blob: Blob) -> sevenzip.Kind:
    return sevenzip.Kind("a RAR archive", "rar5" if _is_rar_5(blob) else "rar", checksum=zlib.crc32)


def _ends(volumes: Sequence[Blob]) -> bool:
    """Return whether the last of these volumes says that none follows it."""
    blob, at, goes_on = volumes[-1], 0, 0
    if _is_rar_5(blob):
        return not _GOES_ON_5.search(blob.at(max(0, blob.size - CHUNK), CHUNK))
    while at < blob.size:
        kind, flags, length, size = _BLOCK.unpack(blob.at(at, 11).ljust(11, b"\0"))
        if not length:
            break
        goes_on = flags & _GOES_ON[kind] if kind in _GOES_ON else goes_on
        at += length + (size if flags & _HAS_DATA else 0)
    return not goes_on


def _name(stem: str, number: int) -> str:
    """Return the name of a volume, from 0: X.PART1.RAR and so on, or X.RAR, X.R00 and so on."""
    if stem.upper().endswith(".PART"):
        return f"{stem}{number + 1}.RAR"
    letter, digits = divmod(number - 1, 100)
    return f"{stem}.{chr(ord('R') + letter)}{digits:02}" if number else f"{stem}.RAR"


def _set_members(volumes: Sequence[Blob]) -> Listing:
    """List a set, after copying its volumes into one folder under names that 7-Zip follows."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        paths = (Path(folder, _name("set", number).lower()) for number in range(len(volumes)))
        first, *_ = map(Blob.saved_as, volumes, paths)
        yield from sevenzip.members(first, _kind(first))


SET = SetKind("a RAR set", _name, _ends, _set_members)


def members(blob: Blob) -> Listing:
    """List a RAR archive, or yield it as a Part if it is one volume of a set."""
    if _VOLUME.match(blob.at(0, 40)):
        return iter([Part(SET, blob)])
    return sevenzip.members(blob, _kind(blob))
