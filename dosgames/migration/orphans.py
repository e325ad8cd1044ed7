"""Games and results that the per-user folder holds for saves that are not here."""

import os
from contextlib import suppress
from pathlib import Path

from dosgames.migration import upgrade
from dosgames.storage import safe_write
from dosgames.storage.folder import quoted
from dosgames.storage.places import waiting_places
from dosgames.storage.record import Record


def listed(record: Record) -> dict[str, str]:
    """By its name, each with the folder that it was kept for."""
    return upgrade.left_behind(record) | {
        place.parent.name: folder
        for place, folder in waiting_places(record.places.user, record.places.game)
        if all(place.path != mine.path for mine in record.places.all)
    }


def advice(record: Record, name: str) -> str:
    return f"dossaves adopt {quoted(Path(name))} --to {quoted(record.folder)}"


def tell(record: Record) -> None:
    """Of those for this path. Of those for a folder that is gone, in a new folder or else once."""
    places = record.places
    for name, folder in listed(record).items():
        told = places.user / "told" / f"{places.game}-{name}"
        is_gone = not os.path.exists(folder) and (places.is_empty or not told.exists())  # noqa: PTH110
        if is_gone or (folder and safe_write.real(Path(folder)) == safe_write.real(record.folder)):
            record.report(
                f"Games or results are kept for what was once in {folder or 'another folder'}. "
                f"If they belong here, run `{advice(record, name)}`"
            )
            with suppress(OSError):
                told.parent.mkdir(exist_ok=True)
                told.touch()


def adopt(record: Record, name: str) -> bool:
    """False if there is nothing of that name. Raises OSError or FormatError."""
    if name not in listed(record):
        return False
    upgrade.move_in(record)
    for place, _ in waiting_places(record.places.user, record.places.game):
        if place.parent.name == name:
            record.places.move_in(place)
            return True
    return upgrade.adopt(record, name)
