"""One file in the folder that a migration fills, and the ways in which candidates can get there."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Any, Literal, NamedTuple

from dosgames.migration import upgrade
from dosgames.migration.identify import recognise_content
from dosgames.migration.kinds import Found
from dosgames.migration.merge import Doubt, Merged, Side
from dosgames.migration.records import side
from dosgames.storage import safe_write
from dosgames.storage.folder import digest, find_file, read_file
from dosgames.storage.journal import Write
from dosgames.storage.record import Record
from formats.format import FormatError, describe


class Candidate(NamedTuple):
    found: Found
    side: Side[Any]


Candidates = Mapping[int, Candidate]  # by their numbers in the list that the player sees
Counting = Literal["add", "higher"]


class Step(NamedTuple):
    """What becomes of a file."""

    outcome: str  # what was or would be done
    data: bytes | None = None  # to write
    conflict: str | None = None  # what went wrong, or was left out
    takes: Sequence[Candidate] = ()
    is_merged: bool = False


LEFT = Step("left as it is")


class Way(NamedTuple):
    """An answer to the question of what a file shall hold."""

    numbers: tuple[int, ...]  # the candidates that it takes
    step: Step
    replaces: bool = False
    counting: Counting | None = None  # if the files may or may not share their early games
    doubt: Doubt = Doubt.NONE
    gives: str = ""  # then: its outcome in numbers

    @property
    def merges(self) -> bool:
        return self.step.is_merged


def _absorbed(ours: Side[Any], value: Any, other: Candidate) -> Side[Any]:
    new = {key: entry for key, entry in other.side.entries.items() if key not in ours.entries}
    sources = ours.sources | other.side.sources | {digest(other.found.data)}
    horizon = max(ours.horizon, other.side.horizon)
    return Side(value, {**ours.entries, **new}, horizon, sources, ours.has_untold)


class Destination:
    def __init__(self, record: Record, dos_name: str, kind: type[Found]) -> None:
        self._record, self._kind, folder = record, kind, record.folder
        self.path = kind.locate(folder) if kind.is_save else folder / dos_name
        self.path = find_file(folder, self.path.name) or self.path
        self.was: bytes | None = None
        self.present: Found | None = None
        self.obstacle: str | None = None  # why it cannot be changed in any way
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

    @property
    def holds(self) -> str:
        summary = self.present.summary if self.present else "not recognised"
        return f"it holds other data ({summary})"

    def ways(self, candidates: Candidates) -> Iterator[Way]:
        """To merge them all, if that can be done, and then to take each alone."""
        merges: list[Way] = []
        if not self.obstacle and (self.is_taken or len(candidates) > 1):
            with suppress(FormatError):
                higher, added = (self._merging(candidates, way) for way in ("higher", "add"))
                is_settled = not higher.doubt or higher.step.data == added.step.data
                merges = [Way(higher.numbers, higher.step)] if is_settled else [higher, added]
        yield from merges
        for number, candidate in candidates.items():
            data, takes = candidate.found.data, [candidate]
            if data == self.was:
                if len(candidates) > 1 or not any(way.step.data for way in merges):
                    yield Way((number,), Step("already there", takes=takes))
            elif self.obstacle:
                continue
            elif self.is_taken:
                step = Step("replaced, with a backup beside it", data, takes=takes)
                yield Way((number,), step, replaces=True)
            else:
                yield Way((number,), Step("copied", data, takes=takes))

    def _ours(self) -> Candidate:
        if not isinstance(self.present, self._kind) or self.present.format is not self._kind.format:
            raise FormatError("it cannot be merged")
        name, data = self._kind.format.dos_name, self.present.data
        value = self._kind.opened(self.path, data, self._record.layout(name))
        modified = datetime.fromtimestamp(max(1e6, self.path.stat().st_mtime))
        held = self._record.journal().saves.get(name)
        has_untold = upgrade.has_counted(self._record, name)
        ours = side(value, data, modified, held)._replace(has_untold=has_untold)
        return Candidate(self.present, ours)

    def _merged(self, ours: Side[Any], other: Candidate, counting: Counting) -> Merged[Any]:
        if digest(other.found.data) in ours.sources:
            again = self._kind.merged(ours, other.side, add=False)
            if again.value == ours.value:
                return again._replace(doubt=Doubt.NONE)
        return self._kind.merged(ours, other.side, counting == "add")

    def _merging(self, candidates: Candidates, counting: Counting) -> Way:
        first, *others = (
            (self._ours(), *candidates.values()) if self.is_taken else candidates.values()
        )
        takes = [] if self.is_taken else [first]
        ours, doubt, without_room = first.side, Doubt.NONE, list[str]()
        for found, theirs in others:
            merged = self._merged(ours, Candidate(found, theirs), counting)
            theirs = theirs._replace(entries={**theirs.entries, **merged.entries})
            takes.append(Candidate(found, theirs))
            ours, doubt = _absorbed(ours, merged.value, takes[-1]), max(doubt, merged.doubt)
            without_room += merged.without_room
        names = ", ".join(dict.fromkeys(without_room))
        conflict = f"it has no unused slot for {names}" if names else None
        outcome = "merged, with a backup beside it" if self.was else "merged"
        step = Step(outcome, self._kind.format.build(ours.value), conflict, takes, is_merged=True)
        if step.data == self.was:
            same = "has the higher counts already" if doubt else "has it all already"
            step = step._replace(outcome=LEFT.outcome if conflict else same, data=None)
        gives = replace(first.found, value=ours.value).detail
        return Way(tuple(candidates), step, counting=counting, doubt=doubt, gives=gives)

    def carry_out(self, step: Step) -> None:
        """Raises OSError or FormatError."""
        if not self._kind.is_save:
            return safe_write.put(self.path, step.data, self.was) if step.data else None
        name, sides = self._kind.format.dos_name, [candidate.side for candidate in step.takes]
        held = self._record.journal().saves.get(name)
        anew = step.data is not None and not (step.is_merged and self.is_taken)
        known = held.entries if held and not anew else {}
        new = {e.id: e for one in sides[::-1] for e in one.entries.values() if e.id not in known}
        if (data := step.data or self.was) is not None and (step.data or new):
            sources = {digest(c.found.data) for c in step.takes}.union(*(s.sources for s in sides))
            horizon = min(self._record.now(), max(one.horizon for one in sides))
            write = Write(name, "", "", "", (*new,), horizon, anew, (*new.values(),), (*sources,))
            self._record.put(data, self.was, write)
        return None
