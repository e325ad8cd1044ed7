"""Tells from a file's first bytes what kind of container it is, and who reads that kind."""

import re
import zlib
from functools import partial

from dosgames.archives import arj, backup, discs, disks, lzh, rar, sevenzip, streams, tars, zips
from dosgames.archives.blob import Blob
from dosgames.archives.member import Lister, Listing, SourceError
from dosgames.archives.sevenzip import Kind

GLANCE = 10_000  # enough of most files
_LONGEST_STUB = 512 << 10  # the program at the start of a self-extracting archive
_LONGEST_COM_STUB = 4096
_CONVERT = "Make a plain image of it, with `qemu-img convert -O raw`"


def _by_7zip(description: str, type_: str, is_wrapper: bool = False, remedy: str = "") -> Lister:
    return partial(sevenzip.members, kind=Kind(description, type_, is_wrapper, remedy=remedy))


def _virtual(kind: str) -> Lister:
    return _by_7zip(f"a {kind} disk image", kind.lower(), is_wrapper=True, remedy=_CONVERT)


def _named(description: str, remedy: str) -> Lister:
    def refuse(blob: Blob) -> Listing:
        raise SourceError(f"it is {description}. {remedy}")

    return refuse


def _by_nobody(description: str, program: str) -> Lister:
    return _named(
        f"{description}, which even 7-Zip does not read", f"Unpack it first, with {program}"
    )


def _child(kind: str) -> Lister:
    description = f"a {kind} disk image that holds only the changes to a parent disk"
    return _named(description, f"{_CONVERT}, while that parent lies beside it")


_7Z = partial(sevenzip.members, kind=sevenzip.SEVEN_Z)
_CAB_SET = _by_7zip("a part of a CAB set", "cab", remedy="Unpack the whole set with cabextract")
_PURE = _named(
    "DOSBox Pure's record of the changes to a disk, and no disk by itself",
    "Start that system in DOSBox Pure, and copy the game's files to a floppy image there",
)
_SIGNATURES: tuple[tuple[bytes, Lister], ...] = (
    (zips.SIGNATURE.pattern, zips.members),
    (b".." + lzh.SIGNATURE.pattern, lzh.members),
    (rb"\x1f\x8b\x08", streams.gzip_members),
    (rb"BZh[1-9](?:1AY&SY|\x17rE8P\x90)", streams.bzip2_members),
    (rb"\xfd7zXZ\0", streams.xz_members),
    (backup.OLD_SIGNATURE, backup.old_members),
    (backup.CONTROL_SIGNATURE, backup.control),
    (rb"\x60\xea.[\0-\x0a][\x1e-\x40].....\x02", arj.members),
    (rb"Rar!\x1a\x07[\0\1]", rar.members),
    (rb"7z\xbc\xaf\x27\x1c", _7Z),
    (rb"MSCF\0\0\0\0.{22}[\1-\3\5-\7]", _CAB_SET),
    (rb"MSCF\0\0\0\0", _by_7zip("a CAB archive", "cab")),
    (rb"07070[127][0-9A-Fa-f]{70}", _by_7zip("a cpio archive", "cpio")),
    (rb"conectix.{55}\x04", _child("VHD")),
    (rb"conectix", _virtual("VHD")),
    (rb"vhdxfile", _virtual("VHDX")),
    (rb"KDMV.{508,800}parentCID=(?!f{8})", _child("VMDK")),
    (rb"KDMV[\1-\3]\0", _virtual("VMDK")),
    (rb"QFI\xfb.{4}(?!\0{8})", _child("QCOW")),
    (rb"QFI\xfb", _virtual("QCOW")),
    (rb"<<< .{60}\x7f\x10\xda\xbe", _virtual("VDI")),
    (rb"\x1f\x9d[\x89-\x90]", _by_7zip("a Unix .Z file", "z", is_wrapper=True)),
    (rb"\x28\xb5\x2f\xfd", _by_7zip("a Zstandard file", "zstd", is_wrapper=True)),
    (rb"SZDD\x88\xf0\x27\x33", _by_7zip("a file packed by MS COMPRESS", "mslz", is_wrapper=True)),
    (rb"...NTFS    ", _by_7zip("an NTFS disk image", "ntfs")),
    (rb"FFDD\x01", _PURE),
    (rb"\x1a[\2-\x0b][A-Z0-9_$!~.-]{1,12}\0", _by_nobody("an ARC archive", "arc or unar")),
    (rb"ZOO \d\.\d\d Archive", _by_nobody("a ZOO archive", "zoo or unar")),
    (rb".{7}\*\*ACE\*\*", _by_nobody("an ACE archive", "unace")),
    (rb"UC2\x1a", _by_nobody("a UC2 archive", "UltraCompressor II")),
    (rb"HLSQZ", _by_nobody("an SQZ archive", "Squeeze It")),
    (rb"SIT!.{6}rLau|StuffIt \(c\)", _by_nobody("a StuffIt archive", "unar")),
    (rb"IMD [ -~]{1,30}: ", _by_nobody("an ImageDisk image", "LibDsk's dsktrans")),
    (rb"(?:TD|td)\0.[\x0a-\x15]", _by_nobody("a Teledisk image", "LibDsk's dsktrans")),
    (rb"CQ\x14", _by_nobody("a CopyQM image", "LibDsk's dsktrans")),
    (rb"HXCPICFE", _by_nobody("an HFE floppy image", "the HxC Floppy Emulator software")),
    (rb"MComprHD", _by_nobody("a CHD image", "chdman")),
)
_ANY_SIGNATURE = re.compile(b"|".join(b"(%s)" % pattern for pattern, _ in _SIGNATURES), re.DOTALL)
_UDF, _UDF_AT = partial(sevenzip.members, kind=discs.UDF), 0x8000

_ARJ_HEADER = re.compile(rb"\x60\xea(.[\0-\x0a])[\x1e-\x40].....\x02", re.DOTALL)
_RAR_HEADER = re.compile(rb"Rar!\x1a\x07(?:\0..\x73|\x01\0.{5}\x01)", re.DOTALL)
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
            return _from(match.start(), arj.members)
    if header := _RAR_HEADER.search(program):
        return _from(header.start(), rar.members)
    for match in _7Z_HEADER.finditer(program):
        if _has_crc(match[2], match[1]):
            return _from(match.start(), _7Z)
    return None


def _despite_its_start(name: str, head: bytes, size: int) -> Lister | None:
    """Only the name hints at an archive whose first bytes are ruined, or say nothing."""
    ending, is_partial = name[-4:].upper(), size > len(head)
    if ending == ".ZIP" and (
        is_partial or re.search(b"PK\1\2|PK\5\6", head) or zips.MEMBER.search(head)
    ):
        return zips.members
    if ending in (".LZH", ".LHA") and (is_partial or lzh.SIGNATURE.search(head)):
        return lzh.members
    return discs.members if ending == ".NRG" and is_partial else None  # it may begin with music


def head_length(start: bytes, size: int) -> int:
    """How much `lister_for` needs of a file that starts so. Unpacking it is most of a scan."""
    if start.startswith(b"MZ"):
        rest, pages = (int.from_bytes(start[at : at + 2], "little") for at in (2, 4))
        is_all_program = pages * 512 - -rest % 512 == size
        return GLANCE if is_all_program else _LONGEST_STUB
    return max(GLANCE, discs.head_length(start, size))


def lister_for(name: str, head: bytes, size: int) -> Lister | None:
    """None for a plain file."""
    if tars.is_tar(head):
        return tars.members
    if match := _ANY_SIGNATURE.match(head):
        return _SIGNATURES[(match.lastindex or 0) - 1][1]
    if discs.is_image(head):
        return discs.members
    if head.startswith(b"\0BEA01", _UDF_AT):
        return _UDF
    if disks.is_image(head, size):
        return disks.members
    if head.startswith(b"MZ") and (lister := _behind_stub(head)):
        return lister
    is_com = head.startswith((b"\xeb", b"\xe9"))  # LHarc's begins with a jump
    if is_com and (start := lzh.start_behind_stub(head[:_LONGEST_COM_STUB])):
        return _from(start, lzh.members)
    return _despite_its_start(name, head, size)
