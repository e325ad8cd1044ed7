"""This module tells from a file's first bytes what kind of container it is, and what lists it."""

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
    """Return a lister that hands this kind of container to 7-Zip."""
    return partial(sevenzip.members, kind=Kind(description, type_, is_wrapper, remedy=remedy))


def _virtual_disk(kind: str) -> Lister:
    """Return a lister for a virtual machine's disk, which 7-Zip turns into a plain image."""
    return _by_7zip(f"a {kind} disk image", kind.lower(), is_wrapper=True, remedy=_CONVERT)


def _refusing(description: str, remedy: str) -> Lister:
    """Return a lister that only raises an error, which names the kind and what to do with it."""

    def refuse(blob: Blob) -> Listing:
        raise SourceError(f"it is {description}. {remedy}")

    return refuse


def _unsupported(description: str, program: str) -> Lister:
    """Return a lister that refuses a kind, and names a program that can unpack it."""
    return _refusing(
        f"{description}, which even 7-Zip does not read", f"Unpack it first, with {program}"
    )


def _differencing_disk(kind: str) -> Lister:
    """Return a lister that refuses a virtual disk which is useless without its parent."""
    description = f"a {kind} disk image that holds only the changes to a parent disk"
    return _refusing(description, f"{_CONVERT}, while that parent lies beside it")


_7Z = partial(sevenzip.members, kind=sevenzip.SEVEN_Z)
_CAB_SET = _by_7zip("a part of a CAB set", "cab", remedy="Unpack the whole set with cabextract")
_PURE = _refusing(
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
    (rb"conectix.{55}\x04", _differencing_disk("VHD")),
    (rb"conectix", _virtual_disk("VHD")),
    (rb"vhdxfile", _virtual_disk("VHDX")),
    (rb"KDMV.{508,800}parentCID=(?!f{8})", _differencing_disk("VMDK")),
    (rb"KDMV[\1-\3]\0", _virtual_disk("VMDK")),
    (rb"QFI\xfb.{4}(?!\0{8})", _differencing_disk("QCOW")),
    (rb"QFI\xfb", _virtual_disk("QCOW")),
    (rb"<<< .{60}\x7f\x10\xda\xbe", _virtual_disk("VDI")),
    (rb"\x1f\x9d[\x89-\x90]", _by_7zip("a Unix .Z file", "z", is_wrapper=True)),
    (rb"\x28\xb5\x2f\xfd", _by_7zip("a Zstandard file", "zstd", is_wrapper=True)),
    (rb"SZDD\x88\xf0\x27\x33", _by_7zip("a file packed by MS COMPRESS", "mslz", is_wrapper=True)),
    (rb"...NTFS    ", _by_7zip("an NTFS disk image", "ntfs")),
    (rb"FFDD\x01", _PURE),
    (rb"\x1a[\2-\x0b][A-Z0-9_$!~.-]{1,12}\0", _unsupported("an ARC archive", "arc or unar")),
    (rb"ZOO \d\.\d\d Archive", _unsupported("a ZOO archive", "zoo or unar")),
    (rb".{7}\*\*ACE\*\*", _unsupported("an ACE archive", "unace")),
    (rb"UC2\x1a", _unsupported("a UC2 archive", "UltraCompressor II")),
    (rb"HLSQZ", _unsupported("an SQZ archive", "Squeeze It")),
    (rb"SIT!.{6}rLau|StuffIt \(c\)", _unsupported("a StuffIt archive", "unar")),
    (rb"IMD [ -~]{1,30}: ", _unsupported("an ImageDisk image", "LibDsk's dsktrans")),
    (rb"(?:TD|td)\0.[\x0a-\x15]", _unsupported("a Teledisk image", "LibDsk's dsktrans")),
    (rb"CQ\x14", _unsupported("a CopyQM image", "LibDsk's dsktrans")),
    (rb"HXCPICFE", _unsupported("an HFE floppy image", "the HxC Floppy Emulator software")),
    (rb"MComprHD", _unsupported("a CHD image", "chdman")),
)
_ANY_SIGNATURE = re.compile(b"|".join(b"(%s)" % pattern for pattern, _ in _SIGNATURES), re.DOTALL)
_UDF, _UDF_AT = partial(sevenzip.members, kind=discs.UDF), 0x8000

_ARJ_HEADER = re.compile(rb"\x60\xea(.[\0-\x0a])[\x1e-\x40].....\x02", re.DOTALL)
_RAR_HEADER = re.compile(rb"Rar!\x1a\x07(?:\0..\x73|\x01\0.{5}\x01)", re.DOTALL)
_7Z_HEADER = re.compile(rb"7z\xbc\xaf\x27\x1c\0.(.{4})(.{20})", re.DOTALL)


def _has_crc(data: bytes, crc: bytes) -> bool:
    return zlib.crc32(data).to_bytes(4, "little") == crc


def _from(start: int, lister: Lister) -> Lister:
    """Return a lister that skips the first `start` bytes, such as a self-extractor's program."""
    return lambda blob: lister(blob.part(start))


def _behind_stub(program: bytes) -> Lister | None:
    """Return the lister for the archive inside a self-extracting program, or None.

    An unpacker's own code holds signatures too, so more than the signature has to fit.
    """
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
    """Return a lister by the file's name, for a container whose first bytes are ruined or say
    nothing.
    """
    ending, is_partial = name[-4:].upper(), size > len(head)
    if ending == ".ZIP" and (
        is_partial or re.search(b"PK\1\2|PK\5\6", head) or zips.MEMBER.search(head)
    ):
        return zips.members
    if ending in (".LZH", ".LHA") and (is_partial or lzh.SIGNATURE.search(head)):
        return lzh.members
    return discs.members if ending == ".NRG" and is_partial else None  # it may begin with music


def head_length(start: bytes, size: int) -> int:
    """Return how many bytes `lister_for` needs of a file that starts so.

    The number is kept small, since unpacking these bytes is most of a scan's work.
    """
    if start.startswith(b"MZ"):
        rest, pages = (int.from_bytes(start[at : at + 2], "little") for at in (2, 4))
        is_all_program = pages * 512 - -rest % 512 == size
        return GLANCE if is_all_program else _LONGEST_STUB
    return max(GLANCE, discs.head_length(start, size))


def lister_for(name: str, head: bytes, size: int) -> Lister | None:
    """Return the function that lists this container, or None if it is a plain file."""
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
