"""Choosing a file or a folder on the screen, for a player who cannot drag one."""

# ruff: noqa: PTH111, PTH112

import os
import string
import sys
from os.path import expanduser, isdir  # Unlike pathlib's, these never raise.
from pathlib import Path

from dosgames.contract.game import Look
from dosgames.ibmpc.pc import PC
from dosgames.launcher.box import Item, ask, columns
from formats.format import describe

_CANCEL = Item("Cancel", hint="Nothing is imported.")
_TAKE = Item("Search this whole folder", hint="With the archives and disk images in it.")

Row = tuple[Path, Item]


def _ways_up(folder: Path) -> list[Row]:
    """Give the row for the folder above. At the top of a Windows drive, give the drives."""
    if folder.parent != folder:
        return [(folder.parent, Item("Up one folder", hint=f"Go to {folder.parent}"))]
    if sys.platform != "win32":
        return []
    drives = (Path(f"{letter}:\\") for letter in string.ascii_uppercase[2:])
    return [(drive, Item(str(drive), hint=f"Go to {drive}")) for drive in drives if isdir(drive)]


def _contents(folder: Path) -> list[Row]:
    """Give a row for each folder in it, and then for each file. Raises OSError."""
    paths = [path for path in folder.iterdir() if not path.name.startswith(".")]
    rows = []
    for path in sorted(paths, key=lambda path: (not isdir(path), path.name.lower())):
        if isdir(path):
            rows.append((path, Item(path.name + os.sep, hint="Open this folder.")))
        else:
            rows.append((path, Item(path.name, hint="Bring in what it holds.")))
    return rows


async def pick(pc: PC, look: Look) -> Path | None:
    """Let the player walk through the folders, from the home folder. None if they cancel."""
    folder = came_from = Path(expanduser("~")).absolute()
    commands = [_CANCEL, _TAKE]
    while True:
        rows = _ways_up(folder)
        try:
            rows += _contents(folder)
        except OSError as error:
            pc.notify(f"That folder cannot be opened: {describe(error)}.")
        paths = [path for path, _ in rows]
        items = commands + [item for _, item in rows]
        # After a step up, the cursor is on the folder that the player has come from.
        row = paths.index(came_from) if came_from in paths and came_from != folder.parent else 0
        cursor = min(len(commands) + row, len(items) - 1)
        chosen = await ask(pc, look, "Bring in saves", [str(folder)[-columns(pc) :]], items, cursor)
        if chosen is None or items[chosen.number] is _CANCEL:
            return None
        if items[chosen.number] is _TAKE:
            return folder
        came_from, folder = folder, paths[chosen.number - len(commands)]
        if not isdir(folder):
            return folder
