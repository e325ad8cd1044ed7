"""A file's stand-in in the per-user folder, which takes the results that the file cannot."""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from dosgames.storage.ledger import Aside, Ledger


class Spare:
    def __init__(self, user: Path, key: str, dos_name: str) -> None:
        self._user, self._key = user, key
        self.path = user / "spare" / key / dos_name  # empty if the file counts as erased
        self.ledger = Ledger(user / "ledger" / key / f"{dos_name}.json")
        self._origin = self.path.with_name(f"{dos_name}.origin")

    def from_release_1(self, present: bytes) -> Aside | None:
        """Release 1.0 kept no ledger, but only a checksum of what the spare started from."""
        with suppress(OSError, ValueError):
            origin = int(self._origin.read_bytes(), 16)
            return next((Aside(s) for s in (present, b"") if zlib.crc32(s) == origin), None)
        return None

    def discard(self) -> None:
        self.path.unlink(missing_ok=True)
        self._origin.unlink(missing_ok=True)

    def orphans(self) -> Iterator["Spare"]:
        """The spares of other folders that are not known to exist."""
        for path in sorted(self._user.glob(f"spare/*/{self.path.name}")):
            other = Spare(self._user, path.parent.name, path.name)
            entry = other.ledger.read()
            if other._key != self._key and not (entry and Path(entry.folder).exists()):
                yield other
