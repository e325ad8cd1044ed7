"""Finding a game's folder, and the files in it."""

import os
import shlex
import stat
import sys
from collections.abc import Callable
from hashlib import blake2b
from pathlib import Path

import platformdirs

from dosgames.storage.safe_write import is_housekeeping
from formats.format import LARGEST_FILE, FormatError


def user_folder() -> Path:
    """Give the per-user folder of all three games. It is created by the first write."""
    return platformdirs.user_data_path("dosgames", appauthor=False)


def digest(data: bytes | None) -> str:
    """Give a short id for a file's content. None stands for no file, and gives ""."""
    return "" if data is None else blake2b(data, digest_size=16).hexdigest()


def quoted(path: Path) -> str:
    """Give a path as it must be typed in a command."""
    return f'"{path}"' if sys.platform == "win32" else shlex.quote(str(path))


def list_files(folder: Path, prefix: str) -> list[Path]:
    """Give the files whose names start so in any letter case, without backups and locks.

    Of two spellings of one name, the one in capitals comes first.
    """
    prefix = prefix.upper()
    try:
        names = sorted(
            entry.name for entry in os.scandir(folder) if entry.name.upper().startswith(prefix)
        )
    except OSError:
        return []
    return [folder / name for name in names if not is_housekeeping(name)]


def find_file(folder: Path, dos_name: str) -> Path | None:
    """Find the file of that name in any letter case."""
    return next(
        (p for p in list_files(folder, dos_name) if p.name.upper() == dos_name.upper()), None
    )


def read_file(path: Path, limit: int = LARGEST_FILE) -> bytes:
    """Read a small file. Raises OSError, or FormatError for a large or irregular one."""
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):  # a pipe would never end
        raise FormatError("it is not a regular file")
    if status.st_size > limit:
        raise FormatError(f"it has {status.st_size:,} bytes, over the limit of {limit >> 20} MB")
    with path.open("rb") as file:
        return file.read(status.st_size + 1)


def content(path: Path) -> bytes | None:
    """Read a small file, or give None if it is missing or cannot be read."""
    try:
        return read_file(path)
    except (OSError, FormatError):
        return None


def _program_folder() -> Path:
    """Give the folder in which the running program lies."""
    return Path(sys.executable if getattr(sys, "frozen", False) else sys.argv[0]).absolute().parent


def _is_windows_program(path: Path) -> bool:
    """Whether a file is a Windows program.

    Installing on Windows makes a forzee.exe, which must not be taken for the original FORZEE.EXE.
    """
    if path.suffix.upper() != ".EXE":
        return False
    try:
        start = read_file(path)[:4096]
    except (OSError, FormatError):
        return True  # too large for one of the DOS games
    return start.startswith(b"PE\0\0", int.from_bytes(start[0x3C:0x40], "little"))


def data_folder(
    prefix: str,
    is_game_file: Callable[[Path], bool],
    has_record: Callable[[Path], bool],
    search_path: bool,
) -> Path | None:
    """Find the first folder with one of a game's files, whose names start with `prefix`.

    The current folder is tried, then the program's and, with `search_path`, those along PATH.
    """
    folders = [Path().absolute(), _program_folder()]
    folders += (Path(entry).absolute() for entry in os.get_exec_path() if search_path)
    for folder in folders:
        files = filter(is_game_file, list_files(folder, prefix))
        if not all(map(_is_windows_program, files)) or has_record(folder):
            return folder
    return None
