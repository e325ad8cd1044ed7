"""Changing a file so that nothing is lost: locked, backed up and atomic."""

import errno
import os
import re
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

_HOUSEKEEPING = re.compile(r".+\.orig|\..+\.dosgames-tmp|\.dosgames-lock", re.IGNORECASE)
_LOCK_SECONDS = 5
_WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


def is_housekeeping(name: str) -> bool:
    """Whether this names a backup, a half-written file or a lock."""
    return _HOUSEKEEPING.fullmatch(name) is not None


def check_writable(path: Path) -> None:
    """Raise OSError if the file or its folder is read-only, even for the superuser."""
    for place, what in ((path, "the file"), (path.parent, "its folder")):
        if place.exists() and not (place.stat().st_mode & _WRITABLE and os.access(place, os.W_OK)):
            raise OSError(errno.EACCES, f"{what} is read-only")


def _acquire(attempt: Callable[[], None]) -> None:
    deadline = time.monotonic() + _LOCK_SECONDS
    while True:
        try:
            return attempt()
        except (BlockingIOError, PermissionError):
            if time.monotonic() > deadline:
                raise OSError(errno.EBUSY, "another program keeps its folder locked") from None
            time.sleep(0.002)
        except OSError:  # this file system has no locks; the write is still atomic
            return None


if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def locked(folder: Path) -> Iterator[None]:
        """Keep other copies of our programs from writing in the folder."""
        folder.mkdir(parents=True, exist_ok=True)
        handle = os.open(folder / ".dosgames-lock", os.O_CREAT | os.O_RDWR | os.O_TEMPORARY)
        try:
            _acquire(lambda: msvcrt.locking(handle, msvcrt.LK_NBLCK, 1))
            yield
        finally:
            os.close(handle)

    def _sync_folder(folder: Path) -> None:
        """Windows cannot open a folder to flush it."""

else:
    import fcntl

    @contextmanager
    def locked(folder: Path) -> Iterator[None]:
        """Keep other copies of our programs from writing in the folder."""
        folder.mkdir(parents=True, exist_ok=True)
        handle = os.open(folder, os.O_RDONLY)  # locking the folder itself leaves no litter
        try:
            _acquire(lambda: fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB))
            yield
        finally:
            os.close(handle)

    def _sync_folder(folder: Path) -> None:
        with suppress(OSError):  # some network file systems refuse
            handle = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(handle)
            finally:
                os.close(handle)


def write_atomically(path: Path, data: bytes, time_ns: int | None = None) -> None:
    """After a kill or a full disk, the file is the old one or the new one."""
    path = Path(os.path.realpath(path))  # through a symbolic link, not over it
    temporary = path.with_name(f".{path.name}.dosgames-tmp")
    try:
        temporary.unlink(missing_ok=True)
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            with suppress(OSError):  # FAT has no modes
                temporary.chmod(stat.S_IMODE(path.stat().st_mode))
            if time_ns is not None:
                with suppress(OSError):
                    os.utime(temporary, ns=(time_ns, time_ns))
            os.fsync(file.fileno())
        temporary.replace(path)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise
    _sync_folder(path.parent)


def back_up(path: Path) -> Path:
    """Keep a copy beside the file, as NAME.orig or NAME.2.orig and so on, unless one is there."""
    data = path.read_bytes()
    for number in count(1):
        backup = path.with_name(f"{path.name}{f'.{number}' if number > 1 else ''}.orig")
        if not os.path.lexists(backup):
            write_atomically(backup, data, path.stat().st_mtime_ns)
            break
        if backup.is_file() and backup.stat().st_size == len(data) and backup.read_bytes() == data:
            break
    return backup


def put(path: Path, data: bytes, was: bytes | None) -> None:
    """Put a whole file in the place of what `was` there, and back that up whoever wrote it."""
    check_writable(path)
    with locked(path.parent):
        if (path.read_bytes() if path.exists() else None) != was:
            raise OSError(errno.EBUSY, "it has changed meanwhile; try again")
        if was is not None:
            back_up(path)
        write_atomically(path, data)
