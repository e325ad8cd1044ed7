"""Tells from a file's first bytes what kind of container it is, and who reads that kind."""

import re
import zlib
from functools import partial

from dosgames.archives import disks, iso, lzh, sevenzip, streams, tars, zips
from dosgames.archives.blob import Blob
from dosgames.archives.member import Lister, Listing, SourceError
from dosgames.archives.sevenzip import Kind

GLANCE = 10_000  # enough of most files
_LONGEST_STUB = 512 << 10  # the program at the start of a self-extracting archive


def _by_7zip(description: str, type_: str, is_wrapper: bool = False) -> Lister:
    return partial(sevenzip.members, kind=Kind(description, type_, is_wrapper))


def _by_nobody(description: str, program: str) -> Lister:
    def refuse(blob: Blob) -> Listing:
        raise SourceError(
            f"it is {description}, which even 7-Zip does not read. Unpack it first, with {program}"
        )

    return refuse


_ARJ = partial(sevenzip.members, kind=Kind("an ARJ archive", "arj", checksum=zlib.crc32))
_RAR = partial(sevenzip.members, kind=Kind("a RAR archive", "rar", checksum=zlib.crc32))
_RAR_5 = partial(sevenzip.members, kind=Kind("a RAR archive", "rar5", checksum=zlib.crc32))
_7Z = partial(sevenzip.members, kind=Kind("a 7z archive", "7z", checksum=zlib.crc32))
_SIGNATURES: tuple[tuple[bytes, Lister], ...] = (
    (zips.SIGNATURE.pattern, zips.members),
    (b".." + lzh.SIGNATURE.pattern, lzh.members),
    (rb"\x1f\x8b\x08", streams.gzip_members),
    (rb"BZh[1-9](?:1AY&SY|\x17rE8P\x90)", streams.bzip2_members),
    (rb"\xfd7zXZ\0", streams.xz_members),
    (rb"\x60\xea.[\0-\x0a][\x1e-\x40].....\x02", _ARJ),
    (rb"Rar!\x1a\x07\0", _RAR),
    (rb"Rar!\x1a\x07\x01", _RAR_5),
    (rb"7z\xbc\xaf\x27\x1c", _7Z),
    (rb"MSCF\0\0\0\0", _by_7zip("a CAB archive", "cab")),
    (rb"07070[127][0-9A-Fa-f]{70}", _by_7zip("a cpio archive", "cpio")),
    (rb"conectix", _by_7zip("a VHD disk image", "vhd", is_wrapper=True)),
    (rb"vhdxfile", _by_7zip("a VHDX disk image", "vhdx", is_wrapper=True)),
    (rb"KDMV[\1-\3]\0", _by_7zip("a VMDK disk image", "vmdk", is_wrapper=True)),
    (rb"QFI\xfb", _by_7zip("a QCOW disk image", "qcow", is_wrapper=True)),
    (rb"<<< .{60}\x7f\x10\xda\xbe", _by_7zip("a VDI disk image", "vdi", is_wrapper=True)),
    (rb"\x1f\x9d[\x89-\x90]", _by_7zip("a Unix .Z file", "z", is_wrapper=True)),
    (rb"\x28\xb5\x2f\xfd", _by_7zip("a Zstandard file", "zstd", is_wrapper=True)),
    (rb"SZDD\x88\xf0\x27\x33", _by_7zip("a file packed by MS COMPRESS", "mslz", is_wrapper=True)),
    (rb"...NTFS    ", _by_7zip("an NTFS disk image", "ntfs")),
    (rb"\x1a[\2-\x0b][A-Z0-9_$!~.-]{1,12}\0", _by_nobody("an ARC archive", "arc or unar")),
    (rb"ZOO \d\.\d\d Archive", _by_nobody("a ZOO archive", "zoo or unar")),
    (rb".{7}\*\*ACE\*\*", _by_nobody("an ACE archive", "unace")),
    (rb"IMD \d\.\d\d: ", _by_nobody("an ImageDisk image", "dskconv")),
    (rb"MComprHD", _by_nobody("a CHD image", "chdman")),
)
_ANY_SIGNATURE = re.compile(b"|".join(b"(%s)" % pattern for pattern, _ in _SIGNATURES), re.DOTALL)
_UDF, _UDF_AT = _by_7zip("a UDF disc image", "udf"), 0x8000

_ARJ_HEADER = re.compile(rb"\x60\xea(.[\0-\x0a])[\x1e-\x40].....\x02", re.DOTALL)
_RAR_HEADER = re.compile(rb"Rar!\x1a\x07(?:\0..\x73|(\x01)\0.{5}\x01)", re.DOTALL)
_7Z_HEADER = re.compile(rb"7z\xbc\xaf\x27\x1c\0.(.{4})(.{20})", re.DOTALL)


def _has_crc(data: bytes, crc: bytes) -> bool:
    return zlib.crc32(data).to_bytes(4, "little") == crc


def _from(start: int, lister: Lister) -> Lister:
    return lambda blob: lister(blob.part(start))


def _behind_stub(program: bytes) -> Lister | None:
    """An unpacker's own code holds signatures too, so more than the signature has to fit."""
    if zips.MEMBER.search(program):
        return zips.members
    if start := lzh.start_behind_stub(program):
        return _from(start, lzh.members)
    for match in _ARJ_HEADER.finditer(program):
        end = match.end(1) + int.from_bytes(match[1], "little")
        if _has_crc(program[match.end(1) : end], program[end : end + 4]):
            return _from(match.start(), _ARJ)
    if rar := _RAR_HEADER.search(program):
        return _from(rar.start(), _RAR_5 if rar[1] else _RAR)
    for match in _7Z_HEADER.finditer(program):
        if _has_crc(match[2], match[1]):
            return _from(match.start(), _7Z)
    return None


def _despite_its_start(name: str, head: bytes, size: int) -> Lister | None:
    """Only the name hints at an archive whose first bytes are ruined."""
    ending, is_partial = name[-4:].upper(), size > len(head)
    if ending == ".ZIP" and (is_partial or b"PK\1\2" in head or zips.MEMBER.search(head)):
        return zips.members
    if ending in (".LZH", ".LHA") and (is_partial or lzh.SIGNATURE.search(head)):
        return lzh.members
    return None


def head_length(start: bytes, size: int) -> int:
    """How much `lister_for` needs of a file that starts so. Unpacking it is most of a scan."""
    if start.startswith(b"MZ"):
        rest, pages = (int.from_bytes(start[at : at + 2], "little") for at in (2, 4))
        is_all_program = pages * 512 - -rest % 512 == size
        return GLANCE if is_all_program else _LONGEST_STUB
    return iso.HEAD if iso.might_be_image(start, size) else GLANCE


def lister_for(name: str, head: bytes, size: int) -> Lister | None:
    """None for a plain file."""
    if tars.is_tar(head):
        return tars.members
    if match := _ANY_SIGNATURE.match(head):
        return _SIGNATURES[(match.lastindex or 0) - 1][1]
    if iso.is_image(head):
        return iso.members
    if head.startswith(b"\0BEA01", _UDF_AT):
        return _UDF
    if disks.is_image(head, size):
        return disks.members
    if head.startswith(b"MZ") and (lister := _behind_stub(head)):
        return lister
    return _despite_its_start(name, head, size)
