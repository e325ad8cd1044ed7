"""FAT12 and FAT16 images of floppies and of partitioned hard disks."""

from collections.abc import Iterator
from functools import partial
from typing import IO, Any

import construct as cs

from dosgames.archives.member import Member, SourceError, damaged, unreadable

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
_ENTRY = cs.Struct(
    "stem" / cs.Bytes(8),
    "extension" / cs.Bytes(3),
    "attributes" / cs.Int8ul,
    cs.Padding(14),
    "cluster" / cs.Int16ul,
    "size" / cs.Int32ul,
)
_ENTRY_SIZE = 32
_LABEL, _DIRECTORY = 0x08, 0x10  # the parts of a long name count as labels
_FAT_PARTITIONS, _EXTENDED_PARTITIONS = (0x01, 0x04, 0x06, 0x0B, 0x0C, 0x0E), (0x05, 0x0F)
_MOST_FAT12_CLUSTERS = 4084
_LONGEST_PATH = 1024
_MOST_TABLES = 64
# DOS 1 wrote no boot record. By size: media byte, sectors a cluster, root entries, sectors a FAT.
_EARLY_FLOPPIES = {
    160 << 10: (0xFE, 1, 64, 1),
    180 << 10: (0xFC, 1, 64, 2),
    320 << 10: (0xFF, 2, 112, 1),
    360 << 10: (0xFD, 2, 112, 2),
}


def _parsed(schema: "cs.Construct[Any, Any]", data: bytes) -> Any:
    try:
        return schema.parse(data)
    except cs.ConstructError:
        return None


def _geometry(head: bytes, size: int) -> Any:
    # The test of the media byte spares nearly every other file the schema.
    if head[21:22] >= b"\xf0" and (boot := _parsed(_BOOT_SECTOR, head)):
        return boot
    media, cluster_sectors, root_entries, table_sectors = _EARLY_FLOPPIES.get(size, (0,) * 4)
    if not media or not head.startswith(bytes([media, 0xFF, 0xFF]), _SECTOR):
        return None
    return cs.Container(
        sector_size=_SECTOR,
        cluster_sectors=cluster_sectors,
        reserved_sectors=1,
        tables=2,
        root_entries=root_entries,
        few_sectors=size // _SECTOR,
        table_sectors=table_sectors,
    )


def _partitions(head: bytes) -> list[Any]:
    table = head.startswith(b"\x55\xaa", _SECTOR - 2) and _parsed(_PARTITION_TABLE, head)
    return [p for p in table or () if p.start and p.type in _FAT_PARTITIONS + _EXTENDED_PARTITIONS]


def is_image(head: bytes, size: int) -> bool:
    return size > 2 * _SECTOR and bool(_geometry(head, size) or _partitions(head))


def _bytes_at(file: IO[bytes], offset: int, length: int) -> bytes:
    file.seek(offset)
    if len(data := file.read(length)) < length:
        raise damaged("the image ends too early")
    return data


class _Volume:
    def __init__(self, file: IO[bytes], start: int, boot: Any) -> None:
        if not boot.table_sectors:
            raise SourceError("it is a FAT32 image. Mount it, and give that folder")
        self._file = file
        table = start + boot.reserved_sectors * boot.sector_size
        table_size = boot.table_sectors * boot.sector_size
        self._root = (table + boot.tables * table_size, boot.root_entries * _ENTRY_SIZE)
        self._data = self._root[0] + -(-self._root[1] // boot.sector_size) * boot.sector_size
        self._cluster_size = boot.cluster_sectors * boot.sector_size
        end = start + (boot.few_sectors or boot.many_sectors) * boot.sector_size
        self._clusters = range(2, 2 + (end - self._data) // self._cluster_size)
        self._bits = 12 if len(self._clusters) <= _MOST_FAT12_CLUSTERS else 16
        self._table = _bytes_at(file, table, min(table_size, 2 << 16))

    def _chain(self, cluster: int, seen: set[int]) -> Iterator[bytes]:
        while cluster in self._clusters:
            if cluster in seen:
                raise damaged("its clusters run in a circle")
            seen.add(cluster)
            offset = self._data + (cluster - 2) * self._cluster_size
            yield _bytes_at(self._file, offset, self._cluster_size)
            at, shift = divmod(cluster * self._bits, 8)
            cluster = int.from_bytes(self._table[at : at + 2], "little") >> shift
            cluster &= (1 << self._bits) - 1

    def _read(self, entry: Any, limit: int) -> bytes:
        limit, data = min(limit, entry.size), bytearray()
        chain = self._chain(entry.cluster, set())
        while len(data) < limit:
            if (part := next(chain, None)) is None:
                raise damaged("its clusters end too early")
            data += part
        return bytes(data[:limit])

    def members(self, prefix: str) -> Iterator[Member]:
        seen: set[int] = set()
        pending: list[tuple[str, Iterator[bytes]]]
        pending = [(prefix, iter([_bytes_at(self._file, *self._root)]))]
        while pending:
            path, parts = pending.pop()
            try:
                for name, entry in _entries(parts):
                    if not entry.attributes & _DIRECTORY:
                        yield Member(path + name, entry.size, partial(self._read, entry))
                    elif len(path) > _LONGEST_PATH or entry.cluster not in self._clusters:
                        yield unreadable(path + name, damaged("this folder leads nowhere"))
                    else:
                        pending.append((f"{path}{name}/", self._chain(entry.cluster, seen)))
            except SourceError as error:
                yield unreadable(path, error)


def _entries(parts: Iterator[bytes]) -> Iterator[tuple[str, Any]]:
    for part in parts:
        for at in range(0, len(part), _ENTRY_SIZE):
            entry = _ENTRY.parse(part[at : at + _ENTRY_SIZE])
            if entry.stem[0] == 0:
                return
            if entry.stem[0] not in b"\xe5." and not entry.attributes & _LABEL:  # E5: deleted
                name = b".".join([entry.stem.rstrip(), entry.extension.rstrip()])
                yield name.rstrip(b".").decode("cp437"), entry


def _volume_starts(file: IO[bytes]) -> Iterator[int]:
    """Logical drives form a chain of tables, linked from the extended partition's start."""
    tables = [(0, 0)]
    for table, extended in tables:
        for partition in _partitions(_bytes_at(file, table * _SECTOR, _SECTOR)):
            following = extended + partition.start
            if partition.type in _FAT_PARTITIONS:
                yield (table + partition.start) * _SECTOR
            elif len(tables) < _MOST_TABLES and following > table:
                tables.append((following, extended or following))


def members(file: IO[bytes]) -> Iterator[Member]:
    size = file.seek(0, 2)
    if boot := _geometry(_bytes_at(file, 0, 2 * _SECTOR), size):
        yield from _Volume(file, 0, boot).members("")
        return
    for number, start in enumerate(_volume_starts(file), 1):
        prefix = f"partition {number}/"
        try:
            if not (boot := _parsed(_BOOT_SECTOR, _bytes_at(file, start, _SECTOR))):
                raise damaged("it has no boot record")
            yield from _Volume(file, start, boot).members(prefix)
        except SourceError as error:
            yield unreadable(prefix, error)
