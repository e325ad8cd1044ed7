"""This module reads what MS-DOS BACKUP wrote.

BACKUP packs nothing, and keeps no checksums.

Up to DOS 3.2, each file is copied with a header, and BACKUPID.@@@ numbers the floppy. From 3.3,
each floppy has the files in a row in BACKUP.nnn, and their list in CONTROL.nnn.
"""

import struct
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from dosgames.archives.blob import Blob
from dosgames.archives.member import Damage, Listing, Member, Part, SetKind, dos_time
from dosgames.archives.pieces import Piece, reassembled

OLD_SIGNATURE = (
    rb"[\0\xff](?:[^\0]\0|[\0-\x09][\1-\x09])\0\0"  # The mark of the last piece, and its number.
    rb"[\\/](?:[!-\xff]{1,77}\0)(?=.{0,77}[\3-\x4f]\0{44})"  # The path, and its length.
)
CONTROL_SIGNATURE = rb"\x8bBACKUP  [^\0]"
_LAST = b"\xff"
_OLD_HEADER = 128
_CONTROL_HEADER, _FOLDER_LENGTH = 139, 70
# Length, name, flags, which piece of the file it is, that piece's offset and size, time, date.
_FILE = struct.Struct("<B12sB4xH2I2x2H")
_IS_LAST, _SUCCEEDED = 1, 2


def _text(field: bytes) -> str:
    """Decode a stored DOS path, with forward slashes."""
    return field.partition(b"\0")[0].decode("cp437").replace("\\", "/").strip("/ ")


def _old_number(blob: Blob) -> int:
    """Read a floppy's or a piece's number: two decimal digits, the units first.

    BACKUP counts from 1, and we count from 0.
    """
    units, tens = blob.at(1, 2).ljust(2, b"\0")
    return units + 10 * tens - 1


def _old_piece(blob: Blob) -> Piece:
    """Read a file of the old format: a header, and then all or a piece of the content."""
    content = partial(blob.part, _OLD_HEADER)
    member = Member(_text(blob.at(5, 78)), blob.size - _OLD_HEADER, content)
    return Piece(member, _old_number(blob) == 0, blob.at(0, 1) == _LAST)


_OLD_FILE = SetKind(
    "a file that MS-DOS BACKUP spread over floppies",
    name=lambda stem, number: f"piece {number + 1} of {stem}",
    ends=lambda blobs: blobs[-1].at(0, 1) == _LAST,
    members=lambda blobs: reassembled(map(_old_piece, blobs)),
)
_OLD_FLOPPIES = _OLD_FILE._replace(
    description="a set of MS-DOS BACKUP",
    name=lambda _, number: f"floppy {number + 1}",
    members=lambda _: iter(()),
)


def old_members(blob: Blob) -> Listing:
    """List a file of the old format: as a member if it is whole, or else as a Part of a set."""
    member, is_first, is_last = _old_piece(blob)
    yield member if is_first and is_last else Part(_OLD_FILE, blob, _old_number(blob), member.name)


def old_label(blob: Blob) -> Listing:
    """Yield BACKUPID.@@@ as a Part without files, so that a missing floppy is noticed."""
    yield Part(_OLD_FLOPPIES, blob, _old_number(blob))


def _listed(control: Blob, data: Blob) -> Iterator[Piece | Damage]:
    """Yield the pieces of files that one floppy's CONTROL file lists in its BACKUP file."""
    at, folder = _CONTROL_HEADER, ""
    while at < control.size:
        record = control.at(at, _FOLDER_LENGTH)
        if record[0] == len(record) == _FOLDER_LENGTH:
            folder = _text(record[1:64]) + "/"
        elif _FILE.size <= record[0] <= len(record):
            _, name, flags, number, offset, size, time, date = _FILE.unpack_from(record)
            path, content = (folder + _text(name)).lstrip("/"), partial(data.part, offset, size)
            member = Member(path, size, content, dos_time(date, time))
            is_last = bool(flags & _IS_LAST)
            if is_last and not flags & _SUCCEEDED:
                yield Damage(f"BACKUP noted that it failed to copy {path}")
            else:
                yield Piece(member, number <= 1, is_last)
        else:
            yield Damage("a list of files is garbled")
            return
        at += record[0]


def _pieces(blobs: Sequence[Blob]) -> Iterator[Piece | Damage]:
    """Yield the pieces on consecutive floppies, whose BACKUP and CONTROL files alternate."""
    for data, control in pairwise(blobs):
        if control.at(0, 7) == b"\x8bBACKUP":
            yield from _listed(control, data)


# A floppy counts as two parts: its data, and then its list.
SET = SetKind(
    "a set of MS-DOS BACKUP",
    name=lambda _, n: f"{'CONTROL' if n % 2 else 'BACKUP'}.{n // 2 + 1:03} of floppy {n // 2 + 1}",
    ends=lambda blobs: len(blobs) % 2 == 0 and blobs[-1].at(_CONTROL_HEADER - 1, 1) == _LAST,
    members=lambda blobs: reassembled(_pieces(blobs)),
)


def control(blob: Blob) -> Listing:
    """Yield a CONTROL file as a Part of its set. It is read once the set has been gathered."""
    floppy = int.from_bytes(blob.at(9, 1)) - 1  # BACKUP counts from 1.
    yield Part(SET, blob, 2 * floppy + 1, "BACKUP")
