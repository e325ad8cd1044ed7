"""A cue sheet names the files that hold a CD's tracks."""

import re
from pathlib import Path, PureWindowsPath

_FILE = re.compile(r'^\s*FILE\s+"?(.+?)"?\s+\w+\s*$', re.IGNORECASE | re.MULTILINE)
_DATA_TRACK = re.compile(r"TRACK\s+\d+\s+(MODE|CDI)", re.IGNORECASE)
_LONGEST = 16 << 10


def data_files(sheet: Path) -> list[Path]:
    """Those with a data track. They are looked for only beside the sheet, in any letter case."""
    with sheet.open(encoding="utf-8-sig", errors="replace") as file:
        text = "\n".join(line.strip()[:300] for line in file.read(_LONGEST).splitlines())
    _, *parts = _FILE.split(text)
    names = [
        PureWindowsPath(name).name
        for name, tracks in zip(parts[::2], parts[1::2], strict=True)
        if _DATA_TRACK.search(tracks)
    ]
    beside = {path.name.upper(): path for path in sheet.parent.iterdir()}
    renamed = beside.get(sheet.stem.upper() + ".BIN")  # together with the sheet
    found = (beside.get(name.upper()) or renamed or sheet.parent / name for name in names)
    return list(dict.fromkeys(found))
