"""Fallback stores: where a record waits in the per-user folder while its own cannot be written.

One is named after what its data folder holds. So it follows those saves to a writable copy, and
never goes to other saves that come to lie at the same path.
"""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dosgames.storage import safe_write
from dosgames.storage.folder import content, digest, list_files
from dosgames.storage.store import Store

_FOLDER = "waiting"
# Its first line is random, to tell this store from an earlier one of its name. Then comes the path
# of the data folder.
_LABEL = "folder.txt"


class Contents(NamedTuple):
    """What a data folder holds, as far as that tells it from others."""

    marks: Sequence[str]  # The digests of its saves or, without any, the names of its files.
    journals: Sequence[bytes]
    has_saves: bool


class Fallback(Store):
    @property
    def name(self) -> str:
        return self.parent.name

    @property
    def data_folder(self) -> str:
        """The path of the folder for which it was made."""
        return os.fsdecode((content(self.parent / _LABEL) or b"").partition(b"\n")[2])

    @property
    def mark(self) -> str:
        """What the journal beside the saves notes when this store moves in."""
        return digest(content(self.parent / _LABEL) or self.name.encode())

    def label(self, data_folder: Path) -> None:
        """Make its folder, and say whose it is."""
        if not (self.parent / _LABEL).exists():
            self.parent.mkdir(parents=True, exist_ok=True)
            lines = os.urandom(8).hex().encode(), os.fsencode(safe_write.real(data_folder))
            safe_write.write_atomically(self.parent / _LABEL, b"\n".join(lines))

    def remove_if_cleared(self) -> None:
        """Remove the label and the folder of a fallback store that has been emptied."""
        if not self.path.exists():
            safe_write.remove(self.parent / _LABEL)
            with suppress(OSError):
                self.parent.rmdir()

    def belongs_to(self, game: str, folder: Path, contents: Contents) -> bool:
        """A folder without saves looks like any other, so then the path must agree as well."""
        if contents.has_saves:
            return self.name == _name(game, contents)
        names = _name(game, contents), _name(game, contents, folder)
        return self.name in names and self.data_folder == str(safe_write.real(folder))


def _name(game: str, contents: Contents, folder: Path | None = None) -> str:
    """Name a fallback store after a data folder's contents and, if it is given, its path."""
    path = os.fsencode(safe_write.real(folder)) if folder else b""
    parts = [ascii(list(contents.marks)).encode(), *contents.journals, path]
    return f"{game}-{digest(b''.join(parts))[:12]}"


def fallback_for(user: Path, game: str, folder: Path, contents: Contents) -> Fallback:
    """Give the fallback store that a data folder with these contents would use. Nothing is made."""
    name = _name(game, contents) if contents.has_saves else _name(game, contents, folder)
    return Fallback(user / _FOLDER / name, game)


def all_fallbacks(user: Path, game: str) -> Iterator[Fallback]:
    """Give the fallback stores of a game that hold anything, whichever folder they are for."""
    for path in list_files(user / _FOLDER, f"{game}-"):
        fallback = Fallback(path, game)
        if fallback.has_files:
            yield fallback
