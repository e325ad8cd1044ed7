"""Which file in a folder holds FORZEE's stats."""

from pathlib import Path

from formats.folder import find_file, read_file
from formats.format import FormatError
from formats.forzee.art import ART
from formats.forzee.stats import SIZE, STATS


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
