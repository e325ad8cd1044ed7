"""A player's file under the promises of docs/formats.md, for all three games."""

import os
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, Generic, NamedTuple

from msgspec.structs import replace

from dosgames.storage import safe_write
from dosgames.storage.folder import find_file, folder_key, quoted, read_file
from dosgames.storage.ledger import Aside, Entry, digest
from dosgames.storage.spare import Spare
from formats.format import Format, FormatError, T, describe

_RESULTS_REMEMBERED = 32


class Store(NamedTuple):
    """Where a game's files are, and how it tells the player about trouble with them."""

    folder: Path
    report: Callable[[str], None]
    user: Path  # for the ledger and spare files
    own: Path  # for files in a format of our own


class _View(NamedTuple):
    """A file with the results that wait for it. Empty bytes stand for no content."""

    content: bytes
    start: bytes  # `content` without those results
    trouble: str | None  # why the file must not be written
    misfit: str | None = None  # why the spare's results are left out


class SaveFile(Generic[T]):
    """Trouble with the file raises nothing: it is reported once, and results go to a spare file."""

    def __init__(
        self,
        store: Store,
        kind: Format[T],
        locate: Callable[[Path], Path | None] | None = None,
        add_results: Callable[[T, T | None, T], T] | None = None,
    ) -> None:
        """`add_results(file, start, spare)` adds to a file what a spare gained since its start."""
        self._store, self._kind, self._add_results = store, kind, add_results
        self._locate = locate or (lambda folder: find_file(folder, kind.dos_name))
        self._spare = Spare(store.user, folder_key(store.folder), kind.dos_name)
        self._reported: set[str] = set()
        self._last_good = b""
        self._unsaved: tuple[Aside, bytes] | None = None  # a spare that could not be written

    @property
    def path(self) -> Path:
        return self._locate(self._store.folder) or self._store.folder / self._kind.dos_name

    @property
    def note(self) -> Any:
        return self._entry().note

    def remember(self, note: Any) -> None:
        """Keep plain values about the file in the ledger."""
        with self._ledger_locked():
            self._spare.ledger.write(replace(self._settled(), note=note))

    def read(self) -> T | None:
        """The present content; None if there is none that can be used. It changes nothing."""
        return self._parse(self._look().content)

    def content(self) -> bytes | None:
        """The bytes that `read` parses, or else those that it refuses."""
        view = self._look()
        with suppress(OSError, FormatError):
            return view.content or (read_file(self.path) if view.trouble else None)
        return None

    def update(self, change: Callable[[T | None], T], once: str | None = None) -> T:
        """Apply a change to what is on disk now, so that no other copy's result is lost.

        A change is skipped if one with the same `once` has been saved. Raises FormatError only if
        the changed value does not fit the format.
        """

        def changed(old: bytes) -> bytes:
            done = old and once in self._entry().counted
            return old if done else self._kind.build(change(self._parse(old)))

        return self._kind.parse(self._rewrite(changed, once))

    def erase(self) -> None:
        self._rewrite(lambda old: b"")

    def catch_up(self) -> None:
        """Move waiting results into the file, if it can take them now."""
        if self._spare.ledger.read() is None and not self._spare.path.exists():
            self._look_for_orphans()
        if self._spare.path.exists() and ((view := self._look()).misfit or not view.trouble):
            self._rewrite(lambda old: old)

    def _look_for_orphans(self) -> None:
        """A renamed folder is known by the very file that could not take the results."""
        for orphan in self._spare.orphans():
            entry = orphan.ledger.read() or Entry(folder="another folder")
            if entry.aside and entry.aside.beside == (digest(self.path) or None):
                with suppress(OSError), self._ledger_locked():
                    self._spare.path.parent.mkdir(exist_ok=True)
                    self._spare.ledger.write(replace(entry, folder=self._entry().folder))
                    orphan.path.rename(self._spare.path)
                    return
            self._report(
                f"Results that could not be saved in {entry.folder} wait in {orphan.path}. "
                "They are added when the game next starts in that folder, under its old name. "
                "`dossaves where` lists them."
            )

    def _parse(self, data: bytes) -> T | None:
        return self._kind.parse(data) if data else None

    def _entry(self) -> Entry:
        entry = self._spare.ledger.read() or Entry(folder=os.path.realpath(self._store.folder))
        if entry.upcoming is None:
            return entry
        content, after = entry.upcoming
        return after if digest(self._spare.path if after.aside else self.path) == content else entry

    def _is_spare_spent(self) -> bool:
        """Whether a kill fell between adding the spare's results and removing it."""
        stored, entry = self._spare.ledger.read(), self._entry()
        return bool(stored and stored.upcoming and not entry.upcoming and not entry.aside)

    def _look(self) -> _View:
        path, trouble, present = self.path, None, b""
        try:
            with suppress(FileNotFoundError):
                self._kind.parse(data := read_file(path))
                present = self._last_good = data
            safe_write.check_writable(path)
        except (OSError, FormatError) as error:
            self._divert(trouble := describe(error))
        good = self._last_good if trouble else present
        if not self._unsaved and (not self._spare.path.exists() or self._is_spare_spent()):
            return _View(good, good, trouble)
        try:
            return _View(*self._with_spare(present), trouble)
        except (OSError, FormatError) as error:
            return _View(good, good, trouble, misfit=describe(error))

    def _with_spare(self, present: bytes) -> tuple[bytes, bytes]:
        aside, spare = self._unsaved or (
            self._entry().aside or self._spare.from_release_1(present),
            read_file(self._spare.path),
        )
        results = self._parse(spare)
        if not present:
            return spare, aside.start if aside else b""
        if present == spare or (aside and present == aside.start):
            return spare, present
        if results is None:  # only the file of that time was erased
            return present, present
        if aside is None or self._add_results is None:
            raise FormatError("the file has changed since")
        added = self._add_results(self._kind.parse(present), self._parse(aside.start), results)
        return self._kind.build(added), present

    def _ledger_locked(self) -> ExitStack:
        lock = ExitStack()
        with suppress(OSError):  # results are saved even if the per-user folder is unusable
            lock.enter_context(safe_write.locked(self._spare.ledger.path.parent))
        return lock

    def _settled(self) -> Entry:
        if self._is_spare_spent():
            with suppress(OSError):
                self._spare.discard()
        return replace(self._entry(), upcoming=None)

    def _rewrite(self, change: Callable[[bytes], bytes], once: str | None = None) -> bytes:
        with self._ledger_locked():
            try:
                safe_write.check_writable(self.path)
                with safe_write.locked(self._store.folder):
                    if (view := self._look()).trouble is None:
                        return self._write_file(view, change(view.content), once)
            except OSError as error:
                view = self._look()
                self._divert(view.trouble or describe(error))
            return self._write_spare(view, change(view.content), once)

    def _write_file(self, view: _View, data: bytes, once: str | None) -> bytes:
        path, entry = self.path, self._settled()
        self._set_aside(view)
        old, new = digest(path), digest(data)
        differs = new != old
        if differs and path.exists() and old != entry.written:
            safe_write.back_up(path)
        after = replace(entry, aside=None, written=new if differs else entry.written)
        after = self._announce(entry, after, data, once)
        if differs and data:
            safe_write.write_atomically(path, data)
        elif differs:
            path.unlink(missing_ok=True)
        if view.content != view.start:
            self._report(f"The results that were kept aside are now in {path.name}.")
        self._unsaved = None
        with suppress(OSError):  # then the next write tries again
            self._spare.discard()
            self._spare.ledger.write(after)
        return data

    def _write_spare(self, view: _View, data: bytes, once: str | None) -> bytes:
        entry, aside, spare = self._settled(), Aside(view.start, digest(self.path)), self._spare
        try:
            self._set_aside(view)
            after = self._announce(entry, replace(entry, aside=aside), data, once)
            spare.path.parent.mkdir(parents=True, exist_ok=True)
            safe_write.write_atomically(spare.path, data)
            spare.ledger.write(after)
            self._unsaved = None
        except OSError as error:
            self._report(f"Results are not saved. {spare.path}: {describe(error)}.")
            self._unsaved = aside, data
        return data

    def _announce(self, entry: Entry, after: Entry, data: bytes, once: str | None) -> Entry:
        if once is not None and once not in after.counted:
            after = replace(after, counted=(once, *after.counted[:_RESULTS_REMEMBERED]))
        self._spare.ledger.write(replace(entry, upcoming=(digest(data), after)))
        return after

    def _set_aside(self, view: _View) -> None:
        if view.misfit and self._spare.path.exists():
            kept = quoted(safe_write.back_up(self._spare.path))
            self._spare.discard()
            self._report(
                f"What was kept aside for {self.path.name} cannot be added: {view.misfit}. "
                f"To use it instead, start with --replace --import {kept}"
            )

    def _divert(self, trouble: str) -> None:
        kept = self._spare.path.parent
        self._report(f"{self.path.name} is left as it is: {trouble}. Results are kept in {kept}")

    def _report(self, message: str) -> None:
        if message not in self._reported:
            self._reported.add(message)
            self._store.report(message)
