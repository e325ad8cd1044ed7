"""A folder of games in progress. Each is held by one running program at most."""

import os
from contextlib import suppress
from pathlib import Path

from dosgames.storage import safe_write

_ERASED_KEPT = 5


def _newest_first(folder: Path, pattern: str) -> list[Path]:
    times = {}
    for path in folder.glob(pattern):
        with suppress(OSError):  # another copy has just finished it
            times[path] = path.stat().st_mtime_ns
    return sorted(times, key=lambda path: (times[path], path), reverse=True)


class Slot:
    """Its lock ends with the process, however that ends."""

    def __init__(self, folder: Path, name: str | None = None) -> None:
        self.name = name or os.urandom(8).hex()
        self.path = folder / f"{self.name}.json"
        self._lock: int | None = None

    @classmethod
    def claim_all(cls, folder: Path) -> list["Slot"]:
        """Those that no running program holds, newest first."""
        slots = []
        for path in _newest_first(folder, "*.json"):
            with suppress(OSError):
                (slot := cls(folder, path.stem))._hold()
                slots.append(slot)
        return slots

    def _hold(self) -> None:
        if self._lock is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._lock = safe_write.hold(self.path.with_suffix(".lock"))

    def write(self, data: bytes) -> None:
        self._hold()
        safe_write.write_atomically(self.path, data, durable=False)

    def release(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def remove(self) -> None:
        with suppress(OSError):
            self.path.unlink()
        self.release()
        with suppress(OSError):
            self.path.with_suffix(".lock").unlink()

    def erase(self) -> None:
        """The last few can be had back by renaming them."""
        with suppress(OSError):
            self.path.touch()
            self.path.replace(self.path.with_suffix(".erased"))
            self.remove()
            for old in _newest_first(self.path.parent, "*.erased")[_ERASED_KEPT:]:
                old.unlink()
