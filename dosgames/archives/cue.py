"""A cue sheet names the files that hold a CD's tracks."""

import re
from pathlib import Path
from unicodedata import normalize

_FILE = re.compile(rb'^\s*FILE\s+"?(.+?)"?\s+\w+\s*$', re.IGNORECASE | re.MULTILINE)
_DATA_TRACK = re.compile(rb"TRACK\s+\d+\s+(MODE|CDI)", re.IGNORECASE)
_ENCODINGS = ("utf-8", "cp1252", "cp850")  # a sheet does not say which it has
_LONGEST = 16 << 10


def _key(name: str) -> str:
    """Return a file name in a form that ignores letter case and how accents are encoded."""
    return normalize("NFC", name).upper()


def _track(sheet: Path, written: bytes, beside: dict[str, Path]) -> Path:
    """Find the file that a sheet names, among those beside it.

    If it is missing, return the path that it should have, so that a message can name it.
    """
    name = re.split(rb"[/\\]", written)[-1]
    names = [name.decode(encoding, "replace") for encoding in _ENCODINGS]
    names.append(sheet.stem + ".bin")  # renamed together with the sheet
    found = next((beside[_key(name)] for name in names if _key(name) in beside), None)
    return found or sheet.parent / min(names[:2], key=lambda name: "\ufffd" in name)


def data_files(sheet: Path) -> list[Path]:
    """Return the files that hold a data track. They are sought beside the sheet, in any case."""
    with sheet.open("rb") as file:
        lines = file.read(_LONGEST).removeprefix(b"\xef\xbb\xbf").splitlines()
    _, *parts = _FILE.split(b"\n".join(line.strip()[:300] for line in lines))
    beside = {_key(path.name): path for path in sheet.parent.iterdir()}
    files = zip(parts[::2], parts[1::2], strict=True)
    found = (_track(sheet, name, beside) for name, tracks in files if _DATA_TRACK.search(tracks))
    return list(dict.fromkeys(found))
