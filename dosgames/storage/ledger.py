"""What we know about one of the player's files, kept as JSON in the per-user folder."""

from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any

from msgspec import Struct

from dosgames.storage import safe_write
from dosgames.storage.folder import read_file
from formats import typed_json
from formats.format import FormatError


def digest(path_or_data: Path | bytes) -> str:
    """Empty for no content, or for a file that cannot be read."""
    try:
        data = read_file(path_or_data) if isinstance(path_or_data, Path) else path_or_data
    except (OSError, FormatError):
        return ""
    return blake2b(data, digest_size=16).hexdigest() if data else ""


class Aside(Struct, frozen=True):
    """Results wait in a spare file. They are the difference between it and `start`."""

    start: bytes  # empty for a fresh file
    beside: str = ""  # the digest of the file that could not take them


class Entry(Struct, frozen=True):
    version: int = 1
    folder: str = ""
    written: str = ""  # the digest of what we last wrote in the file
    counted: tuple[str, ...] = ()  # the latest games whose results have been saved
    aside: Aside | None = None
    note: Any = None  # the game's own
    # Entered before each write. After a kill, the content shows whether that write took place.
    upcoming: "tuple[str, Entry] | None" = None


class Ledger:
    """Where the per-user folder cannot be written, the entry lasts until the program ends."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._unsaved: Entry | None = None

    def read(self) -> Entry | None:
        with suppress(OSError, FormatError):
            return self._unsaved or typed_json.parse(read_file(self.path), Entry, 1)
        return None

    def write(self, entry: Entry) -> None:
        try:
            if self.path.exists() and self.read() is None:
                safe_write.back_up(self.path)
            self.path.parent.mkdir(parents=True, exist_ok=True)
            safe_write.write_atomically(self.path, typed_json.build(entry))
            self._unsaved = None
        except OSError:
            self._unsaved = entry
