"""One save as the record sees it at a moment: its file, what that tells, and what it should be."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from dosgames.merging.knowledge import Knowledge
from dosgames.merging.merger import AnyMerger, Content, Question, Reading, Tallies, Target
from dosgames.saves.fact import Fact, Snapshot
from dosgames.storage.folder import digest, list_files, read_file
from dosgames.storage.save import AnySave
from formats.format import FormatError


class SaveFile(NamedTuple):
    """A save as it has been read from the disk."""

    path: Path
    data: bytes | None  # None if there is no file.
    value: Any  # None if there is no file, or if it cannot be read.
    trouble: str | None  # Why it must not be written.
    is_unreadable: bool = False  # There is a file, but it has no value.


class Draft(NamedTuple):
    """A save with all that is known, including facts that are not noted yet."""

    merger: AnyMerger
    known: Knowledge
    value: Any  # What is written keeps this value's settings and layout.
    tallies: Tallies  # The rows of that value.

    def plus(self, facts: Sequence[Fact], now: datetime) -> "Draft":
        """Give the draft with these facts too, and with what follows from players meeting."""
        known = self.known.plus(facts)
        return self._replace(known=known.plus(self.merger.introduce(known, self.tallies, now)))

    def target(self) -> Target[Any]:
        """Give what the save should hold, by the facts of this draft."""
        return self.merger.target(self.value, self.tallies, self.known)


class View(NamedTuple):
    """A save's file, together with what the journals and that file say it should hold."""

    file: SaveFile
    draft: Draft
    concluded: Sequence[Fact]  # The facts that the file itself has given.
    file_tallies: Tallies  # Its rows, with the ids of their players.
    question: Question | None  # While there is one, the file is not written.
    copies: Sequence[Snapshot]  # Of the conflict copies that have been taken in.


def is_conflict_copy_name(name: str, save_name: str) -> bool:
    """Whether a sync client may have made this name, by adding to the save's stem or ending."""
    stem, _, ending = save_name.upper().partition(".")
    name = name.upper()
    return name != save_name.upper() and name.startswith(stem) and f".{ending}" in name


def conflict_copies(save: AnySave, path: Path, layout: Any) -> list[Content[Any]]:
    """Read the copies that a sync client has left beside a save. Unreadable ones are skipped."""
    copies = []
    for other in list_files(path.parent, path.stem):
        if is_conflict_copy_name(other.name, path.name):
            with suppress(OSError, FormatError):
                data = read_file(other)
                copies.append(Content(save.opened(other, data, layout), digest(data)))
    return copies


def view_of(
    merger: AnyMerger,
    file: SaveFile,
    copies: Sequence[Content[Any]],
    known: Knowledge,
    now: datetime,
) -> View:
    """Explain a save and its conflict copies by what is known, and conclude what is not."""
    content = Content(file.value, digest(file.data))
    copies = [copy for copy in copies if copy.digest not in known.seen_copies]
    reading = Reading() if file.is_unreadable else merger.read(content, copies, known, now)
    known = known.plus(reading.facts)
    snapshots = []
    for copy in copies:
        if copy_reading := merger.read_copy(copy, content.digest, known, now):
            known = known.plus(copy_reading.facts)
            snapshots.append(merger.snapshot(copy.digest, copy_reading.tallies, known))
    draft = Draft(merger, known, file.value, reading.tallies).plus((), now)
    return View(file, draft, reading.facts, reading.tallies, reading.question, snapshots)
