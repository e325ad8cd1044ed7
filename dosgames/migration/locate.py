"""Which folder is a game's, and which file in it holds a save that may go by another name."""

from pathlib import Path

from dosgames.storage.folder import data_folder, find_file, list_files, read_file, user_folder
from formats.crazy import TOP_TEN, TopTen
from formats.format import FormatError
from formats.forzee import ART, STATS
from formats.forzee.stats import SIZE

GAMES = ("forzee", "crazy", "banyon")  # the names of each one's files start so
_MARKS = {
    *("FORZEE.STA", "FORZEE.DAT", "FORZEE.EXE", "CRAZY.SCO", "CRAZY.EXE", "CRAZY.DOC"),
    *(f"BANYON.{ending}" for ending in ("SAV", "SCR", "EXE", "001", "002", "003")),
}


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


def is_game_file(path: Path) -> bool:
    return path.name.upper() in _MARKS or holds_top_ten(path)


def game_folder(game: str) -> Path:
    """The folder that a game uses without --dir. Like its original, FORZEE also looks on PATH."""
    return data_folder(game, is_game_file, search_path=game == "forzee") or user_folder()
