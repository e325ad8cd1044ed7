"""Where a game keeps the player's files."""

import os
from collections.abc import Iterator
from pathlib import Path

from dosgames.migration import orphans
from dosgames.migration.identify import open_file
from dosgames.storage.record import Record
from dosgames.storage.stored_game import StoredGame
from formats.format import FormatError, describe


def _line(role: str, path: Path) -> str:
    """Describe a save or a backup: its path, and what it holds or why it cannot be read."""
    try:
        content = open_file(path).summary
    except (OSError, FormatError) as error:
        content = describe(error)
    return f"    {role}: {path} ({content})"


def whereabouts(record: Record) -> Iterator[str]:
    """List a game's saves, journals, stored games and backups, and what waits for it."""
    for name, path in zip(record.saves, record.paths(), strict=True):
        yield _line("save", path) if os.path.lexists(path) else f"    no {name} yet"
        if waiting := record.waiting(name):
            yield f"    changes that wait for {name}: {len(waiting)}"
    for store in record.stores.all:
        for path in store.journal_paths():
            yield f"    journal: {path}"
        for path, game in store.games():
            yield f"    {game.state if isinstance(game, StoredGame) else 'damaged'} game: {path}"
    for name, folder in orphans.listed(record).items():
        yield f"    kept in the per-user folder for {folder or 'another folder'}"
        yield f"        to have it here: {orphans.adopt_command(record, name)}"
    for backup in sorted(record.folder.glob("*.[oO][rR][iI][gG]")):
        if backup.name.lower().startswith(record.game):
            yield _line("backup", backup)
