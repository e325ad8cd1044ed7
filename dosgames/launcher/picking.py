"""Choosing a file or a folder on the screen, for a player who cannot drag one."""

import os
import string
import sys
from pathlib import Path

from dosgames.contract.game import Look
from dosgames.ibmpc.pc import PC
from dosgames.launcher.box import Item, ask, columns
from formats.format import describe

_TAKE = Item("Search this whole folder", hint="With the archives and disk images in it.")
_CANCEL = Item("Cancel", hint="Nothing is imported.")


def _rows(folder: Path) -> list[tuple[Path, Item]]:
    """The way up, the folders, the files. Raises OSError."""
    ups = [folder.parent] * (folder.parent != folder)
    if sys.platform == "win32" and not ups:
        ups = [Path(f"{c}:\\") for c in string.ascii_uppercase[2:] if os.path.isdir(f"{c}:\\")]  # noqa: PTH112
    rows = [
        (up, Item("Up one folder" if folder.name else str(up), hint=f"Go to {up}")) for up in ups
    ]
    found = ((not os.path.isdir(path), path.name.lower(), path) for path in folder.iterdir())  # noqa: PTH112
    for is_file, name, path in sorted(found):
        if not name.startswith("."):
            hint = "Bring in what it holds." if is_file else "Open this folder."
            rows.append((path, Item(path.name + os.sep * (not is_file), hint=hint)))
    return rows


async def pick(pc: PC, look: Look) -> Path | None:
    folder = before = Path(os.path.expanduser("~")).absolute()  # noqa: PTH111 - it never raises
    while True:
        try:
            rows = _rows(folder)
        except OSError as error:
            pc.notify(f"That folder cannot be opened: {describe(error)}.")
            rows = [(folder.parent, Item("Up one folder", hint=f"Go to {folder.parent}"))]
        cursor = next(
            (n for n, (path, _) in enumerate(rows, 2) if path == before != folder.parent), 2
        )
        items, place = [_CANCEL, _TAKE, *(item for _, item in rows)], str(folder)[-columns(pc) :]
        answer = await ask(pc, look, "Bring in saves", [place], items, min(cursor, len(items) - 1))
        if answer is None or answer.number < 2:
            return folder if answer and answer.number else None
        before, folder = folder, rows[answer.number - 2][0]
        if not os.path.isdir(folder):  # noqa: PTH112
            return folder
