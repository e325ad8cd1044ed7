"""A player's file under the promises of docs/formats.md, for all three games."""

import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Generic

from dosgames.storage import safe_write
from dosgames.storage.folder import find_file, read_file, user_folder
from formats.format import Format, FormatError, T, describe


@dataclass(frozen=True)
class Store:
    """Where a game's files are, and how it tells the player about trouble with them."""

    folder: Path
    report: Callable[[str], None]
    user: Callable[[], Path] = user_folder  # for spare files
    own: Callable[[], Path] = user_folder  # for files in a format of our own


class SaveFile(Generic[T]):
    """Trouble with the file raises nothing: it is reported once, and results go to a spare file.

    The spare is in the per-user folder. It stands in for as long as the real file is unusable, or
    is still as it was when the spare took over. After that it is set aside, never overwritten.
    """

    def __init__(
        self, store: Store, kind: Format[T], locate: Callable[[Path], Path | None] | None = None
    ) -> None:
        """`locate` finds the file in a folder, if it may have another than its DOS name."""
        self._store, self._kind = store, kind
        self._locate = locate or (lambda folder: find_file(folder, kind.dos_name))
        self._reported: set[str] = set()
        self._unsaved: bytes | None = None  # a result that could not be written anywhere

    @property
    def path(self) -> Path:
        return self._locate(self._store.folder) or self._store.folder / self._kind.dos_name

    def read(self) -> T | None:
        """The present content; None if there is none that can be used."""
        data, _ = self._load(self.path)
        return None if data is None else self._kind.parse(data)

    def content(self) -> bytes | None:
        """The bytes that `read` parses, or else those that it refuses."""
        data, trouble = self._load(self.path)
        with suppress(OSError, FormatError):
            return read_file(self.path) if data is None and trouble else data
        return None

    def update(self, change: Callable[[T | None], T]) -> T:
        """Apply a change to what is on disk now, so that no other copy's result is lost.

        Raises FormatError only if the changed value does not fit the format.
        """
        return self._kind.parse(self._rewrite(lambda old: self._kind.build(change(old))))

    def erase(self) -> None:
        self._rewrite(lambda _: b"")

    def _rewrite(self, change: Callable[[T | None], bytes]) -> bytes:
        """Empty bytes erase: the real file goes, or an empty spare hides it."""

        def changed(data: bytes | None) -> bytes:
            return change(None if data is None else self._kind.parse(data))

        path, new = self.path, None
        try:
            safe_write.check_writable(path)
            with safe_write.locked(self._store.folder):
                path = self.path
                old, trouble = self._load(path)
                if trouble is None:
                    self._write(path, new := changed(old))
                    return new
        except OSError as error:
            trouble = self._load(path)[1] or describe(error)
        self._divert(path, trouble)
        spare = self._spare()
        try:
            with safe_write.locked(spare.parent):
                new = changed(self._load(path)[0])
                safe_write.write_atomically(self._origin(), self._fingerprint(path))
                safe_write.write_atomically(spare, new)
            self._unsaved = None
        except OSError as error:
            self._report(f"{spare} cannot be written: {describe(error)}. Results are not saved.")
            new = self._unsaved = changed(self._load(path)[0]) if new is None else new
        return new

    def _write(self, path: Path, data: bytes) -> None:
        superseded = self._origin().exists() and self._is_origin(path)
        if not data:
            safe_write.erase(path)
        elif not path.exists() or path.read_bytes() != data:
            safe_write.save(path, data)
        self._unsaved = None
        if superseded:
            with suppress(OSError):
                self._origin().unlink()
                self._spare().unlink()

    def _load(self, path: Path) -> tuple[bytes | None, str | None]:
        """The content in force, and why the real file must not be written, if so."""
        data, trouble = self._usable(path)
        if trouble is None:
            try:
                safe_write.check_writable(path)
            except OSError as error:
                trouble = describe(error)
        if trouble is not None:
            self._divert(path, trouble)
        if self._unsaved is not None:
            return self._unsaved or None, trouble
        spare = self._spare()
        if os.path.lexists(spare):
            if (trouble and data is None) or self._is_origin(path):
                return self._load_spare(spare, data), trouble
            self._set_aside(spare, path)
        return data, trouble

    def _set_aside(self, spare: Path, path: Path) -> None:
        with suppress(OSError):
            if spare.stat().st_size:
                self._report(
                    f"{path.name} has changed, and lacks the results that were kept elsewhere. "
                    f"To add them, start with --merge --import {safe_write.back_up(spare)}"
                )
            spare.unlink()

    def _load_spare(self, spare: Path, otherwise: bytes | None) -> bytes | None:
        with suppress(OSError):
            if spare.stat().st_size == 0:
                return None
        data, trouble = self._usable(spare)
        if trouble is not None:
            self._report(f"{spare} cannot be used: {trouble}.")
            with suppress(OSError):
                safe_write.back_up(spare)
        return data or otherwise

    def _usable(self, path: Path) -> tuple[bytes | None, str | None]:
        try:
            data = read_file(path)
            self._kind.parse(data)
        except FileNotFoundError:
            return None, None
        except (OSError, FormatError) as error:
            return None, describe(error)
        return data, None

    def _spare(self) -> Path:
        folder = Path(os.path.realpath(self._store.folder))
        key = f"{folder.name[:40]}-{zlib.crc32(os.fsencode(folder)):08x}"
        return self._store.user() / "spare" / key / self._kind.dos_name

    def _origin(self) -> Path:
        return self._spare().with_name(f"{self._kind.dos_name}.origin")

    def _fingerprint(self, path: Path) -> bytes:
        return f"{zlib.crc32(self._usable(path)[0] or b''):08x}\n".encode()

    def _is_origin(self, path: Path) -> bool:
        try:
            return self._origin().read_bytes() == self._fingerprint(path)
        except OSError:
            return False

    def _divert(self, path: Path, trouble: str) -> None:
        self._report(
            f"{path.name} is left as it is: {trouble}. Results are kept in {self._spare().parent}"
        )

    def _report(self, message: str) -> None:
        if message not in self._reported:
            self._reported.add(message)
            self._store.report(message)
