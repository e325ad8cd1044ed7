"""Changing a file so that nothing is lost: locked, backed up and atomic."""

import errno
import glob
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

_HOUSEKEEPING = re.compile(r".+\.orig|.*\.dosgames-(tmp|lock)", re.IGNORECASE)
_LOCK_SECONDS, _REPLACE_SECONDS = 5, 2
_WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


def is_housekeeping(name: str) -> bool:
    """Whether this names a backup, a half-written file or a lock."""
    return _HOUSEKEEPING.fullmatch(name) is not None


def _is_read_only(path: Path) -> bool:
    """Whether a file or folder is marked read-only. We respect that even as the superuser."""
    return path.exists() and not (path.stat().st_mode & _WRITABLE and os.access(path, os.W_OK))


def check_folder(folder: Path) -> None:
    """Raise OSError if a folder is read-only."""
    if sys.platform != "win32" and _is_read_only(folder):  # there its attribute forbids nothing
        raise OSError(errno.EACCES, "its folder is read-only")


def check_writable(path: Path) -> None:
    """Raise OSError if the file or its folder is read-only."""
    if _is_read_only(path):
        raise OSError(errno.EACCES, f"the file is read-only ({_HOW_TO_CLEAR})")
    check_folder(path.parent)


def make_writable(path: Path) -> None:
    """Clear the read-only mark of one of our own files, which a copy from a CD may have."""
    if _is_read_only(path):
        path.chmod(path.stat().st_mode | stat.S_IWUSR)


def _patiently(attempt: Callable[[], _T], seconds: float) -> _T:
    """Try something again and again for so many seconds, while another program blocks it."""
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
        """Lock an open file, or raise at once if another program has it locked."""
        if not _kernel32.LockFile(ctypes.c_void_p(msvcrt.get_osfhandle(handle)), 0, 0, 1, 0):
            raise ctypes.WinError(ctypes.get_last_error())

    def _replace(new: Path, old: Path) -> None:
        """Replace a file, waiting while a virus scanner or a sync client has it open."""
        _patiently(lambda: new.replace(old), _REPLACE_SECONDS)

    def _sync_folder(folder: Path) -> None:
        """Windows cannot open a folder to flush it."""

else:
    import fcntl

    _HOW_TO_CLEAR = "if it came from a CD, chmod u+w clears that"
    if sys.platform == "darwin":  # it shows FAT's attribute as a locked file
        _HOW_TO_CLEAR += "; on a FAT stick, chflags nouchg does"
    _replace = Path.replace

    def _open_folder_lock(folder: Path) -> int:
        return os.open(folder, os.O_RDONLY)  # locking the folder itself leaves no litter

    def _try_lock(handle: int) -> None:
        """Lock an open file, or raise at once if another program has it locked."""
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _sync_folder(folder: Path) -> None:
        """Flush a folder to the disk, so that a rename in it outlasts a power cut."""
        with suppress(OSError):  # some network file systems refuse
            handle = os.open(folder, os.O_RDONLY)
            try:
                _flush(handle)
            finally:
                os.close(handle)


def _flush(handle: int) -> None:
    """Wait until an open file's content is on the disk."""
    os.fsync(handle)
    if sys.platform == "darwin":  # there fsync leaves the data in the drive's cache
        with suppress(OSError):  # not every file system offers more
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def _lock(handle: int, seconds: float) -> bool:
    """Lock an open file, waiting up to so many seconds. Raises OSError if it stays locked.

    Give False if this file system has no locks. A write is then still atomic.
    """
    try:
        _patiently(lambda: _try_lock(handle), seconds)
    except (BlockingIOError, PermissionError):
        os.close(handle)
        raise OSError(errno.EBUSY, "another program keeps it locked") from None
    except OSError:
        return False
    return True


@contextmanager
def locked(folder: Path) -> Iterator[bool]:
    """Keep other copies of our programs from writing in the folder. Gives whether that works."""
    folder.mkdir(parents=True, exist_ok=True)
    is_locked = _lock(handle := _open_folder_lock(folder), _LOCK_SECONDS)
    try:
        yield is_locked
    finally:
        os.close(handle)


def hold(path: Path) -> int:
    """Lock a file until its handle is closed. Raises OSError at once if another program has it."""
    _lock(handle := os.open(path, os.O_CREAT | os.O_RDWR), 0)
    return handle


def real(path: Path) -> Path:
    """Give the file that a path leads to. We write through a symbolic link, not over it."""
    return Path(os.path.realpath(path))


def stage(path: Path, data: bytes, time_ns: int | None = None, durable: bool = True) -> Path:
    """Write what a file is about to hold beside it, under a name that no other writer has."""
    path = real(path)
    staged = path.with_name(f".{path.name}.{os.urandom(4).hex()}.dosgames-tmp")
    try:
        with staged.open("xb") as file:
            file.write(data)
            file.flush()
            with suppress(OSError):  # FAT has no modes
                staged.chmod(stat.S_IMODE(path.stat().st_mode))
            if time_ns is not None:
                with suppress(OSError):
                    os.utime(staged, ns=(time_ns, time_ns))
            if durable:
                _flush(file.fileno())
    except OSError:
        remove(staged)
        raise
    return staged


def commit(staged: Path, path: Path, durable: bool = True) -> None:
    """Put a staged file in the place of the real one, in one step."""
    _replace(staged, real(path))
    if durable:
        _sync_folder(staged.parent)


def remove(*paths: Path) -> None:
    """Remove these files, as far as that can be done."""
    for path in paths:
        with suppress(OSError):
            path.unlink()


def remove_staged(path: Path) -> None:
    """Remove what killed writers have staged for a file. The caller holds its folder's lock."""
    remove(*real(path).parent.glob(f".{glob.escape(real(path).name)}.*.dosgames-tmp"))


def write_atomically(
    path: Path, data: bytes, time_ns: int | None = None, durable: bool = True
) -> None:
    """Write a file so that after a kill or a full disk it is the old one or the new one.

    A durable write also survives a power cut, but must wait for the disk.
    """
    staged = stage(path, data, time_ns, durable)
    try:
        commit(staged, path, durable)
    except OSError:
        remove(staged)
        raise


def append(path: Path, data: bytes, cut_at: int | None) -> None:
    """Add to the end of a file, and wait for the disk.

    With `cut_at`, the file is first cut to that size, to drop a line that was left half written.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    is_new = not path.exists()
    with path.open("ab") as file:
        if cut_at is not None:
            file.truncate(cut_at)
        file.write(data)
        file.flush()
        _flush(file.fileno())
    for folder in path.parents[:2] if is_new else ():
        _sync_folder(folder)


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


def check_unchanged(path: Path, was: bytes | None) -> None:
    """Raise OSError unless a file still holds what it `was`. None stands for no file."""
    if (path.read_bytes() if path.exists() else None) != was:
        raise OSError(errno.EBUSY, "it has changed meanwhile; try again")


def put(path: Path, data: bytes, was: bytes | None) -> None:
    """Put a whole file in the place of what `was` there, and back that up whoever wrote it."""
    check_writable(path)
    with locked(path.parent):
        check_unchanged(path, was)
        if was:
            back_up(path)
        write_atomically(path, data)
