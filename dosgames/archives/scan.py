"""A scan finds every file in a folder, an archive or a disk image, to any depth."""

import errno
import os
import stat
import tempfile
from collections import deque
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from dosgames.archives import cue
from dosgames.archives.blob import Blob
from dosgames.archives.limits import OverLimitError, Tally
from dosgames.archives.member import Member, SourceError, unix_time
from dosgames.archives.sets import Sets, may_share_a_set
from dosgames.archives.walk import NO_MEMORY, File, Problem, Walk
from formats.format import describe

__all__ = ["File", "Problem", "scan"]


def _guarded(location: str, items: Iterator[File | Problem]) -> Iterator[File | Problem]:
    """Pass the items on, and turn an error that ends them into a Problem at this location."""
    try:
        yield from items
    except OSError as error:
        cause = describe(error)
        if error.errno in (errno.ENOSPC, errno.EFBIG):
            cause = (
                f"{tempfile.gettempdir()} has no room to unpack it. Set TMPDIR to another folder"
            )
        yield Problem(location, cause)
    except OverLimitError as error:
        yield Problem(location, f"{error}. Unpack the part that you need")
    except SourceError as error:
        yield Problem(location, str(error))
    except MemoryError:
        yield Problem(location, NO_MEMORY)


def _walk_file(path: str, sets: Sets) -> Iterator[File | Problem]:
    """Yield a file on disk, or all that it holds if it is a container."""
    with open(path, "rb") as file:  # noqa: PTH123 - a Path for each file slows a large scan
        status = os.fstat(file.fileno())
        blob = Blob.of_file(file, status.st_size, path)
        member = Member(path, blob.size, lambda: blob, unix_time(status.st_mtime))
        yield from Walk(sets, Tally()).visit(member, 0)


def _scan_file(path: str, sets: Sets) -> Iterator[File | Problem]:
    """Walk through a file on disk, and report its errors as Problems."""
    return _guarded(path, _walk_file(path, sets))


def _scan_cue_sheet(sheet: Path, sets: Sets) -> Iterator[File | Problem]:
    """Scan the data tracks that a cue sheet names.

    This is only for a sheet given by itself: in a folder, its tracks are found without it.
    """
    try:
        tracks = cue.data_files(sheet)
    except OSError:
        tracks = []
    if not tracks:
        yield from _scan_file(str(sheet), sets)
    for track in tracks:
        if not track.is_file():
            yield Problem(str(sheet), f"it names {track.name}, which is missing. Put it beside it")
            continue
        for item in _scan_file(str(track), sets):
            if isinstance(item, File) and item.location == str(track):
                yield Problem(item.location, "it does not begin with an ISO 9660 track")
            else:
                yield item


def _scan_folder(top: str, sets: Sets) -> Iterator[File | Problem]:
    """Scan every file in a folder and below it.

    Links to folders are not followed: they could lead in a circle, or over the whole disk.
    """
    pending, real_top = [top], os.path.realpath(top)
    while pending:
        folder, inner = pending.pop(), []
        try:
            for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
                if entry.is_dir(follow_symlinks=False):
                    inner.append(entry.path)
                elif os.path.isfile(entry):  # noqa: PTH113
                    yield from _scan_file(entry.path, sets)
                elif entry.is_symlink():
                    target = Path(os.path.realpath(entry))
                    if os.path.isdir(target) and not target.is_relative_to(real_top):  # noqa: PTH112
                        cause = "it links to a folder, which was not searched. Give it as a source"
                        yield Problem(entry.path, cause, warning=True)
        except OSError as error:
            yield Problem(folder, describe(error))
        pending += reversed(inner)


def _gather_beside(source: Path, sets: Sets) -> None:
    """Look beside a file for the missing parts of its split archives, and add them to `sets`.

    Nothing else that lies there has been asked for, so it is dropped.
    """
    own = list(sets)
    if not any(found.missing() for found in own):
        return
    is_image = any(found.depth for found in own)
    for path in sorted(source.parent.iterdir()):
        is_like = is_image and path.suffix.lower() == source.suffix.lower()
        if (is_like or may_share_a_set(path, source)) and path != source and path.is_file():
            deque(_scan_file(str(path), sets), maxlen=0)
    sets.keep_only(own)


def scan(source: Path) -> Iterator[File | Problem]:
    """Yield every file in a source. Whatever cannot be read is yielded as a Problem."""
    return _guarded(str(source), _scan(source))


def _scan(source: Path) -> Iterator[File | Problem]:
    """Scan a source by its type, and then read the split archives whose parts were gathered."""
    mode = source.stat().st_mode
    with closing(Sets()) as sets:
        if stat.S_ISDIR(mode):
            yield from _scan_folder(str(source), sets)
        elif not stat.S_ISREG(mode):
            yield Problem(str(source), "it is not a regular file")
        elif source.suffix.lower() == ".cue":
            yield from _scan_cue_sheet(source, sets)
        else:
            yield from _scan_file(str(source), sets)
            with suppress(OSError):  # the set then names what it lacks
                _gather_beside(source, sets)
        while gathered := sets.take():  # a set may hold another
            for found in gathered:
                yield from _guarded(found.first.name, Walk(sets, found.tally).through_set(found))
