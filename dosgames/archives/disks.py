"""This module finds the FAT volumes in images of floppies and of partitioned hard disks."""

import re
from collections.abc import Iterator
from typing import Any

import construct as cs

from dosgames.archives.blob import Blob
from dosgames.archives.fat import Geometry, Volume
from dosgames.archives.member import Damage, Listing, unreadable

_SECTOR = 512
_BOOT_SECTOR = cs.Struct(
    cs.Padding(11),
    "sector_size" / cs.OneOf(cs.Int16ul, (128, 256, 512, 1024, 2048, 4096)),
    "cluster_sectors" / cs.OneOf(cs.Int8ul, [1 << n for n in range(8)]),
    "reserved_sectors" / cs.NoneOf(cs.Int16ul, [0]),
    "tables" / cs.OneOf(cs.Int8ul, (1, 2)),
    "root_entries" / cs.Int16ul,
    "few_sectors" / cs.Int16ul,
    "media" / cs.OneOf(cs.Int8ul, range(0xF0, 0x100)),
    "table_sectors" / cs.Int16ul,
    cs.Padding(8),
    "many_sectors" / cs.Int32ul,
    "fat32_table_sectors" / cs.Int32ul,
    cs.Padding(4),
    "fat32_root" / cs.Int32ul,
)
_PARTITION_TABLE = cs.FocusedSeq(
    "partitions",
    cs.Padding(446),
    "partitions"
    / cs.Struct(
        "active" / cs.OneOf(cs.Int8ul, (0, 0x80)),
        cs.Padding(3),
        "type" / cs.Int8ul,
        cs.Padding(3),
        "start" / cs.Int32ul,
        cs.Padding(4),
    )[4],
    cs.Const(b"\x55\xaa"),
)
_JUMPS = b"\xeb\xe9"
_HIDDEN = 0x10
_FAT = {kind | hidden for kind in (0x01, 0x04, 0x06, 0x0B, 0x0C, 0x0E) for hidden in (0, _HIDDEN)}
_EXTENDED = {0x05, 0x0F, 0x05 | _HIDDEN, 0x0F | _HIDDEN, 0x85}
_FOREIGN = {0x07: "NTFS, HPFS or exFAT", 0x17: "NTFS or HPFS", 0x83: "Linux", 0xEE: "GPT"}
_KNOWN = {*_FAT, *_EXTENDED, *_FOREIGN}
_ROOT_ENTRY = re.compile(rb"[!-~\xe5][ -~]{10}[\0-\x3f]|[\x41-\x54](?:.\0){5}\x0f", re.DOTALL)
_MOST_TABLES = 64
_SPARE_BOOT_SECTOR, _SYSTEM_NAME_AT = 6 * _SECTOR, 82  # of FAT32
# Kilobytes, media byte, sectors in a cluster, root entries, sectors in a FAT.
_FLOPPIES = (
    (160, 0xFE, 1, 64, 1),
    (180, 0xFC, 1, 64, 2),
    (320, 0xFF, 2, 112, 1),
    (360, 0xFD, 2, 112, 2),
    (640, 0xFB, 2, 112, 2),
    (720, 0xF9, 2, 112, 3),
    (1200, 0xF9, 1, 224, 7),
    (1440, 0xF0, 1, 224, 9),
    (1680, 0xF0, 4, 16, 3),
    (1680, 0xF0, 2, 16, 5),
    (2880, 0xF0, 2, 240, 9),
)


def _parsed(schema: "cs.Construct[Any, Any]", data: bytes) -> Any:
    """Parse the bytes, or return None if they do not fit the schema."""
    try:
        return schema.parse(data)
    except cs.ConstructError:
        return None


def _stated(sector: bytes) -> Geometry | None:
    """Return the geometry that a boot sector states, or None if it is no plausible one."""
    # The test of the media byte spares nearly every other file the schema.
    if sector[21:22] < b"\xf0" or not (boot := _parsed(_BOOT_SECTOR, sector)):
        return None
    geometry = Geometry(
        sectors=boot.few_sectors or boot.many_sectors,
        cluster_sectors=boot.cluster_sectors,
        root_entries=boot.root_entries,
        table_sectors=boot.table_sectors or boot.fat32_table_sectors,
        sector_size=boot.sector_size,
        reserved_sectors=boot.reserved_sectors,
        tables=boot.tables,
        fat32_root=None if boot.table_sectors else boot.fat32_root,
    )
    has_root = geometry.fat32_root if geometry.fat32_root is not None else geometry.root_entries
    return geometry if has_root and 0 < geometry.table_sectors < geometry.sectors else None


def _standard_floppies(head: bytes, size: int) -> Iterator[Geometry]:
    """Yield the standard floppy formats that fit an image, whatever its boot sector says.

    Three of four signs must fit, since any data may show one or two by chance.
    """
    if size % (20 << 10) and not head.startswith(b"\xff\xff", _SECTOR + 1):
        return  # as for nearly every file
    for kilobytes, media, cluster_sectors, root_entries, table_sectors in _FLOPPIES:
        mark = bytes([media, 0xFF, 0xFF])
        signs = (
            head.startswith(mark, _SECTOR),
            head.startswith(mark, (1 + table_sectors) * _SECTOR),
            bool(_ROOT_ENTRY.match(head, (1 + 2 * table_sectors) * _SECTOR)),
            size == kilobytes << 10,
        )
        if sum(signs) >= 3 and size <= kilobytes * 1100:  # it may be trimmed, or have spare tracks
            yield Geometry(2 * kilobytes, cluster_sectors, root_entries, table_sectors)


def _geometries(head: bytes, size: int) -> list[Geometry]:
    """Return the geometries that a volume may have, which is none if it is not FAT.

    DOS 1 wrote no boot record, and viruses and boot games have overwritten many since.
    """
    standard = list(_standard_floppies(head, size))
    if stated := _stated(head):
        if _is_borne_out(stated, head, size):
            return [stated]
        is_boot_sector = head[0] in _JUMPS or head.startswith(b"\x55\xaa", _SECTOR - 2)
        return [*standard, stated] if is_boot_sector else standard
    has_spare = head.startswith(b"FAT32", _SPARE_BOOT_SECTOR + _SYSTEM_NAME_AT)
    return [spare] if has_spare and (spare := _stated(head[_SPARE_BOOT_SECTOR:])) else standard


def _is_borne_out(stated: Geometry, head: bytes, size: int) -> bool:
    """Return whether the last FAT lies where the boot sector says, and the size fits too."""
    last_table = stated.reserved_sectors + (stated.tables - 1) * stated.table_sectors
    is_there = head.startswith(head[21:22] + b"\xff\xff", last_table * stated.sector_size)
    return is_there and stated.sectors * stated.sector_size * 1.1 >= size


def _partitions(sector: bytes) -> list[Any]:
    """Return the used entries of a partition table, or none if the sector is no such table."""
    table = sector.startswith(b"\x55\xaa", _SECTOR - 2) and _parsed(_PARTITION_TABLE, sector)
    return [partition for partition in table or () if partition.start and partition.type]


def is_image(head: bytes, size: int) -> bool:
    """Return whether a file that begins with these bytes is a floppy or hard disk image."""
    if size <= 2 * _SECTOR:
        return False
    is_partitioned = any(partition.type in _KNOWN for partition in _partitions(head))
    return is_partitioned or bool(_geometries(head, size))


def _volumes(disk: Blob) -> Iterator[tuple[int, int] | Damage]:
    """Yield each partition's type and offset.

    Logical drives form a chain of tables, which begins in the extended partition.
    """
    tables = [(0, 0)]
    for table, extended in tables:
        sector = disk.at(table * _SECTOR, _SECTOR)
        if not sector.startswith(b"\x55\xaa", _SECTOR - 2):
            yield Damage("a table of logical drives is unreadable")
        for partition in _partitions(sector):
            following = extended + partition.start
            if partition.type not in _EXTENDED:
                yield partition.type, (table + partition.start) * _SECTOR
            elif len(tables) < _MOST_TABLES and following > table:
                tables.append((following, extended or following))
            else:
                yield Damage("its logical drives run in a circle")


def _volume(blob: Blob, prefix: str) -> Listing | None:
    """List a FAT volume with the geometry that gives the fewest faults.

    Return None if it is not FAT.
    """
    geometries = _geometries(blob.at(0, 20 * _SECTOR), blob.size)
    if len(geometries) > 1:
        geometries.sort(key=lambda geometry: Volume(blob, geometry).count_faults())
    return Volume(blob, geometries[0]).listing(prefix) if geometries else None


def members(disk: Blob) -> Listing:
    """List the files of a disk image, which is either one volume or has partitions."""
    if whole := _volume(disk, ""):
        yield from whole
        return
    number = 0
    for found in _volumes(disk):
        if isinstance(found, Damage):
            yield found
            continue
        kind, start = found
        name = f"partition {(number := number + 1)}"
        if listing := _volume(disk.part(start), name + "/"):
            yield from listing
        elif kind in _FAT:
            yield Damage(f"{name} has no boot record")
        else:
            system = _FOREIGN.get(kind, f"type {kind:02X}")
            yield unreadable(name, f"it is not FAT ({system}). Mount it, and give that folder")
