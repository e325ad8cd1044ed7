"""Where a game keeps the player's files."""

import os
from collections.abc import Iterator
from pathlib import Path

from dosgames.migration import orphans
from dosgames.migration.identify import open_file
from dosgames.storage.place import StoredGame
from dosgames.storage.record import Record
from formats.format import FormatError, describe


def _line(role: str, path: Path) -> str:
    try:
        content = open_file(path).summary
    except (OSError, FormatError) as error:
        content = describe(error)
    return f"    {role}: {path} ({content})"


def whereabouts(record: Record) -> Iterator[str]:
    """Its saves, their backups, its stored games, and the results that wait."""
    for name, path in zip(record.saves, record.paths(), strict=True):
        yield _line("save", path) if os.path.lexists(path) else f"    no {name} yet"
        if waiting := record.waiting(name):
            yield f"    changes that wait for {name}: {len(waiting)}"
    for place in record.places.all:
        if place.journal_path.exists():
            yield f"    journal: {place.journal_path}"
        for path, game in place.games():
            yield f"    {game.state if isinstance(game, StoredGame) else 'damaged'} game: {path}"
    for name, folder in orphans.listed(record).items():
        yield f"    kept in the per-user folder for {folder or 'another folder'}"
        yield f"        to have it here: {orphans.advice(record, name)}"
    for backup in sorted(record.folder.glob("*.[oO][rR][iI][gG]")):
        if backup.name.lower().startswith(record.places.game):
            yield _line("backup", backup)
