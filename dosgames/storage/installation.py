"""What tells this installation from others. It lies outside every data folder.

The per-user folder is a data folder too, and people copy and sync it. So this is kept beside it.
"""

import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from dosgames.storage import safe_write
from dosgames.storage.folder import content, digest


class Installation:
    """This installation, as one game's record in one data folder sees it."""

    def __init__(self, user: Path, game: str, folder: Path) -> None:
        self._path = user.with_name(f"{user.name}-installation")
        self._game, self._folder = game.upper(), os.fsencode(safe_write.real(folder))
        self._unstored_id = os.urandom(16).hex().encode()

    def journal_name(self) -> str:
        """Give the name of the journal that only this installation writes.

        The folder's path is part of it, so that two copies of a folder on one computer do not
        write two versions of one journal either.
        """
        installation_id = content(self._path / "id") or self._unstored_id
        return f"{self._game}-{digest(installation_id + self._folder)[:8].upper()}.JNL"

    def store_id(self) -> None:
        """Keep the id for later runs. If that fails, the next run just begins another journal."""
        if not content(self._path / "id"):
            with suppress(OSError), safe_write.locked(self._path):
                if not content(self._path / "id"):
                    safe_write.write_atomically(self._path / "id", self._unstored_id)

    def _deliveries(self) -> Path:
        """Give the file that lists which waiting facts have gone into this folder's saves."""
        return (self._path / self.journal_name()).with_suffix(".delivered")

    def note_delivery(self, before: str, ids: Collection[str]) -> None:
        """Remember that these waiting facts have gone into the save whose digest was `before`.

        If the journal is later restored from a backup in which they still wait, nothing else
        would show that the save has them.
        """
        with suppress(OSError):
            line = " ".join([before or "none", *ids]) + "\n"
            safe_write.append(self._deliveries(), line.encode(), cut_at=None)

    def delivered(self, save_digest: str) -> set[str]:
        """Give the facts that had waited and are in the save, unless that was restored as well."""
        ids = set()
        for line in (content(self._deliveries()) or b"").decode("ascii", "replace").splitlines():
            before, _, delivered = line.partition(" ")
            if before != save_digest:
                ids.update(delivered.split())
        return ids
