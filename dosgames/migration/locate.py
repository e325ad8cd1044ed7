"""Which file in a folder holds a save that may go by another name than its usual one."""

from pathlib import Path

from dosgames.storage.folder import find_file, list_files, read_file
from formats.crazy import TOP_TEN, TopTen
from formats.format import FormatError
from formats.forzee import ART, STATS
from formats.forzee.stats import SIZE


def holds_stats(path: Path) -> bool:
    try:
        return path.stat().st_size < 2 * SIZE and STATS.parse(read_file(path)).is_plausible
    except (OSError, FormatError):
        return False


def locate_stats(folder: Path) -> Path | None:
    """FORZEE.STA, or else a FORZEE.DAT that holds stats in place of pictures."""
    if found := find_file(folder, STATS.dos_name):
        return found
    other = find_file(folder, ART.dos_name)
    return other if other and holds_stats(other) else None


def table_in(path: Path) -> TopTen | None:
    try:
        return TOP_TEN.parse(read_file(path))
    except (OSError, FormatError):
        return None


def holds_top_ten(path: Path) -> bool:
    name = path.name.upper()
    is_other = name.startswith("CRAZY.") and name not in ("CRAZY.EXE", "CRAZY.DOC")
    return is_other and table_in(path) is not None


def locate_top_ten(folder: Path) -> Path | None:
    """The file's name is inferred too, so any CRAZY.* that holds a top ten will do."""
    others = filter(holds_top_ten, list_files(folder, "CRAZY."))
    return find_file(folder, TOP_TEN.dos_name) or next(others, None)
