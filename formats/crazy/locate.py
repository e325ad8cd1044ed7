"""Which file in a folder holds the top ten."""

from pathlib import Path

from formats.crazy.top_ten import TOP_TEN, TopTen
from formats.folder import find_file, list_files, read_file
from formats.format import FormatError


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
