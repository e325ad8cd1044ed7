"""One file in the folder that a migration fills, and the ways in which candidates can get there."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from dosgames.migration.identify import recognise_content
from dosgames.migration.kinds import Found
from dosgames.storage.folder import find_file, folder_key, read_file, user_folder
from dosgames.storage.ledger import digest
from dosgames.storage.spare import Spare
from formats.format import FormatError, describe

Candidates = Mapping[int, Found]  # by their numbers in the list that the player sees


class Step(NamedTuple):
    """What becomes of a file."""

    outcome: str  # what was or would be done
    data: bytes | None = None  # to write
    conflict: str | None = None  # what went wrong, or was left out


LEFT = Step("left as it is")


class Way(NamedTuple):
    """An answer to the question of what a file shall hold."""

    numbers: tuple[int, ...]  # the candidates that it takes
    step: Step
    merges: bool = False
    replaces: bool = False


class Destination:
    def __init__(self, folder: Path, dos_name: str, kind: type[Found]) -> None:
        locate = kind.locate or partial(find_file, dos_name=dos_name)
        self.path = locate(folder) or folder / dos_name
        self.was: bytes | None = None
        self.present: Found | None = None
        self.obstacle: str | None = None  # why it cannot be changed in any way
        self._kind = kind
        self._spare = Spare(user_folder(), folder_key(folder), dos_name).path
        if self.path.exists() or self.path.is_symlink():
            self._look()

    def _look(self) -> None:
        try:
            self.was = read_file(self.path)
            self.present = recognise_content(self.path, self.was)
        except (OSError, FormatError) as error:
            self.obstacle = describe(error)
        if self.was and not (self._kind.is_save and (self.present or self._kind).is_save):
            advice = "programs and pictures are never replaced, so move it away first"
            self.obstacle = f"{self.holds}; {advice}"

    @property
    def is_taken(self) -> bool:
        """An empty file, or one without results, is not in the way."""
        return bool(self.was) and not (self.present and self.present.is_fresh)

    def awaits(self, found: Found) -> bool:
        """Whether that is this file's own spare, whose results the game adds by itself."""
        return (
            self.present is not None and self.is_taken and digest(self._spare) == digest(found.data)
        )

    @property
    def holds(self) -> str:
        summary = self.present.summary if self.present else "not recognised"
        return f"it holds other data ({summary})"

    def ways(self, candidates: Candidates) -> Iterator[Way]:
        """To merge them all, if that can be done, and then to take each alone."""
        if not self.obstacle and (self.is_taken or len(candidates) > 1):
            with suppress(FormatError):
                yield Way(tuple(candidates), self._merging(*candidates.values()), merges=True)
        for number, found in candidates.items():
            if found.data == self.was:
                yield Way((number,), Step("already there"))
            elif self.obstacle:
                continue
            elif self.is_taken:
                step = Step("replaced, with a backup beside it", found.data)
                yield Way((number,), step, replaces=True)
            else:
                yield Way((number,), Step("copied", found.data))

    def _merging(self, *files: Found) -> Step:
        first, *others = (self.present, *files) if self.is_taken else files
        if not isinstance(first, self._kind) or first.format is not self._kind.format:
            raise FormatError("it cannot be merged")
        value, without_room = first.value, []
        for other in filter(None, others):
            value, names = first.merged(value, other.value)
            without_room += names
        names = list(dict.fromkeys(without_room))
        conflict = f"it has no unused slot for {', '.join(names)}" if names else None
        if (data := first.format.build(value)) == self.was:
            return Step(LEFT.outcome if conflict else "has it all already", None, conflict)
        return Step("merged, with a backup beside it" if self.was else "merged", data, conflict)
