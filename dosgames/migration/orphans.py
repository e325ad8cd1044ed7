"""Orphans: games and results that the per-user folder holds for saves that are not here."""

import os
from contextlib import suppress
from pathlib import Path

from dosgames.migration import upgrade
from dosgames.storage import safe_write
from dosgames.storage.fallback import all_fallbacks
from dosgames.storage.folder import quoted
from dosgames.storage.record import Record


def listed(record: Record) -> dict[str, str]:
    """Give the name of each orphan, with the path of the folder that it was kept for."""
    own = record.stores.fallback
    return upgrade.left_behind(record) | {
        fallback.name: fallback.data_folder
        for fallback in all_fallbacks(record.user, record.game)
        if own is None or fallback.name != own.name
    }


def adopt_command(record: Record, name: str) -> str:
    """Give the command that the player can type to bring an orphan into this record."""
    return f"dossaves adopt {quoted(Path(name))} --to {quoted(record.folder)}"


def tell(record: Record) -> None:
    """Tell the player of the orphans that may belong in this folder, and how to take them.

    Those that were kept for this very path are always named. Those of a folder that is gone are
    named in every new folder, and once in one that is in use. Those of a folder that is still
    there are named once, in a new folder, which may be its writable copy.
    """
    is_new_folder = record.stores.home.is_empty
    for name, folder in listed(record).items():
        told = record.user / "told" / f"{record.game}-{name}"
        if folder and safe_write.real(Path(folder)) == safe_write.real(record.folder):
            is_due = True
        elif os.path.exists(folder):  # noqa: PTH110 - Path.exists raises for an unreadable parent.
            is_due = is_new_folder and not any(map(Path.exists, [told, *record.paths()]))
        else:
            is_due = is_new_folder or not told.exists()
        if is_due:
            record.report(
                f"Games or results are kept for what was once in {folder or 'another folder'}. "
                f"If they belong here, run `{adopt_command(record, name)}`"
            )
            with suppress(OSError):
                told.parent.mkdir(exist_ok=True)
                told.touch()


def adopt(record: Record, name: str) -> bool:
    """Move an orphan into a record. False if there is none of that name.

    Raises OSError or FormatError.
    """
    if name not in listed(record):
        return False
    upgrade.move_in(record)
    for fallback in all_fallbacks(record.user, record.game):
        if fallback.name == name:
            record.stores.move_fallback_home(fallback)
            return True
    return upgrade.adopt(record, name)
