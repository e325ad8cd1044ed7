"""This module reads ARJ archives. 7-Zip unpacks them, but takes each volume of a set for an archive
of its own.
"""

import struct
import zlib
from collections.abc import Iterator
from itertools import chain

from dosgames.archives import sevenzip
from dosgames.archives.blob import Blob
from dosgames.archives.member import Damage, Listing, Member, Part, SetKind
from dosgames.archives.pieces import Piece, reassembled

_ARJ = sevenzip.Kind("an ARJ archive", "arj", checksum=zlib.crc32)
_HEADER = struct.Struct("<2sH4xB7xI")  # signature, length, flags, packed size
_GOES_ON, _BEGAN_EARLIER = 0x04, 0x08


def _flags(blob: Blob) -> Iterator[int]:
    """Yield the flags of the archive's header, and then of each member's.

    They tell what is split.
    """
    at = 0
    while len(header := blob.at(at, _HEADER.size)) == _HEADER.size:
        signature, length, flags, size = _HEADER.unpack(header)
        if signature != b"\x60\xea" or not length:
            return
        yield flags
        size = size if at else 0  # the archive's own header has a date there
        at += 4 + length + 4
        while extra := int.from_bytes(blob.at(at, 2), "little"):
            at += 2 + extra + 4
        at += 2 + size


def _pieces(volume: Blob) -> Iterator[Piece | Damage]:
    """List one volume of a set. Only its first and last members can be pieces of split files."""
    flags = list(_flags(volume))[1:] or [0]
    is_first, held = not flags[0] & _BEGAN_EARLIER, None
    for item in sevenzip.members(volume, _ARJ):
        if isinstance(item, Member):
            if held:
                yield Piece(held, is_first, is_last=True)
                is_first = True
            held = item
        elif isinstance(item, Damage):
            yield item
    if held:
        yield Piece(held, is_first, not flags[-1] & _GOES_ON)


SET = SetKind(
    "an ARJ set",
    name=lambda stem, number: f"{stem}.A{number:02}" if number else f"{stem}.ARJ",
    ends=lambda volumes: not next(_flags(volumes[-1]), 0) & _GOES_ON,
    members=lambda volumes: reassembled(chain.from_iterable(map(_pieces, volumes))),
)


def members(blob: Blob) -> Listing:
    """List an ARJ archive, or yield it as a Part if it is one volume of a set."""
    flags = _flags(blob)
    if next(flags, 0) & _GOES_ON or next(flags, 0) & _BEGAN_EARLIER:
        return iter([Part(SET, blob)])
    return sevenzip.members(blob, _ARJ)
