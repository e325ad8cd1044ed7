"""This module lists a FAT12, FAT16 or FAT32 volume, with deleted files that are still whole."""

import re
import struct
from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice
from typing import NamedTuple

from dosgames.archives.blob import Blob, in_blocks
from dosgames.archives.limits import DEEPEST_FOLDER, check_count
from dosgames.archives.member import Damage, DamagedError, Listing, Member, dos_time

# Name, attributes, the first cluster's high half, time, date, its low half, size.
_ENTRY = struct.Struct("<11sB8x4HI")
_LABEL, _FOLDER, _LONG_NAME, _NEVER_SET = 0x08, 0x10, 0x0F, 0x80
_DELETED, _STANDS_FOR_E5 = 0xE5, 0x05
_NAME = re.compile(rb"[\x05 -\xff][ -\xff]{10}")
_PKZIP_LABEL = re.compile(rb"PKBACK# (\d{3})[\x08\x28]")
_ITSELF, _PARENT = b".".ljust(11), b"..".ljust(11)
_MOST_LONG_NAME_PARTS = 20
_MOST_FAT12_CLUSTERS = 4084
_PAGE = 3 << 12  # of a FAT; no entry of 12, 16 or 32 bits crosses its end


class Geometry(NamedTuple):
    """A geometry has the sizes from which the FATs, the root folder and the data are located."""

    sectors: int
    cluster_sectors: int
    root_entries: int
    table_sectors: int
    sector_size: int = 512
    reserved_sectors: int = 1
    tables: int = 2
    fat32_root: int | None = None  # its first cluster


class _Entry(NamedTuple):
    name: str
    is_folder: bool
    is_deleted: bool
    cluster: int
    size: int
    date: int
    time: int


def _checksum(short: bytes) -> int:
    """Return the checksum of a short name, by which the parts of a long name refer to it."""
    total = 0
    for byte in short:
        total = ((total >> 1 | total << 7) + byte) & 0xFF
    return total


def _name(short: bytes, parts: list[bytes]) -> str:
    """Return an entry's long name if `parts` belong to it, or else its short name.

    Deleting wipes a short name's first letter, which is then shown as "_".
    """
    if short[0] == _STANDS_FOR_E5:
        shown = b"\xe5" + short[1:]
    else:
        shown = b"_" + short[1:] if short[0] == _DELETED else short
    if parts:
        is_deleted = short[0] == parts[-1][0] == _DELETED
        checksum = parts[-1][13] if is_deleted else _checksum(short)
        text = b"".join(p[1:11] + p[14:26] + p[28:] for p in reversed(parts) if p[13] == checksum)
        if long := text.decode("utf-16-le", "replace").partition("\0")[0]:
            return long
    return (shown[:8].rstrip() + b"." + shown[8:].rstrip()).rstrip(b".").decode("cp437")


def _entries(blocks: Iterator[bytes]) -> Iterator[_Entry | None]:
    """Yield the entries in a folder's blocks.

    None stands for damage: a garbled entry, or one behind the mark for the folder's end.
    """
    parts: list[bytes] = []
    has_ended = False
    for block in blocks:
        used = len(block.rstrip(b"\0"))
        for at in range(0, min(used, len(block) - _ENTRY.size + 1), _ENTRY.size):
            short, attributes, high, time, date, low, size = _ENTRY.unpack_from(block, at)
            if attributes == _LONG_NAME:
                parts = [*parts[1 - _MOST_LONG_NAME_PARTS :], block[at : at + _ENTRY.size]]
                continue
            is_deleted = short[0] == _DELETED
            if short[0] == 0:
                has_ended = True
            elif attributes & _NEVER_SET or not (attributes & _LABEL or _NAME.match(short)):
                if not has_ended and not is_deleted:
                    yield None
            elif not attributes & _LABEL and short not in (_ITSELF, _PARENT):
                if has_ended and not dos_time(date, time):
                    continue  # some formatters leave litter there
                if has_ended and not is_deleted:
                    yield None
                name, is_folder = _name(short, parts), bool(attributes & _FOLDER)
                yield _Entry(name, is_folder, is_deleted, high << 16 | low, size, date, time)
            parts = []
        has_ended |= used <= len(block) - _ENTRY.size


class Volume:
    """A volume reads the folders and files of one FAT file system, and tolerates damage."""

    def __init__(self, blob: Blob, geometry: Geometry) -> None:
        sector, table_size = geometry.sector_size, geometry.table_sectors * geometry.sector_size
        first_table = geometry.reserved_sectors * sector
        root = first_table + geometry.tables * table_size
        root_size = geometry.root_entries * _ENTRY.size
        data = root + -(-root_size // sector) * sector
        self._root, self._fat32_root = blob.part(root, root_size), geometry.fat32_root
        self._is_cut = self._root.size < root_size
        self._data = blob.part(data)
        self._cluster_size = geometry.cluster_sectors * sector
        self._clusters = range(2, 2 + (geometry.sectors * sector - data) // self._cluster_size)
        self._bits = 12 if len(self._clusters) <= _MOST_FAT12_CLUSTERS else 16
        if geometry.fat32_root is not None:
            self._bits = 32
        self._mask = (1 << min(self._bits, 28)) - 1
        self._tables = range(first_table, root, table_size or 1)
        self._page = lru_cache(maxsize=64)(partial(blob.at, length=_PAGE))
        self._folder_clusters: set[int] = set()
        label = _PKZIP_LABEL.search(self._root.at(0, root_size))
        self._floppy = int(label[1]) if label else 0

    def _following(self, cluster: int, table: int) -> int:
        """Return the entry for a cluster in the FAT at offset `table`: mostly the next cluster."""
        at, shift = divmod(cluster * self._bits, 8)
        page = self._page(table + at - at % _PAGE)
        return int.from_bytes(page[at % _PAGE : at % _PAGE + 4], "little") >> shift & self._mask

    def _chain(self, cluster: int) -> Iterator[int]:
        """Yield a file's clusters from its first.

        Where the first FAT makes no sense, the second is tried. DamagedError is raised if neither
        does.
        """
        while cluster in self._clusters:
            yield cluster
            for table in self._tables:
                following = self._following(cluster, table)
                if following >= self._mask - 7:
                    return
                if following in self._clusters:
                    break
            cluster = following
        raise DamagedError("its chain of clusters is broken")

    def _content(self, clusters: Sequence[int], size: int) -> Blob:
        """Return these clusters as a blob.

        It is shorter than `size` if they or the image run out.
        """
        step = self._cluster_size
        size = min(size, len(clusters) * step)
        last_whole = self._data.size // step + 1
        if clusters and max(clusters) > last_whole:
            number = next(n for n, cluster in enumerate(clusters) if cluster > last_whole)
            rest = max(0, self._data.size - (clusters[number] - 2) * step)
            size = min(size, number * step + rest)
        return in_blocks(size, step, self._data, lambda number: (clusters[number] - 2) * step)

    def _open(self, entry: _Entry) -> Blob:
        """Return the content of a file that is not deleted."""
        clusters = array("I", islice(self._chain(entry.cluster), self._needed(entry)))
        if clusters and clusters.index(clusters[-1]) < len(clusters) - 1:
            raise DamagedError("its clusters run in a circle")
        return self._content(clusters, entry.size)

    def _needed(self, entry: _Entry) -> int:
        """Return how many clusters a file of this entry's size takes."""
        return -(-entry.size // self._cluster_size)

    def _is_free(self, cluster: int) -> bool:
        return cluster in self._clusters and not self._following(cluster, self._tables.start)

    def _open_deleted(self, entry: _Entry) -> Blob:
        """Return the content of a deleted file.

        Its chain is gone, so it counts as whole if enough clusters from its first are free.
        """
        clusters = range(entry.cluster, entry.cluster + self._needed(entry))
        if not all(map(self._is_free, clusters)):
            raise DamagedError("it has been overwritten")
        return self._content(clusters, entry.size)

    def _cluster(self, cluster: int) -> bytes:
        return self._data.at((cluster - 2) * self._cluster_size, self._cluster_size)

    def _blocks(self, clusters: Iterator[int]) -> Iterator[bytes]:
        """Yield the data of a folder's clusters.

        One that was read before means a loop, and raises.
        """
        for cluster in clusters:
            if cluster in self._folder_clusters:
                raise DamagedError("its clusters run in a circle")
            self._folder_clusters.add(cluster)
            check_count(len(self._folder_clusters))
            yield (block := self._cluster(cluster))
            if len(block) < self._cluster_size and not any(
                block[at] == 0 for at in range(0, len(block), _ENTRY.size)
            ):
                raise DamagedError("the image ends too early")

    def _is_deleted_folder(self, cluster: int) -> bool:
        """Return whether a free cluster, not yet read, still holds the start of a folder."""
        is_new = self._is_free(cluster) and cluster not in self._folder_clusters
        return is_new and self._cluster(cluster).startswith(_ITSELF)

    def _folder(self, path: str, blocks: Iterator[bytes], is_deleted: bool = False) -> Listing:
        """List a folder and all below it.

        Damage is reported, unless the folder is a deleted one.
        """
        try:
            if path.count("/") > DEEPEST_FOLDER:
                raise DamagedError("it lies too deep")
            for entry in _entries(blocks):
                if entry:
                    yield from self._inside(path, entry, is_deleted or entry.is_deleted)
                elif not is_deleted:
                    yield Damage(f"the folder /{path} is garbled")
        except DamagedError as error:
            if not is_deleted:
                yield Damage(f"the folder /{path} is unreadable: {error.cause}")

    def _inside(self, path: str, entry: _Entry, is_deleted: bool) -> Listing:
        """List one entry of the folder at `path`: a file, or all that a subfolder holds."""
        if self._bits < 32:  # OS/2 keeps other things in the high half
            entry = entry._replace(cluster=entry.cluster & 0xFFFF)
        name, modified = path + entry.name, dos_time(entry.date, entry.time)
        if entry.is_folder and not is_deleted:
            if not self._cluster(entry.cluster).startswith(_ITSELF):
                yield Damage(f"the start of the folder /{name}/ is missing")
            yield from self._folder(name + "/", self._blocks(self._chain(entry.cluster)))
        elif entry.is_folder:
            if self._is_deleted_folder(entry.cluster):  # only its first cluster can be found
                yield from self._folder(
                    name + "/", self._blocks(iter([entry.cluster])), is_deleted=True
                )
        elif is_deleted:
            if 0 < entry.size <= self._data.size and self._is_free(entry.cluster):
                yield Member(
                    name, entry.size, partial(self._open_deleted, entry), modified, deleted=True
                )
        elif self._needed(entry) > len(self._clusters):
            yield Damage(f"/{name} is larger than the disk")
        else:
            yield Member(
                name, entry.size, partial(self._open, entry), modified, floppy=self._floppy
            )

    def listing(self, prefix: str) -> Listing:
        """List all files of the volume, with `prefix` before each name."""
        if self._is_cut:
            yield Damage("it is cut short")
        if self._fat32_root is None:
            yield from self._folder(prefix, self._root.chunks())
        else:
            yield from self._folder(prefix, self._blocks(self._chain(self._fat32_root)))

    def count_faults(self) -> int:
        """Count what does not fit, so that the best of several geometries can be chosen.

        With the wrong geometry, folders are not found and chains do not fit their files.
        """
        faults = sum(isinstance(item, Damage) for item in self.listing(""))
        for entry in _entries(self._root.chunks()):
            if entry and entry.size and not entry.is_deleted:
                needed = min(self._needed(entry), len(self._clusters))
                try:
                    if len([*islice(self._chain(entry.cluster), needed + 1)]) != needed:
                        faults += 1
                except DamagedError:
                    faults += 1
        return faults
