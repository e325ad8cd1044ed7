"""Changing a file so that nothing is lost: locked, backed up and atomic."""

import errno
import os
import re
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import TypeVar

_T = TypeVar("_T")

_HOUSEKEEPING = re.compile(r".+\.orig|\..+\.dosgames-tmp|\.dosgames-lock", re.IGNORECASE)
_LOCK_SECONDS, _REPLACE_SECONDS = 5, 2
_WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


def is_housekeeping(name: str) -> bool:
    """Whether this names a backup, a half-written file or a lock."""
    return _HOUSEKEEPING.fullmatch(name) is not None


def check_writable(path: Path) -> None:
    """Raise OSError if the file or its folder is read-only, even for the superuser."""
    places = {path: f"the file is read-only ({_HOW_TO_CLEAR})"}
    if sys.platform != "win32":  # there a folder's attribute forbids nothing
        places[path.parent] = "its folder is read-only"
    for place, cause in places.items():
        if place.exists() and not (place.stat().st_mode & _WRITABLE and os.access(place, os.W_OK)):
            raise OSError(errno.EACCES, cause)


def _patiently(attempt: Callable[[], _T], seconds: float) -> _T:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(BlockingIOError, PermissionError):
            return attempt()
        time.sleep(0.002)
    return attempt()


if sys.platform == "win32":
    import ctypes
    import msvcrt

    _HOW_TO_CLEAR = "if it came from a CD, untick Read-only in its Properties"
    _LOCK_NAME = ".dosgames-lock"
    _kernel32 = ctypes.WinDLL("kernel32", use_last_error=True)

    def _open_folder_lock(folder: Path) -> int:
        """Once one program has closed the file, it cannot be opened until all others have."""
        lock = partial(os.open, folder / _LOCK_NAME, os.O_CREAT | os.O_RDWR | os.O_TEMPORARY)
        with suppress(PermissionError):
            return lock()
        is_going = any(path.name == _LOCK_NAME for path in folder.iterdir())
        return _patiently(lock, _LOCK_SECONDS if is_going else 0)

    def _try_lock(handle: int) -> None:
        if not _kernel32.LockFile(ctypes.c_void_p(msvcrt.get_osfhandle(handle)), 0, 0, 1, 0):
            raise ctypes.WinError(ctypes.get_last_error())

    def _replace(new: Path, old: Path) -> None:
        """This fails while a virus scanner or a sync client has the file open."""
        _patiently(lambda: new.replace(old), _REPLACE_SECONDS)

    def _sync_folder(folder: Path) -> None:
        """Windows cannot open a folder to flush it."""

else:
    import fcntl

    _HOW_TO_CLEAR = "if it came from a CD, chmod u+w clears that"
    _replace = Path.replace

    def _open_folder_lock(folder: Path) -> int:
        return os.open(folder, os.O_RDONLY)  # locking the folder itself leaves no litter

    def _try_lock(handle: int) -> None:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _sync_folder(folder: Path) -> None:
        with suppress(OSError):  # some network file systems refuse
            handle = os.open(folder, os.O_RDONLY)
            try:
                _flush(handle)
            finally:
                os.close(handle)


def _flush(handle: int) -> None:
    os.fsync(handle)
    if sys.platform == "darwin":  # there fsync leaves the data in the drive's cache
        with suppress(OSError):  # not every file system offers more
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def _lock(handle: int, seconds: float) -> int:
    try:
        _patiently(lambda: _try_lock(handle), seconds)
    except (BlockingIOError, PermissionError):
        os.close(handle)
        raise OSError(errno.EBUSY, "another program keeps it locked") from None
    except OSError:
        pass  # this file system has no locks; a write is still atomic
    return handle


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other copies of our programs from writing in the folder."""
    folder.mkdir(parents=True, exist_ok=True)
    handle = _lock(_open_folder_lock(folder), _LOCK_SECONDS)
    try:
        yield
    finally:
        os.close(handle)


def hold(path: Path) -> int:
    """Lock a file until its handle is closed. Raises OSError at once if another program has it."""
    return _lock(os.open(path, os.O_CREAT | os.O_RDWR), 0)


def write_atomically(
    path: Path, data: bytes, time_ns: int | None = None, durable: bool = True
) -> None:
    """After a kill or a full disk, the file is the old one or the new one.

    A durable write also survives a power cut, but must wait for the disk.
    """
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
            if durable:
                _flush(file.fileno())
        _replace(temporary, path)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise
    if durable:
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
        if was:
            back_up(path)
        write_atomically(path, data)
