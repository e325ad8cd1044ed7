"""A small ZIP for a bug report: the listing of a game's folder, and its saves."""

import io
import re
import zipfile
import zlib
from datetime import datetime
from pathlib import Path

from dosgames.dossaves.tables import columns
from dosgames.games import GAMES
from dosgames.migration.identify import recognise_content
from dosgames.migration.kinds.printout import Table
from dosgames.migration.locate import is_game_file
from dosgames.storage.folder import list_files, read_file
from dosgames.terminal import printable
from dosgames.version import __version__
from formats.format import FormatError, describe

LISTING = "listing.txt"
_MOST_FILES = 500
_LARGEST_SAVE = 16 << 10
# The names of the saves are inferred too, so a file that we do not recognise may be the real one.
_MAY_BE_SAVE = re.compile(
    rf"({'|'.join(GAMES)})(?!.*\.(EXE|COM|BAT|DOC|TXT|ZIP)$).*|.*\.(STA|SCO|SAV|SCR|DAT|TOP|HI)",
    re.IGNORECASE,
)


def _examine(path: Path) -> tuple[list[object], bytes | None]:
    """Give a file's line in the listing, and its content if that belongs in the report."""
    status = path.lstat()
    date = f"{datetime.fromtimestamp(status.st_mtime):%Y-%m-%d %H:%M}"
    try:
        data = read_file(path)
    except (OSError, FormatError) as error:
        return [path.name, status.st_size, date, "", describe(error)], None
    found = recognise_content(path, data)
    is_save = (
        found.is_save if found else len(data) <= _LARGEST_SAVE and _MAY_BE_SAVE.fullmatch(path.name)
    )
    what = found.summary if found else "not recognised"
    return [path.name, len(data), date, f"{zlib.crc32(data):08x}", what], data if is_save else None


def report(folder: Path) -> tuple[bytes, list[str]]:
    """Give the ZIP, and the names of the saves in it. It names no path and has no subfolder."""
    if not folder.is_dir():
        raise FormatError("it is not a folder")
    paths = list_files(folder, "")
    if len(paths) > _MOST_FILES:
        raise FormatError(f"it has over {_MOST_FILES} files. Give the game's own folder")
    examined = {printable(path.name): _examine(path) for path in paths}
    saves = {name: data for name, (_, data) in examined.items() if data is not None}
    if not saves and not any(map(is_game_file, paths)):
        raise FormatError("it holds none of the games' files. Give the game's own folder")
    rows: Table = [
        ["name", "bytes", "date", "CRC32", "content"],
        *(row for row, _ in examined.values()),
    ]
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(LISTING, "\n".join([f"dossaves {__version__}", "", *columns(rows), ""]))
        for name, data in saves.items():
            archive.writestr(f"saves/{name}", data)
    return packed.getvalue(), list(saves)
